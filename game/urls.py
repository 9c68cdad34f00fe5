from django.urls import include, path, re_path

from game.views import choosing, daily, leaderboards, looking_back, pages, settings, streak, table

urlpatterns = [
    path("", table.home, name="home"),
    path("games/<slug:code>/", table.game, name="game"),
    path("games/<slug:code>/review/", looking_back.review, name="review"),
    path("games/<slug:code>/replay/", looking_back.replay, name="replay"),
    path("games/<slug:code>/solution/", looking_back.game_solution, name="game-solution"),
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
    path("leaderboards/", leaderboards.leaderboards, name="leaderboards"),
    path("players/<str:name>/", leaderboards.profile, name="profile"),
    path("accounts/", include("game.account_urls")),
    path("settings/", settings.settings, name="settings"),
    path("how-to-play/", pages.how_to_play, name="how-to-play"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("favicon.ico", pages.favicon, name="favicon"),
    path("healthz", pages.health, name="health"),
]
