"""Setting up and joining, where a script or the browser's history is the subject."""

import pytest
from playwright.sync_api import expect

from tests.browser.shelf_tour import at_set_up, person

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("address", ["/new/scorepad", "/new/scorepad?pad=hearts"])
def test_another_games_name_brings_its_own_pad_even_after_an_adjustment(phone, address):
    ana = phone().open(address)
    expect(ana("[name=time_zone]")).not_to_have_value("")
    ana("#option-name").fill("Hearts")
    expect(ana.page.get_by_label("Hearts pad")).to_be_checked()
    ana("#option-target").fill("50")
    ana("#option-name").fill("Wing")
    assert ana.page.get_by_label("Hearts pad").is_visible() == ("pad=" in address)
    ana("#option-name").fill("Wingspan")
    expect(ana.page.get_by_label("Wingspan pad")).to_be_checked(timeout=2000)
    expect(ana.page.get_by_label("Highest wins")).to_be_checked()
    expect(ana("#option-target")).to_have_value("")


def test_back_passes_through_a_refused_form_and_the_edition_question(phone):
    ana = phone().open("/new/voyage")
    ana.touch("Start")
    expect(ana("#problem")).to_be_visible()
    ana("[name=name]").nth(1).fill("Ben")
    ana.touch("Start")
    ana.touch("House edition")
    expect(ana(".ask")).to_be_visible()
    for heading in ("Your box, or the house edition?", "Who is playing?"):
        ana.page.go_back()
        expect(ana("main")).to_contain_text(heading)


def test_your_name_stays_empty_through_a_visit_to_the_pads(phone):
    ana = phone().open("/new/scorepad")
    ana("#option-name").fill("Hearts")
    expect(ana.page.get_by_label("Hearts pad")).to_be_checked()  # The script has come.
    ana("[name=name]").nth(1).fill("Ben")
    ana.tap("Ready-made pads")
    ana.open("/new/scorepad?pad=azul")
    expect(ana("[name=name]").nth(1)).to_have_value("Ben", timeout=2000)
    expect(ana.page.get_by_label("Your name")).to_have_value("")


def set_up_after(table, phone, **options):
    table.act(None, "abandon")
    ana = phone(**options).open(table.group["url"])
    return ana.open(f"/g/{table.group['id']}/new/scorepad")


def test_seats_are_tapped_moved_and_shuffled_and_keep_their_roles_through_a_detour(phone, lay):
    table = lay("scorepad", ["Ana", "Ben", "Cy"])
    ana = at_set_up(set_up_after(table, phone))
    seats, in_order = ana(".seat bdi"), ana.page.get_by_label("We play in this order")
    expect(seats).to_have_text(["Ana", "Ben", "Cy"])
    ana.touch("Clear")
    expect(in_order).not_to_be_checked()
    for name in ("Cy", "Ben", "Ben"):  # The last takes back a slip.
        ana.touch(person(ana, name))
    ana("[name=name]").first.fill("Di")
    ana("[name=name]").last.fill("an")
    ana.touch(ana(".matches .pill"))
    expect(seats).to_have_text(["Cy", "Di", "Ana"])
    expect(in_order).to_be_checked()

    ana.touch(ana(".seats summary"))
    ana.page.get_by_label("Role or faction of Ana").fill("Pilot")
    ana.touch("Move Ana up")
    expect(seats).to_have_text(["Cy", "Ana", "Di"])
    ana.tap("Ready-made pads")
    ana.tap("Play Azul")
    expect(seats).to_have_text(["Cy", "Ana", "Di"])
    expect(ana.page.get_by_label("Role or faction of Ana")).to_have_value("Pilot")

    ana.touch(ana(".seats summary"))
    ana.page.evaluate("() => { crypto.getRandomValues = (words) => words.fill(5) }")
    ana.touch("Shuffle")
    expect(seats).to_have_text(["Di", "Ana", "Cy"])
    ana.tap("Start")
    ana.connected()
    tables = table.api(f"/groups/{table.group['id']}/tables")[1]["results"]
    assert tables[0]["start"]["players"] == ["Di", "Ana", "Cy"]


def test_without_scripts_last_times_players_keep_their_seats(phone, lay):
    ana = set_up_after(lay("scorepad", ["Cy", "Ana", "Ben"]), phone, java_script_enabled=False)
    person(ana, "Ana").uncheck()
    ana("[name=name]").fill("Di")
    ana.named("Start").tap()
    expect(ana(".scorer bdi")).to_have_text(["Cy", "Ben", "Di"])


def test_back_from_a_table_or_to_a_search_loses_nobody(phone, lay):
    ana = at_set_up(set_up_after(lay("scorepad", ["Ana", "Ben", "Cy"]), phone))
    ana.touch(person(ana, "Ana"))
    ana.tap("Start")
    ana.connected().page.go_back()
    expect(ana(".seat bdi")).to_have_text(["Ben", "Cy"])
    ana.open("/").page.get_by_label("Find a game").fill("azul")
    ana.tap(ana("#found .tile").first)
    expect(ana.page.get_by_label("Azul pad")).to_be_checked()
    ana.page.go_back()
    expect(ana("#found .tile").first).to_contain_text("Azul")


def test_back_keeps_the_same_people_although_the_list_of_regulars_has_changed(phone, lay):
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOP"]
    ana = at_set_up(set_up_after(lay("scorepad", names), phone))
    ana.touch("Clear")
    for name in ("Player C", "Player A"):
        ana.touch(person(ana, name))
    ana("[name=name]").first.fill("Zed")
    ana.tap("Start")
    ana.connected().page.go_back()
    expect(ana(".seat bdi")).to_have_text(["Player C", "Player A", "Zed"], timeout=5000)


def test_typing_another_of_a_pads_names_finds_it(phone, lay):
    table = lay("scorepad")
    pad = {"format": 1, "game": "scorepad", "name": "Orchard", "kind": "rounds", "aliases": ["Obstgärtchen"]}
    assert table.api(f"/groups/{table.group['id']}/pads", pad)[0] == 201
    ana = set_up_after(table, phone)
    ana("#option-name").fill("obstgar")
    expect(ana(".suggestions .pill")).to_have_text(["Orchard"])
    ana("#option-name").fill("Obstgärtchen")
    expect(ana.page.get_by_label("Orchard pad")).to_be_checked()


def test_nudge_me_asks_a_shiprace_guest_who_they_are_and_then_rings(phone, lay):
    table = lay("shiprace")
    ben = phone().open(table.url).connected()
    ben.menu("Nudge me")
    expect(ben(".ask")).to_contain_text("Who are you?", timeout=5000)
    ben.tap("#me-2")
    expect(ben("[data-nudge]")).to_have_attribute("aria-pressed", "true")
    ben.connected()
    table.act(1, "pass")
    expect(ben.page).to_have_title("Your turn · ShipRace · Tableside")


def test_a_result_no_longer_asks_a_guest_who_they_are(phone, lay):
    table = lay("shiprace")
    guest = phone().open(table.url).connected()
    expect(guest("#say-who")).to_be_visible()
    table.act(None, "finish")
    expect(guest("#say-who")).to_be_hidden()
