"""The state kept in memory must always be what the log says."""

import random
from contextlib import suppress

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from assistant.engine import bots, referee
from assistant.engine.errors import Refusal
from assistant.tables import timeline_cache
from assistant.tables.models import Table
from assistant.tables.services import act
from assistant.tables.setup import rematch, rename_player, start_table
from assistant.web.lru import WeightedLRUCache
from tests.tables.tapping import scores, tally, tap

# Nothing is kept until it is committed.
pytestmark = pytest.mark.django_db(transaction=True)


def present(table):
    return timeline_cache.timeline_of(Table.objects.get(id=table.id))


def test_memory_agrees_with_replay_through_moves_and_undos(group):
    table, _ = start_table(group, "voyage", "track", ["Ana", "Ben"], {"seed": 4})
    dice = random.Random(4)
    for number in range(60):
        if dice.random() < 0.25:
            with suppress(Refusal):
                tap(table, "undo", dice.choice([1, 2]))
        else:
            act(table.id, bots.aimless(present(table).position, number).as_json() | {"id": str(number)})
        kept, replayed = present(table), timeline_cache.replayed(table)
        assert (kept.version, kept.position) == (replayed.version, replayed.position)
    assert table.actions.filter(type="undo").exists()


def test_a_late_tap_does_no_more_work_than_an_early_one(group, monkeypatch):
    table, applied, apply = tally(group), [], referee.apply
    monkeypatch.setattr(referee, "apply", lambda *args: applied.append(args) or apply(*args))

    def work():
        applied.clear()
        with CaptureQueriesContext(connection) as queries:
            tap(table, "add", 1, amount=1)
        return len(applied), len(queries)

    assert len({work() for _ in range(30)}) == 1


def test_a_restart_loses_nothing(group):
    table = tally(group)
    tap(table, "add", 1, amount=3)
    timeline_cache.forget_all()
    assert scores(tap(table, "add", 1, amount=4)) == [7, 0]


def test_memory_that_is_behind_the_log_catches_up(group):
    table = tally(group)
    early = tap(table, "add", 1, amount=3)
    tap(table, "add", 2, amount=4)
    timeline_cache.store_on_commit(table, early)
    assert scores(present(table)) == [3, 4]


def test_the_tables_least_lately_played_are_let_go(group, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(timeline_cache, "_kept", WeightedLRUCache(2 * timeline_cache.TABLE_WEIGHT))
    oldest, _, newest = (tally(group) for _ in range(3))
    with django_assert_num_queries(0):
        timeline_cache.timeline_of(newest)
    with django_assert_num_queries(1):
        timeline_cache.timeline_of(oldest)


def test_a_renamed_player_is_renamed_at_the_table(group):
    table = tally(group)
    tap(table, "add", 1, amount=3)
    rename_player(group.players.get(name="Ana"), "Anna")
    assert [(row.name, row.score) for row in present(table).position.result] == [("Anna", 3), ("Ben", 0)]


def test_every_phone_is_given_the_same_rematch_for_those_who_stayed(group):
    table = tally(group, wins="lowest", seed="old")
    tap(table, "join", name="Cy")
    tap(table, "leave", 1)
    tap(table, "finish")
    again = rematch(Table.objects.get())
    assert [seat["name"] for seat in again.seats] == ["Ben", "Cy"]
    assert (again.options["wins"], rematch(table)) == ("lowest", again)
    assert again.options["seed"] != "old"


def with_actions(group, count):
    table = tally(group)
    for _ in range(count):
        tap(table, "add", 1, amount=1)
    return Table.objects.get(id=table.id)


def test_a_log_is_replayed_outside_the_lock_even_if_nothing_can_be_cached(group, monkeypatch):
    monkeypatch.setattr(timeline_cache, "MOST_MISSING", 2)
    table, under_the_lock, apply = with_actions(group, 5), [], referee.apply
    timeline_cache.forget_all()
    monkeypatch.setattr(timeline_cache, "_put", lambda *args: None)
    monkeypatch.setattr(
        referee, "apply", lambda *args: under_the_lock.append(connection.in_atomic_block) or apply(*args)
    )
    assert scores(tap(table, "add", 2, amount=4)) == [5, 4]
    assert under_the_lock == [False] * 5 + [True]


def test_other_tables_evict_neither_a_long_one_nor_one_that_is_being_followed(
    group, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(timeline_cache, "_kept", WeightedLRUCache(timeline_cache.TABLE_WEIGHT))
    monkeypatch.setattr(timeline_cache, "LONG_TABLE", 3)
    long, followed = with_actions(group, 3), with_actions(group, 0)
    with timeline_cache.following(followed.id):
        tap(followed, "add", 1, amount=1)
        tally(group)
        with django_assert_num_queries(0):
            assert [timeline_cache.timeline_of(table).version for table in (long, followed)] == [3, 1]
    tally(group)
    with django_assert_num_queries(2):  # Its edition and its log.
        timeline_cache.timeline_of(followed)
