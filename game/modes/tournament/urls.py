from django.urls import path

from game.modes.tournament import views

urlpatterns = [
    path("tournaments/", views.index, name="tournaments"),
    path("tournaments/<slug:slug>/", views.tournament, name="tournament"),
    path("tournaments/<slug:slug>/<int:number>/", views.start, name="round"),
]
