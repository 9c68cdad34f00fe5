"""A mode is no longer one of a fixed list of choices. No stored value changes."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0002_cache_table"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="mode",
            field=models.CharField(default="practice", max_length=10),
        ),
    ]
