"""Rules and reviews follow their reader."""

from django.template.loader import render_to_string
from django.utils import translation

from game.engine.games import GAMES
from game.templatetags.family import layout_picture
from game.wording.rulebook import rulebook
from game.wording.rules_in_brief import summary
from tests.support.positions import DEAL_1, STUCK_1
from tests.translation.pseudo import CODE, IN_PSEUDO, pseudo_locale, unmarked_in, widened


def test_every_games_rules_are_translated():
    with pseudo_locale(), translation.override(CODE):
        for rules in GAMES.values():
            text = f"{summary(rules)} {rulebook(rules)}"
            assert unmarked_in(text, names=[rules.name, "Thomas Warfield"]) == []


def test_a_games_picture_is_kept_for_each_language():
    english = layout_picture(GAMES["freecell"])
    with pseudo_locale(), translation.override(CODE):
        assert widened("9 of spades") in layout_picture(GAMES["freecell"])
    assert "9 of spades" in english


def test_a_stored_review_follows_its_reader(guest):
    guest.open(DEAL_1)
    guest.send(plays=STUCK_1)
    address = f"{guest.page.url}review/"
    guest.command("resign")
    assert guest.get(address).text(".summary h2") == "Turn 3 lost this game."
    with pseudo_locale():
        page = guest.get(address, headers=IN_PSEUDO)
    assert page.text(".summary h2") == widened("Turn 3 lost this game.")
    assert unmarked_in(page.text("[data-part=caption]")) == []


def test_a_name_stays_text_in_a_link_to_a_replay():
    row = {"name": '<b>&"', "replays": [{"game_code": "a" * 12, "is_won": True}]}
    links = render_to_string("parts/replay_links.html", {"row": row})
    assert 'aria-label="Watch &lt;b&gt;&amp;&quot;"' in links
