"""The browser's prediction equals the engine, over seeded random play in every game."""

import json
from itertools import pairwise, product
from random import Random

import pytest

from game.engine.back_and_forth import is_going_in_circles
from game.engine.cards import CODES
from game.engine.dealing import numbered_deal
from game.engine.facts import facts_of
from game.engine.games import GAMES, NAMED
from game.engine.long_runs import way_round
from game.engine.moves import Move, legal_moves
from game.engine.obvious import by_preference
from game.engine.piles import CELLS, COLUMNS, HOME, NUMBERED_FOUNDATIONS
from game.engine.turns import cards_moved, finishing_turn
from game.models import Deal, Game
from game.notation.history import MAX_TURNS
from game.notation.moves import read_move, spell
from game.notation.speech import describe_turn
from game.notation.stored import pack_position
from game.services.commands import Command
from game.services.errors import Refused
from game.services.play import judging
from game.services.play.saving import assign
from tests.support.browser import expect_waiting, leave_settings
from tests.support.players import searcher
from tests.support.positions import OTHER_WINS, WIN_1, position, stalactites_endgame

pytestmark = pytest.mark.browser

PREDICT = """async (given) => {
  const { facts, plays } = JSON.parse(given);
  const { predict, finishingTurn, readMove, spell } =
    await import("/static/js/prediction/game.js");
  const { Refusal } = await import("/static/js/prediction/refusals.js");
  const { told } = await import("/static/js/shared/words.js");
  const { byPreference, isDeadEnd } = await import("/static/js/prediction/moves.js");
  const { wayRound } = await import("/static/js/prediction/long-runs.js");
  let game = { piles: facts.start, played: [], undone: [], score: 0, isClean: true, hintBack: 0 };
  game = { ...game, status: "playing", left: [] };
  const steps = plays.map(([word, automatic]) => {
    try {
      const { said, moved = [], ...outcome } = predict(facts, game, word, automatic);
      game = outcome.game;
      const moves = byPreference(facts, game.piles).map(spell);
      const canFinish = finishingTurn(facts, game.piles).length > 0;
      const { left, ...seen } = game;
      const outlook = { moves, canFinish, isDeadEnd: isDeadEnd(facts, game.piles) };
      return { ...seen, ...outlook, said: told(said), moved };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const move = game.status === "playing" && readMove(word);
      const way = move ? wayRound(facts, game.piles, move, automatic).map(spell) : [];
      return { refused: told(error.sayings), way };
    }
  });
  return JSON.stringify(steps);
}"""

SAID = {
    "undo": "Turn undone.",
    "redo": "Turn redone.",
    "restart": "Back at the start. Undo returns to where you were.",
}


def judged(game, word, automatic):
    """What the server makes of a play, in the prediction's terms."""
    action = Command(word) if word in list(Command) else read_move(word)
    before = game.position
    try:
        judging.perform(game, judging.Play(action, game.version, automatic_moves=automatic))
    except Refused as refusal:
        has_way = isinstance(action, Move) and not game.is_over
        way = way_round(game.position, action, automatic=automatic) if has_way else []
        return {"refused": str(refusal), "way": [spell(move) for move in way]}
    at = game.position
    moves = legal_moves(at)
    turn = () if word in SAID else game.history.turn(-1)
    return {
        "piles": {pile: [CODES[card] for card in at.cards(pile)] for pile in at.piles},
        "played": game.played.split(),
        "undone": game.undone.split(),
        "score": game.score,
        "isClean": game.is_clean,
        "hintBack": 0,
        "status": str(game.status),
        "said": SAID.get(word) or describe_turn(before, turn),
        "moved": [CODES[card] for card in cards_moved(before, turn)],
        "moves": [spell(move) for move in by_preference(at, moves)],
        "canFinish": bool(finishing_turn(at)),
        "isDeadEnd": not moves or is_going_in_circles(at, moves),
    }


def any_word(at, random):
    """Mostly legal moves, among commands, long runs and moves that are wrong in every way."""
    kind, moves = random.random(), legal_moves(at)
    if kind < 0.1 or not moves:
        return random.choice(["undo"] * 5 + ["redo"] * 3 + ["restart", "finish", "rewind"])
    if kind < 0.3:
        piles = [*at.column_piles * 3, *at.cell_piles, HOME, COLUMNS[-1], CELLS[-1]]
        target = random.choice([*piles, *NUMBERED_FOUNDATIONS])
        return random.choice(piles) + target + random.choice(["", "", "", "v1", "v2", "v3", "v11"])
    if kind < 0.4:
        source = max(at.column_piles, key=lambda pile: at.run_length(at.cards(pile), pile))
        size = at.run_length(at.cards(source), source)
        return spell(Move(source, random.choice([*at.column_piles, HOME]), size))
    weights = [1 if move.target in at.cell_piles else 8 for move in moves]
    return spell(random.choices(moves, weights)[0])


