from django.urls import path, re_path
from django.views.i18n import set_language

from assistant.pages.views import about, group, home, join, new_table, practice, rematch, replace_link, shelf

urlpatterns = [
    path("", home.front_door, name="front_door"),
    path("games", home.games, name="games"),
    path("new/<slug:game>", new_table.new_table, name="first_table"),
    re_path(r"^go/(history|new/scorepad)$", home.shortcut),
    path("go/new/<slug:game>", home.set_up_shortcut, name="set_up_shortcut"),
    path("join", join.type_code, name="join"),
    path("j/<slug:secret>", join.open_link, name="link"),
    path("rules/<slug:game>", about.rules, name="rules"),
    path("how-to-play/<slug:game>", about.how_to_play, name="how_to_play"),
    path("practice/<slug:game>/<str:log>/", practice.practice, name="practice"),
    path("practice/<slug:game>/<str:log>/act", practice.practice_act),
    path("practice/<slug:game>/<str:log>/<slug:dialog>", practice.practice_dialog),
    path("language", about.choose_language, name="language"),
    path("language/set", set_language, name="set_language"),
    path("manifest.webmanifest", about.manifest, name="manifest"),
    path("t/<slug:table_id>/rematch", rematch.rematch, name="rematch"),
    path("t/<slug:table_id>/next", rematch.next_table, name="next_table"),
    path("g/<slug:group_id>/", home.home, name="home"),
    path("g/<slug:group_id>/games", home.games, name="group_games"),
    path("g/<slug:group_id>/shelf", shelf.shelf, name="shelf"),
    path("g/<slug:group_id>/what-to-play", shelf.what_to_play, name="what_to_play"),
    path("g/<slug:group_id>/new/<slug:game>", new_table.new_table, name="new_table"),
    path("g/<slug:group_id>/me", join.who_are_you, name="who"),
    path("g/<slug:group_id>/leave", group.leave, name="leave"),
    path("g/<slug:group_id>/group", group.manage, name="group"),
    path("g/<slug:group_id>/name", group.rename, name="rename_group"),
    path("g/<slug:group_id>/token", group.new_token, name="new_token"),
    path("g/<slug:group_id>/tokens/<slug:key>/replace", group.replace_token, name="replace_token"),
    path("g/<slug:group_id>/tokens/<slug:key>/revoke", group.revoke_token, name="revoke_token"),
    path("g/<slug:group_id>/links/<slug:kind>/replace", replace_link.group_link, name="replace_link"),
    path("t/<slug:table_id>/links/<slug:kind>/replace", replace_link.table_link, name="replace_table_link"),
    path("g/<slug:group_id>/delete", group.delete, name="delete_group"),
]
