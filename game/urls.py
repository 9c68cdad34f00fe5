from django.urls import include, path, re_path

from game.services.play.modes import registry
from game.views.pages import (
    export,
    front,
    leaderboards,
    offline,
    profile,
    review,
    rules,
    settings,
    site,
    solve,
    table,
)

urlpatterns = [
    path("", front.home, name="home"),
    path("new/", front.new_game, name="new-game"),
    *(path("", include(mode.urls)) for mode in registry().values()),
    path("games/<slug:code>/", table.game, name="game"),
    path("games/<slug:code>/review/", review.review, name="review"),
    path("games/<slug:code>/replay/", review.replay, name="replay"),
    path("games/<slug:code>/solution/", review.game_solution, name="game-solution"),
    path("games/<slug:code>/export/", export.export, name="export"),
    re_path(
        r"^games/(?P<code>[a-z0-9]+)/(?P<part>board|moves|position)\.txt$",
        export.export,
        name="export",
    ),
    path("deals/<slug:rules>/<str:number>/solution/", review.deal_solution, name="deal-solution"),
    path("solve/", solve.solve, name="solve"),
    path("pastes/<slug:code>/", solve.pasted_line, name="paste"),
    path("pastes/<slug:code>/solution/", solve.pasted_solution, name="paste-solution"),
    path("more-games/", rules.more_games, name="more-games"),
    path("rules/<slug:rules>/", rules.rules_page, name="rules"),
    path("leaderboards/", leaderboards.show, name="leaderboards"),
    path("players/<str:name>/", profile.profile, name="profile"),
    path("accounts/", include("game.account_urls")),
    path("settings/", settings.settings, name="settings"),
    path("how-to-play/", site.how_to_play, name="how-to-play"),
    path("manifest.webmanifest", site.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("favicon.ico", site.favicon, name="favicon"),
]