def openings(random):
    """Deals of every game. Some begin along a solution, to reach empty columns and endings."""
    for rules in GAMES.values():
        for _ in range(5 if rules in NAMED else 1):
            start = numbered_deal(rules, random.randint(1, 10**6))
            solution = searcher().solve(start, 20_000).moves if random.random() < 0.6 else []
            yield start, solution[: round(len(solution) * random.uniform(0.4, 0.95))]
    for others, cells in product(["*/*", "*/*/*/*", "*/*/*/*/*"], ["KS KH KD", "KS KH"]):
        start = position(f"AH AD AC KC 9S 8H 7S 6H 5S 4H 3C 2H/TD/{others}", cells)
        yield start, [Move("1", "2"), *(Move("1", "8", size) for size in range(8, 2, -1))]
    for key in ["stalactites", "stalactites-twos"] * 3:
        yield stalactites_endgame(GAMES[key], random, 14, columns=4), []
    nearly_won = stalactites_endgame(GAMES["stalactites"], Random(1), 2, columns=1)
    yield nearly_won, [Move("1", pile) for pile in NUMBERED_FOUNDATIONS]  # two or more are full
    antares = GAMES["antares"]
    for columns in ["AC 9S 8H 7S 6H/TD///TS/*/*", "AD 9H 9D/TS/TC//AC AH AS *"]:
        yield position(columns, "KS KH KD", antares), [Move("1", "2"), Move("1", "5")]


def random_game(start, opening, random):
    layout, length = pack_position(start), 80 if start.rules in NAMED else 30
    game = Game(deal=Deal(rules_key=start.rules.key, layout=layout), snapshot=layout)
    plays = [(spell(move), False) for move in opening]
    expected = [judged(game, *each) for each in plays]
    for _ in range(length):
        plays.append((any_word(game.position, random), random.random() < 0.7))
        expected.append(judged(game, *plays[-1]))
    return {"facts": facts_of(start) | {"mostTurns": MAX_TURNS}, "plays": plays}, expected


def test_it_equals_the_engine_in_every_game(page, monkeypatch):
    monkeypatch.setattr(judging, "store", assign)
    random, seen = Random(11), []
    for start, opening in openings(random):
        given, expected = random_game(start, opening, random)
        predicted = json.loads(page.evaluate(PREDICT, json.dumps(given)))
        for made, got, wanted in zip(given["plays"], predicted, expected, strict=True):
            assert got == wanted, (start.rules.key, made)
        seen += expected
    refusals = " ".join(step.get("refused", "") for step in seen)
    for words in ["it is full", "the foundations need", "cards go only to", "can start column"]:
        assert words in refusals
    assert any(step.get("way") for step in seen)
    assert any(step.get("status") == "won" for step in seen)
    assert any(step.get("isDeadEnd") and step["moves"] for step in seen)


MARKUP = """() => ({
  items: [...board.querySelectorAll("[data-pile] > button")].map(item =>
    [...item.attributes].filter(each => each.value).map(each => each.name + each.value).sort()),
  foundations: [...board.querySelectorAll("[data-holds]")].map(pile =>
    [pile.dataset.holds, pile.dataset.needs, pile.querySelector(".need").outerHTML]),
  liftable: board.querySelectorAll("[data-to]").length,
  figures: [...board.querySelectorAll("[data-figure]")].map(figure => figure.textContent),
  state: [board.dataset.can, board.dataset.status, board.dataset.clean],
})"""


@pytest.mark.parametrize(
    ("key", "cuts"), [("threecell", [1, 20, 45]), ("stalactites", [9]), ("antares", [19])]
)
def test_it_draws_the_board_that_the_server_does(new_page, key, cuts):
    number, line = OTHER_WINS.get(key, (1, WIN_1))
    page = new_page(f"/settings/?next=/deals/{key}/{number}/")
    page.get_by_label("Mark the next cards").check()
    leave_settings(page)
    page.locator("#table[data-ready]").wait_for()
    moves = line.split()
    for part in [*(moves[start:end] for start, end in pairwise([0, *cuts])), ["u"]]:
        page.context.set_offline(True)
        page.keyboard.type("".join(f"{move} " for move in part))
        predicted = page.evaluate(MARKUP)
        page.context.set_offline(False)
        expect_waiting(page, 0)
        assert page.evaluate(MARKUP) == predicted
