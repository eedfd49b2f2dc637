from typing import Any

from django.db import migrations, models


def mark_starter_titles(apps: Any, schema_editor: Any) -> None:
    """A title was named by a ready-made pad if one of its tables has that pad and the pad's own name."""
    alias = schema_editor.connection.alias
    titles = apps.get_model("plays", "Title")._base_manager.using(alias)
    plays = apps.get_model("plays", "Play")._base_manager.using(alias)
    tables = apps.get_model("tables", "Table")._base_manager.using(alias)
    own_pads = set(
        apps.get_model("editions", "SavedPad")._base_manager.using(alias).values_list("group", "slug")
    )
    title_at = dict(
        plays.filter(title__game="scorepad").exclude(table_id=None).values_list("table_id", "title")
    )
    named = {
        (title_at[id], pad["name"], options["pad"])
        for id, group, options, pad in tables.filter(game="scorepad")
        .values_list("id", "group", "options", "edition")
        .iterator()
        if id in title_at and pad and (group, options["pad"]) not in own_pads
    }
    for title, name, slug in named:
        titles.filter(id=title, name=name).update(starter=slug)


class Migration(migrations.Migration):
    dependencies = [
        ("editions", "0002_saved_pads"),
        ("plays", "0005_game_details_and_roles"),
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="title",
            name="starter",
            field=models.CharField(blank=True, default="", max_length=64),
        ),
        migrations.RunPython(mark_starter_titles, migrations.RunPython.noop),
    ]
