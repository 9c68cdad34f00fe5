from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0013_follows"),
    ]

    operations = [
        migrations.AddField(
            model_name="paste",
            name="entry",
            field=models.JSONField(blank=True, default=dict),
        ),
    ]
