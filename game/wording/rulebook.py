"""A game's rules in words, drawn from its data."""

from game.engine.rules import (
    BaseRank,
    Build,
    ColumnRule,
    EmptyColumn,
    FoundationRule,
    Lift,
    Rules,
    RunLimit,
)
from game.engine.words import gettext as _
from game.engine.words import ngettext, paragraph, pgettext

_INVENTORS = {"antares": "Thomas Warfield"}


def rulebook(rules: Rules) -> list[tuple[str, str]]:
    """Paragraphs with their headings."""
    goal = paragraph(_("Bring every card home to the four foundations."), _foundations(rules))
    paragraphs = [
        (pgettext("heading in the rules", "The goal"), goal),
        # Translators: How the cards are laid out.
        (pgettext("heading in the rules", "The deal"), _deal(rules)),
        *_columns(rules),
        (_("Cells"), _cells(rules)),
        _moving(rules),
    ]
    if inventor := _INVENTORS.get(rules.key):
        credit = _("%(inventor)s invented %(game)s.") % {"inventor": inventor, "game": rules.name}
        paragraphs.append((pgettext("heading in the rules", "Who made it"), credit))
    return paragraphs


def column_caption(rule: ColumnRule) -> str:
    """What stands over columns whose neighbours have another rule."""
    building = {
        # Translators: How to build, written over four columns. About 18 letters at most.
        Build.ALTERNATING: _("Alternate colours"),
        # Translators: How to build, written over four columns. About 12 letters at most.
        Build.SUIT: _("Same suit"),
        # Translators: Written over columns on which no card may be put.
        Build.NONE: _("No building"),
    }[rule.build]
    # Translators: Written over four columns: "Same suit · lift any card". About 15 letters at most.
    lifting = _("lift any card")
    return f"{building} · {lifting}" if rule.lift is Lift.ANY else building


def _foundations(rules: Rules) -> str:
    match rules.foundation:
        case FoundationRule.OWN_SUIT:
            # Translators: "Each" is each foundation.
            climb = _("Each takes one suit, from ace up to king.")
            if rules.base_rank is BaseRank.FIRST_CARD:
                climb = _(
                    # Translators: "Each" is each foundation. The game is Penguin, hence the beak.
                    "Each takes one suit, going up from the rank of the first card dealt, called "
                    "the beak. After the king comes the ace."
                )
            going = _("Cards go home by themselves when it's safe, and they stay there.")
        case FoundationRule.ANY_SUIT:
            climb = {
                1: _(
                    # Translators: "Each" is each foundation. Keep the letters, as cards do.
                    "Each goes up one rank at a time, in any suit, and round the corner: "
                    "J, Q, K, A, 2."
                ),
                2: _(
                    # Translators: "Each" is each foundation. Keep the letters, as cards do.
                    "Each goes up two ranks at a time, in any suit, and round the corner: "
                    "9, J, K, 2, 4."
                ),
            }[rules.step]
            going = _(
                # Translators: "It" is a foundation.
                "It is full at 13 cards. No card goes home by itself, and none comes back. "
                "If a card fits two foundations, you choose. A double tap picks the emptier."
            )
    return paragraph(climb, going)


def _deal(rules: Rules) -> str:
    if rules.base_rank is BaseRank.FIRST_FOUR:
        columns = ngettext(
            "The first four cards start the foundations. "
            "The rest are dealt face up, in %(count)s column.",
            "The first four cards start the foundations. "
            "The rest are dealt face up, in %(count)s columns.",
            rules.columns,
        )
    else:
        columns = ngettext(
            "The cards are dealt face up, in %(count)s column.",
            "The cards are dealt face up, in %(count)s columns.",
            rules.columns,
        )
    sentences = [columns % {"count": rules.columns}]
    if count := len(rules.dealt_cells):
        cells = ngettext(
            # Translators: The last cards of the deal.
            "The last %(count)s goes to the cells.",
            "The last %(count)s go to the cells.",
            count,
        )
        sentences.append(cells % {"count": count})
    if rules.base_rank is BaseRank.FIRST_CARD:
        sentences.append(
            _(
                # Translators: The beak is the first card dealt in the game of Penguin.
                "The beak lies deepest in column 1. "
                "The other three cards of its rank start on the foundations."
            )
        )
    return paragraph(*sentences)


