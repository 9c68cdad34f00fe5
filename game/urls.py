from django.urls import path

from game.views import choosing, looking_back, pages, settings, table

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
    path("settings/", settings.settings, name="settings"),
    path("how-to-play/", pages.how_to_play, name="how-to-play"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("favicon.ico", pages.favicon, name="favicon"),
    path("healthz", pages.health, name="health"),
]
