"""Owning the real box: an empty edition is taught during play, and the next game asks nothing twice."""

import json
from pathlib import Path
from statistics import median

import pytest
from playwright.sync_api import expect

from assistant.engine.editions import value_at
from assistant.games.saturn.edition import HOUSE as SATURN
from assistant.games.voyage.edition import HOUSE
from assistant.games.voyage.pieces import GOODS
from tests.browser.entering import choose, confirm, enter_together, open_form, press, save, wanted
from tests.browser.racing import tick
from tests.browser.sailing import CARDS, play_round, turn_up
from tests.browser.tables import Laid


def sail(*phones, rounds=8):
    """Gives the taps that each value took."""
    taps = enter_together(*phones)
    for letters in CARDS[: 1 + rounds]:
        turn_up(letters, *phones)
        taps |= enter_together(*phones)
        play_round(*phones)
    return taps


def again(phone, game):
    """From the home page, where last time's players and box are already chosen."""
    phone.menu("End now")
    phone.tap("Another game")
    phone.tap(phone(".tile").filter(has_text=game))
    phone.tap("Start")
    return phone.connected()


def test_two_phones_teach_a_card_each_at_once_and_the_rematch_asks_for_neither(phone, lay):
    table = lay("voyage", edition="own", cards="entered")
    side = [f"sides.front.{part}" for part in ("grid", "lines", "goods", *(f"tracks.{it}" for it in GOODS))]
    invitation = f"{table.group['url']}?t={table.table['id']}"
    for path in (*side, "ports.A", "ports.Z"):
        table.act(None, "learn", path=path, value=value_at(HOUSE, path))
    ana, ben = (phone().sit(invitation, name) for name in ("Ana", "Ben"))
    turn_up("UWZ", ana, ben)
    assert enter_together(ana, ben) == {"ports.U": 12, "ports.W": 13}  # Taps.
    ana.menu("End now")
    ana.tap("Rematch")
    turn_up("UWZ", ana.connected())
    expect(ana(".ask")).to_contain_text("Pick your destination")


@pytest.mark.full
def test_era_of_voyage_is_taught_once_for_the_next_game_and_for_another_group(phone, server):
    ana = phone().start("Era of Voyage", ["Ana", "Ben"], edition="Our box")
    assert ana.faults() == []
    ana.touch("Invite phones")
    ben = phone().sit(ana("#sheet .url").first.get_attribute("href"), "Ben")
    ana.touch("#sheet [data-close]")
    taps = sail(ana, ben)
    ports = {path: count for path, count in taps.items() if path.startswith("ports")}
    assert sorted(ports) == sorted({f"ports.{letter}" for letter in "A" + "".join(CARDS)})
    assert median(ports.values()) <= 12
    assert taps["sides.front.grid"] + taps["sides.front.lines"] <= 40
    scores = ana(".finisher .score").all_inner_texts()
    assert "House edition" not in ana("#table").inner_text()

    for each in (ana, ben):
        each.tap("Rematch")
        each.connected()
    assert sail(ana, ben, rounds=1) == {}
    ben.page.goto("about:blank")

    ana.open("/").tap("Your boxes")
    ana.tap("Our box")
    assert ana.faults() == []
    with ana.page.expect_download() as download:
        ana.touch("Export")
    file = Path(download.value.path())
    exported = json.loads(file.read_text("utf-8"))
    assert {path: value_at(exported, path) for path in taps} == {path: value_at(HOUSE, path) for path in taps}

    others = Laid(server, "scorepad")
    cy = phone().open(others.group["url"] + f"?t={others.table['id']}").open("/")
    cy.tap("Your boxes")
    cy("#file").set_input_files(file)
    cy.tap("Import")
    cy.open("/").tap(cy(".tile").first)
    cy(".person:has-text('Ana') input").check()  # She and Ben are at a running table, so neither is ticked.
    cy.tap("Start")
    cy.tap("Our box")
    assert sail(cy.connected()) == {}
    assert cy(".finisher .score").all_inner_texts() == scores[:1]


@pytest.mark.full
def test_captains_log_is_taught_as_it_goes_on_one_phone(phone):
    only = phone().start("Captain's Log", ["Ana", "Ben", "Cy"], edition="Our box")
    open_form(only)
    for slot, colour in zip(SATURN["resources"], ("purple", "orange", "grey", "pink"), strict=True):
        choose(only, f"colour-{slot}", colour)
    save(only)
    open_form(only)
    for journey in range(3):
        choose(only, f"journey{journey}", 2)
    save(only)

    def shows(name):
        expect(only(".chip[aria-current]")).to_contain_text(name)

    def ben_gets_a_sixth_crew():
        for control in ("Draw for us", "#first-2", "Play for all"):
            only.tap(control)
        shows("Ben")
        for control in ("Purple", "Neither", "#trade"):
            only.tap(control)
        open_form(only, "#offer")
        press(only, only('.icons:has([name="entry.give"]) [data-icon="cargo-purple"]'))
        press(only, only('.icons:has([name="entry.get"]) [data-icon="astronaut"]'))
        choose(only, "whom", 3)
        save(only)
        shows("Cy")
        expect(only(".ask")).to_contain_text("Ben offers 1 Purple for 1 crew")
        only.tap("Accept")
        shows("Ben")

    ben_gets_a_sixth_crew()
    only.tap("#shield-red")
    expect(only("#notice")).to_contain_text("Ben is 1 Purple short. Rule S12")
    only.tap("Buy nothing")
    open_form(only, "Enter hire for 6 crew")
    choose(only, "gained", 2)
    save(only)
    only.tap("#anomaly-odd")
    open_form(only, "#new-anomaly")
    choose(only, "crew", 3)
    save(only)
    shows("Cy")
    expect(only("#chip-2")).to_contain_text("5 crew")
    only.tap("Undo")
    shows("Ben")
    expect(only("#chip-2")).to_contain_text("8 crew")
    only.tap("#anomaly-odd")
    open_form(only, "#new-anomaly")
    choose(only, "crew", 3)
    save(only)

    again(only, "Captain's Log")
    ben_gets_a_sixth_crew()
    for control in ("Buy nothing", "#anomaly-odd", "#odd-1"):
        only.tap(control)
    shows("Cy")
    expect(only("#chip-2")).to_contain_text("5 crew")


def test_shiprace_is_taught_by_tapping_its_board(phone):
    box = {"spaces": [40], "harbour": [], "extra_wind": [2, 22], "floats": [15, 30], "sails": [2]}
    ana = phone().start("ShipRace", ["Ana", "Ben"], edition="Our box")
    for _ in box:
        expect(ana("#top p")).to_have_text("Setting out")
        path = wanted(ana)
        open_form(ana)
        tick(ana, path, box[path])
        if not box[path]:
            confirm(ana)
        assert (ana.faults() if path in ("floats", "sails") else ana.layout_faults()) == []
        save(ana)

    def sails_on_our_board():
        expect(ana(".sails button")).to_have_text(["1", "2", "7", "10", "12"])
        for control in ("#save-card", "#dump", "#sail-2"):
            ana.tap(control)
        expect(ana("#chip-1")).to_contain_text("33 to go")
        expect(ana(".house")).to_have_count(0)

    sails_on_our_board()
    again(ana, "ShipRace")
    sails_on_our_board()
