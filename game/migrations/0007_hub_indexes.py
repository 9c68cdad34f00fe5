"""Indexes for the hub."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0006_deactivated_players"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("status", "playing")),
                fields=["player", "set_aside"],
                name="game_in_play",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("day__isnull", False)),
                fields=["player", "day", "status"],
                name="game_by_day",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("result", "won")),
                fields=["-finished_at"],
                name="game_latest_wins",
            ),
        ),
    ]
