"""Checking that a board holds each card once, and working out its foundations."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.engine.cards import CODES, DECK, Card, make_card, rank_of, suit_of
from game.engine.names import pile_names
from game.engine.piles import CELLS, FOUNDATIONS
from game.engine.position import Position
from game.engine.rules import BaseRank, FoundationRule, Rules
from game.engine.words import count_in_words, listed, ngettext, paragraph, pgettext
from game.engine.words import gettext as _
from game.notation.board_reader import stack_check
from game.notation.board_reader.candidates import Draft, Entry, Piles
from game.notation.errors import Unreadable, quoted

FAR_TOO_MANY = 60  # cards, so that naming the doubled ones would not help
_MOST_DOUBLES = 7  # that get a sentence each


class _Place(NamedTuple):
    """Not a `Pile`, since a faulty board may have more of them than any game."""

    kind: Literal["column", "cell", "foundation", "home", "play"]
    mark: str = ""  # its number or letter


Places: TypeAlias = dict[Card, list[_Place]]  # where each card was found
_HOME, _IN_PLAY = _Place("home"), _Place("play")


class _Tally(NamedTuple):
    base: int
    home: tuple[int, ...]
    faults: Places  # of the cards that aren't in exactly one place


def count_faults(rules: Rules, in_play: Iterable[Entry], tops: Sequence[Card] | None) -> int:
    """How many cards wouldn't be in exactly one place."""
    cards = [card for card in in_play if isinstance(card, Card)]
    if rules.foundation is FoundationRule.ANY_SUIT:
        written = [*cards, *(tops or ())]
        fits = stack_check.possible_bases(rules.step, cards, [[top] for top in tops or ()])
        return len(written) - len(set(written)) + (not fits)
    return len(_tallies(rules, _places({_IN_PLAY: cards}), tops)[0].faults)


def position_of(draft: Draft, rules: Rules, typed: Mapping[Card, str]) -> tuple[Position, str]:
    """The position, and a note on any cards that were taken as home. Raises at a fault."""
    columns, stacks, names = _cards(draft.columns), _cards(draft.stacks), _names(typed)
    cells = tuple(card if isinstance(card, Card) else None for card in draft.cells)
    places = _places(
        {_Place("column", str(n)): column for n, column in enumerate(columns, 1)}
        | {_Place("cell", name): [card] for name, card in zip(CELLS, cells, strict=False)}
        | {_Place("foundation", str(n)): stack for n, stack in enumerate(stacks, 1)}
    )
    if rules.foundation is FoundationRule.ANY_SUIT:
        if faults := {card: where for card, where in places.items() if len(where) > 1}:
            absent: Places = {card: [] for card in DECK if card not in places}
            faults |= absent if len(absent) <= len(faults) else {}
            raise Unreadable(_worded(faults, names))
        return stack_check.completed(Position(rules, columns, cells, stacks=stacks), names)

    best, *others = _tallies(rules, places, draft.tops)
    if best.faults:
        strays = _strays(best, places, names) if draft.tops is None else []
        raise Unreadable(paragraph(*_explained(best, places, names), *strays))
    if others and not others[0].faults and sum(best.home) < len(DECK):
        raise Unreadable(
            _("Nothing shows which rank the foundations start from. Give their top cards.")
        )
    position = Position(rules, columns, cells, best.home, best.base)
    tops = [names[make_card(best.base + n - 1, suit)] for suit, n in enumerate(best.home) if n]
    if draft.tops is not None or not tops:
        return position, ""
    # Translators: cards are the foundations' top cards, such as "AH and 3S".
    note = _("No foundations were given; absent cards are home, up to %(cards)s.")
    return position, note % {"cards": listed(tops)}


def _cards(piles: Piles) -> tuple[tuple[Card, ...], ...]:
    for word in (entry for pile in piles for entry in pile if isinstance(entry, str)):
        # Any other word was named with its line. This is a rank whose cards are all elsewhere.
        # Translators: text is what the player typed, in quotation marks. A base is the card that a
        # foundation started from.
        fault = _("%(text)s can't be a foundation's base here.")
        raise Unreadable(fault % {"text": quoted(word)})
    return tuple(tuple(card for card in pile if isinstance(card, Card)) for pile in piles)


def _places(piles: Mapping[_Place, Sequence[Card | None]]) -> Places:
    places = defaultdict(list)
    for place, pile in piles.items():
        for card in pile:
            if card is not None:
                places[card].append(place)
    return dict(places)


def _names(typed: Mapping[Card, str]) -> list[str]:
    """Each card as it was typed. An absent one is written as the others of its rank and suit."""
    ranks = {rank_of(card): "10" for card, word in typed.items() if word.startswith("10")}
    suits = {suit_of(c): word[-1] for c, word in typed.items() if word[1:] and word[-1] > "~"}
    return [
        typed.get(card) or ranks.get(rank_of(card), code[0]) + suits.get(suit_of(card), code[1])
        for card, code in enumerate(CODES)
    ]