def _cells(rules: Rules) -> str:
    amount = ngettext(
        "You have %(count)s cell for parking cards.",
        "You have %(count)s cells for parking cards.",
        rules.cells,
    )
    if rules.build is Build.NONE:
        use = _("A cell holds one card, until you send it home.")
    else:
        use = _("A cell holds one card, until you move it to a column or home.")
    return paragraph(amount % {"count": rules.cells}, use)


def _columns(rules: Rules) -> list[tuple[str, str]]:
    left, right = rules.column_rules[0], rules.right_half
    if not right:
        return [(_("Columns"), paragraph(_building(rules, left), _starting(rules, left)))]
    halves = [
        (pgettext("heading in the rules", "The left half"), left),
        (pgettext("heading in the rules", "The right half"), right),
    ]
    return [
        (heading, paragraph(_building(rules, rule), _starting(rules, rule), _lifting(rules, rule)))
        for heading, rule in halves
    ]


def _building(rules: Rules, rule: ColumnRule) -> str:
    match rule.build:
        case Build.ALTERNATING:
            how = _("Put a card on one that is a rank higher and of the other colour.")
        case Build.SUIT:
            how = _("Put a card on one that is a rank higher and of the same suit.")
        case Build.NONE:
            return _(
                "Nothing is built on a column. Its exposed card goes home or to an empty cell."
            )
    return how if rules.base_rank is BaseRank.ACE else paragraph(how, _("A king goes on an ace."))


def _starting(rules: Rules, rule: ColumnRule) -> str:
    match rule.empty_column:
        case EmptyColumn.ANY:
            with_run = _("Any card can start an empty column, alone or with its run.")
            with_all = _("Any card can start an empty column, alone or with the cards on it.")
        case EmptyColumn.LAST_RANK if rules.base_rank is BaseRank.ACE:
            with_run = _("Only a king can start an empty column, alone or with its run.")
            with_all = _("Only a king can start an empty column, alone or with the cards on it.")
        case EmptyColumn.LAST_RANK:
            with_run = _(
                # Translators: The beak is the first card dealt in the game of Penguin.
                "Only a card one rank below the beak can start an empty column, "
                "alone or with its run."
            )
            with_all = _(
                "Only a card one rank below the beak can start an empty column, "
                "alone or with the cards on it."
            )
        case EmptyColumn.NONE:
            return _("An empty column stays empty.")
    return with_all if rule.lift is Lift.ANY else with_run


def _lifting(rules: Rules, rule: ColumnRule) -> str:
    if rule.lift is Lift.ANY:
        return _("Lift any card, and all that lie on it come too, in any order and any number.")
    limit = {
        RunLimit.CELLS: _(
            "You can move one card, plus one for each empty cell. Empty columns don't add to that."
        ),
        RunLimit.SUPERMOVE: _(
            "You can move one card, plus one for each empty cell. "
            "Each empty column doubles that, unless it's the one you're moving to."
        ),
        RunLimit.NONE: _("A run can be as long as you like."),
    }[rules.run_limit]
    return paragraph(_("Cards already in order make a run, and can move together."), limit)


def _moving(rules: Rules) -> tuple[str, str]:
    if rules.right_half:
        # Translators: Moving cards between the table's two halves.
        heading = pgettext("heading in the rules", "Crossing over")
        return heading, _(
            "Cards can move between the halves. The half that they leave says "
            "what you can lift. Where they land, only the deepest card has to fit."
        )
    if rules.build is Build.NONE:
        # Translators: "Moves" is the label of the table's counter.
        score = _("Going home is free, so Moves counts the cards you put in cells.")
        return pgettext("heading in the rules", "Your score"), score
    # Translators: A run is cards in order, which move together.
    return pgettext("heading in the rules", "Runs"), _lifting(rules, rules.column_rules[0])
