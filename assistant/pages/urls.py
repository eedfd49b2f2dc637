from django.urls import path

from assistant.pages import about, group, home, joining, starting

urlpatterns = [
    path("", home.front_door, name="front_door"),
    path("games", home.games, name="games"),
    path("new/<slug:game>", starting.new_table, name="first_table"),
    path("join", joining.type_code, name="join"),
    path("j/<slug:secret>", joining.open_link, name="link"),
    path("rules/<slug:game>", about.rules, name="rules"),
    path("manifest.webmanifest", about.manifest, name="manifest"),
    path("t/<slug:table_id>/rematch", starting.rematch, name="rematch"),
    path("g/<slug:group_id>/", home.home, name="home"),
    path("g/<slug:group_id>/games", home.games, name="group_games"),
    path("g/<slug:group_id>/new/<slug:game>", starting.new_table, name="new_table"),
    path("g/<slug:group_id>/me", joining.who_are_you, name="who"),
    path("g/<slug:group_id>/group", group.manage, name="group"),
    path("g/<slug:group_id>/name", group.rename, name="rename_group"),
    path("g/<slug:group_id>/token", group.new_token, name="new_token"),
]
