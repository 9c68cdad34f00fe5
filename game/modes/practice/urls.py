from django.urls import path

from game.modes.practice import coaching, views

urlpatterns = [
    path("deals/", views.choose_deal, name="choose-deal"),
    path("deals/<slug:rules>/<str:number>/", views.deal, name="deal"),
    path("coach/", coaching.switch, name="coach"),
]
