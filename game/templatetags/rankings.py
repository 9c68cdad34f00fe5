"""Places and players, as values for a sentence."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import ngettext

from game.engine.words import nth
from game.services.leagues.circles import Choice
from game.services.rankings import place_words
from game.services.rankings.listing import Place, Ranking

register = template.Library()


@register.filter
def within(place: Place, chosen: Choice | None) -> str:
    return place.in_words(_among(chosen))


@register.filter
def my_place(ranking: Ranking, chosen: Choice | None) -> SafeString:
    assert ranking.my_rank
    rank = format_html("<b>{}</b>", nth(ranking.my_rank))
    among = _among(chosen if ranking.board.circle else None)
    is_joint = ranking.is_my_rank_joint
    return mark_safe(place_words.in_words(rank, ranking.size, among, is_joint=is_joint))


@register.filter
def player_link(name: str) -> SafeString:
    return format_html('<a href="{}" dir="auto">{}</a>', reverse("profile", args=[name]), name)


def _among(chosen: Choice | None) -> place_words.Among:
    if not chosen:
        return "everyone"
    return "league" if chosen.league else "friends"


@register.filter
def won_square(moves: int, state: str) -> SafeString:
    """A league's grid has over a thousand, which `blocktranslate` would be slow to word."""
    if state == "no-undo":
        words = ngettext(
            # Translators: Only the number shows. Keep every word inside the span.
            '%(count)s<span class="unseen"> move, won with no undo</span>',
            '%(count)s<span class="unseen"> moves, won with no undo</span>',
            moves,
        )
    else:
        words = ngettext(
            # Translators: Only the number shows. Keep every word inside the span.
            '%(count)s<span class="unseen"> move, won</span>',
            '%(count)s<span class="unseen"> moves, won</span>',
            moves,
        )
    return mark_safe(words % {"count": int(moves)})
