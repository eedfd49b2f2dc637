"""Who set-up seats, in which order and with which roles, and what of that reaches the play."""

from datetime import timedelta

import pytest
from django.utils import timezone

from assistant.groups.models import Player
from assistant.tables.models import Table
from assistant.tables.seating_plan import Seating
from assistant.tables.setup import rematch, start_table
from tests.pages.browsing import post, visit
from tests.tables.tapping import tap
from tests.transfer import files

CREW = Seating(("Pilot", "", "Medic"), in_order=True)


def ids(group, *names):
    return [group.players.get_or_create(name=name)[0].id for name in names]


def ticked(page):
    return [Player.objects.get(id=player).name for player in page.values("seat")]


def played(group, names, game="Dive", seating=None):
    table, _ = start_table(group, "scorepad", "score", names, {"name": game}, seating=seating)
    tap(table, "finish")
    return table


def seats_of(play):
    return [(seat.name, seat.role) for seat in play.seats.all()]


def test_the_order_and_roles_on_the_form_reach_the_play(host, group):
    ana, ben = ids(group, "Ana", "Ben")
    form = {"player": [ana, ben], "name": ["Cy", ""], "seats_in_order": "on"}
    form |= {"seat": [ben, "name:Cy", "gone", ana], "role": [" Pilot ", "<b>", "Cook", ""]}
    post(host, f"/g/{group.id}/new/scorepad", form)
    tap(group.tables.get(), "finish")
    play = group.plays.get()
    assert (seats_of(play), play.seats_in_order) == ([("Ben", "Pilot"), ("Cy", "<b>"), ("Ana", "")], True)


@pytest.mark.parametrize("more", [{}, {"seats_in_order": "on"}])
def test_names_ticked_with_no_seat_are_in_no_chosen_order(host, group, more):
    post(host, f"/g/{group.id}/new/scorepad", {"player": ids(group, "Ana", "Ben")} | more)
    assert not group.tables.get().seats_in_order


def test_your_name_is_yours_wherever_you_sit(client, db):
    post(client, "/new/scorepad", {"name": ["Ana", "Ben"], "seat": ["name:Ben", "name:Ana"]})
    assert (Table.objects.get().seats[0]["name"], "Not Ana?" in visit(client, "/").text) == ("Ben", True)


def test_a_refused_form_keeps_its_seats_and_roles(host, group):
    [ana] = ids(group, "Ana")
    form = {"player": [ana], "name": ["", "Cy"], "seat": ["name:Cy", ana], "role": ["x" * 61, "Medic"]}
    page = post(host, f"/g/{group.id}/new/scorepad", form)
    assert (page.status, "at most 60 characters" in page.text, group.tables.count()) == (400, True, 0)
    assert (page.values("seat"), page.values("role")) == (form["seat"], form["role"])


def test_a_latecomer_has_no_role_and_leaves_the_order_unchosen(group):
    table, _ = start_table(group, "scorepad", "score", ["Ana", "Ben", "Cy"], seating=CREW)
    tap(table, "join", name="Di")
    tap(table, "finish")
    play = group.plays.get()
    assert ([role for _, role in seats_of(play)], play.seats_in_order) == (["Pilot", "", "Medic", ""], False)


def on_pad(group, pad, *roles):
    names = ["Ana", "Ben", "Cy", "Di", "Eve"][: len(roles)]
    return start_table(group, "scorepad", "score", names, {"pad": pad}, seating=Seating(roles))[0]


def test_roles_from_set_up_fill_the_pads_role_row_where_they_can_be_changed(group):
    table = on_pad(group, "root", "vagabond", "Eyrie Dynasties", "Lizard Cult", "Fan faction", "")
    start = table.starting_position()
    assert start.rules.describe(start.state)["roles"][:4] == [
        "vagabond",
        "eyrie_dynasties",
        "lizard_cult",
        None,
    ]
    tap(table, "score", 2, field="faction", value="marquise_de_cat")
    tap(table, "score", 3, field="faction", value=None)
    tap(table, "score", 5, field="faction", value="keepers_in_iron")
    tap(table, "finish")
    ended_with = ["Vagabond", "Marquise de Cat", "", "Fan faction", "Keepers in Iron"]
    assert [role for _, role in seats_of(group.plays.get())] == ended_with
    table.refresh_from_db()
    assert rematch(table).roles == [*ended_with[:4], ""]


