"""Choosing a guest's nickname, as it is stored."""

from collections.abc import Collection

from game.models import Owner
from game.models.nicknames import NICKNAMES, SPARES
from game.services.codes import code_for


def nickname_for(owner: Owner, taken: Collection[str]) -> str:
    """The same in every match, unless someone there has one that looks like it."""
    drawn = sorted(NICKNAMES, key=lambda name: code_for("nickname", *owner, name))
    free = [name for name in drawn if name not in taken]
    in_use = {mark for name in taken for mark in _marks_of(name)}
    unlike = [name for name in free if in_use.isdisjoint(_marks_of(name))]
    return (unlike or free or [name for name in SPARES if name not in taken])[0]


def _marks_of(name: str) -> tuple[str, str]:
    """What a glance takes in: how it begins, and its animal."""
    return name[:2], name.rpartition(" ")[2]
