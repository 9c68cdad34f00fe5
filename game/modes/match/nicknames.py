"""Friendly names for guests. Each has a space, which no player's name can."""

from collections.abc import Collection
from itertools import count

from game.models import Owner
from game.services.codes import code_for

_MANNERS = [
    "Amber",
    "Bold",
    "Breezy",
    "Bright",
    "Calm",
    "Cheery",
    "Clever",
    "Cosy",
    "Dapper",
    "Eager",
    "Gentle",
    "Happy",
    "Jolly",
    "Keen",
    "Kind",
    "Lively",
    "Lucky",
    "Mellow",
    "Merry",
    "Nimble",
    "Plucky",
    "Quick",
    "Sunny",
    "Witty",
]
_ANIMALS = [
    "Badger",
    "Bear",
    "Crane",
    "Dolphin",
    "Falcon",
    "Finch",
    "Fox",
    "Gecko",
    "Hare",
    "Heron",
    "Koala",
    "Lark",
    "Lynx",
    "Marten",
    "Otter",
    "Owl",
    "Panda",
    "Puffin",
    "Robin",
    "Seal",
    "Swan",
    "Tiger",
    "Whale",
    "Wren",
]


def nickname_for(owner: Owner, taken: Collection[str]) -> str:
    """The same in every match, unless someone there already has it."""
    drawn = (int(code_for("nickname", *owner, attempt), 36) for attempt in count())
    names = (divmod(each % (len(_MANNERS) * len(_ANIMALS)), len(_ANIMALS)) for each in drawn)
    spelled = (f"{_MANNERS[manner]} {_ANIMALS[animal]}" for manner, animal in names)
    return next(name for name in spelled if name not in taken)
