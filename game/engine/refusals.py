"""Why a move is illegal, in a player's words."""

from game.engine.cards import NAMES, RANK_NAMES, Card, is_red, rank_of, suit_of, with_article
from game.engine.piles import PILE_NAMES, Pile
from game.engine.position import Position
from game.engine.rules import Build, RunLimit


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. The message is for the player."""


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def no_such_pile(position: Position, pile: Pile) -> IllegalMove:
    return IllegalMove(f"{position.rules.name} has no {PILE_NAMES[pile]}.")


def leaves_foundation() -> IllegalMove:
    return IllegalMove("Cards never come back off a foundation.")


def same_pile() -> IllegalMove:
    return IllegalMove("That move starts and ends in the same place.")


def too_few_cards(pile: Pile, held: int) -> IllegalMove:
    holds = f"holds only {_count(held, 'card')}" if held else "is empty"
    return IllegalMove(f"{PILE_NAMES[pile].capitalize()} {holds}.")


def one_at_a_time(place: str) -> IllegalMove:
    return IllegalMove(f"Only one card at a time can go to {place}: the exposed one.")


def cell_to_cell() -> IllegalMove:
    return IllegalMove("A card in a cell can go to a column or a foundation, not to another cell.")


def cell_taken(position: Position, pile: Pile) -> IllegalMove:
    held = f"{PILE_NAMES[pile].capitalize()} already holds the {NAMES[position.cards(pile)[0]]}."
    return IllegalMove(held if None in position.cells else f"{held} Every cell is full.")


def not_next_home(position: Position, card: Card) -> IllegalMove:
    needed = position.next_home(suit_of(card))
    assert needed is not None
    return IllegalMove(
        f"The {NAMES[card]} can't go home yet: its foundation needs the {NAMES[needed]} next."
    )


def run_order(position: Position) -> str:
    return "in one suit" if position.rules.build is Build.SUIT else "in alternating colours"


def not_a_run(position: Position, card: Card) -> IllegalMove:
    order = run_order(position)
    return IllegalMove(
        f"The {NAMES[card]} is covered. Cards move together only when they go down {order}."
    )


def cannot_start_column(position: Position) -> IllegalMove:
    rank = with_article(RANK_NAMES[position.base - 1])
    return IllegalMove(f"Only {rank} can start an empty column in {position.rules.name}.")


def what_fits_on(position: Position, onto: Card) -> str:
    takes = [child for child, parents in enumerate(position.parents) if onto in parents]
    if not takes:
        return "nothing can"
    if len(takes) == 1:
        return f"it takes the {NAMES[takes[0]]}"
    colour = "red" if is_red(takes[0]) else "black"
    return f"it takes a {colour} {RANK_NAMES[rank_of(takes[0])]}"


def does_not_fit(position: Position, card: Card | None, onto: Card) -> IllegalMove:
    """`card` is None where the move left open which card of a run should land."""
    subject = "No card of that run can" if card is None else f"The {NAMES[card]} can't"
    return IllegalMove(f"{subject} go on the {NAMES[onto]}: {what_fits_on(position, onto)}.")


def run_too_long(position: Position, count: int, *, to_empty_column: bool) -> IllegalMove:
    cells = position.cells.count(None)
    columns = position.columns.count(()) - to_empty_column
    limit = position.run_limit(to_empty_column=to_empty_column)
    spaces = [_count(cells, "empty cell")] if cells else []
    note = ""
    if position.rules.run_limit is RunLimit.SUPERMOVE:
        if columns:
            spaces.append(_count(columns, "empty column"))
        if to_empty_column:
            note = " The column you are moving to doesn't count."
    elif columns or to_empty_column:
        note = f" Empty columns don't add to this in {position.rules.name}."
    if not spaces:
        return IllegalMove(f"That is {count} cards; with no empty cell you can move 1.{note}")
    lets = "lets" if len(spaces) == 1 and spaces[0].startswith("1 ") else "let"
    return IllegalMove(
        f"That is {count} cards; {' and '.join(spaces)} {lets} you move {limit}.{note}"
    )
