from django.urls import path

from game.modes.match import polling, views

urlpatterns = [
    path("matches/", views.index, name="matches"),
    path("matches/<slug:code>/", views.match, name="match"),
    path("matches/<slug:code>/go/", views.go, name="match-go"),
    path("matches/<slug:code>/close/", views.close, name="match-close"),
    path("matches/<slug:code>/rematch/", views.rematch, name="rematch"),
    path("matches/<slug:code>/lifelines/", views.lifelines, name="match-lifelines"),
    path("matches/<slug:code>/progress/", polling.poll, name="match-progress"),
    path("matches/<slug:code>/here/", polling.host_is_here, name="match-here"),
]
