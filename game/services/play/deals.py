"""Finding, grading and storing deals, and which games have deals that can rank."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from threading import Lock
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary
from zlib import crc32

from django.core.cache.backends.locmem import LocMemCache
from django.utils.translation import gettext as _

from game.engine.dealing import numbered_deal, secret_deal
from game.engine.games import GAMES
from game.engine.position import Position
from game.engine.rules import Rules
from game.fair_semaphore import NodeSemaphore
from game.models import Deal
from game.notation.stored import pack_position
from game.services import limits
from game.services.codes import code_for
from game.services.errors import Refused
from game.services.waiting import release_connection
from game.solver import runtime
from game.solver.grading import grade, has_difficulties, proved_deals
from game.solver.survey import CANDIDATE_NODES, HUNT_CANDIDATES, HUNT_NODES, find_survey
from game.solver.verdict import Verdict

if TYPE_CHECKING:
    from game.solver.search import Searcher

NUMBERS_DEALT = 1_000_000  # New game keeps to numbers short enough to pass on
PAGE_HUNT_NODES = 500_000  # past this, a page takes its deal from the shipped list
STOCK_NODES = 2_000_000  # for all the deals that one browser lacks
LABEL_NODES = 300_000  # a page waits for a verdict, but not long for a difficulty

Candidate = tuple[int | None, Position]

# A deal is stored only once it is played, and its grade shouldn't cost a search at each look.
HUNT_LOCKS = 32  # each is a file that stays, so names share them
_recent_grades = LocMemCache("grades", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 2048}})
_registering = Lock()
_queues: WeakValueDictionary[str, NodeSemaphore] = WeakValueDictionary()


def numbered(rules: Rules, number: int) -> Deal:
    """The stored deal, or an unsaved one: looking at a deal writes nothing."""
    stored = Deal.objects.filter(rules_key=rules.key, number=number).first()
    return stored or _unsaved((number, numbered_deal(rules, number)), _listed(rules, number))


def saved(deal: Deal) -> Deal:
    if deal.pk:
        return deal
    if deal.number is None:
        deal.save()
        return deal
    facts = {"layout": deal.layout, "verdict": deal.verdict, "difficulty": deal.difficulty}
    stored, _ = Deal.objects.get_or_create(facts, rules_key=deal.rules_key, number=deal.number)
    return stored


def assess(deal: Deal, patience: float) -> None:
    """Give the deal its verdict and difficulty, unless the solver is compiling or stays busy."""
    if deal.verdict and not _lacks_difficulty(deal):
        return
    with suppress(runtime.Busy):
        found = _recent_grades.get(_grade_key(deal.position))
        if found is None:
            with limits.searcher(patience) as searcher:
                found = grade(searcher, deal.position, runtime.MAX_NODES, LABEL_NODES)
            _recent_grades.set(_grade_key(deal.position), found)
        if deal.verdict and not found.difficulty:
            return
        deal.verdict, deal.difficulty = found.verdict, found.difficulty or ""
        if deal.pk:
            deal.save(update_fields=["verdict", "difficulty"])


def _lacks_difficulty(deal: Deal) -> bool:
    """A search for par gives a verdict alone."""
    can_have_one = deal.number and deal.verdict == Verdict.WINNABLE and has_difficulties(deal.rules)
    return bool(can_have_one) and not deal.difficulty and not deal.is_fully_graded


def fresh_number(rules: Rules, difficulty: str = "", *, at_once: bool = False) -> int:
    """A random deal for practice, proved winnable unless such deals are too rare to find.

    The shipped list stands in for a busy solver where the deal is wanted `at_once`, and always
    in a game with difficulties, whose list is long.
    """
    candidate = partial(_numbered_candidate, rules)
    if not can_rank(rules):
        return any_number()
    is_graded = has_difficulties(rules)
    difficulty = difficulty if is_graded else ""
    listed = proved_deals().get(rules.key) if at_once or is_graded else None
    if not listed:
        deal = _hunt(candidate, difficulty)
    else:
        try:
            deal = _hunt(candidate, difficulty, patience=0, nodes=PAGE_HUNT_NODES)
        except (runtime.Busy, Refused):
            return secrets.choice(listed[difficulty or secrets.choice(list(listed))])
    assert deal.number is not None
    return deal.number


def fresh_numbers(rules: Rules, difficulty: str, wanted: int) -> list[int]:
    """Proved deals, from one turn with the solver. There are fewer if it is busy or tires."""
    with suppress(runtime.Busy), limits.searcher(patience=0) as searcher:
        found = _winnable(searcher, partial(_numbered_candidate, rules), difficulty, STOCK_NODES)
        return [deal.number for deal in islice(found, wanted) if deal.number]
    return []


def _numbered_candidate(rules: Rules) -> Candidate:
    number = any_number()
    return number, numbered_deal(rules, number)


def any_number() -> int:
    return 1 + secrets.randbelow(NUMBERS_DEALT)


def winnable_secret(rules: Rules, difficulty: str = "") -> Deal:
    """An unsaved, proved deal that has no number."""
    require_ranking(rules)
    return _hunt(lambda: (None, secret_deal(rules)), difficulty)


def _hunt(
    draw: Callable[[], Candidate],
    difficulty: str,
    patience: float | None = None,
    nodes: int = HUNT_NODES,
) -> Deal:
    with limits.searcher(patience) as searcher:
        for deal in _winnable(searcher, draw, difficulty, nodes):
            return deal
    raise Refused(
        _("We couldn't find a winnable deal just now. Nothing changed; please try again.")
    )


def _winnable(
    searcher: "Searcher", draw: Callable[[], Candidate], difficulty: str, nodes: int
) -> Iterator[Deal]:
    for _attempt in range(HUNT_CANDIDATES):
        candidate = draw()
        found = grade(searcher, candidate[1], CANDIDATE_NODES)
        if found.verdict is Verdict.WINNABLE and difficulty in ("", found.difficulty):
            _recent_grades.set(_grade_key(candidate[1]), found)
            yield _unsaved(candidate, found)
        if searcher.nodes_spent > nodes:
            return


def _grade_key(position: Position) -> str:
    return code_for(position.rules.key, pack_position(position))


def _listed(rules: Rules, number: int) -> tuple[str, str | None]:
    for difficulty, numbers in proved_deals().get(rules.key, {}).items():
        if number in numbers:
            return Verdict.WINNABLE, difficulty
    return "", None


def _unsaved(candidate: Candidate, found: tuple[str, str | None]) -> Deal:
    number, position = candidate
    return Deal(
        rules_key=position.rules.key,
        number=number,
        layout=pack_position(position),
        is_drawn=number is None,
        verdict=found[0],
        difficulty=found[1] or "",
    )


def can_rank(rules: Rules) -> bool:
    """We rank only proved deals, so those must be known to be quick to find."""
    survey = find_survey(rules)
    return survey is not None and survey.is_huntable


def ranking_games() -> list[Rules]:
    return [rules for rules in GAMES.values() if can_rank(rules)]


def require_ranking(rules: Rules) -> None:
    if not can_rank(rules):
        # Translators: The game is a name such as Eight Off.
        reason = _("%(game)s is practice only: its winnable deals are too rare to find.")
        raise Refused(reason % {"game": rules.name})


@contextmanager
def one_hunt_for(name: str) -> Iterator[None]:
    """For a crowd that wants the same new deal. Whoever waited should then look for it again."""
    lock = f"hunt-{crc32(name.encode()) % HUNT_LOCKS}"
    with _registering:
        turns = _queues.setdefault(name, NodeSemaphore(lock, 1))
    with runtime.admitted():  # so that the crowd can't take every thread
        release_connection()
        if not turns.acquire(runtime.COMPILE_PATIENCE):
            raise runtime.Busy
        try:
            yield
        finally:
            turns.release()
