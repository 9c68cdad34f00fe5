from django.urls import path

from game.modes.streak import views

urlpatterns = [
    path("streak/", views.streak, name="streak"),
    path("streak/<slug:rules>/", views.streak, name="streak"),
]
