"""Importing this sets Django up, with the site's real settings, on a new and empty site."""

import atexit
import os
import shutil
import tempfile

import django
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "threecell_site.settings"
os.environ["THREECELL_DATA_DIR"] = tempfile.mkdtemp(prefix="threecell-bench-")
os.environ["THREECELL_RATE_LIMITS"] = "off"
for name in ("DATABASE_URL", "THREECELL_URL", "THREECELL_SMTP_URL"):
    os.environ.pop(name, None)  # never someone's real site
atexit.register(shutil.rmtree, os.environ["THREECELL_DATA_DIR"], ignore_errors=True)
django.setup()
call_command("migrate", verbosity=0)
call_command("collectstatic", verbosity=0)
