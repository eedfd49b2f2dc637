import datetime
from decimal import Decimal

import pytest

from assistant.engine import bots, limits
from assistant.groups.services import create_group
from assistant.plays.models import Play, Title
from assistant.tables.models import Table
from assistant.tables.services import act
from assistant.tables.setup import start_table
from tests.tables.tapping import tally, tap


def recorded():
    return [
        list(play.seats.values_list("name", "score", "place", "winner")) for play in Play.objects.standing()
    ]


def test_finishing_records_the_play_in_full(group):
    table, _ = start_table(group, "scorepad", "score", ["Ana", "Ben"], {"name": "Golf", "wins": "lowest"})
    tap(table, "score", 1, field="total", value="70+1,5")
    assert recorded() == []
    tap(table, "finish")
    assert recorded() == [[("Ana", Decimal("71.5"), 1, True), ("Ben", None, 2, False)]]
    play = Play.objects.get()
    ana = play.seats.first()
    assert (play.title.name, play.lowest_wins, play.table_id) == ("Golf", True, table.id)
    assert (ana.player.name, ana.typed) == ("Ana", "70+1,5")
    assert ana.lines == [{"field": "total", "label": "Total", "value": "71.5", "detail": "70+1,5"}]


@pytest.mark.parametrize("way_back", ["reopen", "undo"])
def test_going_back_withdraws_the_play_and_finishing_again_updates_it(group, way_back):
    table = tally(group)
    tap(table, "finish")
    first = Play.objects.get().uuid
    tap(table, way_back)
    assert recorded() == []
    tap(table, "join", name="Cy")
    tap(table, "add", 3, amount=1)
    tap(table, "finish")
    assert recorded() == [[("Ana", 0, 2, False), ("Ben", 0, 2, False), ("Cy", 1, 1, True)]]
    assert Play.objects.get().uuid == first


def test_undoing_a_reopening_brings_the_play_back(group):
    table = tally(group)
    for kind in ("finish", "reopen", "undo"):
        tap(table, kind)
    assert len(recorded()) == 1


def test_an_abandoned_game_has_no_play(group):
    table = tally(group)
    for kind in ("finish", "reopen", "abandon"):
        tap(table, kind)
    assert (recorded(), Table.objects.get().status) == ([], "abandoned")


def test_a_tracked_game_records_itself_on_its_last_move_and_undo_withdraws_it(group):
    table, _ = start_table(group, "voyage", "track", ["Ana"], {"seed": 2})
    for action, _ in bots.play_out(table.starting_position(), bots.aimless, 2):
        last = act(table.id, action.as_json()).timeline
    assert recorded() == [[("Ana", last.position.result[0].score, 1, True)]]
    tap(table, "undo")
    assert (recorded(), Table.objects.get().status) == ([], "playing")


def test_the_largest_scores_are_stored_exactly(group):
    table, _ = start_table(group, "voyage", "score", ["Ana"])
    for field in table.starting_position().game.score_fields:
        total = tap(table, "score", 1, field=field.name, value=f"{limits.LARGEST_NUMBER}-0.0001")
    tap(table, "finish")
    assert recorded()[0][0][1] == total.position.result[0].score == Decimal("3999999995.9996")


def test_a_group_has_one_title_for_a_game_however_it_is_capitalised(group):
    for owner, name in [(group, "Rummy"), (group, "RUMMY"), (create_group("Others"), "Rummy")]:
        tap(tally(owner, name=name), "finish")
    assert (group.titles.get().plays.count(), Title.objects.count()) == (2, 2)


@pytest.mark.parametrize(("zone", "day"), [("America/Los_Angeles", 1), ("", 2), ("Pacific/Kiritimati", 2)])
def test_a_play_has_the_groups_own_date_of_the_day_that_it_began(db, zone, day):
    table = tally(create_group("Club", zone))
    Table.objects.update(created_at=datetime.datetime(2024, 3, 2, 4, 30, tzinfo=datetime.UTC))
    tap(table, "finish")
    assert Play.objects.get().date == datetime.date(2024, 3, day)
