"""A game remembers that it had help. Until now, only a hint's plan or a lost streak showed that."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_hinted_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("game", "Game").objects.using(schema_editor.connection.alias)
    games.exclude(plan="").update(is_helped=True)
    # A hint that only showed the way back left no plan.
    games.filter(mode="streak", result="lost").exclude(status="resigned").update(is_helped=True)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0008_logbooks"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="is_helped",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.RunPython(mark_hinted_games, migrations.RunPython.noop),
    ]
