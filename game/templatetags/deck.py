"""Cards and icons. A deck is 52 SVG symbols on a 100 x 140 card, made from templates/deck/."""

import re
from typing import NamedTuple

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from game.engine.card_names import card_labels
from game.engine.cards import BY_CODE, CODES
from game.models.preferences import Preferences
from game.templatetags.caching import cache_unless_debugging
from game.wording.phrases import FACES

register = template.Library()

_LEFT, _MIDDLE, _RIGHT = -1, 0, 1
_FACE = re.compile("|".join(FACES))
_NOT_AS_EMOJI = "\ufe0e"


class _Design(NamedTuple):
    """The field that a deck's pips lie in, and its lettering."""

    top: int
    height: int
    half_width: int
    pip_size: str
    has_serifs: bool


_DESIGNS = {
    "modern": _Design(top=48, height=74, half_width=24, pip_size="1", has_serifs=False),
    "traditional": _Design(top=23, height=94, half_width=16, pip_size=".84", has_serifs=True),
}


def _pairs(*rows: float) -> list[tuple[int, float]]:
    return [(x, row) for row in rows for x in (_LEFT, _RIGHT)]


def _singles(*rows: float) -> list[tuple[int, float]]:
    return [(_MIDDLE, row) for row in rows]


# Each pip's side, and how far down the field it lies.
_PIPS = {
    "2": _singles(0, 1),
    "3": _singles(0, 1 / 2, 1),
    "4": _pairs(0, 1),
    "5": _pairs(0, 1) + _singles(1 / 2),
    "6": _pairs(0, 1 / 2, 1),
    "7": _pairs(0, 1 / 2, 1) + _singles(1 / 4),
    "8": _pairs(0, 1 / 2, 1) + _singles(1 / 4, 3 / 4),
    "9": _pairs(0, 1 / 3, 2 / 3, 1) + _singles(1 / 2),
    "T": _pairs(0, 1 / 3, 2 / 3, 1) + _singles(1 / 6, 5 / 6),
}


def _points(rank: str, design: _Design) -> dict[str, str]:
    """Where the pips go. As on a printed card, the lower ones stand on their heads."""
    points: dict[str, list[str]] = {}
    for side, down in _PIPS.get(rank, []):
        way = "turned" if down > 0.5 else "upright"
        x, y = 50 + design.half_width * side, design.top + design.height * down
        points.setdefault(way, []).append(f"{x} {y:.0f}")
    # A lone point would draw no marker, so the first stands twice.
    return {way: " ".join([found[0], *found]) for way, found in points.items()}


@cache_unless_debugging
def symbols_of(deck: str) -> SafeString:
    design = _DESIGNS[deck]
    cards = [
        {
            "code": rank + suit,
            "rank": rank,
            "suit": suit,
            "is_court": rank in "JQK",
            "pips": _points(rank, design),
        }
        for suit, rank in sorted((code[1], code[0]) for code in CODES)  # it compresses better
    ]
    return render_to_string(f"deck/{deck}.svg", {"deck": deck, "cards": cards, **design._asdict()})


@register.simple_tag(takes_context=True)
def deck_symbols(context: Context) -> SafeString:
    """The visitor's deck, and no other."""
    return symbols_of((context.get("preferences") or Preferences()).deck)


@register.simple_tag
def cards(codes: str) -> SafeString:
    """Cards as an illustration: `{% cards "9S 8H" %}`."""
    return format_html_join(
        "",
        '<span class="sample" role="img" aria-label="{}"><svg><use href="#{}"/></svg></span>',
        ((card_labels()[BY_CODE[code]], code) for code in codes.split()),
    )


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.filter
def with_faces(sentence: str) -> SafeString:
    """Each "Q♦" becomes a small card, which is read out by its name."""
    return mark_safe(_FACE.sub(_drawn, conditional_escape(sentence)))


def _drawn(found: re.Match[str]) -> str:
    card = FACES.index(found[0])
    return format_html(
        '<i class="face {}" data-face="{}" aria-hidden="true"></i><span class="unseen">{}</span>',
        CODES[card][1],
        found[0] + _NOT_AS_EMOJI,
        card_labels()[card],
    )
