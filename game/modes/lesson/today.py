"""The lessons' card on the hub."""

from game.models import Owner
from game.modes.lesson import course
from game.modes.lesson.mode import LessonMode


def card_for(owner: Owner) -> dict[str, object]:
    done = LessonMode().done_by(owner)
    return {"lessons": course.LESSONS, "done": done, "next": course.next_after(done)}
