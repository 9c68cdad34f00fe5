from django.contrib import admin
from django.urls import include, path

urlpatterns = [path("", include("game.urls")), path("admin/", admin.site.urls)]

handler400 = "game.views.parts.errors.bad_request"
handler403 = "game.views.parts.errors.forbidden"
handler404 = "game.views.parts.errors.not_found"
handler429 = "game.views.pages.sign_in.throttled"  # django-allauth looks for this one
handler500 = "game.views.parts.errors.server_error"
