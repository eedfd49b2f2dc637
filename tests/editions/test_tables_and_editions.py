"""Values entered at a table reach the group's edition. Editing an edition overwrites none of a table's."""

from itertools import count

import pytest

from assistant.editions import services as editions
from assistant.engine import bots, registry
from assistant.engine.errors import Malformed, Refusal
from assistant.groups.access import Permit, Visitor
from assistant.groups.services import create_group
from assistant.tables import timeline_cache
from assistant.tables.audit import audit
from assistant.tables.models import Table
from assistant.tables.services import act
from assistant.tables.setup import rematch, start_table

VOYAGE = registry.find("voyage")
CHEAP, DEAR = ({"cost": {"gold": gold}, "points": 1} for gold in (1, 5))
_ids = count()


def lay(group, edition="own"):
    return start_table(group, "voyage", "track", ["Ana"], {"edition": edition, "seed": 3})[0]


def do(table, type, link="invitation", **args):
    phone = Visitor("phone", (Permit(link, table.group_id, table.id if link == "guest" else ""),))
    return act(table.id, {"id": str(next(_ids)), "type": type, "args": args}, phone).timeline


def ours(group, key="own"):
    return editions.find(group.id, VOYAGE, key)


def test_a_members_value_is_remembered_and_a_guests_is_not(group):
    table = lay(group)
    do(table, "learn", path="ports.A", value=CHEAP)
    do(table, "learn", "guest", path="ports.B", value=CHEAP)
    assert ours(group).document["ports"] == {"A": CHEAP}
    assert lay(group).starting_position().edition["ports"] == {"A": CHEAP}


def test_learning_fills_only_a_gap_but_a_correction_overwrites_and_can_be_undone(group):
    one, other = lay(group), lay(group)
    do(one, "learn", path="ports.A", value=CHEAP)
    do(other, "learn", path="ports.A", value=DEAR)
    assert ours(group).document["ports"]["A"] == CHEAP
    do(one, "correct", field="edition.ports.A", value=DEAR)
    assert ours(group).document["ports"]["A"] == DEAR
    do(one, "undo")
    assert ours(group).document["ports"]["A"] == CHEAP


def test_a_piece_is_remembered_until_it_is_undone_even_if_it_completed_a_card(group):
    table = lay(group)
    for piece in ("instant", "income", "effect"):
        do(table, "learn", path=f"ports.A.{piece}", value={})
    partly = ours(group).document
    assert (partly["format"], len(partly["partial"])) == (2, 3)
    last = do(table, "learn", path="ports.A.investment", value=CHEAP, answer=True).latest.action
    assert (ours(group).document["format"], ours(group).document["ports"]) == (1, {"A": CHEAP})
    do(table, "undo", action=last.id)
    assert ours(group).document == partly
    first = do(table, "learn", path="ports.B.income", value={}, answer=True).latest.action
    do(table, "undo", action=first.id)
    assert ours(group).document == partly


def test_replay_teaches_nothing(group):
    table = lay(group)
    do(table, "learn", path="ports.A", value=CHEAP)
    editions.set_value(ours(group), "ports.A", None)
    assert timeline_cache.replayed(table).position.edition["ports"] == {"A": CHEAP}
    assert ours(group).document["ports"] == {}


def test_a_value_that_no_longer_fits_the_groups_edition_still_counts_at_its_table(group):
    table = lay(group)
    do(
        table,
        "learn",
        path="sides.front.grid",
        value={"columns": 3, "rows": 1, "start": "a1", "destination": "c1"},
    )
    editions.set_value(
        ours(group), "sides.front.grid", {"columns": 2, "rows": 1, "start": "a1", "destination": "b1"}
    )
    position = do(
        table, "learn", path="sides.front.lines", value=[{"cells": ["a1", "c1"], "bonus": 1}]
    ).position
    assert [line.bonus for line in position.state.side.lines] == [1]
    assert "sides.front.lines" in ours(group).missing


def test_editing_or_deleting_an_edition_changes_no_table_and_no_play(transactional_db, group):
    variant = editions.copy(ours(group, "house"))
    finished, playing = lay(group, variant.id), lay(group, variant.id)
    for action, _ in bots.play_out(finished.starting_position(), bots.sensible, 1):
        act(finished.id, action.as_json())
    before = [timeline_cache.replayed(table).position for table in (finished, playing)]
    editions.set_value(variant, "ports.A", DEAR | {"points": 90})
    assert lay(group, variant.id).starting_position().state.port("A").points == 90
    editions.delete(variant)
    stored = [Table.objects.get(id=table.id) for table in (finished, playing)]
    assert [timeline_cache.replayed(table).position for table in stored] == before
    assert list(audit(stored[0])) == []
    assert rematch(stored[0]).options["edition"] == "house"


def test_the_house_edition_is_never_changed_and_a_copy_of_it_stays_labelled(group):
    with pytest.raises(Refusal):
        editions.set_value(ours(group, "house"), "ports.A", DEAR)
    do(lay(group, "house"), "correct", field="edition.ports.A", value=DEAR)
    assert ours(group, "house").document["ports"]["A"] != DEAR
    assert not group.editions.exists()
    assert editions.copy(ours(group, "house")).notice


def test_another_groups_edition_cannot_be_played(group):
    theirs = editions.copy(ours(create_group("Others"), "house"))
    with pytest.raises(Malformed, match=r"^options\.edition"):
        lay(group, theirs.id)


def test_a_group_keeps_a_limited_number(group, monkeypatch):
    monkeypatch.setattr("assistant.engine.limits.EDITIONS", 2)
    assert [str(editions.copy(ours(group))) for _ in range(2)] == ["Variant 1", "Variant 2"]
    with pytest.raises(Refusal, match="at most 2"):
        editions.copy(ours(group))
