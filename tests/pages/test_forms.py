import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.groups.models import Group, Player
from assistant.tables.models import Action, Table
from tests.sweeps import FULL

HTMX = {"HTTP_HX_REQUEST": "true"}


def test_a_first_game_makes_a_group_in_the_browsers_time_zone(client, db):
    form = {"name": ["Ana", " Ben ", ""], "time_zone": "Asia/Tokyo", "nonce": "n", "options.side": "back"}
    page = client.post("/new/voyage", form, follow=True)
    table = Table.objects.get()
    assert [seat["name"] for seat in table.seats] == ["Ana", "Ben"]
    assert (table.group.time_zone, table.options["side"], table.mode) == ("Asia/Tokyo", "back", "track")
    assert page.context["frame"].who.name == "Ana"
    assert client.get("/").url == f"/g/{table.group_id}/"


def test_the_same_form_sent_twice_is_one_table_and_a_changed_one_is_another(client, db):
    form = {"name": ["Ana"], "nonce": "n"}
    assert client.post("/new/voyage", form).url == client.post("/new/voyage", form).url
    group = Group.objects.get()
    first, again, changed = (
        client.post(f"/g/{group.id}/new/scorepad", form | {"name": [name]}).url
        for name in ("Ana", "Ana", "Ben")
    )
    assert first == again != changed


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"name": ["", " "]}, "Players: Name at least one player."),
        ({"name": ["Ana", "ana"]}, "Players: Ana is there twice."),
        ({"name": ["Ana", "x" * 61]}, "Players: A name can have at most 60 characters."),
        ({"name": ["Ana", "a\x00b"]}, "Players: Contains a control character"),
        ({"name": [f"P{n}" for n in range(51)]}, "Players: Era of Voyage takes 1 to 50 players."),
        ({"name": ["Ana"], "options.side": "edge"}, "Side: Must be one of: front, back."),
        ({"name": ["Ana"], "mode": "watch"}, "Mode: Must be one of: track, score."),
        ({"name": ["Ana"], "player": ["nobody"]}, "Players: This group has no player with the id nobody."),
    ],
)
def test_a_bad_set_up_names_its_field_and_saves_nothing(client, db, form, message):
    page = client.post("/new/voyage", form)
    assert page.status_code == 400
    assert message in page.text
    assert (Group.objects.count(), Player.objects.count(), Table.objects.count()) == (0, 0, 0)


def test_a_refused_set_up_keeps_what_was_typed(client, db):
    page = client.post("/new/scorepad", {"name": ["<Ana>", "<ana>"], "options.name": "Hearts"})
    assert 'value="&lt;Ana&gt;"' in page.text
    assert 'value="Hearts"' in page.text


@pytest.mark.parametrize(
    ("form", "status", "words"),
    [
        (
            {"id": "1", "move": '{"type":"pick","args":{"port":"B"}}', "seat": "1"},
            422,
            "Ana has to pick a destination",
        ),
        (
            {"id": "1", "move": '{"type":"pick","args":{"port":"B"}}', "seat": "1", "step": "old"},
            409,
            "moved on",
        ),
        (
            {"id": "1", "move": '{"type":"pick","args":{"port":1}}', "seat": "1"},
            400,
            "Port: Must be text.",
        ),
        ({"id": "1", "move": '{"type":"pick"}', "seat": "one"}, 400, "Must be a seat"),
        ({"id": "1", "action": "[" * 5000}, 400, "Must be a JSON object."),
        ({"action": '{"type":"finish"}'}, 400, "Must be text"),
    ],
)
def test_a_bad_tap_comes_back_on_the_screen_with_its_cause(host, table, form, status, words):
    for headers in ({}, HTMX):
        answer = host.post(f"/t/{table.id}/act", form, **headers)
        assert answer.status_code == status
        assert words in answer.text
        assert 'id="board"' in answer.text
    assert not Action.objects.exists()


def test_a_plain_form_sent_again_is_applied_once(host, pad):
    form = {
        "id": "1",
        "action": '{"type":"score"}',
        "for_seat": "2",
        "args.field": "total",
        "args.value": "3+4",
    }
    assert [host.post(f"/t/{pad.id}/act", form).status_code for _ in range(2)] == [303, 303]
    assert list(Action.objects.values_list("seat", "args")) == [(2, {"field": "total", "value": "3+4"})]


FIELDS = (
    "id action move seat step for_seat args.name args.value name player mode me code options.name time_zone "
    "entry entry.points entry.cost first options.edition"
)
JUNK = st.one_of(
    st.text(max_size=8),
    st.sampled_from(
        ["1", "²", "9" * 5000, "null", '{"type":"join"}', '{"type":"undo","args":7}', "../x", "\x00"]
    ),
    st.dictionaries(st.sampled_from(["type", "seat", "args"]), st.text(max_size=3) | st.integers()).map(
        json.dumps
    ),
)


@pytest.mark.slow
@settings(max_examples=40 if FULL else 12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(FIELDS.split()), JUNK), JUNK)
def test_no_form_or_query_causes_a_server_error(host, table, form, text):
    at, of = f"/t/{table.id}/", f"/g/{table.group_id}/"
    rename = f"{of}players/{table.seats[0]['player']}/name"
    port = f"{of}editions/voyage/own/value?path=ports.B"
    for url in (f"{at}act", f"{at}sit", f"{of}new/scorepad", f"{of}me", f"{of}name", rename, "/join", port):
        assert host.post(url, form).status_code < 500
    for url in (at, f"{at}details", f"{at}log", f"{at}correct", f"{at}learn", f"{of}history"):
        assert host.get(url, dict.fromkeys(("seat", "game", "page", "field", "path"), text)).status_code < 500
