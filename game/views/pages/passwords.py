"""Our fittings for django-allauth's forms that change and reset a password."""

import re
from typing import Any

from allauth.account import forms, views
from allauth.core import ratelimit
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from game import tasks
from game.services import mail, reset_links
from game.views.pages.sign_in import PASSWORD_HELP, relabel

ENOUGH_MAIL = gettext_lazy(
    "That's a lot of links for one address. Look for an earlier one, or ask again in an hour."
)


class _NewPassword:
    fields: dict[str, Any]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        relabel(
            self,
            oldpassword=_("Your password now"),
            password1=_("New password"),
            password2=_("New password again"),
        )
        self.fields["password1"].help_text = PASSWORD_HELP


class ChangeForm(_NewPassword, forms.ChangePasswordForm):  # type: ignore[misc]
    pass


class ChooseForm(_NewPassword, forms.ResetPasswordKeyForm):  # type: ignore[misc]
    """allauth saves it in a transaction, for which SQLite's moves wait. So it hashes before."""

    def clean(self) -> Any:
        cleaned = super().clean()
        if not self.errors:
            self.hashed = make_password(cleaned["password1"])
        return cleaned

    def save(self) -> None:
        self.user.password = self.hashed
        self.user.save(update_fields=["password"])


class ResetForm(forms.ResetPasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        relabel(self, email=_("Your email"))


class _ByMail:
    """A page that only a site with a mail server has."""

    def dispatch(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        if not mail.can_send():
            return render(request, "account/no_mail.html", {"contact": settings.CONTACT})
        return super().dispatch(request, *args, **options)  # type: ignore[misc]


class ResetView(_ByMail, views.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        """It counts and answers alike, whether or not any account has the address."""
        if refusal := ratelimit.consume_or_429(self.request, action="reset_password"):
            return refusal
        address = form.cleaned_data["email"]
        mailbox = re.sub(r"\+[^@]*@", "@", address.lower())  # ada+1@ reaches ada@
        if not ratelimit.consume(self.request, action="reset_mail", key=mailbox):
            form.add_error("email", ENOUGH_MAIL)
            response = self.form_invalid(form)
            response.status_code = 429
            response["Retry-After"] = str(60 * 60)
            return response
        tasks.mail_reset_links.enqueue(reset_links.accounts_at(address, form.users), get_language())
        return redirect(self.get_success_url())


class ResetDoneView(_ByMail, views.PasswordResetDoneView):  # type: ignore[misc]
    pass
