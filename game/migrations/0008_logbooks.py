import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0007_hub_indexes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Logbook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("guest", models.CharField(blank=True, max_length=32)),
                ("version", models.PositiveIntegerField(default=0)),
                ("contents", models.JSONField(default=dict)),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("status", "won")),
                fields=["player", "guest", "finished_at"],
                name="game_wins_by_owner",
            ),
        ),
        migrations.AddField(
            model_name="logbook",
            name="player",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="logbook",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="logbook",
            constraint=models.UniqueConstraint(
                condition=models.Q(("player", None)), fields=("guest",), name="one_logbook_a_guest"
            ),
        ),
    ]
