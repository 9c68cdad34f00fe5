"""Deactivated players leave the rankings. Standings are a cache, so nothing is lost."""

from typing import Any

from django.db import migrations


def unlist(apps: Any, schema_editor: Any) -> None:
    standings = apps.get_model("game", "Standing").objects.using(schema_editor.connection.alias)
    standings.filter(player__is_active=False).delete()


class Migration(migrations.Migration):
    dependencies = [("game", "0005_names_and_reset_links")]

    operations = [migrations.RunPython(unlist, migrations.RunPython.noop)]
