"""Our fittings for django-allauth's forms that change and reset a password."""

from typing import Any

from allauth.account import forms, views
from allauth.core import ratelimit

from game.views.pages.sign_in import PASSWORD_HELP, relabel


class _NewPassword:
    fields: dict[str, Any]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        relabel(
            self,
            oldpassword="Your password now",
            password1="New password",
            password2="New password again",
        )
        self.fields["password1"].help_text = PASSWORD_HELP


class ChangeForm(_NewPassword, forms.ChangePasswordForm):  # type: ignore[misc]
    pass


class ChooseForm(_NewPassword, forms.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class ResetForm(forms.ResetPasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        relabel(self, email="Your email")


class ChooseView(views.PasswordResetFromKeyView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        response = super().form_valid(form)
        # allauth forgives wrong guesses by email address, and ours are counted by name.
        ratelimit.clear(self.request, action="login_failed", key=self.reset_user.name_key)
        return response
