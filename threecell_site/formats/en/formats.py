"""Our English is British, so staff read and type a day before its month."""

from django.conf.locale.en_GB.formats import *  # type: ignore[import-untyped]  # noqa: F403
