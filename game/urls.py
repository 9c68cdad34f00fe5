from django.urls import include, path, re_path

from game.modes.daily import views as daily
from game.modes.streak import views as streak
from game.modes.tournament import views as tournaments
from game.views.pages import choosing, leaderboards, offline, settings, table
from game.views.pages import export as exporting
from game.views.pages import review as looking_back
from game.views.pages import rules as family
from game.views.pages import site as pages
from game.views.pages import solve as solving

urlpatterns = [
    path("", table.home, name="home"),
    path("games/<slug:code>/", table.game, name="game"),
    path("games/<slug:code>/review/", looking_back.review, name="review"),
    path("games/<slug:code>/replay/", looking_back.replay, name="replay"),
    path("games/<slug:code>/solution/", looking_back.game_solution, name="game-solution"),
    path("games/<slug:code>/export/", exporting.export, name="export"),
    re_path(
        r"^games/(?P<code>[a-z0-9]+)/(?P<part>board|moves|position)\.txt$",
        exporting.export,
        name="export",
    ),
    path("solve/", solving.solve, name="solve"),
    path("pastes/<slug:code>/", solving.pasted_line, name="paste"),
    path("pastes/<slug:code>/solution/", solving.pasted_solution, name="paste-solution"),
    path("deals/", choosing.choose_deal, name="choose-deal"),
    path("deals/<slug:rules>/<str:number>/", table.deal, name="deal"),
    path(
        "deals/<slug:rules>/<str:number>/solution/",
        looking_back.deal_solution,
        name="deal-solution",
    ),
    path("new/", choosing.new_game, name="new-game"),
    path("streak/", streak.streak, name="streak"),
    path("streak/<slug:rules>/", streak.streak, name="streak"),
    path("daily/", daily.challenge, name="daily"),
    re_path(r"^daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/$", daily.challenge, name="daily"),
    path("tournaments/", tournaments.index, name="tournaments"),
    path("tournaments/<slug:slug>/", tournaments.tournament, name="tournament"),
    path("tournaments/<slug:slug>/<int:number>/", tournaments.start, name="round"),
    path("more-games/", family.more_games, name="more-games"),
    path("rules/<slug:rules>/", family.rules_page, name="rules"),
    path("leaderboards/", leaderboards.show, name="leaderboards"),
    path("players/<str:name>/", leaderboards.profile, name="profile"),
    path("accounts/", include("game.account_urls")),
    path("settings/", settings.settings, name="settings"),
    path("how-to-play/", pages.how_to_play, name="how-to-play"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("favicon.ico", pages.favicon, name="favicon"),
]
