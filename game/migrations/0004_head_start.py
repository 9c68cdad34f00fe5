"""Games begun from a replay's position say so."""

from typing import Any

from django.db import migrations, models
from django.db.models import F, Value
from django.db.models.functions import Concat, Length, Replace


def infer_head_starts(apps: Any, schema_editor: Any) -> None:
    """Each turn that a player makes takes a version, so any beyond those were given."""
    logs = Concat("played", "undone", output_field=models.TextField())
    turns = Length(logs) - Length(Replace(logs, Value(" "), output_field=models.TextField()))
    games = apps.get_model("game", "Game").objects.using(schema_editor.connection.alias)
    games.filter(mode="practice", version__lt=turns).update(head_start=turns - F("version"))


class Migration(migrations.Migration):
    dependencies = [("game", "0003_modes_by_registry")]

    operations = [
        migrations.AddField("game", "head_start", models.PositiveIntegerField(default=0)),
        migrations.RunPython(infer_head_starts, migrations.RunPython.noop),
    ]
