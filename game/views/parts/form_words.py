"""What Django and allauth say on our forms. Their own translations are formal, or have gaps."""

from django.contrib.auth import password_validation
from django.utils.translation import gettext_noop, ngettext

# Word for word as they have them. That puts each in our catalogue, which wins over theirs.
BORROWED = (
    # Translators: Under a box that was left empty, on a form such as Sign up.
    gettext_noop("This field is required."),
    gettext_noop("Password"),
    gettext_noop("Email (optional)"),
    gettext_noop("Enter a valid email address."),
    gettext_noop("This password is too common."),
    gettext_noop("You must type the same password each time."),
)


class MinimumLengthValidator(password_validation.MinimumLengthValidator):
    """Django's message has no named parameter, so it can't be borrowed."""

    def get_error_message(self) -> str:
        return ngettext(
            "This password is too short. It must contain at least %(count)s character.",
            "This password is too short. It must contain at least %(count)s characters.",
            self.min_length,
        ) % {"count": self.min_length}
