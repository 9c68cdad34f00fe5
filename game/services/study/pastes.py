"""Boards and solutions that people bring."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.engine.moves import Move
from game.engine.position import Position
from game.models import Deal, Paste
from game.notation.moves import write_moves
from game.notation.stored import pack_position
from game.services.codes import code_for
from game.services.play import deals


def keep(position: Position, number: int | None, moves: Sequence[Move] = ()) -> Paste:
    """Pasting the same thing again gives the same address."""
    rules, layout, line = position.rules, pack_position(position), write_moves(position, moves)
    code = code_for("paste", rules.key, number, layout, line)
    if not Paste.objects.filter(code=code).update(pasted_at=timezone.now()):
        deal = deals.numbered(rules, number) if number else Deal(rules_key=rules.key, layout=layout)
        with suppress(IntegrityError), transaction.atomic():
            Paste.objects.create(code=code, deal=deals.saved(deal), moves=line)
    return Paste.objects.select_related("deal").get(code=code)
