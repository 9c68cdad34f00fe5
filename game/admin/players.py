"""Hiding a player or a result from the rankings."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.models import Game, Player
from game.services import accounts
from game.services.rankings import standings


@admin.register(Player)
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "date_joined", "is_hidden", "is_active", "is_staff")
    list_filter = ("is_hidden", "is_active", "is_staff")
    search_fields = ("username", "email")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "is_hidden", "is_active")}),
        ("Staff", {"fields": ("is_staff", "is_superuser", "groups", "user_permissions")}),
    )

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            accounts.change_email(obj, obj.email)
        standings.rebuild(obj.pk)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False  # players delete their own accounts; staff hide or deactivate them


@admin.register(Game)
class ResultAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Ranked results. It shows no cards or moves, since staff play too."""

    list_display = ("code", "player", "mode", "rules_key", "result", "score", "is_hidden")
    list_filter = ("mode", "result", "is_hidden")
    list_select_related = ("player",)
    search_fields = ("=code", "=player__username")
    show_full_result_count = False
    readonly_fields = ("code", "player", "mode", "day", "result", "score", "finished_at")
    fields = (*readonly_fields, "is_hidden")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.filter(result__in=(Game.Result.WON, Game.Result.LOST))

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        obj.save(update_fields=["is_hidden"])  # not the whole row: it may still be in play
        assert obj.player_id
        standings.rebuild(obj.player_id)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False