def test_a_role_from_set_up_puts_its_player_in_its_team_also_after_an_export(group):
    table = on_pad(group, "codenames", "Red spymaster", "Red operative", "Blue spymaster", "")
    tap(table, "verdict", 1, won=True)
    tap(table, "finish")
    for each in (group, files.copied(group, "json")):
        seats = each.plays.get(table_id=each.tables.get().id).seats.all()
        assert [(seat.team, seat.winner) for seat in seats] == [("Red", True)] * 2 + [("Blue", False)] * 2


@pytest.mark.parametrize("query", ["game=Root", "pad=root"])
def test_set_up_offers_the_pads_roles_after_those_of_earlier_plays(host, group, query):
    tap(on_pad(group, "root", "Vagabond", "Fan faction"), "finish")
    roles = visit(host, f"/g/{group.id}/new/scorepad?{query}").response.context["roles"]
    assert (roles[:3], roles.count("Vagabond")) == (["Fan faction", "Vagabond", "Marquise de Cat"], 1)


def test_a_running_tables_seating_survives_the_export(group):
    start_table(group, "scorepad", "score", ["Ana", "Ben", "Cy"], seating=CREW)
    other = files.copied(group, "json")
    tap(other.tables.get(), "finish")
    play = other.plays.get()
    assert (seats_of(play), play.seats_in_order) == ([("Ana", "Pilot"), ("Ben", ""), ("Cy", "Medic")], True)


def test_last_times_players_are_seated_as_they_were_with_their_roles_on_offer(host, group):
    played(group, ["Cy", "Ana", "Ben"], seating=CREW)
    page = visit(host, f"/g/{group.id}/new/scorepad?game=Dive")
    assert (ticked(page), page.values("seats_in_order")) == (["Cy", "Ana", "Ben"], [""])
    assert page.response.context["roles"] == ["Medic", "Pilot"]
    assert not visit(host, f"/g/{group.id}/new/scorepad?game=Go").response.context["roles"]


def test_on_another_day_they_are_seated_only_for_the_same_game(host, group):
    played(group, ["Cy", "Ana"])
    assert ticked(visit(host, f"/g/{group.id}/new/shiprace")) == ["Cy", "Ana"]
    Table.objects.update(updated_at=timezone.now() - timedelta(7))
    assert ticked(visit(host, f"/g/{group.id}/new/scorepad?game=dive")) == ["Cy", "Ana"]
    other = visit(host, f"/g/{group.id}/new/shiprace")
    assert (ticked(other), len(other.controls("As last time"))) == ([], 1)


def test_people_at_a_running_table_are_not_ticked_until_they_leave_or_it_is_forgotten(host, group):
    running, _ = start_table(group, "scorepad", "score", ["Ben", "Cy", "Di"])
    played(group, ["Ana", "Ben", "Cy"])
    address = f"/g/{group.id}/new/scorepad"
    assert ticked(visit(host, address)) == ["Ana"]
    tap(running, "leave", 2)
    assert ticked(visit(host, address)) == ["Ana", "Cy"]
    Table.objects.filter(id=running.id).update(updated_at=timezone.now() - timedelta(1))
    assert ticked(visit(host, address)) == ["Ana", "Ben", "Cy"]


def test_a_phone_is_offered_its_own_last_table_of_the_evening(host, group):
    played(group, ["Ana", "Ben"])
    played(group, ["Cy", "Di"], "Go")
    host.post(f"/g/{group.id}/me", {"name": "Ben"})
    assert ticked(visit(host, f"/g/{group.id}/new/scorepad")) == ["Ana", "Ben"]


def test_regulars_come_first_and_the_rest_are_folded_away(host, group):
    ids(group, *(f"Absent {number}" for number in range(20)))
    played(group, ["Zoë", "Yan"])
    Table.objects.update(updated_at=timezone.now() - timedelta(7))
    picker = visit(host, f"/g/{group.id}/new/voyage").response.context["picker"]
    assert {"Yan", "Zoë"} <= {choice.label for choice in picker.regulars}
    assert (len(picker.regulars), len(picker.others)) == (12, 10)


def test_a_printed_sheets_link_learns_no_game_or_role_of_the_groups(holder, group):
    played(group, ["Cy", "Ana", "Ben"], "Private Dive", Seating(("Navigatrix", "", "")))
    assert "Private Dive" not in visit(holder("sheet"), f"/g/{group.id}/new/scorepad").html
    address = f"/g/{group.id}/new/scorepad?game=Private+Dive&player={ids(group, 'Cy')[0]}"
    html = visit(holder("sheet"), address).html
    assert ("Navigatrix" in html, ">Cy<" in html) == (False, False)
