"""What Django and allauth say for us."""

from datetime import date

import pytest
from django import forms
from django.utils import formats

from game.views.parts import form_words
from tests.translation.pseudo import IN_PSEUDO, pseudo_locale, widened

pytestmark = pytest.mark.django_db


def test_all_that_signing_up_says_is_ours_to_translate(client):
    """It fails if an upgrade rewords one of them."""
    fields = {"username": " ", "email": "a@b", "password1": "password", "password2": "other"}
    said = client.post("/accounts/signup/", fields).text
    fields["password1"] = "xq1"
    said += client.post("/accounts/signup/", fields).text
    fields["password1"] = "long enough, surely"
    said += client.post("/accounts/signup/", fields).text
    assert [message for message in form_words.BORROWED if message not in said] == []


def test_a_short_password_is_refused_in_our_words(client):
    with pseudo_locale():
        page = client.post("/accounts/signup/", {"password1": "xq1"}, headers=IN_PSEUDO).text
    assert widened("This password is too short. It must contain at least 8 characters.") in page


def test_staff_write_the_day_before_the_month():
    assert forms.DateField().clean("03/05/2027") == date(2027, 5, 3)
    assert formats.date_format(date(2027, 5, 3)) == "3 May 2027"
