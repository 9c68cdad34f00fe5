from django.urls import path

from game.modes.puzzle import views

AGAIN = {"again": True}

urlpatterns = [
    path("puzzles/", views.next_puzzle, name="puzzles"),
    path("puzzles/<str:number>/", views.numbered, name="puzzle"),
    path("puzzles/mine/<slug:code>/", views.mine, name="own-puzzle"),
    path("puzzles/<str:number>/again/", views.numbered, AGAIN, name="puzzle-again"),
    path("puzzles/mine/<slug:code>/again/", views.mine, AGAIN, name="own-puzzle-again"),
    path("games/<slug:code>/answer/", views.answer, name="puzzle-answer"),
    path("games/<slug:code>/why/", views.why, name="puzzle-why"),
]
