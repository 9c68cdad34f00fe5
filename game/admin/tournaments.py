"""Making a tournament from deals that staff pick."""

import re
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from game import tasks
from game.admin.slow_forms import SlowToAdd
from game.engine.games import GAMES
from game.models import Deal, Tournament
from game.models.tournament import WEEKLY_PREFIX
from game.modes.tournament import tournaments
from game.notation.errors import Unreadable
from game.notation.numbers import read_deal_number
from game.services.errors import Refused


class NewTournamentForm(forms.ModelForm):  # type: ignore[type-arg]
    rules_key = forms.ChoiceField(
        label="Game", choices=[(key, rules.name) for key, rules in GAMES.items()]
    )
    deal_numbers = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text="Leave this empty for five secret shuffles, which you can play too. Or give "
        "winnable deals, one a line or with spaces between. Players aren't told the numbers, and "
        "the deals can't be changed afterwards.",
    )
    picked: list[Deal]

    class Meta:
        model = Tournament
        fields = ("name", "slug", "rules_key", "opens_at", "closes_at")

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"]
        if slug.startswith(WEEKLY_PREFIX):
            raise forms.ValidationError(f"Only weekly ones start with {WEEKLY_PREFIX}")
        return slug

    def clean_deal_numbers(self) -> None:
        text = self.cleaned_data["deal_numbers"]
        words = re.split(r",?\s+", text.rstrip(",")) if text else []
        if any("," in word for word in words):
            raise forms.ValidationError("100,200 could be one deal or two. Leave commas out.")
        try:
            numbers = [read_deal_number(word) for word in words]
            if key := self.cleaned_data.get("rules_key"):
                self.picked = tournaments.proved(GAMES[key], numbers)
        except (Unreadable, Refused) as problem:
            raise forms.ValidationError(str(problem)) from None


@admin.register(Tournament)
class TournamentAdmin(SlowToAdd):
    actions = ("close",)
    list_display = ("title", "game", "state", "opens_at", "closes_at")
    ordering = ("-opens_at",)

    @admin.action(description="Close now, for good", permissions=["change"])
    def close(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> None:
        for tournament in chosen:
            if tournament.is_open:
                tournaments.close(tournament)
                self.log_change(request, tournament, "Closed.")
                self.message_user(request, f"{tournament} has closed.")
            else:
                self.message_user(
                    request, f"{tournament} isn't open, so it is unchanged.", "warning"
                )

    @admin.display(description="Name", ordering="name")
    def title(self, tournament: Tournament) -> str:
        return tournament.title

    def game(self, tournament: Tournament) -> str:
        return tournament.rules.name

    def state(self, tournament: Tournament) -> str:
        return "Closed" if tournament.has_closed else "Open" if tournament.is_open else "Coming"

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        now = timezone.now().replace(second=0, microsecond=0)
        return {"opens_at": now, "closes_at": now + timedelta(weeks=1)}

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ("name",)}

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kw: Any
    ) -> Any:
        return super().get_form(
            request, obj, change, **kw | ({} if obj else {"form": NewTournamentForm})
        )

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> Any:
        return ("rules_key",) if obj else None

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        if not obj:
            return ()
        # Reopening would rank deals whose solutions have been out.
        passed = [
            name for name in ("opens_at", "closes_at") if getattr(obj, name) <= timezone.now()
        ]
        may_know_deals = obj.has_closed or obj.maker == request.user  # other staff compete
        return ("slug", "game", *(["deals"] if may_know_deals else []), *passed)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Once played, a tournament is part of its players' records. Close it early instead."""
        is_played = obj and obj.rounds.filter(games__isnull=False).exists()
        return not is_played and super().has_delete_permission(request, obj)

    def deals(self, tournament: Tournament) -> str:
        rounds = tournament.rounds.values_list("deal__number", flat=True)
        return ", ".join(map(str, rounds)) if all(rounds) else f"{len(rounds)} secret shuffles"

    def save_model(self, request: HttpRequest, obj: Tournament, form: Any, change: bool) -> None:
        if change:
            tournaments.change(obj)
        else:
            obj.maker_id = request.user.pk
            tournaments.create(obj, form.picked)
            if not form.picked:
                tasks.deal_ahead.enqueue()
