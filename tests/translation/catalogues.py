"""What can be wrong with a translation."""

import re
from collections import Counter

import polib

from tests.support.tools import ROOT

LOCALE = ROOT / "game" / "locale"
PLACEHOLDER = re.compile(r"%\(\w+\)s")
MARKUP = re.compile(r"</?\w[^>]*>|&#?\w+;")
DATE_PARTS = re.compile(r"\\.|[djlDFMnmYHGgiAaPfEbN]")


def po_file(locale):
    return LOCALE / locale / "LC_MESSAGES" / "django.po"


def read(path):
    return polib.pofile(str(path))


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms_of(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def _bare(text):
    return MARKUP.sub("", PLACEHOLDER.sub("", text))


def faults_of(entry):
    english = entry.msgid_plural or entry.msgid
    if entry.fuzzy or not all(forms_of(entry)):
        yield "is not translated"
        return
    for form in forms_of(entry):
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(english)):
            yield "has other placeholders than the English"
        if Counter(MARKUP.findall(form)) != Counter(MARKUP.findall(english)):
            yield "has other markup than the English"
        # A translation goes into attributes and markup as it is.
        for sign in '"<>&%':
            if sign in _bare(form) and sign not in _bare(english):
                yield f"adds {sign}"
        if "%%" in english and "%" in _bare(form).replace("%%", ""):
            yield "must write a percent sign as %%"
        if entry.msgctxt == "date format" and re.search("[A-Za-z]", DATE_PARTS.sub("", form)):
            yield "must put a backslash before each letter of a word"
