"""A rematch is set up as a new game would be, on the server and on a phone that has none."""

import json

import pytest
from django.template.loader import render_to_string

from assistant.editions import services as editions
from assistant.engine import registry
from assistant.offline.phone import calls, local_table
from assistant.offline.sync import kit_for
from assistant.pads import services as pads
from assistant.tables.log_sync import HAS, MARK
from assistant.tables.models import Table
from assistant.tables.seating_plan import Seating
from assistant.tables.setup import start_table
from tests.pages.browsing import visit
from tests.tables.tapping import tap

VOYAGE = registry.find("voyage")
PAD = {"format": 1, "game": "scorepad", "name": "Darts", "kind": "rounds", "target": "100"}
EDITED = {"name": "Golf", "wins": "lowest", "target": "50"}
CHEAP, DEAR = ({"cost": {"gold": gold}, "points": 1} for gold in (1, 5))
NEW = "0123456789abcdef"


@pytest.fixture(autouse=True)
def _phone_without_a_bundle(monkeypatch):
    for module in (calls, local_table):
        monkeypatch.setattr(module, "load_game", registry.find)
        monkeypatch.setattr(
            module, "render", lambda template, /, **context: render_to_string(template, context)
        )


def ended(group, game, mode, **options):
    table, _ = start_table(group, game, mode, ["Ana", "Ben"], options)
    tap(table, "abandon")
    return table


def newest():
    return Table.objects.latest("created_at")


def copy_on(phone, table):
    answer = phone.get(table.get_absolute_url(), headers={"HX-Request": "true", HAS: "none"})
    news = json.loads(answer.text.partition(MARK)[2])
    return news["copy"] | {"id": table.get_absolute_url(), "actions": news["actions"]}


def offline_rematch(group, copy, taps=(), path=f"/t/{NEW}/", **answer):
    return calls.rematch(kit_for(group.id, None), copy, taps, path, **answer)


def played_again(way, phone, table):
    """The new table's options, and its copy of the pad or edition."""
    if way == "offline":
        copy = offline_rematch(table.group, copy_on(phone, table))["copy"]
        return copy["options"], copy["edition"]
    visit(phone, table.get_absolute_url() if way == "Rematch" else "/").tap(way)
    assert newest() != table
    return newest().options, newest().edition


@pytest.mark.parametrize("way", ["Rematch", "Play again", "offline"])
def test_a_rematch_takes_all_of_an_edited_pad_and_keeps_the_tables_other_choices(host, group, way):
    pad = pads.add(group.id, PAD)
    table = ended(group, "scorepad", "score", pad=pad.slug, rounds=3)
    visit(host, f"/g/{group.id}/pads/{pad.slug}/edit").tap("Save the pad", EDITED)
    options, copy = played_again(way, host, table)
    new, _ = start_table(group, "scorepad", "score", ["Ana"], {"pad": pad.slug, "rounds": 3})
    assert [options[name] for name in ("name", "wins", "target", "rounds")] == ["Golf", "lowest", 50, 3]
    assert (options | {"seed": 0}, copy) == (new.options | {"seed": 0}, new.edition)


@pytest.mark.parametrize("way", ["Rematch", "offline"])
def test_a_rematch_takes_an_edition_as_it_has_been_edited(host, group, way):
    variant = editions.copy(editions.find(group.id, VOYAGE, "house"))
    table = ended(group, "voyage", "track", edition=variant.id)
    editions.set_value(variant, "ports.A", DEAR)
    assert played_again(way, host, table)[1]["ports"]["A"] == DEAR


def test_what_a_phone_was_taught_offline_lasts_through_its_rematches(host, group):
    table, _ = start_table(group, "voyage", "track", ["Ana"], {"edition": "own"})
    actions = [{"type": "learn", "args": {"path": "ports.A", "value": CHEAP}}, {"type": "abandon"}]
    taps = [
        {"id": str(n), "fields": {"id": str(n), "action": json.dumps(action)}, "at": "2020-01-01"}
        for n, action in enumerate(actions)
    ]
    second = offline_rematch(group, copy_on(host, table), taps)["copy"]
    editions.set_value(editions.find(group.id, VOYAGE, "own"), "ports.B", DEAR)
    third = offline_rematch(group, second, taps[1:], "/t/third/")["copy"]
    assert third["edition"]["ports"] == {"A": CHEAP, "B": DEAR}


