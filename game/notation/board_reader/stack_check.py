"""The deck check's part for foundations that take any suit.

A foundation is given whole, by its base and its top, or by its top alone.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain, pairwise, permutations

from game.engine.cards import DECK, Card, rank_of
from game.engine.names import rank_objects
from game.engine.position import Position
from game.engine.relatives import with_other_step
from game.engine.rules import Rules
from game.engine.words import count_in_words, listed, ngettext, paragraph, pgettext
from game.engine.words import gettext as _
from game.notation.errors import Unreadable, Unsettled

Stacks = Sequence[Sequence[Card]]
Bases = tuple[int, ...]  # the rank that each foundation started from


class FitsAnotherGame(Unreadable):
    def __init__(self, fault: str, rules: Rules) -> None:
        fit = _("These foundations would fit %(game)s.") % {"game": rules.name}
        super().__init__(paragraph(fault, fit))
        self.rules = rules


def completed(given: Position, names: list[str]) -> tuple[Position, str]:
    """The position with its buried cards, and a note on them. `given` has no card twice."""
    rules, stacks = given.rules, given.stacks
    in_play = {card for card in chain(*given.columns, given.cells) if card is not None}
    absent = sorted(set(DECK).difference(in_play, *stacks))
    if not (ways := possible_bases(rules.step, in_play, stacks)):
        fault = _malformed(stacks, rules, names) or _misfit(rules, in_play, stacks, absent, names)
        for other in with_other_step(rules):
            if possible_bases(other.step, in_play, stacks):
                raise FitsAnotherGame(fault, other)
        raise Unreadable(fault)
    if len(ways) > 1:
        raise Unsettled(_which_bases(ways, stacks, absent, names))

    # A buried card's suit never matters again, so any absent card of its rank stands for it.
    spare = {rank: [card for card in absent if rank_of(card) == rank] for rank in range(13)}
    whole = []
    for base, stack in zip(ways[0], stacks, strict=True):
        known, ranks = {rank_of(card): card for card in stack}, _ranks(base, stack[-1], rules.step)
        whole.append(tuple(known[rank] if rank in known else spare[rank].pop() for rank in ranks))
    home = tuple(map(len, whole))
    note = _(
        # Translators: ranks is such as "a 7, an ace, a 2 and a king"; sizes is "3, 1, 5 and 2".
        "Absent cards are home, so the foundations started from %(ranks)s, "
        "and hold %(sizes)s cards."
    ) % {"ranks": _ranks_named(ways[0], "and"), "sizes": listed([str(size) for size in home])}
    return replace(given, home=home, stacks=tuple(whole)), note if absent else ""


def possible_bases(step: int, in_play: Collection[Card], stacks: Stacks) -> list[Bases]:
    """Every way to start the foundations so that they need exactly the ranks in play.

    Each needs an unbroken stretch of ranks, from above its top round to below its base. So from one
    rank to the next, the number in play rises after a top and falls at a base. That gives the
    bases, but not always whose is which.
    """
    if len(stacks) != 4 or any(not stack or _first_break(stack, step) for stack in stacks):
        return []
    held, tops = Counter(map(rank_of, in_play)), Counter(rank_of(stack[-1]) for stack in stacks)
    bases = []
    for rank in range(13):
        below = (rank - step) % 13
        bases += [rank] * (tops[below] + held[below] - held[rank])

    def fits(way: Bases) -> bool:
        pairs = list(zip(way, stacks, strict=True))
        home = sum(len(_ranks(base, stack[-1], step)) for base, stack in pairs)
        is_as_given = all(len(stack) == 1 or rank_of(stack[0]) == base for base, stack in pairs)
        return is_as_given and home + len(in_play) == len(DECK)

    return sorted(filter(fits, set(permutations(bases)))) if len(bases) == 4 else []


def _ranks(base: int, top: Card, step: int) -> list[int]:
    ranks = [(base + up * step) % 13 for up in range(13)]
    return ranks[: ranks.index(rank_of(top)) + 1]


def _first_break(stack: Sequence[Card], step: int) -> tuple[Card, Card] | None:
    """The first neighbours that aren't a step apart. Two cards alone may be a base and a top."""
    for count, (under, over) in enumerate(pairwise(stack), 2):
        length = len(_ranks(rank_of(stack[0]), over, step))
        if length != count and (len(stack) > 2 or length == 1):
            return under, over
    return None


