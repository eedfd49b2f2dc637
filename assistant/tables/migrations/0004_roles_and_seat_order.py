from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0003_sheet_link_replaced"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="roles",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="table",
            name="seats_in_order",
            field=models.BooleanField(default=False),
        ),
    ]
