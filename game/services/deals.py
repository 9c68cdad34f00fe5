"""Finding and storing deals."""

import secrets

from game.engine.dealing import numbered_deal
from game.engine.rules import Rules
from game.models import Deal
from game.notation.stored import pack_position


def numbered(rules: Rules, number: int) -> Deal:
    """The stored deal, or an unsaved one: looking at a deal writes nothing."""
    stored = Deal.objects.filter(rules_key=rules.key, number=number).first()
    return stored or Deal(
        rules_key=rules.key, number=number, layout=pack_position(numbered_deal(rules, number))
    )


def saved(deal: Deal) -> Deal:
    if deal.pk:
        return deal
    return Deal.objects.get_or_create(
        rules_key=deal.rules_key, number=deal.number, defaults={"layout": deal.layout}
    )[0]


def random_number() -> int:
    return 1 + secrets.randbelow(1_000_000)
