"""What piles and ranks are called."""

from game.engine.cards import RANKS
from game.engine.piles import CELLS, COLUMNS, FOUNDATIONS, NUMBERED_FOUNDATIONS, Pile
from game.engine.words import for_each_language, pgettext


@for_each_language
def pile_names() -> dict[Pile, str]:
    """Within a sentence. An article, if the language wants one, is part of the sentence."""
    return _by_pile(
        pgettext("pile, within a sentence", "column %(number)s"),
        pgettext("pile, within a sentence", "cell %(letter)s"),
        pgettext("pile, within a sentence", "foundation %(number)s"),
        pgettext("pile, within a sentence", "clubs foundation"),
        pgettext("pile, within a sentence", "diamonds foundation"),
        pgettext("pile, within a sentence", "hearts foundation"),
        pgettext("pile, within a sentence", "spades foundation"),
    )


@for_each_language
def pile_labels() -> dict[Pile, str]:
    """Standing alone."""
    return _by_pile(
        pgettext("pile, as a label", "Column %(number)s"),
        pgettext("pile, as a label", "Cell %(letter)s"),
        pgettext("pile, as a label", "Foundation %(number)s"),
        pgettext("pile, as a label", "Clubs foundation"),
        pgettext("pile, as a label", "Diamonds foundation"),
        pgettext("pile, as a label", "Hearts foundation"),
        pgettext("pile, as a label", "Spades foundation"),
    )


@for_each_language
def pile_subjects() -> dict[Pile, str]:
    """As the subject that begins a sentence, with any article. No foundation is one."""
    column = pgettext("pile, as the opening subject", "Column %(number)s")
    cell = pgettext("pile, as the opening subject", "Cell %(letter)s")
    return _columns_and_cells(column, cell)


def _columns_and_cells(column: str, cell: str) -> dict[Pile, str]:
    return {
        **{pile: column % {"number": number} for number, pile in enumerate(COLUMNS, 1)},
        **{pile: cell % {"letter": pile} for pile in CELLS},
    }


def _by_pile(column: str, cell: str, foundation: str, *of_suits: str) -> dict[Pile, str]:
    return {
        **_columns_and_cells(column, cell),
        **dict(zip(FOUNDATIONS, of_suits, strict=True)),
        **{pile: foundation % {"number": pile[1]} for pile in NUMBERED_FOUNDATIONS},
    }


@for_each_language
def rank_labels() -> tuple[str, ...]:
    return (
        pgettext("rank", "Ace"),
        *map(str, range(2, 11)),
        pgettext("rank", "Jack"),
        pgettext("rank", "Queen"),
        pgettext("rank", "King"),
    )


@for_each_language
def rank_objects() -> tuple[str, ...]:
    """As in "It needs an ace"."""
    return (
        pgettext("any card of a rank, as an object", "an ace"),
        pgettext("any card of a rank, as an object", "a 2"),
        pgettext("any card of a rank, as an object", "a 3"),
        pgettext("any card of a rank, as an object", "a 4"),
        pgettext("any card of a rank, as an object", "a 5"),
        pgettext("any card of a rank, as an object", "a 6"),
        pgettext("any card of a rank, as an object", "a 7"),
        pgettext("any card of a rank, as an object", "an 8"),
        pgettext("any card of a rank, as an object", "a 9"),
        pgettext("any card of a rank, as an object", "a 10"),
        pgettext("any card of a rank, as an object", "a jack"),
        pgettext("any card of a rank, as an object", "a queen"),
        pgettext("any card of a rank, as an object", "a king"),
    )


@for_each_language
def coloured_ranks() -> dict[str, str]:
    """As in "It takes a red queen". The keys are such as `red-Q`."""
    red = (
        pgettext("any such card, as an object", "a red ace"),
        *_numbered(pgettext("any such card, as an object", "a red %(number)s")),
        pgettext("any such card, as an object", "a red jack"),
        pgettext("any such card, as an object", "a red queen"),
        pgettext("any such card, as an object", "a red king"),
    )
    black = (
        pgettext("any such card, as an object", "a black ace"),
        *_numbered(pgettext("any such card, as an object", "a black %(number)s")),
        pgettext("any such card, as an object", "a black jack"),
        pgettext("any such card, as an object", "a black queen"),
        pgettext("any such card, as an object", "a black king"),
    )
    return {
        f"{colour}-{rank}": name
        for colour, names in [("red", red), ("black", black)]
        for rank, name in zip(RANKS, names, strict=True)
    }


def _numbered(name: str) -> list[str]:
    return [name % {"number": number} for number in range(2, 11)]
