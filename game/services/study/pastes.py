"""Boards and solutions that people bring."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turns import Turn, as_turns
from game.models import Deal, Owner, Paste, Player
from game.notation.boards import write_board
from game.notation.moves import read_moves, write_moves
from game.notation.stored import pack_position
from game.services import limits
from game.services.codes import code_for
from game.services.play import deals


@dataclass(frozen=True)
class Entry:
    """What was typed, and what we made of it. It is stored, so a new field needs a default."""

    board: str = ""
    moves: str = ""
    layout: str = ""  # rows or columns, where we had to ask
    cells_shown: int | None = None
    is_cut_short: bool = False  # one of the moves couldn't be played
    has_remarks: bool = False  # which paste_reading.py makes again from the texts
    packed: str = ""  # texts that were too long, where `board` and `moves` are our own writing
    # Earlier releases stored the remarks, in English.
    notes: Sequence[str] = ()
    report: Sequence[str] = ()

    @property
    def as_typed(self) -> list[str]:
        """The board, the moves and the layout."""
        if self.packed:
            return list(json.loads(zlib.decompress(b64decode(self.packed))))
        return [self.board, self.moves, self.layout]


def packed(entry: Entry) -> str:
    return b64encode(zlib.compress(json.dumps(entry.as_typed).encode())).decode()


def keep(
    owner: Owner,
    position: Position,
    number: int | None,
    moves: Sequence[Move] = (),
    entry: Entry | None = None,
) -> Paste:
    """Pasting the same thing again gives the same address. Someone else's is theirs to delete."""
    rules, layout, line = position.rules, pack_position(position), write_moves(position, moves)
    entered = asdict(entry) if entry else {}
    code = code_for("paste", *owner, rules.key, number, layout, line, *map(str, entered.values()))
    if not Paste.objects.filter(code=code).update(pasted_at=timezone.now()):
        limits.spend_storage(rows=2, size=len(line) + len(json.dumps(entered)))  # with its deal
        deal = deals.numbered(rules, number) if number else Deal(rules_key=rules.key, layout=layout)
        paste = Paste(code=code, moves=line, entry=entered)
        paste.player_id, paste.guest = owner
        with suppress(IntegrityError), transaction.atomic():
            paste.deal = deals.saved(deal)
            paste.save()
    return Paste.objects.select_related("deal").get(code=code)


def entry_of(paste: Paste) -> Entry:
    """Where the text wasn't kept, our own writing of it stands in."""
    board = str(paste.deal.number or write_board(paste.deal.position))
    return Entry(**paste.entry or {"board": board, "moves": paste.moves})


def data_of(player: Player) -> list[dict[str, object]]:
    """Only what they gave us, so it says nothing of a deal that ranks."""
    return [
        {
            "code": paste.code,
            "rules": paste.deal.rules_key,
            "pasted_at": paste.pasted_at,
            "board": (entry := entry_of(paste)).board,
            "moves": entry.moves,
        }
        for paste in player.pastes.select_related("deal").order_by("pk").iterator()
    ]


def turns_of(paste: Paste) -> list[Turn]:
    return as_turns(paste.deal.position, read_moves(paste.moves))
