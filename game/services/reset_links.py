"""Links that reset a password: making them, mailing them, and when one is still good."""

from collections.abc import Collection
from typing import Any

from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from game.engine.words import isolated
from game.models import Player
from game.services import mail

OWN_MACHINE = "http://127.0.0.1:8000"
MOST_IN_A_MAIL = 50  # a class may share its teacher's address

# Each one's id and `email_changes`: enough to find the address later, unless it has been changed.
Accounts = list[list[int]]


class Tokens(PasswordResetTokenGenerator):
    """A link dies for good when the account's address changes, even if it is changed back."""

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        # The address again, as allauth's own generator has it, so its links outlive an upgrade.
        changes = f":{user.email_changes}" if user.email_changes else ""
        return f"{super()._make_hash_value(user, timestamp)}{user.email.lower()}{changes}"


def link_for(player: Player) -> str:
    """Never on a request's host, which its sender chooses."""
    site = settings.PUBLIC_URL.geturl() if settings.PUBLIC_URL else OWN_MACHINE
    parts = [user_pk_to_url_str(player), Tokens().make_token(player)]
    return site + reverse("account_reset_password_from_key", args=parts)


def accounts_at(address: str, players: Collection[Player]) -> Accounts:
    holders = [player for player in players if player.email.lower() == address.lower()]
    oldest = sorted(holders, key=lambda player: player.pk)[: MOST_IN_A_MAIL + 1]
    return [[player.pk, player.email_changes] for player in oldest]


def send(accounts: Accounts, asked_in: str) -> None:
    """One mail, with no names in it: anyone can put any address on any number of accounts."""
    asked_for = Player.objects.filter(pk__in=[key for key, _changes in accounts], is_active=True)
    players = [
        each for each in asked_for.order_by("pk") if [each.pk, each.email_changes] in accounts
    ]
    if not players:
        return
    site = isolated(settings.SITE_NAME)
    context = {
        "site": site,
        "links": [(player.date_joined, link_for(player)) for player in players[:MOST_IN_A_MAIL]],
        "has_more": len(accounts) > MOST_IN_A_MAIL,
    }
    with translation.override(mail.language_for(players, asked_in)):
        # Translators: A mail's subject. The site is its name, such as ThreeCell.
        subject = _("Reset your %(site)s password") % {"site": site}
        body = render_to_string("account/reset_mail.txt", context)
    mail.send(EmailMessage(subject, body, to=[players[0].email]))
