"""Friendly names for guests. They are stored in English, and each reader has them in their own.

Each has a space, which no player's name can.
"""

from django.utils.translation import get_language, gettext_noop, pgettext
from django.utils.translation import gettext as _

from game.engine.words import ENGLISH

# More than a match has seats. Each is translated whole, as an adjective must agree with its noun.
NICKNAMES = (
    # Translators: This and the 47 like it are guests' names, for anyone of any gender. Make each
    # kind, short (16 letters) and unlike the rest; any animal or adjective will do. Each must hold
    # a space or a middle dot, as no player's name can.
    gettext_noop("Bold Badger"),
    gettext_noop("Dapper Bear"),
    gettext_noop("Lively Crane"),
    gettext_noop("Sunny Dolphin"),
    gettext_noop("Cheery Falcon"),
    gettext_noop("Jolly Finch"),
    gettext_noop("Nimble Fox"),
    gettext_noop("Breezy Gecko"),
    gettext_noop("Eager Hare"),
    gettext_noop("Lucky Heron"),
    gettext_noop("Witty Koala"),
    gettext_noop("Clever Lark"),
    gettext_noop("Keen Lynx"),
    gettext_noop("Plucky Marten"),
    gettext_noop("Bright Otter"),
    gettext_noop("Gentle Owl"),
    gettext_noop("Mellow Panda"),
    gettext_noop("Amber Puffin"),
    gettext_noop("Cosy Robin"),
    gettext_noop("Kind Seal"),
    gettext_noop("Quick Swan"),
    gettext_noop("Calm Tiger"),
    gettext_noop("Happy Whale"),
    gettext_noop("Merry Wren"),
    gettext_noop("Jolly Badger"),
    gettext_noop("Nimble Bear"),
    gettext_noop("Breezy Crane"),
    gettext_noop("Eager Dolphin"),
    gettext_noop("Lucky Falcon"),
    gettext_noop("Witty Finch"),
    gettext_noop("Clever Fox"),
    gettext_noop("Keen Gecko"),
    gettext_noop("Plucky Hare"),
    gettext_noop("Bright Heron"),
    gettext_noop("Gentle Koala"),
    gettext_noop("Mellow Lark"),
    gettext_noop("Amber Lynx"),
    gettext_noop("Cosy Marten"),
    gettext_noop("Kind Otter"),
    gettext_noop("Quick Owl"),
    gettext_noop("Calm Panda"),
    gettext_noop("Happy Puffin"),
    gettext_noop("Merry Robin"),
    gettext_noop("Bold Seal"),
    gettext_noop("Dapper Swan"),
    gettext_noop("Lively Tiger"),
    gettext_noop("Sunny Whale"),
    gettext_noop("Cheery Wren"),
)

_MANNERS = sorted({name.split()[0] for name in NICKNAMES})
_BY_ANIMAL = {name.split()[1]: name for name in NICKNAMES}
# Every other pairing, as earlier releases stored and a long series may need. Outside English, it
# reads as a whole name of its animal, with a number for its adjective.
SPARES = {
    f"{manner} {animal}": (whole, number)
    for number, manner in enumerate(_MANNERS, 1)
    for animal, whole in _BY_ANIMAL.items()
    if f"{manner} {animal}" not in NICKNAMES
}


def for_reader(nickname: str) -> str:
    if nickname in NICKNAMES:
        return _(nickname)
    if nickname not in SPARES or get_language() == ENGLISH:
        return nickname
    whole, number = SPARES[nickname]
    # Translators: Tells two guests apart: "Bold Badger 7".
    return pgettext("nickname", "%(name)s %(number)s") % {"name": _(whole), "number": number}
