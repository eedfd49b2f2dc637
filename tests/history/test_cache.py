"""What is kept in memory must never differ from what the database would give afresh."""

import random

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from assistant.history import cache, stats
from assistant.history.results import Kind, Scope
from assistant.plays.models import Play
from assistant.plays.services import changed, set_deleted
from assistant.web.database import write_transaction
from assistant.web.lru import WeightedLRUCache
from tests.history.diary import march
from tests.tables.tapping import tap


def record(diary):
    [best] = diary.records.values()
    return best.score, best.result.date


def test_ratings_and_records_follow_a_backdated_corrected_ignored_or_deleted_play(diary):
    first, second = diary.write_all("Ana=50* Ben=1", "Ana=2 Ben=50*")
    before = diary.column("rating")
    assert before["Ben"] > before["Ana"]
    assert record(diary) == (50, march(1))

    diary.amend(second, date=march(5, 2020))
    assert diary.column("rating") == {"Ana": before["Ben"], "Ben": before["Ana"]}
    assert record(diary) == (50, march(5, 2020))

    with write_transaction():
        first.seats.filter(number=1).update(score=60)
        changed(diary.group.id)
    assert record(diary) == (60, march(1))

    diary.amend(first, ignored=True)
    assert (diary.column("rating"), record(diary)[0]) == ({"Ben": 1063, "Ana": 958}, 50)
    set_deleted(second, deleted=True)
    assert (diary.rows(), diary.records) == ({}, {})


def test_reopening_a_table_takes_back_its_rating_and_record(diary):
    table = diary.at_a_table({"Ana": 9, "Ben": 5})
    assert diary.column("rating") == {"Ana": 1063, "Ben": 958}
    tap(table, "reopen")
    assert diary.rows() == {}
    tap(table, "score", 1, field="total", value=4)
    tap(table, "finish")
    assert (diary.column("rating"), record(diary)[0]) == ({"Ben": 1063, "Ana": 958}, 5)


def figures(history, scope):
    stats = history.stats(scope)
    players = {
        id: (it.all, it.expected_wins, [(s.number, s.result.id, s.rating, s.streak) for s in it.snapshots()])
        for id, it in stats.players.items()
    }
    bests = {
        key: [(it.score, it.result.id) for it in best.backwards()]
        for key, best in (stats.records | stats.personal_bests).items()
    }
    return stats.plays, stats.plays_by_title, players, bests, set(history.titles)


@pytest.mark.slow
def test_two_processes_that_catch_up_at_different_times_agree_with_a_fresh_one(diary, monkeypatch):
    dice, processes = random.Random(7), [WeightedLRUCache(10_000), WeightedLRUCache(10_000)]
    scopes = [Scope(), Scope().of_title(diary.title().id), Scope(first_day=march(9)), Scope(kind=Kind.SOLO)]
    plays = [diary.write("Ana=1* Ben=0", date=march(1 + day // 2)) for day in range(24)]
    for _ in range(80):
        if dice.random() < 0.4:
            scores = {
                name: dice.randrange(9) for name in dice.sample(["Ana", "Ben", "Cy"], dice.randint(1, 3))
            }
            table = diary.at_a_table(scores, dice.choice(["Rummy", "Whist"]))
            plays.append(Play.objects.get(table_id=table.id))
        else:
            change = dice.choice(
                [{"date": dice.choice([None, march(4), march(20)])}, {"title": diary.title("Whist")}]
                + [{"ignored": flag} for flag in (True, False)]
            )
            diary.amend(dice.choice(dice.choice([plays, plays[-3:]])), alone=dice.random() < 0.7, **change)
        scope, seen = dice.choice(scopes), []
        for memory in (dice.choice(processes), WeightedLRUCache(10_000)):
            monkeypatch.setattr(cache, "_histories", memory)
            seen.append(figures(diary.history, scope))
        assert seen[0] == seen[1]


def test_a_change_that_is_rolled_back_leaves_nothing_behind(diary):
    def tried():
        with transaction.atomic():
            diary.write("Ana* Ben")
            assert diary.column("wins") == {"Ana": 1, "Ben": 0}
            raise InterruptedError

    with pytest.raises(InterruptedError):
        tried()
    diary.write("Ana Ben*")
    assert diary.column("wins") == {"Ben": 1, "Ana": 0}


def test_a_longer_history_costs_no_more_queries_and_a_new_game_no_more_rating(diary, host, monkeypatch):
    rated, rate, costs = [], stats.rate, []
    monkeypatch.setattr(stats, "rate", lambda *args: rated.append(1) or rate(*args))
    of = f"/g/{diary.group.id}"
    for more in (12, 60):
        for _ in range(more):
            diary.write("Ana=2* Ben=1")
        pages = [f"{of}/history", f"{of}/players/{diary.id('Ana')}", f"{of}/games/{diary.title().id}"]
        for page in pages:
            host.get(page)
        rated.clear()
        table = diary.at_a_table({"Ana": 1, "Ben": 2})
        assert rated == []
        with CaptureQueriesContext(connection) as queries:
            assert {host.get(page).status_code for page in (f"/t/{table.id}/records", *pages)} == {200}
        costs.append((len(queries), len(rated)))
    assert costs[0] == costs[1]


def test_the_cache_forgets_what_was_used_longest_ago():
    recent = WeightedLRUCache(10)
    recent.put("a", 1, 4)
    recent.put("b", 2, 4)
    recent.get("a")
    recent.put("c", 3, 4)
    assert recent.items() == [("a", 1), ("c", 3)]
    recent.put("d", 4, 99)
    assert recent.items() == [("d", 4)]
