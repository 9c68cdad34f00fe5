"""Our fittings for django-allauth."""

from typing import Any
from uuid import uuid4

from allauth.account import forms, views
from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import IntegrityError
from django.forms import CharField, TextInput
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from game.models import names
from game.models.player import NAME_TAKEN, validate_email_length
from game.services import invites, limits, mail, profiles
from game.views.parts import errors, returning
from game.views.parts.errors import too_many, unavailable
from game.views.parts.guest_cookie import notes_on
from game.views.parts.request import Request

LOCKOUT_SECONDS = 300
LONGEST_KEPT_INVITE = 100  # as long as a code can be, and it fits in the guest cookie
PASSWORD_HELP = gettext_lazy("At least 8 characters.")


def email_help() -> str:
    if mail.can_send():
        return _("We use it only to send you a link if you forget your password.")
    return _("This site sends no mail for now, so you can leave this empty.")


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": NAME_TAKEN,
        "username_password_mismatch": gettext_lazy("That name and password don't match."),
        "enter_current_password": gettext_lazy("That isn't your password."),
        "too_many_login_attempts": gettext_lazy(
            "That's too many tries for now. Please wait a few minutes."
        ),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if not shallow and profiles.named(username):
            raise ValidationError(NAME_TAKEN)
        return str(super().clean_username(names.composed(username), shallow))

    def is_safe_url(self, url: str) -> bool:
        return returning.is_fit(url)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """One count for every spelling of a name. A new password, however set, starts afresh."""
        name = credentials.get("username", "")
        player = profiles.named(name)
        return player.get_session_auth_hash() + player.name_key if player else names.name_key(name)


def relabel(form: Any, **labels: str) -> None:
    """Our labels, and none of allauth's placeholders, which only repeat them."""
    for name, field in form.fields.items():
        field.widget.attrs.pop("placeholder", None)
        field.label = labels.get(name, field.label)
        field.help_text = ""


def _invite_field() -> CharField:
    as_typed = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
    return CharField(
        label=_("Invite code"),
        widget=TextInput(as_typed),
        error_messages={
            "required": _("You need an invite code to join. Ask whoever runs the club.")
        },
    )


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, browser: str = "", **options: Any) -> None:
        super().__init__(*args, **options)
        self.browser = browser
        self.seconds_to_wait = 0
        relabel(self, username=pgettext("a player's", "Name"), password2=_("Password again"))
        self.fields["username"].help_text = _("Other players will see this name.")
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["email"].help_text = email_help()
        # Not as `max_length`, at which a browser would cut an address without a word.
        self.fields["email"].validators.append(validate_email_length)
        self.fields["username"].widget.attrs["maxlength"] = names.LONGEST
        if settings.INVITE_CODE:
            self.fields[invites.FIELD] = _invite_field()
        self.order_fields([invites.FIELD, "username", "password1", "password2", "email"])

    def clean_invite(self) -> None:
        try:
            is_right = invites.is_right(self.cleaned_data[invites.FIELD], self.browser)
        except limits.OverLimit as error:
            self.seconds_to_wait = error.seconds
            raise ValidationError(str(error)) from None
        if not is_right:
            raise ValidationError(_("That isn't our invite code. Check it, or ask for a new one."))

    def clean(self) -> Any:
        cleaned = super().clean()
        if invites.FIELD in self.errors:  # or anyone could ask who is a member
            self.errors.pop("username", None)
        return cleaned


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        relabel(self, login=pgettext("a player's", "Name"))


class SignupView(views.SignupView):  # type: ignore[misc]
    def dispatch(self, request: Request, *args: Any, **options: Any) -> Any:
        """A link's code moves to a cookie, unjudged, so that no page has it in its address."""
        if request.method == "POST" or invites.FIELD not in request.GET:
            return super().dispatch(request, *args, **options)
        query = request.GET.copy()
        code = query.pop(invites.FIELD)[-1]
        if settings.INVITE_CODE and not request.user.is_authenticated:
            notes_on(request)[invites.FIELD] = code[:LONGEST_KEPT_INVITE]
        return redirect(reverse("account_signup", query=query))

    def get_form_kwargs(self) -> Any:
        options = super().get_form_kwargs()
        options["initial"][invites.FIELD] = notes_on(self.request).get(invites.FIELD)
        return options | {"browser": self.request.META.get("CSRF_COOKIE", "")}

    def form_invalid(self, form: Any) -> Any:
        response = super().form_invalid(form)
        return _as_throttled(response, form.seconds_to_wait) if form.seconds_to_wait else response

    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # a racing sign-up took the name
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)


class LoginView(views.LoginView):  # type: ignore[misc]
    def form_invalid(self, form: Any) -> Any:
        response = super().form_invalid(form)
        is_locked = form.has_error(NON_FIELD_ERRORS, "too_many_login_attempts")
        return _as_throttled(response, LOCKOUT_SECONDS) if is_locked else response


def _as_throttled(response: HttpResponse, seconds: int) -> HttpResponse:
    response.status_code = 429
    response["Retry-After"] = str(seconds)
    return response


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    """Signing in changes the token, so a second tap just after it comes with the old one."""
    route = request.resolver_match and request.resolver_match.url_name
    if route in ("account_login", "account_signup") and request.user.is_authenticated:
        return redirect(returning.asked_for(request) or "home")
    return errors.csrf_failure(request, reason)


def throttled(request: HttpRequest) -> HttpResponse:
    # allauth also ends up here when it can't write its count, as on a full disk.
    if not cache.add(f"probe:{uuid4()}", True, timeout=1):
        return unavailable(request)
    return too_many(request, _("That's too many tries for now. Please wait a minute."), seconds=60)
