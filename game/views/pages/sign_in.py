"""Our fittings for django-allauth."""

import logging
from typing import Any
from uuid import uuid4

from allauth.account import forms, views
from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.core.cache import cache
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse

from game.models.player import NAME_TAKEN
from game.services.rankings import profiles
from game.views.parts.errors import error_page, too_many, unavailable

LOCKOUT_SECONDS = 300
EMAIL_HELP = "Only for resetting your password. Without it, a lost password is a lost account."


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": NAME_TAKEN,
        "username_password_mismatch": "That name and password don't match.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if not shallow and profiles.named(username):
            raise ValidationError(NAME_TAKEN)
        return str(super().clean_username(username, shallow))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logging.getLogger(__name__).error("Mail could not be sent: %s", type(error).__name__)
            reason = "We couldn't send mail just now. Please try again later."
            raise ImmediateHttpResponse(error_page(self.request, 503, "No mail", reason)) from error

    def format_email_subject(self, subject: str) -> str:
        return subject


def _plain(form: Any, **labels: str) -> None:
    """Our labels, and none of allauth's placeholders, which only repeat them."""
    for name, field in form.fields.items():
        field.widget.attrs.pop("placeholder", None)
        field.label = labels.get(name, field.label)
        field.help_text = ""


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        _plain(self, username="Name", password2="Password again")
        self.fields["username"].help_text = "Others see this on the leaderboards."
        self.fields["password1"].help_text = "At least 8 characters."
        self.fields["email"].help_text = EMAIL_HELP
        self.order_fields(["username", "password1", "password2", "email"])


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        _plain(self, login="Name")


class SignupView(views.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # a racing sign-up took the name
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)


class LoginView(views.LoginView):  # type: ignore[misc]
    def form_invalid(self, form: Any) -> Any:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "too_many_login_attempts"):
            response.status_code = 429
            response["Retry-After"] = str(LOCKOUT_SECONDS)
        return response


def throttled(request: HttpRequest) -> HttpResponse:
    # allauth also ends up here when it can't write its count, as on a full disk.
    if not cache.add(f"probe:{uuid4()}", True, timeout=1):
        return unavailable(request)
    return too_many(request, "That was too many tries. Please wait a minute.", seconds=60)
