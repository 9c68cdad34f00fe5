"""Our fittings for django-allauth's forms that change and reset a password."""

from typing import Any

from allauth.account import forms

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