def test_a_rematch_begun_offline_is_the_one_that_the_other_phones_get(host, holder, group):
    table = ended(group, "scorepad", "score")
    set_up = offline_rematch(group, copy_on(host, table))["copy"] | {"rematch_of": table.id}
    for table_id in (NEW, NEW[::-1]):  # A second phone's still arrives.
        answer = host.post(f"/t/{table_id}/start", {"group": group.id, "set_up": json.dumps(set_up)})
        assert answer.status_code == 200
    assert visit(holder("guest", table), table.get_absolute_url()).tap("Rematch").address == f"/t/{NEW}/"


@pytest.mark.parametrize("way", ["Rematch", "offline"])
def test_a_rematch_keeps_the_roles_of_those_who_stayed(host, group, way):
    seating = Seating(("Pilot", "Medic", "Diver"), in_order=True)
    table, _ = start_table(group, "scorepad", "score", ["Ana", "Ben", "Cy"], seating=seating)
    tap(table, "leave", 2)
    tap(table, "abandon")
    if way == "offline":
        set_up = offline_rematch(group, copy_on(host, table))["copy"]
        host.post(f"/t/{NEW}/start", {"group": group.id, "set_up": json.dumps(set_up)})
    else:
        visit(host, table.get_absolute_url()).tap(way)
    assert (newest().roles, newest().seats_in_order) == (["Pilot", "Diver"], True)


def test_a_table_started_offline_arrives_with_its_seats_and_roles(host, group):
    form = {"name": ["Ana", "Ben"], "seat": ["name:Ben", "name:Ana"], "role": ["Pilot", ""]}
    started = calls.start(
        kit_for(group.id, None), "scorepad", form | {"seats_in_order": ["on"]}, f"/t/{NEW}/"
    )
    host.post(f"/t/{NEW}/start", {"group": group.id, "set_up": json.dumps(started["copy"])})
    assert [seat["name"] for seat in newest().seats] == ["Ben", "Ana"]
    assert (newest().roles, newest().seats_in_order) == (["Pilot", ""], True)


@pytest.fixture
def orphan(group):
    """A table whose edition has been deleted. The group still has Variant 2."""
    deleted, _ = (editions.copy(editions.find(group.id, VOYAGE, "house")) for _ in range(2))
    table = ended(group, "voyage", "track", edition=deleted.id)
    editions.delete(deleted)
    return table


@pytest.mark.parametrize("way", ["Rematch", "Play again", "Start"])
def test_after_an_edition_is_deleted_the_next_game_asks_which_to_play(host, group, orphan, way):
    pages = {"Rematch": orphan.get_absolute_url(), "Play again": "/", "Start": f"/g/{group.id}/new/voyage"}
    question = visit(host, pages[way]).tap(way).reloaded()
    assert ("has been deleted" in question.html, newest()) == (True, orphan)
    assert question.tap("Variant 2*").address == newest().get_absolute_url()
    assert newest().edition["name"] == "Variant 2"


def test_the_question_of_a_deleted_edition_is_answered_once_for_everybody(host, holder, orphan):
    question = visit(holder("guest", orphan), orphan.get_absolute_url()).tap("Rematch")
    again = question.tap("House edition*").address
    assert visit(host, orphan.get_absolute_url()).tap("Rematch").address == again
    assert question.reloaded().address == orphan.get_absolute_url()


def test_a_phone_with_no_server_asks_about_a_deleted_edition_too(host, group, orphan):
    copy = copy_on(host, orphan)
    assert "Variant 2" in offline_rematch(group, copy)["question"]
    assert offline_rematch(group, copy, edition="own")["copy"]["edition"]["name"] == "Our box"


@pytest.mark.parametrize(("answer", "ports"), [("Keep and play", {"A": CHEAP}), ("Skip", {})])
def test_a_member_is_offered_what_a_guest_taught_before_the_rematch(host, holder, group, answer, ports):
    table, _ = start_table(group, "voyage", "track", ["Ana"], {"edition": "own"})
    guest, learn = holder("guest", table), {"type": "learn", "args": {"path": "ports.A", "value": CHEAP}}
    guest.post(f"/t/{table.id}/act", {"id": "1", "action": json.dumps(learn)})
    tap(table, "abandon")
    question = visit(host, table.get_absolute_url()).tap("Rematch").reloaded()
    assert (question.html.count('class="port-card'), newest()) == (1, table)
    assert question.tap(answer).address == newest().get_absolute_url()
    guest.post(f"/t/{table.id}/rematch", {"keep": "yes"})  # Only a member's word counts.
    assert newest().edition["ports"] == editions.find(group.id, VOYAGE, "own").document["ports"] == ports