def _malformed(stacks: Stacks, rules: Rules, names: list[str]) -> str:
    game = {"game": rules.name}
    if len(stacks) > 4:
        fault = ngettext(
            "There is %(count)s foundation, and %(game)s has four. Give each its own line.",
            "There are %(count)s foundations, and %(game)s has four. Give each its own line.",
            len(stacks),
        )
        return fault % {"count": count_in_words(len(stacks)), **game}
    if not any(stacks):
        fault = _(
            # Translators: Keep what is in the quotation marks in English: we recognise only that.
            "%(game)s needs the top card of each foundation, as in “Foundations: 7H QS 2D 9C”."
        )
        return fault % game
    for number, stack in enumerate(stacks, 1):
        if not stack:
            fault = _(
                "Foundation %(number)s has no card. In %(game)s none is empty, so give its top."
            )
            return fault % {"number": number, **game}
        if pair := _first_break(stack, rules.step):
            fault = _(
                # Translators: over and under are cards, such as "7H". step is 1 or 2 ranks.
                "On foundation %(number)s, %(over)s can't follow %(under)s: "
                "%(game)s goes up by %(step)s, to 13 cards."
            )
            cards = {"under": names[pair[0]], "over": names[pair[1]]}
            return fault % {"number": number, "step": count_in_words(rules.step), **cards, **game}
    return ""


def say_missing(cards: Sequence[str]) -> str:
    # Translators: cards is such as "6D" or "2H and 9S".
    message = ngettext("%(cards)s is missing.", "%(cards)s are missing.", len(cards))
    return message % {"cards": listed(cards)}


def _misfit(
    rules: Rules, in_play: set[Card], stacks: Stacks, absent: list[Card], names: list[str]
) -> str:
    """Names the cards that would mend it, where one more in play or one fewer would."""
    mending = [c for c in DECK if possible_bases(rules.step, in_play ^ {c}, stacks)]
    over, missing = ([names[c] for c in mending if c in cards] for cards in (in_play, absent))
    if missing and len(absent) == 1:
        return say_missing(missing)
    # Translators: piles is such as "7H to 9S, QD, 2C and 4H".
    fault = _("The cards in play aren't those that the foundations need. We read %(piles)s.")
    sentences = [fault % {"piles": listed([_from_base_to_top(each, names) for each in stacks])}]
    if over:
        # Translators: cards is such as "6C" or "6C or 6D".
        sentences.append(_("There's no room for %(cards)s.") % {"cards": listed(over, "or")})
    if missing:
        # Translators: cards is such as "6C" or "6C or 6D".
        sentences.append(_("%(cards)s may be missing.") % {"cards": listed(missing, "or")})
    return paragraph(*sentences)


def _from_base_to_top(stack: Sequence[Card], names: list[str]) -> str:
    ends = {"base": names[stack[0]], "top": names[stack[-1]]}
    # Translators: A foundation's cards, from its first to its last: "7H to 9S".
    return pgettext("range of cards", "%(base)s to %(top)s") % ends if stack[1:] else ends["top"]


def _which_bases(ways: list[Bases], stacks: Stacks, absent: list[Card], names: list[str]) -> str:
    choices = (sorted(set(ranks)) for ranks in zip(*ways, strict=True))
    tops = [names[stack[-1]] for stack in stacks]
    doubts = [(n, tops[n - 1], ranks) for n, ranks in enumerate(choices, 1) if ranks[1:]]
    # Translators: top is its top card, such as "4H". ranks is such as "a 7 or an 8".
    question = _("Did foundation %(number)s (%(top)s) start from %(ranks)s?")
    questions = [
        question % {"number": n, "top": top, "ranks": _ranks_named(ranks, "or")}
        for n, top, ranks in doubts
    ]
    number, top, ranks = doubts[0]
    base = next(names[card] for card in absent if rank_of(card) in ranks)
    # Translators: Keep “Foundation” in English here: we recognise only that.
    advice = _("Add the base to each, as in “Foundation %(number)s: %(base)s %(top)s”.")
    return paragraph(
        # Translators: A base is the card that a foundation started from.
        _("We need the foundations' bases."),
        *questions,
        advice % {"number": number, "base": base, "top": top},
    )


def _ranks_named(ranks: Sequence[int], last: str) -> str:
    return listed([rank_objects()[rank] for rank in ranks], last)
