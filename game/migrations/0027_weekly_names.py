"""A weekly tournament stores no name, unless staff gave it one."""

import re
from typing import Any

from django.db import migrations, models


def _in_english(slug: str) -> str:
    return re.sub(r"week-(\d+)-0?(\d+)", r"Week \2 of \1", slug)


def forget_names(apps: Any, schema_editor: Any) -> None:
    tournaments = apps.get_model("game", "Tournament").objects.using(schema_editor.connection.alias)
    for slug, name in list(
        tournaments.filter(slug__startswith="week-").values_list("slug", "name")
    ):
        if name == _in_english(slug) != slug:
            tournaments.filter(slug=slug).update(name="")


def restore_names(apps: Any, schema_editor: Any) -> None:
    tournaments = apps.get_model("game", "Tournament").objects.using(schema_editor.connection.alias)
    for slug in list(tournaments.filter(name="").values_list("slug", flat=True)):
        tournaments.filter(slug=slug).update(name=_in_english(slug))


class Migration(migrations.Migration):
    dependencies = [("game", "0026_seasons")]

    operations = [
        migrations.AlterField(
            model_name="tournament",
            name="name",
            field=models.CharField(
                blank=True,
                help_text="A weekly one with no name is called by its week.",
                max_length=80,
            ),
        ),
        migrations.RunPython(forget_names, restore_names),
    ]
