"""Importing this sets Django up on a new, empty site."""

import os

import django
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ["THREECELL_RATE_LIMITS"] = "off"
django.setup()
call_command("migrate", verbosity=0)
