from django.urls import path

from game.modes.lesson import views

urlpatterns = [
    path("learn/", views.learn, name="learn"),
    path("learn/<slug:slug>/", views.start, name="lesson"),
]
