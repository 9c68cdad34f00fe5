"""The lessons, in order. tests/views/test_lessons.py proves what each one claims."""

from collections.abc import Collection

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.models import Deal
from game.modes.lesson.lesson import Lesson
from game.services.errors import Refused
from game.services.study.tutoring import Step

ACES = Lesson(
    number=1,
    slug="aces",
    # Translators: Lessons are read in a small strip above the cards, so keep each
    # remark about as short as the English. Write cards such as 9♠ exactly as they are.
    title=_("Dig out the aces"),
    summary=_("No suit can go home until its ace does."),
    picture="AH AS",
    layout=(
        "4H 8H 2S 7S/5S 4S AH 9S/KS 9H TH/QS 8S TS/AS KH 5H/6H 3S QH/JH JS 6S/3H 7H 2H"
        "|- - -|13 13 0 0|A"
    ),
    goal="AH AS",
    steps=(
        Step("23", _("Two aces are buried. Only 9♠ covers A♥, and it fits on 10♥.")),
        Step("57", _("One ace home! Two cards cover A♠. Find a black 6 for 5♥."), is_pointed=False),
        Step("5a", _("Good. A king fits on no other card, so park K♥ in a cell.")),
    ),
    side_lines={
        "2a": _("One ace home! 9♠ also fits on 10♥, and that would give you your cell back."),
        "23 5a": _("That works, but 5♥ fits on 6♠. Save your cells for cards that fit nowhere."),
    },
    advice=_("Look at what covers each ace, and find it a place."),
    moral=_("Both aces are home. In a new deal, find the aces first, and start with the nearest."),
)
CELLS = Lesson(
    number=2,
    slug="cells",
    title=_("Keep cells free"),
    summary=_("A cell is for a short stay. Empty it when you can."),
    picture="TS 9H",
    layout=(
        "TH 6C TD 7C/8D 8H JC JD/7D 8C 8S QD/6S KH KD/9S 6H JS 9C/9D QS QC TC/KS 6D QH/JH 7S 7H"
        "|9H TS KC|5 5 5 5|A"
    ),
    goal="6S",
    steps=(
        Step(
            "b2",
            _("Two kings cover 6♠, and your cells are full. Which black 10 should go on J♦?"),
            is_pointed=False,
        ),
        Step("a2", _("Yes, that frees a cell! Now 9♥ can follow it out.")),
        Step("4a", _("Two free cells, for two kings. Park K♦."), is_pointed=False),
        Step("4b", _("And now K♥."), is_pointed=False),
    ),
    side_lines={"62": _("10♣ took J♦, so 10♠ is stuck in its cell. That leaves no way to win.")},
    advice=_("Try to empty two cells, one for each king on 6♠."),
    moral=_(
        "Free cells let you dig. When two cards fit one place, look first at the one in a cell."
    ),
)
COLUMN = Lesson(
    number=3,
    slug="column",
    title=_("Empty a column"),
    summary=_("An empty column takes any card, even a king."),
    picture="7D KS",
    layout=(
        "QH 8H 9C KH/7D KS/JH 9D 7H TH/9S 8C QC TC/JS 9H/7C JC TD/8S 7S QD/QS JD KD"
        "|KC TS 8D|6 6 6 6|A"
    ),
    goal="7D",
    steps=(
        Step(
            "54",
            _("K♠ covers 7♦ and has nowhere to go. Can you clear a short column for it?"),
            is_pointed=False,
        ),
        Step("57", _("That's the one. Now find a red queen for J♠."), is_pointed=False),
        Step("25", _("An empty column! Any card can go there, so give it to K♠.")),
    ),
    side_lines={
        "54 35": _("Now 10♥ is in the way. J♠ has to leave, if that column is to be empty."),
        "54 65": _("Now 10♦ is in the way. J♠ has to leave, if that column is to be empty."),
    },
    advice=_("Aim to empty a column, and save it for K♠."),
    moral=_("An empty column takes any card, as a cell does, and you can build on it too."),
)
RUN = Lesson(
    number=4,
    slug="run",
    title=_("Move a long run"),
    summary=_("Too long to move at once? Take it in steps."),
    picture="JS TH",
    layout=(
        "6H 7S 6D 7D/TS 6S 8S 8D/6C KH KD JS TH 9S 8H//TC QC JH 7H/TD 9C QH QD/9H 8C JC JD/7C QS 9D"
        "|KC KS -|5 5 5 5|A"
    ),
    goal="6C",
    steps=(
        Step("34v2", _("One free cell moves just two cards. Rest 9♠ and 8♥ in the empty column.")),
        Step("36v2", _("Half the run is out of the way. Take J♠ and 10♥ to Q♦.")),
        Step("46v2", _("Now join the run up again."), is_pointed=False),
        Step(
            "34", _("Four cards moved, and your column is back! Use it for K♦."), is_pointed=False
        ),
        Step("3c", _("One more king, and one free cell."), is_pointed=False),
    ),
    side_lines={
        # Translators: "Undo" matches the label of that button.
        "34": _("8♥ went alone. Undo that, then pick up 9♠ to move both cards together."),
        "3c": _("With every cell full, cards move one at a time. Keep a cell free for the run."),
    },
    advice=_("A long run can go in parts, by way of an empty column."),
    moral=_("Rest half of a long run in an empty column. Move the other half, then join them up."),
)
HOME = Lesson(
    number=5,
    slug="home",
    title=_("Don't rush home"),
    summary=_("A card that could go home may still have a job to do."),
    picture="8H 7C",
    layout=(
        "QS JD 7S 8C/JS 9C 8D TC/6S KD 7C/9D JC TD QD/6C 9S TH/QC TS 8H/9H JH QH/7D KH 8S"
        "|KC KS -|5 6 7 5|A"
    ),
    goal="6S",
    steps=(
        Step(
            "36",
            _("8♥ could go home now. But two cards cover 6♠, and only one cell is free…"),
            is_pointed=False,
        ),
        Step("3c", _("Yes! 8♥ holds 7♣, which saves your cell for K♦."), is_pointed=False),
    ),
    side_lines={
        "6h": _("8♥ can't come back, and 7♣ needed it to lie on. That leaves no way to win."),
    },
    advice=_("Think where 7♣ and K♦ will each go."),
    moral=_("Before you send a card home, ask whether a lower card still needs it to lie on."),
)
PLAN = Lesson(
    number=6,
    slug="plan",
    title=_("Plan ahead"),
    summary=_("See the whole way through before you touch a card."),
    picture="9H 9D",
    layout=(
        "7H 8S KC QD/7C KS 9H/JC 9S JS 8H/7D KD TS/QC QS QH/TC 9D/7S 9C TD/8C JD JH"
        "|8D TH KH|6 6 6 6|A"
    ),
    goal="7C",
    steps=(
        Step(
            "64",
            _("You have three moves, and only one wins. Where will K♠ go? Work back from there."),
            is_pointed=False,
        ),
        Step("68", _("Well seen! Careful, though: K♠ still needs a place."), is_pointed=False),
        Step("28", _("There's your column. Now uncover K♠, without filling it."), is_pointed=False),
        Step("26", _("Just as you planned. Finish it!"), is_pointed=False),
    ),
    side_lines={
        "24": _("That uncovers K♠, but it has nowhere to go. 9♦ needed 10♠ more."),
        "48": _("J♥ is taken now, and 10♣ needed it. That leaves no way to win."),
    },
    advice=_("K♠ needs an empty column. Work back from there."),
    moral=_(
        "Pick the card you need, and work back to the first move. It may not be the obvious one."
    ),
)

LESSONS = (ACES, CELLS, COLUMN, RUN, HOME, PLAN)
BY_SLUG = {lesson.slug: lesson for lesson in LESSONS}
_BY_LAYOUT = {lesson.layout: lesson for lesson in LESSONS}


def lesson_on(deal: Deal) -> Lesson:
    if lesson := _BY_LAYOUT.get(deal.layout):
        return lesson
    raise Refused(gettext("This site doesn't offer that lesson."))


def next_after(done: Collection[Lesson], last: Lesson | None = None) -> Lesson | None:
    """The first that is left to do, counting on from `last` and round again."""
    start = last.number if last else 0
    return next((each for each in LESSONS[start:] + LESSONS[:start] if each not in done), None)
