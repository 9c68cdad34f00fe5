"""Why an attempt failed. A reason holds only facts, so one can be kept for every reader."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.cards import Card
from game.engine.words import count_in_words, listed, ngettext, paragraph
from game.engine.words import gettext as _
from game.wording.phrases import FACES


class Ending(Enum):
    NO_MOVE = auto()
    BACK_AND_FORTH = auto()
    NO_ROOM = auto()


@dataclass(frozen=True, slots=True)
class DeadEnd:
    ending: Ending
    sends_cards_home: bool  # before it comes to that
    buried: Card | None = None

    def in_words(self) -> str:
        if self.buried is None:
            return self._ending_in_words()
        if self.sends_cards_home:
            lead = _("Once the free cards are home, you run out of room.")
        else:
            lead = _("After that, you run out of room.")
        # Translators: face is a card, such as Q♦.
        buried = _("%(face)s stays buried whatever you play.") % {"face": FACES[self.buried]}
        return paragraph(lead, buried)

    def _ending_in_words(self) -> str:
        if self.sends_cards_home:
            return {
                Ending.NO_MOVE: _("Once the free cards are home, no card can move."),
                Ending.BACK_AND_FORTH: _(
                    "Once the free cards are home, cards can only go back and forth."
                ),
                Ending.NO_ROOM: _(
                    "Once the free cards are home, you run out of room whatever you play."
                ),
            }[self.ending]
        return {
            # Translators: "That" is a move, which the sentence before has described.
            Ending.NO_MOVE: _("After that, no card can move."),
            Ending.BACK_AND_FORTH: _("After that, cards can only go back and forth."),
            Ending.NO_ROOM: _("After that, you run out of room whatever you play."),
        }[self.ending]


@dataclass(frozen=True, slots=True)
class TooMany:
    used: int
    allowed: int

    def in_words(self) -> str:
        used = ngettext("That makes %(count)s move.", "That makes %(count)s moves.", self.used)
        allowed = ngettext(
            "You had only %(count)s move.", "You had only %(count)s moves.", self.allowed
        )
        return paragraph(used % _count(self.used), allowed % _count(self.allowed))


@dataclass(frozen=True, slots=True)
class TooSlow:
    left: int
    blockers: tuple[Card, ...] = ()  # if there are more of them than moves left
    needed: int | None = None  # by a win that was found

    def in_words(self) -> str:
        left = ngettext(
            "You have %(count)s move left.", "You have %(count)s moves left.", self.left
        )
        return paragraph(left % _count(self.left), self._shortfall())

    def _shortfall(self) -> str:
        faces = [FACES[card] for card in self.blockers]
        if len(faces) == 1:
            # Translators: face is a card, such as Q♦.
            return _("%(face)s still covers a lower card of its suit.") % {"face": faces[0]}
        if faces:
            # Translators: faces is two or more cards, such as "Q♦ and 9♠".
            sentence = _("%(faces)s each need a move: they cover lower cards.")
            return sentence % {"faces": listed(faces)}
        if self.needed is None:
            return _("No win from there is that quick.")
        sentence = ngettext(
            "A win from there takes %(count)s move.",
            "A win from there takes %(count)s moves.",
            self.needed,
        )
        return sentence % _count(self.needed)


Reason = DeadEnd | TooMany | TooSlow


def _count(count: int) -> dict[str, str]:
    return {"count": count_in_words(count)}
