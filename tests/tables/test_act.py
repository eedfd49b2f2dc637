import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from assistant.engine import referee
from assistant.engine.errors import Refusal, Rejection, Stale
from assistant.groups.access import Permit, Visitor
from assistant.groups.models import Player
from assistant.groups.services import create_group
from assistant.plays.models import Play
from assistant.tables import pubsub, timeline_cache
from assistant.tables.audit import audit
from assistant.tables.models import Action
from assistant.tables.services import act
from assistant.tables.setup import start_table
from tests.tables.tapping import scores, tally, tap

ADD_ONE = {"id": "one", "type": "add", "seat": 1, "args": {"amount": 1}}


def test_an_action_is_logged_with_whose_phone_it_was(group):
    table = tally(group)
    ben = group.players.get(name="Ben")
    act(table.id, ADD_ONE, Visitor("bens-phone", (Permit("invitation", group.id, "", ben.id),)))
    table.refresh_from_db()
    logged = table.actions.get()
    assert (table.version, logged.number, logged.client_id, logged.seat) == (1, 1, "one", 1)
    assert (logged.phone, logged.phone_owner) == ("bens-phone", ben)


def test_the_log_cannot_be_rewritten(group):
    tap(tally(group), "add", 1, amount=1)
    with pytest.raises(TypeError, match="append-only"):
        Action.objects.get().save()


def test_a_repeated_id_is_answered_before_any_other_check(group):
    table = tally(group)
    act(table.id, ADD_ONE)
    tap(table, "undo")
    tap(table, "finish")
    for again in (ADD_ONE, {"id": "one", "type": 7}):
        acted = act(table.id, again)
        assert (acted.applied, acted.timeline.version, scores(acted.timeline)) == (False, 3, [0, 0])


def test_an_id_belongs_to_one_table_and_is_not_used_up_by_a_refusal(group):
    first, second = tally(group), tally(group)
    act(first.id, ADD_ONE)
    with pytest.raises(Refusal):
        act(second.id, {"id": "one", "type": "reopen"})
    assert act(second.id, ADD_ONE).applied


def test_a_move_goes_stale_by_its_own_seats_moves_and_not_by_another_seats(group):
    table, _ = start_table(group, "voyage", "track", ["Ana", "Ben"], {"seed": 1})
    ana, ben = (referee.moves(table.starting_position(), seat)[0].as_json() for seat in (1, 2))
    act(table.id, ana | {"id": "ana"})
    assert act(table.id, ben | {"id": "ben"}).applied
    with pytest.raises(Stale):
        act(table.id, ana | {"id": "ana again"})


def test_a_latecomer_is_one_of_the_groups_players(group):
    table, cy = tally(group), Player.objects.create(group=group, name="Cy")
    arrival = tap(table, "join", name="cy").position.seats[-1]
    assert (arrival.name, arrival.player) == ("Cy", cy.id)
    with pytest.raises(Refusal, match="already has a seat"):
        tap(table, "join", name="Ana")


def test_another_groups_player_is_never_seated(group):
    theirs = Player.objects.create(group=create_group("Others"), name="Secret")
    arrival = tap(tally(group), "join", name="Cy", player=theirs.id).position.seats[-1]
    assert group.players.get(id=arrival.player).name == "Cy"


def test_a_latecomer_who_is_refused_does_not_become_a_player(group):
    table = tally(group)
    tap(table, "finish")
    with pytest.raises(Refusal):
        tap(table, "join", name="Cy")
    assert group.players.count() == 2


@pytest.mark.django_db(transaction=True)
def test_other_phones_are_told_only_after_the_commit(group, monkeypatch):
    table, told = tally(group), []
    monkeypatch.setattr(
        pubsub.hub, "announce", lambda *news: told.append((*news, connection.in_atomic_block))
    )
    act(table.id, ADD_ONE)
    act(table.id, ADD_ONE)
    assert told == [(table.id, 1, False)]


@pytest.mark.django_db(transaction=True)
def test_an_action_whose_play_cannot_be_written_leaves_no_trace(group, monkeypatch):
    def full_disk(*_, **__):
        raise OSError

    table = tally(group)
    monkeypatch.setattr("assistant.plays.services.record", full_disk)
    with pytest.raises(OSError):  # noqa: PT011
        tap(table, "finish")
    table.refresh_from_db()
    assert (table.actions.count(), table.status, timeline_cache.timeline_of(table).version) == (
        0,
        "playing",
        0,
    )


def at_once(phones, work):
    ready = threading.Barrier(phones)

    def phone(number):
        ready.wait()
        try:
            return work(number)
        except Rejection as rejection:
            return rejection.code
        finally:
            connection.close()

    with ThreadPoolExecutor(phones) as pool:
        return list(pool.map(phone, range(phones)))


@pytest.mark.django_db(transaction=True)
def test_taps_made_at_once_all_count_and_their_retries_do_not(group):
    table = tally(group)

    def tapping(phone):
        # Two phones send each id.
        taps = [ADD_ONE | {"id": f"{phone // 2}-{n}", "seat": n % 2 + 1} for n in range(20)]
        return sum(act(table.id, action).applied for action in taps)

    assert sum(at_once(8, tapping)) == 80
    table.refresh_from_db()
    assert scores(timeline_cache.timeline_of(table)) == scores(timeline_cache.replayed(table)) == [40, 40]
    assert list(audit(table)) == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("kind", "args", "refusal", "plays"),
    [("undo", {"action": "one"}, "not_in_log", 0), ("finish", {}, "ended", 1)],
)
def test_of_several_phones_that_press_the_same_button_one_succeeds(group, kind, args, refusal, plays):
    table = tally(group)
    act(table.id, ADD_ONE)
    answers = at_once(4, lambda _: tap(table, kind, **args).version)
    assert (answers.count(2), answers.count(refusal), Play.objects.count()) == (1, 3, plays)
