import pytest

from game.models import Deal, Game
from game.notation.stored import pack_position
from tests.support.browser import DESKTOP, expect_version, launched_browser
from tests.support.positions import DEAL_1


@pytest.fixture(scope="session")
def browser():
    with launched_browser() as running:
        yield running


@pytest.fixture
def new_page(browser, live_server, transactional_db, solver):
    """Opens pages, and fails the test on a script error, a CSP report or a foreign request."""
    contexts, problems = [], []

    def open_page(path=DEAL_1, **options):
        defaults = DESKTOP | {"reduced_motion": "reduce"}
        context = browser.new_context(base_url=live_server.url, **defaults | options)
        contexts.append(context)
        context.on("weberror", lambda error: problems.append(error.error))
        page = context.new_page()
        page.on("console", lambda line: "Security Policy" in line.text and problems.append(line))
        page.on("request", lambda r: r.url.startswith(live_server.url) or problems.append(r.url))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def arrange():
    """Puts a position on the table of a page that shows deal 1."""

    def put(page, position):
        page.keyboard.type("3a ")
        expect_version(page, 1)
        game = Game.objects.latest("id")
        layout = pack_position(position)
        deal = Deal.objects.create(rules_key=position.rules.key, layout=layout, number=game.pk + 9)
        Game.objects.filter(pk=game.pk).update(deal=deal, snapshot=layout, played="", score=0)
        page.reload()

    return put
