from django.urls import path

from game.modes.guided import views

urlpatterns = [
    path("guided-game/", views.start, name="guided-game"),
    path("guided-game/decline/", views.decline, name="decline-guide"),
]
