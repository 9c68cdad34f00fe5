"""Room for every name that a release accepted, and a count of changes of email address."""

from django.db import migrations, models

import game.models.names


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_head_start"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="email_changes",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.AlterField(
            model_name="player",
            name="name_key",
            field=models.CharField(editable=False, max_length=540, unique=True),
        ),
        migrations.AlterField(
            model_name="player",
            name="username",
            field=models.CharField(
                max_length=540,
                unique=True,
                validators=[game.models.names.validate_name],
                verbose_name="name",
            ),
        ),
    ]
