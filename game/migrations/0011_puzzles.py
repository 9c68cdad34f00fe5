"""Puzzle ratings, first attempts, and puzzles from lost games."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0010_lifelines"),
    ]

    operations = [
        migrations.CreateModel(
            name="PuzzleRating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.FloatField()),
                ("deviation", models.FloatField()),
                ("volatility", models.FloatField()),
                ("number", models.PositiveIntegerField(unique=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Puzzler",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.FloatField()),
                ("deviation", models.FloatField()),
                ("volatility", models.FloatField()),
                ("guest", models.CharField(blank=True, max_length=32)),
                ("tried", models.PositiveIntegerField(default=0)),
                ("solved", models.PositiveIntegerField(default=0)),
                ("in_a_row", models.PositiveIntegerField(default=0)),
                ("own_due_at", models.PositiveIntegerField(default=0)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzler",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PuzzleAttempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("game_code", models.CharField(max_length=16)),
                ("is_success", models.BooleanField()),
                ("puzzle_rating", models.FloatField()),
                ("puzzle_deviation", models.FloatField()),
                ("change", models.SmallIntegerField()),
                ("finished_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "puzzler",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="game.puzzler",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OwnPuzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_code", models.CharField(max_length=16, unique=True)),
                ("rules_key", models.CharField(max_length=20)),
                ("layout", models.CharField(blank=True, max_length=255)),
                ("length", models.PositiveSmallIntegerField(default=0)),
                ("line", models.TextField(blank=True)),
                ("lost_at", models.DateTimeField()),
                ("is_tried", models.BooleanField(default=False)),
                (
                    "puzzler",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="own_puzzles",
                        to="game.puzzler",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="puzzler",
            constraint=models.UniqueConstraint(
                condition=models.Q(("player", None)), fields=("guest",), name="one_puzzler_a_guest"
            ),
        ),
        migrations.AddConstraint(
            model_name="puzzleattempt",
            constraint=models.UniqueConstraint(
                fields=("puzzler", "number"), name="one_attempt_a_puzzle"
            ),
        ),
    ]
