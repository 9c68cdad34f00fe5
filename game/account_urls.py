"""Only the parts of django-allauth that the site uses, under the names that it expects."""

from allauth.account import views as allauth
from django.urls import path, re_path

from game.views.pages import account, sign_in

urlpatterns = [
    path("", account.account, name="account"),
    path("signup/", sign_in.SignupView.as_view(), name="account_signup"),
    path("login/", sign_in.LoginView.as_view(), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("email/", account.change_email, name="account_email"),
    path("data/", account.download, name="account_data"),
    path("delete/", account.delete, name="account_delete"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/reset/", allauth.password_reset, name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "password/reset/key/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
]
