"""A phone says who it is once, and is never taken for somebody else."""

import pytest
from django.test import Client

from assistant.engine import limits
from assistant.groups.links import link_for
from assistant.groups.models import Grant
from assistant.tables.setup import start_table
from tests.pages.browsing import visit
from tests.tables.tapping import tap


def seat_on(page):
    return page.response.context["frame"].viewer.seat


def by_code(group):
    return visit(Client(), "/join").tap("Join", {"code": link_for(group.id, "invitation").code})


def as_guest(table):
    return visit(Client(), link_for(table.group_id, "guest", table.id).path)


@pytest.mark.parametrize("game", ["shiprace", "carrrds", "scorepad"])
def test_the_invitation_asks_who_it_is_on_a_shared_board_too(group, game):
    table, _ = start_table(group, game, "score" if game == "scorepad" else "track", ["Ana", "Ben", "Cy"])
    phone, invitation = Client(), f"{link_for(group.id, 'invitation').path}?t={table.id}"
    asked = visit(phone, invitation)
    assert "<b>Who are you?</b>" in asked.html
    assert seat_on(asked.tap("Not listed").tap("Sit down", {"name": "Di"})) == 4
    assert visit(phone, invitation).address == table.get_absolute_url()


def test_a_shiprace_guest_says_who_they_are_and_is_told_when_it_is_their_turn(group):
    table, _ = start_table(group, "shiprace", "track", ["Ana", "Ben"])
    asked = as_guest(table).tap("Who are you?")
    asked.phone.post(f"/t/{table.id}/sit", {"me": asked.controls("*Ben")[-1].attrs["value"]})
    tap(table, "pass", 1)
    page = visit(asked.phone, table.get_absolute_url())
    assert ("data-due" in page.html, page.controls("*Who are you?*")) == (True, [])


@pytest.mark.parametrize("has_group", [False, True])
def test_a_host_who_gives_no_name_does_not_become_the_first_friend(client, host, group, has_group):
    phone, address = (host, f"/g/{group.id}/new/voyage") if has_group else (client, "/new/voyage")
    page = visit(phone, address).tap("Start", {"name": ["", "Ben", "Cy"]}).tap("House edition*")
    assert (seat_on(page), Grant.objects.exclude(player=None).count()) == (None, 0)


def test_a_refused_set_up_leaves_your_name_empty(client, db):
    page = visit(client, "/new/scorepad").tap("Start", {"name": [" ", "Ben", "ben"]})
    assert page.values("name")[:2] == [" ", "Ben"]


def pick(page, name):
    """Taps the name itself, and not the chip that only shows that seat."""
    return page.submit(page.controls(f"*{name}")[-1])


WAYS = {
    "at the table": lambda table: pick(as_guest(table), "Ben"),
    "in the group": lambda table: by_code(table.group).tap("Ben"),
    "typed": lambda table: by_code(table.group).tap("Join", {"name": "ben"}),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_name_that_another_phone_holds_is_taken_only_after_a_warning(table, way):
    first = WAYS[way](table)
    assert seat_on(first) == 2
    warning = WAYS[way](table).reloaded()
    assert "Another phone is already <bdi>Ben</bdi>" in warning.html
    assert "Who are you?" in warning.tap("Pick again").html
    assert Grant.objects.exclude(player=None).count() == 1
    assert seat_on(warning.tap("That is me too")) == 2
    assert first.phone.post(f"/t/{table.id}/sit", {"me": 2}).url == table.get_absolute_url()


def test_a_latecomer_is_warned_of_a_name_that_another_phone_holds(group, table):
    by_code(group).tap("Join", {"name": "Cy"})
    warning = as_guest(table).tap("Not listed").tap("Sit down", {"name": "cy"}).reloaded()
    assert "Another phone is already <bdi>Cy</bdi>" in warning.html
    assert seat_on(warning.tap("That is me too")) == 3


@pytest.mark.parametrize("game", ["voyage", "shiprace"])
def test_somebody_who_joins_by_code_and_name_sits_down_in_one_tap(group, game):
    table, _ = start_table(group, game, "track", ["Ana", "Ben"])
    page = by_code(group).tap("Join", {"name": "Dev"})
    assert "Who are you?" not in page.html
    assert [seat_on(page.tap("Join as Dev")) for _ in range(2)] == [3, 3]
    assert table.actions.count() == 1


def test_somebody_who_was_added_late_lands_at_their_table(group, table):
    tap(table, "join", name="Dev")
    assert seat_on(by_code(group).tap("Dev")) == 3


def test_a_full_table_offers_no_seat(group):
    table, _ = start_table(group, "voyage", "track", [f"P{n}" for n in range(limits.PLAYERS)])
    page = visit(by_code(group).tap("Join", {"name": "Dev"}).phone, table.get_absolute_url())
    assert ("you are not in this game." in page.html, page.controls("*Join as*")) == (True, [])
