"""Why a move is illegal: a reason, and the facts that go with it."""

from game.engine.cards import CODES, RANKS, Card, is_red, rank_of, suit_of
from game.engine.piles import Pile
from game.engine.position import Position
from game.engine.reasons import Note, Reason, sentences
from game.engine.rules import Build, FoundationRule, RunLimit
from game.engine.sentences import Fact, fill
from game.engine.words import paragraph

_RUN_ORDERS = {
    Build.ALTERNATING: Note.RUNS_ALTERNATE,
    Build.SUIT: Note.RUNS_IN_SUIT,
    Build.NONE: Note.NO_RUNS,
}


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. As text, it is a message for the player."""

    def __init__(self, reason: Reason, note: Note | None = None, /, **facts: Fact) -> None:
        super().__init__(reason, note)
        self.reason, self.note, self.facts = reason, note, facts

    def __str__(self) -> str:
        keys = filter(None, [self.reason, self.note])
        return paragraph(*(fill(sentences()[key], **self.facts) for key in keys))


def too_few_cards(pile: Pile, held: int) -> IllegalMove:
    reason = Reason.TOO_FEW_CARDS if held else Reason.EMPTY_PILE
    return IllegalMove(reason, pile_subject=pile, count=held)


def cell_taken(position: Position, pile: Pile) -> IllegalMove:
    note = None if None in position.cells else Note.CELLS_FULL
    held = CODES[position.cards(pile)[0]]
    return IllegalMove(Reason.CELL_TAKEN, note, pile_subject=pile, other=held)


def not_next_home(position: Position, card: Card) -> IllegalMove:
    match position.rules.foundation:
        case FoundationRule.OWN_SUIT:
            needed = position.next_home(suit_of(card))
            assert needed is not None
            return IllegalMove(Reason.NOT_NEXT_OF_SUIT, card=CODES[card], needed=CODES[needed])
        case FoundationRule.ANY_SUIT:
            ranks = dict.fromkeys(map(position.next_rank, position.foundation_piles))
            choice = [RANKS[rank] for rank in ranks if rank is not None]
            return IllegalMove(Reason.NOT_NEXT_RANK, card=CODES[card], rank=choice)


def wrong_foundation(position: Position, card: Card, pile: Pile) -> IllegalMove:
    rank = position.next_rank(pile)
    if rank is None:
        return IllegalMove(Reason.FOUNDATION_FULL, card=CODES[card], pile=pile)
    return IllegalMove(Reason.WRONG_FOUNDATION, card=CODES[card], pile=pile, rank=RANKS[rank])


def no_building(position: Position) -> IllegalMove:
    return IllegalMove(Reason.NO_BUILDING, game=position.rules.name)


def not_a_run(position: Position, card: Card, column: Pile) -> IllegalMove:
    order = _RUN_ORDERS[position.rule_of(column).build]
    return IllegalMove(Reason.COVERED, order, card=CODES[card])


def cannot_start_column(position: Position, column: Pile) -> IllegalMove:
    rules = position.rules
    reason = Reason.CANNOT_START_THIS if rules.right_half else Reason.CANNOT_START_ANY
    return IllegalMove(reason, rank=RANKS[position.base - 1], pile=column, game=rules.name)


def does_not_fit(position: Position, card: Card | None, onto: Card, column: Pile) -> IllegalMove:
    """`card` is None where the move left open which card of a run should land."""
    takes = [child for child, parents in enumerate(position.parents_in(column)) if onto in parents]
    facts = {"other": CODES[onto]}
    if not takes:
        of_card, of_run = Reason.CARD_TAKES_NOTHING, Reason.RUN_TAKES_NOTHING
    elif len(takes) == 1:
        of_card, of_run = Reason.CARD_TAKES_CARD, Reason.RUN_TAKES_CARD
        facts["needed"] = CODES[takes[0]]
    else:
        of_card, of_run = Reason.CARD_TAKES_KIND, Reason.RUN_TAKES_KIND
        facts["kind"] = f"{'red' if is_red(takes[0]) else 'black'}-{RANKS[rank_of(takes[0])]}"
    if card is None:
        return IllegalMove(of_run, **facts)
    return IllegalMove(of_card, card=CODES[card], **facts)


def run_too_long(
    position: Position, source: Pile, size: int, *, to_empty_column: bool
) -> IllegalMove:
    cells = position.cells.count(None)
    columns = position.columns.count(()) - to_empty_column
    if position.rules.run_limit is RunLimit.SUPERMOVE:
        note = Note.TARGET_UNCOUNTED if to_empty_column else None
    else:
        note = Note.COLUMNS_UNCOUNTED if columns or to_empty_column else None
        columns = 0
    if cells:
        reason = Reason.TOO_LONG_FOR_BOTH if columns else Reason.TOO_LONG_FOR_CELLS
    else:
        reason = Reason.TOO_LONG_FOR_COLUMNS if columns else Reason.TOO_LONG_FOR_NO_SPACE
    return IllegalMove(
        reason,
        note,
        size=size,
        limit=position.run_limit(source, to_empty_column=to_empty_column),
        cells=cells,
        columns=columns,
        count=cells or columns,
        game=position.rules.name,
    )
