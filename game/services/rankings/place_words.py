"""A place in a ranking as one value, such as "joint 2nd of 3 among friends"."""

from typing import Literal

from django.utils.translation import pgettext

from game.engine.words import in_digits

Among = Literal["everyone", "friends", "league"]


def in_words(rank: str, size: int | None, among: Among, *, is_joint: bool) -> str:
    """`rank` is such as "2nd". A size of None goes unsaid."""
    if size is None:
        return _alone()[among] % {"rank": rank}
    return (_joint() if is_joint else _outright())[among] % {"rank": rank, "size": in_digits(size)}


def _alone() -> dict[Among, str]:
    return {
        "everyone": "%(rank)s",
        # Translators: rank is "1st". It goes into sentences such as "You're %(place)s."
        "friends": pgettext("place", "%(rank)s among friends"),
        # Translators: rank is "1st". It goes into sentences such as "You're %(place)s."
        "league": pgettext("place", "%(rank)s in your league"),
    }


def _outright() -> dict[Among, str]:
    return {
        # Translators: "2nd of 12" players. It goes into sentences such as "You're %(place)s."
        "everyone": pgettext("place", "%(rank)s of %(size)s"),
        "friends": pgettext("place", "%(rank)s of %(size)s among friends"),
        "league": pgettext("place", "%(rank)s of %(size)s in your league"),
    }


def _joint() -> dict[Among, str]:
    return {
        # Translators: Tied for 2nd of 12 players. It goes into "You're %(place)s."
        "everyone": pgettext("place", "joint %(rank)s of %(size)s"),
        "friends": pgettext("place", "joint %(rank)s of %(size)s among friends"),
        "league": pgettext("place", "joint %(rank)s of %(size)s in your league"),
    }
