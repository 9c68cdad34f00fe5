"""A signed-in player's own account."""

from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from game.models.player import validate_email_length
from game.services import accounts, invites, limits, mail, queues
from game.views.pages.sign_in import email_help
from game.views.parts import visitor
from game.views.parts.parsing import show_or_post
from game.views.parts.request import Request


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: Request, **options: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **options)
        self.request = request

    def clean_password(self) -> None:
        # Through allauth, so that guesses here are throttled like those at sign-in.
        name, password = self.request.user.get_username(), self.cleaned_data["password"]
        if not get_adapter().authenticate(self.request, username=name, password=password):
            raise forms.ValidationError(_("That isn't your password."))


class EmailForm(PasswordForm):
    email = forms.EmailField(
        label=gettext_lazy("Email"),
        required=False,
        validators=[validate_email_length],
        help_text=lazy(email_help, str)(),
    )
    field_order = ["email", "password"]


@require_safe
@login_required
def account(request: Request) -> HttpResponse:
    context: dict[str, object] = {"sends_mail": mail.can_send()}
    if settings.INVITE_CODE and visitor.signed_in(request).is_staff:
        context["invite"] = {
            "code": settings.INVITE_CODE,
            "path": invites.path(),
            "warning": invites.warning(),
        }
    return render(request, "account/account.html", context)


@show_or_post
@login_required
def change_email(request: Request) -> HttpResponse:
    player = visitor.signed_in(request)
    form = EmailForm(request, initial={"email": player.email})
    if not form.is_valid():
        return render(request, "account/email.html", {"form": form})
    accounts.change_email(player, form.cleaned_data["email"])
    messages.success(
        request, _("Your email is saved.") if player.email else _("Your email is removed.")
    )
    return redirect("account")


def _as_json(data: dict[str, Any]) -> str:
    """A game a line. Indenting it all is slow, and one call for it all would hold up moves."""
    encode = DjangoJSONEncoder().encode
    games = ",\n  ".join(map(encode, data["games"]))
    facts = [f"{encode(name)}: {encode(value)}" for name, value in data.items() if name != "games"]
    return "{\n " + ",\n ".join([*facts, f'"games": [\n  {games}\n ]']) + "\n}\n"


@require_safe
@login_required
def download(request: Request) -> HttpResponse:
    limits.spend(limits.DOWNLOADS)
    with queues.WHOLE_ACCOUNTS.turn():
        text = _as_json(accounts.data_of(visitor.signed_in(request)))
    response = HttpResponse(text, content_type="application/json")
    response["Content-Disposition"] = 'attachment; filename="threecell-data.json"'
    return response


@show_or_post
@login_required
def delete(request: Request) -> HttpResponse:
    form = PasswordForm(request)
    if form.is_bound:
        with queues.PASSWORDS.turn():  # only for the check, so that sign-ins don't wait on the rest
            form.full_clean()
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    accounts.delete(visitor.signed_in(request))
    logout(request)
    messages.success(request, _("Your account and its games are deleted."))
    return redirect("home")