def _tallies(rules: Rules, places: Places, tops: Sequence[Card] | None) -> list[_Tally]:
    """One for each rank that the foundations could start from, the best first."""
    bases = range(1 if rules.base_rank is BaseRank.ACE else 13)
    return sorted((_tally(base, places, tops) for base in bases), key=lambda t: len(t.faults))


def _tally(base: int, places: Places, tops: Sequence[Card] | None) -> _Tally:
    """Without `tops`, the absent low cards of each suit are home."""

    def height(card: Card) -> int:
        return (rank_of(card) - base) % 13

    def count(suit: int) -> int:
        if tops is None:
            return next((n for n in range(13) if make_card(base + n, suit) in places), 13)
        return max((height(top) + 1 for top in tops if suit_of(top) == suit), default=0)

    def found(card: Card) -> list[_Place]:
        return places.get(card, []) + [_HOME] * (height(card) < home[suit_of(card)])

    home = tuple(count(suit) for suit in range(4))
    return _Tally(base, home, {card: where for card in DECK if len(where := found(card)) != 1})


def _explained(tally: _Tally, places: Places, names: list[str]) -> list[str]:
    """One wrong foundation upsets many right cards, so it is blamed in their place."""
    implied, faults, sentences = _tally(tally.base, places, None), tally.faults, []
    still_wrong = set(map(suit_of, implied.faults))
    for suit, pile in enumerate(FOUNDATIONS):
        if suit not in still_wrong and abs(tally.home[suit] - implied.home[suit]) > 1:
            given, needed = (
                names[make_card(tally.base + count - 1, suit)] if count else ""
                for count in (tally.home[suit], implied.home[suit])
            )
            facts = {"foundation": pile_names()[pile], "given": given, "needed": needed}
            sentences.append(_wrong_foundation(given, needed) % facts)
            faults = {card: where for card, where in faults.items() if suit_of(card) != suit}
    return [*sentences, _worded(faults, names)] if faults else sentences


def _wrong_foundation(given: str, needed: str) -> str:
    if not given:
        # Translators: foundation is such as "hearts foundation", and needed such as "2H".
        return _("The %(foundation)s shows nothing, but the other cards point to %(needed)s.")
    if not needed:
        # Translators: foundation is such as "hearts foundation", and given such as "9H".
        return _("The %(foundation)s shows %(given)s, but the other cards point to an empty one.")
    # Translators: foundation is such as "hearts foundation". The others are cards, such as "9H".
    return _("The %(foundation)s shows %(given)s, but the other cards point to %(needed)s.")


def _strays(tally: _Tally, places: Places, names: list[str]) -> list[str]:
    """In mid-game, a card mistyped as a low one makes the cards that are home seem missing."""
    lowest = (make_card(tally.base + n, suit) for suit, n in enumerate(tally.home) if n < 12)
    return [
        # Translators: Another cause of the fault just named. As in "Or AH in column 2 may be…".
        _("Or %(card)s in %(pile)s may be mistyped.")
        % {"card": names[card], "pile": _named(places[card][0])}
        for card in lowest
        if any(tally.home) and make_card(rank_of(card) + 1, suit_of(card)) not in places
    ]


def _worded(faults: Places, names: list[str]) -> str:
    doubled = [card for card, where in faults.items() if where]
    sentences = [_doubled(names[card], faults[card]) for card in doubled[:_MOST_DOUBLES]]
    if others := [names[card] for card in doubled[_MOST_DOUBLES:]]:
        # Translators: cards is such as "4D" or "4D and 6S".
        too = ngettext("%(cards)s is repeated too.", "%(cards)s are repeated too.", len(others))
        sentences.append(too % {"cards": listed(others)})
    if missing := [names[card] for card, where in faults.items() if not where]:
        sentences.append(stack_check.say_missing(missing))
    return paragraph(*sentences)


def _doubled(card: str, where: list[_Place]) -> str:
    distinct = list(dict.fromkeys(where))
    if len(distinct) > 1 and all(place.kind == "column" for place in distinct):
        numbers = listed([place.mark for place in distinct])
        # Translators: In brackets, where a card was found: "(columns 4 and 8)".
        places = _("columns %(numbers)s") % {"numbers": numbers}
    else:
        places = listed([_named(place) for place in distinct])
    if len(where) == 2:
        # Translators: As in "4D appears twice (column 1 and cell a)."
        return _("%(card)s appears twice (%(places)s).") % {"card": card, "places": places}
    message = ngettext(
        # Translators: As in "4D appears 3 times (column 1 and cell a)."
        "%(card)s appears %(count)s time (%(places)s).",
        "%(card)s appears %(count)s times (%(places)s).",
        len(where),
    )
    return message % {"card": card, "count": count_in_words(len(where)), "places": places}


def _named(place: _Place) -> str:
    name = {
        "column": pgettext("pile, within a sentence", "column %(number)s"),
        "cell": pgettext("pile, within a sentence", "cell %(letter)s"),
        "foundation": pgettext("pile, within a sentence", "foundation %(number)s"),
        # Translators: In brackets, where a card was found: "(column 7 and its foundation)".
        "home": pgettext("pile, within a sentence", "its foundation"),
    }[place.kind]
    return name % {"number": place.mark, "letter": place.mark}
