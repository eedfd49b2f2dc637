"""What a guest or a sheet's holder can change and see, and for how long."""

import json
import re
from datetime import timedelta

import pytest
from django.test import Client

from assistant.groups.links import link_for
from assistant.groups.models import new_secret
from assistant.plays.models import Play
from assistant.tables.models import Table
from assistant.tables.setup import rematch, start_table
from tests.guards.filling import age
from tests.pages.browsing import visit
from tests.tables.tapping import tap

A_MONTH = timedelta(days=40)
CLOSED = "Guests can no longer change this game"
FROM_SCRIPT = {"HX-Request": "true"}


def send(phone, table, kind, action_id=None, headers=None, **action):
    form = {"id": action_id or new_secret(), "action": json.dumps({"type": kind, **action})}
    return phone.post(f"/t/{table.id}/act", form, headers=headers)


def score(phone, table, value, **more):
    return send(phone, table, "score", seat=1, args={"field": "total", "value": value}, **more)


def started_from_a_sheet(phone, group, *names):
    address = phone.post(f"/g/{group.id}/new/scorepad", {"name": names, "mode": "score"}).url
    return Table.objects.get(id=address.split("/")[2])


@pytest.fixture
def finished(pad):
    tap(pad, "score", 1, field="total", value=7)
    tap(pad, "finish")
    return pad


def test_a_guest_mends_a_result_that_evening(holder, finished):
    age(timedelta(hours=5, minutes=59))
    guest = holder("guest", finished)
    visit(guest, finished.get_absolute_url()).tap("Reopen")
    send(guest, finished, "score", seat=2, args={"field": "total", "value": 9})
    send(guest, finished, "finish")
    assert Play.objects.standing().get().seats.get(winner=True).name == "Ben"


@pytest.mark.parametrize("kind", ["reopen", "undo"])
def test_afterwards_a_guest_is_refused_and_a_member_is_not(holder, finished, kind):
    age(timedelta(hours=6, minutes=1))
    answer = send(holder("guest", finished), finished, kind)
    assert (answer.status_code, Play.objects.standing().count()) == (403, 1)
    assert CLOSED in answer.text
    assert send(holder("invitation"), finished, kind).status_code == 303


@pytest.mark.parametrize("reopened", ["that evening", "just now"])
def test_an_old_game_that_was_reopened_stays_closed_to_guests(holder, finished, reopened):
    if reopened == "that evening":
        send(holder("guest", finished), finished, "reopen")
    age(A_MONTH)
    if reopened == "just now":
        send(holder("invitation"), finished, "reopen")
    guest = holder("guest", finished)
    assert Table.objects.get().status == "playing"
    assert [score(guest, finished, 99).status_code, send(guest, finished, "finish").status_code] == [403, 403]
    assert "Guests can now only look at this game." in visit(guest, finished.get_absolute_url()).text


def test_guests_play_on_when_a_member_undoes_the_end_of_a_long_game(holder, pad):
    guest = holder("guest", pad)
    age(timedelta(hours=8))
    send(guest, pad, "finish")
    send(holder("invitation"), pad, "undo")
    assert score(guest, pad, 7).status_code == 303


def test_an_old_guest_link_shows_the_result_and_prints_it(finished):
    age(A_MONTH)
    page = visit(Client(), link_for(finished.group_id, "guest", finished.id).path)
    assert "Ana wins" in page.text
    assert "Guests can now only look at this game." in page.text
    assert "big-screen" not in page.html
    assert not any(page.controls(name) for name in ("Reopen", "Undo", "Rematch", "Invite"))
    assert page.tap("Print").address == f"/t/{finished.id}/print"


def test_late_taps_reach_a_game_that_is_still_running(holder, pad):
    guest = holder("guest", pad)
    age(A_MONTH)
    assert score(guest, pad, 7, headers=FROM_SCRIPT).status_code == 200
    for _ in range(2):  # The first answer was lost.
        assert send(guest, pad, "finish", "last", FROM_SCRIPT).status_code == 200
    assert Play.objects.standing().get().seats.get(winner=True).score == 7


def test_a_tap_that_comes_too_late_gets_a_screen_with_the_reason(holder, finished):
    guest = holder("guest", finished)
    age(A_MONTH)
    answer = score(guest, finished, 9, headers=FROM_SCRIPT)
    assert answer.status_code == 409  # The outbox would send it for ever after a 403.
    assert CLOSED in answer.context["problem"].message


def test_a_replaced_sheet_link_lets_a_game_finish_and_adds_no_more(host, holder, group):
    phone = holder("sheet")
    done, running = (started_from_a_sheet(phone, group, name) for name in ("Cy", "Dee"))
    send(phone, done, "finish")
    host.post(f"/g/{group.id}/links/sheet/replace")
    assert send(phone, done, "reopen").status_code == 403
    assert [score(phone, running, 3).status_code, send(phone, running, "finish").status_code] == [303, 303]
    for table in (done, running):
        for each in (phone, holder("guest", table)):
            assert each.post(f"/t/{table.id}/rematch").status_code == 403
    again = rematch(done)
    phone.post(f"/t/{done.id}/next")
    assert phone.get(again.get_absolute_url()).status_code == 404


def test_a_replaced_sheet_link_also_stops_rematches_that_a_friend_went_on_to(host, holder, group):
    first = started_from_a_sheet(holder("sheet"), group, "Cy")
    friend = holder("guest", first)
    second = friend.post(f"/t/{first.id}/rematch").url
    third = friend.post(f"{second}rematch").url
    host.post(f"/g/{group.id}/links/sheet/replace")
    assert friend.post(f"{third}rematch").status_code == 403


def test_a_replaced_sheet_link_leaves_the_guests_of_members_alone(host, holder, group, finished):
    for link in (link_for(group.id, "sheet"), link_for(group.id, "guest", finished.id)):
        host.get(link.path)
    guest = holder("guest", finished)
    host.post(f"/g/{group.id}/links/sheet/replace")
    assert guest.post(f"/t/{finished.id}/rematch").status_code == 302


def test_a_sheet_offers_only_the_people_of_this_phones_own_tables(holder, group, pad):
    phone, address = holder("sheet"), f"/g/{group.id}/new/scorepad"
    own = started_from_a_sheet(phone, group, "ana", "Cy")
    tap(own, "abandon")
    start_table(group, "scorepad", "score", ["Ben", "Zenobia"])
    page = visit(phone, address)
    assert page.values("player") == [seat["player"] for seat in own.seats]
    assert own.seats[0] == pad.seats[0]
    for html in (page.html, phone.post(address, {"mode": "score"}).text):
        assert "Ben" not in html
        assert "Zenobia" not in html


def test_a_result_shows_a_guest_no_figure_from_another_table(holder, finished):
    table = finished
    for value in (81, 82, 95):
        table = rematch(table)
        tap(table, "score", 1, field="total", value=value)
        tap(table, "score", 2, field="total", value=1)
        tap(table, "finish")
    member, guest = (
        visit(phone, table.get_absolute_url()).tap("See what this game changed").text
        for phone in (holder("invitation"), holder("guest", table))
    )
    assert "It was 82" in member
    assert "in a row" in member
    assert "New record: 95 by Ana" in guest
    assert set(re.findall(r"\d+", guest)) == {"95"}
