"""The settings: a page, a panel for the table, and changes that are saved one by one."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from game.models.preferences import DECKS, TABLES
from game.notation.errors import quoted
from game.views.parts import visitor
from game.views.parts.parsing import show_or_post, way_back
from game.views.parts.request import Request

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

GROUPS = [
    (
        pgettext_lazy("group of settings", "Look"),
        ("table", "deck", "theme", "large_print", "four_colours", "left_handed"),
    ),
    (
        pgettext_lazy("group of settings", "Play"),
        ("automatic_moves", "one_tap", "mark_next", "coach", "sound", "shortcuts"),
    ),
    (pgettext_lazy("group of settings", "Time"), ("hide_clock", "time_zone")),
]


def _switch(label: "StrOrPromise", help_text: "StrOrPromise") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _zones() -> list[tuple[str, str]]:
    named = [(name, name.replace("_", " ")) for name in sorted(visitor.zone_names())]
    return [("", _("Match my device")), *named]


class PictureSelect(forms.RadioSelect):
    """Drawn by templates/deck/picker.html."""


class SettingsForm(forms.Form):
    large_print = _switch(
        gettext_lazy("Large print"),
        gettext_lazy("Bigger, bolder cards and controls, in strong contrast."),
    )
    automatic_moves = _switch(
        gettext_lazy("Automatic moves"),
        gettext_lazy(
            # Translators: Finish is a button. Stalactites is a game's name.
            "Cards go home by themselves when it's safe. Without this, you tap Finish at the end."
            " In Stalactites, no card moves by itself."
        ),
    )
    one_tap = _switch(
        gettext_lazy("One-tap moves"),
        gettext_lazy("A tap makes the obvious move. Drag for any other."),
    )
    mark_next = _switch(
        gettext_lazy("Mark the next cards"),
        gettext_lazy("See at a glance which cards can go home next."),
    )
    coach = _switch(
        gettext_lazy("Coach"),
        gettext_lazy("In practice, warns you when a move loses. Such wins count as helped."),
    )
    four_colours = _switch(
        gettext_lazy("Four-colour deck"), gettext_lazy("Diamonds turn orange and clubs turn blue.")
    )
    left_handed = _switch(
        gettext_lazy("Left-handed layout"),
        gettext_lazy("The cells, foundations and buttons swap sides."),
    )
    hide_clock = _switch(
        gettext_lazy("Hide the clock"),
        gettext_lazy("Play at your own pace. We still keep your time."),
    )
    shortcuts = _switch(
        gettext_lazy("Key shortcuts"),
        # Translators: 3a and U are typed as they are, in every language.
        gettext_lazy("Type moves such as 3a, and undo with U."),
    )
    sound = _switch(gettext_lazy("Sound"), gettext_lazy("Quiet taps as the cards land."))
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        choices=_zones,
        required=False,
        help_text=gettext_lazy("A new daily deal arrives at your midnight."),
    )
    theme = forms.ChoiceField(
        label=gettext_lazy("Theme"),
        choices=[
            ("system", gettext_lazy("Match my device")),
            ("light", pgettext_lazy("theme", "Light")),
            ("dark", pgettext_lazy("theme", "Dark")),
        ],
        widget=forms.RadioSelect,
    )
    table = forms.ChoiceField(
        label=pgettext_lazy("the surface under the cards", "Table"),
        choices=TABLES,
        widget=PictureSelect,
        required=False,
    )
    deck = forms.ChoiceField(
        label=pgettext_lazy("the look of the cards", "Deck"),
        choices=DECKS,
        widget=PictureSelect,
        required=False,
    )

    def groups(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for title, names in GROUPS:
            yield str(title), [self[name] for name in names]

    def clean(self) -> dict[str, Any]:
        """A picture that the post doesn't name stays as it was."""
        kept = [name for name in ("table", "deck") if not self.cleaned_data.get(name)]
        return {name: value for name, value in self.cleaned_data.items() if name not in kept}


@show_or_post
def settings(request: Request) -> HttpResponse:
    if "only" in request.POST:
        return _save_changes(request)
    initial = asdict(visitor.preferences_of(request))
    form = SettingsForm(request.POST if request.method == "POST" else None, initial=initial)
    if not form.is_valid():
        template = "settings/panel.html" if "panel" in request.GET else "settings/page.html"
        context = {"form": form, "way_back": way_back(request)}
        return render(request, template, context, status=422 if form.errors else 200)
    # A default that was seen and kept is a choice too, which no guest's may replace at sign-in.
    visitor.remember(request, **form.cleaned_data)
    messages.success(request, _("Settings saved."))
    return redirect(way_back(request) or "/")


def _save_changes(request: Request) -> HttpResponse:
    """Sets only the fields that `only` names, so that two tabs never undo each other."""
    player = str(request.user.pk or "")
    if request.POST.get("player", player) != player:
        return _refusal(_("You signed in or out in another tab. Please reload this page."), 409)
    form, names = SettingsForm(request.POST), request.POST.getlist("only")
    if unknown := [name for name in names if name not in form.fields]:
        reason = _("There is no setting called %(quoted)s.") % {"quoted": quoted(unknown[0])}
        return _refusal(reason, 422)
    form.fields = {name: form.fields[name] for name in names}
    if not form.is_valid():
        label = form[next(iter(form.errors))].label
        # Translators: The setting is its label, such as Theme.
        return _refusal(_("%(setting)s has no such choice.") % {"setting": label}, 422)
    visitor.seated_owner(request)  # a session that this begins must own the guest's games too
    visitor.remember(request, **form.cleaned_data)
    return JsonResponse({"settings": stored_settings(request)})


def stored_settings(request: Request) -> dict[str, Any]:
    """The `Settings` of static/js/settings/showing.js."""
    stored = asdict(visitor.preferences_of(request))
    return {name: stored[name] for name in SettingsForm.base_fields}


def _refusal(reason: str, status: int) -> HttpResponse:
    return JsonResponse({"reason": reason}, status=status)
