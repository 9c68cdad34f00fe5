"""Every message is marked, and every language has each one, rightly and compiled."""

import re
import shutil

import polib
import pytest
from django.conf import settings
from django.core.management import call_command
from django.utils.translation import to_locale

from tests.support.tools import ROOT, require
from tests.translation import unmarked
from tests.translation.catalogues import faults_of, forms_of, key_of, po_file, read

LOCALES = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def test_no_words_are_unmarked_and_no_exception_is_stale():
    single_texts = {line for line in unmarked.exceptions() if ": " in line}
    assert set(unmarked.all_unmarked()) == single_texts


@pytest.mark.parametrize(
    ("read_source", "source"),
    [
        (unmarked.in_python, 'raise Refused("Too late.")'),
        (unmarked.in_python, 'title = _(f"Deal {number}")'),
        (unmarked.in_template, "<p>{{ count }} moves</p>"),
        (unmarked.in_template, '<button aria-label="Close"></button>'),
        (unmarked.in_template, '{% include "sheet.html" with title="Keys" %}'),
        (unmarked.in_script, 'say("Put back.");'),
    ],
)
def test_unmarked_words_are_found(read_source, source):
    assert list(read_source(source))


def test_each_catalogue_has_the_sources_messages(tmp_path, monkeypatch, settings):
    """If not, run `make messages`."""
    require("xgettext", how="Install it with: apt-get install gettext")
    for folder in ("game", "threecell_site", "templates"):
        passed_over = shutil.ignore_patterns("locale", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=passed_over)
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    call_command("makemessages", locale=["de"], verbosity=0)
    wanted = set(map(key_of, read(tmp_path / "locale/de/LC_MESSAGES/django.po")))
    assert len(wanted) > 1000
    for locale in LOCALES:
        assert set(map(key_of, read(po_file(locale)))) == wanted, locale


@pytest.mark.parametrize("locale", LOCALES)
def test_a_catalogue_is_complete_sound_and_compiled(locale):
    catalogue = read(po_file(locale))
    assert [(entry.msgid, fault) for entry in catalogue for fault in faults_of(entry)] == []
    forms = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    assert {len(entry.msgstr_plural) for entry in catalogue} == {0, forms}
    compiled = polib.mofile(str(po_file(locale).with_suffix(".mo")))
    assert {key_of(entry): forms_of(entry) for entry in compiled} == {
        key_of(entry): forms_of(entry) for entry in catalogue
    }


@pytest.mark.parametrize(
    "wrong", ["", "<b>%(nom)s</b> gagne", "%(name)s gagne", '<b>%(name)s</b> "gagne"']
)
def test_a_faulty_translation_is_found(wrong):
    english = "<b>%(name)s</b> wins"
    assert list(faults_of(polib.POEntry(msgid=english, msgstr=wrong)))
    assert not list(faults_of(polib.POEntry(msgid=english, msgstr="<b>%(name)s</b> gagne")))
