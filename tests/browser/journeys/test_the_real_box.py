"""Owning the real box: an empty edition is taught during play, and the next game asks nothing twice."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from assistant.engine.editions import value_at
from assistant.games.voyage.edition import HOUSE
from tests.browser.entering import answer, choose, open_form, press, save
from tests.browser.tables import Laid
from tests.games.guilds import teaching as guilds
from tests.games.saturn import teaching as saturn
from tests.games.shiprace import teaching as shiprace
from tests.games.voyage.teaching import taught

TEACHING = {"shiprace": shiprace, "saturn": saturn, "guilds": guilds}


def replay(game, table, phones):
    """Repeats a taught game. Every answer is tapped in, and gives the taps; a program makes the moves."""
    answers, began = iter(game.answers), sum(phone.taps for phone in phones)
    for version, action in enumerate(game.table.log):
        if action.type != "learn":
            table.act(action.seat, action.type, **action.args)
            continue
        given = next(answers)
        phone = phones[(given.seat or 1) - 1]
        expect(phone("#version")).to_have_value(str(version))
        assert phone.layout_faults() == []
        answer(phone, given.path, given.keys)
    for phone in phones:
        expect(phone(".result-head")).to_contain_text("win")
    assert table.scores() == game.full.scores
    return sum(phone.taps for phone in phones) - began


def seated(phone, table, names):
    return [phone().sit(f"{table.group['url']}?t={table.table['id']}", name) for name in names]


def again(phone, game):
    """From the home page, where last time's players and box are already chosen."""
    phone.menu("End now")
    phone.tap("Another game")
    phone.tap(phone(".tile").filter(has_text=game))
    phone.tap("Start")
    return phone.connected()


def bound_for_u(lay):
    """Ana and Ben are both asked for U's instant income."""
    table = lay("voyage", edition="own", cards="entered")
    for path in ("sides.front.grid", "sides.front.goods"):
        table.act(None, "learn", path=path, value=value_at(HOUSE, path))
    for letter in "UWZ":
        table.act(None, "turn_up", port=letter)
    for seat in (1, 2):
        table.act(seat, "destination", port="U")
    return table


def held(table, good):
    return [sheet["held"][good] for sheet in table.now()["state"]["sheets"]]


def test_a_slip_is_undone_and_the_second_of_two_different_answers_is_refused(phone, lay):
    table = bound_for_u(lay)
    ana, ben = seated(phone, table, ("Ana", "Ben"))
    assert ana.faults() == []
    ana.tap("#answer-2gold")
    assert held(table, "gold") == [2, 2]
    ana.tap("Undo")
    assert held(table, "gold") == [0, 0]
    expect(ben(".ask")).to_contain_text("What is U's instant income?")
    ben.tap("Several")
    ben.tap("#answer-save")
    expect(ben("#notice")).to_contain_text("Nothing is marked yet")
    for key in ("#mark-gold", "#mark-2fruit", "#mark-gold", "#mark-spice"):  # The second tap clears gold.
        ben.tap(key)
    assert ben.faults() == []
    with ana.asleep():
        ben.tap("#answer-save")
        ana.tap("#answer-petan")
        expect(ana("#notice")).to_contain_text("already been entered, with other values: 2 fruit and 1 spice")
    assert (held(table, "fruit"), held(table, "gold"), held(table, "petan")) == ([2, 2], [0, 0], [2, 2])


def test_one_phone_answers_for_every_seat_and_completes_the_totals_of_a_game_ended_early(phone, lay):
    table = bound_for_u(lay)
    [only] = seated(phone, table, ["Ana"])
    only.tap("#chip-2")
    expect(only(".chip[aria-current]")).to_contain_text("Ben")
    for key in ("Exchange", "#pay-petan", "#gain-2points", "#way-1-exchange-1-petan-for-2-points"):
        only.tap(key)
    only.menu("End now")
    expect(only(".finisher .score")).to_have_text(["2+?", "0+?"])
    assert only.faults() == []
    for key in ("#answer-2", "#answer-3"):
        only.tap(key)
    expect(only(".finisher .score")).to_have_text(["5", "3"])


def test_era_of_voyage_is_taught_in_a_first_game_and_its_file_serves_another_group(phone, lay, server):
    names, first = ("Ana", "Ben", "Cy"), taught(seed=0).play()
    table = lay("voyage", names, edition="own", cards="entered", seed=0)
    phones = seated(phone, table, names)
    assert replay(first, table, phones) == first.taps <= 150
    assert "House edition" not in phones[0]("#table").inner_text()
    with phones[0].page.expect_download() as download:
        phones[0].touch("Share your box's file")
    box = json.loads(Path(download.value.path()).read_text("utf-8"))
    assert box == first.table.position.edition | {"name": "Our box"}
    for each in phones:
        each.page.goto("about:blank")

    others = Laid(server, "scorepad")
    others.api(f"/groups/{others.group['id']}/editions", box)
    others.lay("voyage", names, edition="own", cards="entered", seed=1)
    expect(seated(phone, others, names[:1])[0](".ask")).to_contain_text("destination")


@pytest.mark.full
def test_captains_log_is_taught_as_it_goes_on_one_phone(phone):
    only = phone().start("Captain's Log", ["Ana", "Ben", "Cy"], edition="Our box")
    for answered in ("purple", "orange", "grey", "pink", 2, 2, 2):
        only.tap(f"#answer-{answered}")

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
    expect(only(".ask")).to_contain_text("How many does a crew of 6 hire?")
    only.tap("#answer-2")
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


@pytest.mark.parametrize("slug", TEACHING)
def test_a_first_game_takes_at_most_15_taps_to_start_and_the_group_keeps_its_answers(phone, lay, slug):
    names, first = ("Ana", "Ben"), TEACHING[slug].taught(seed=0, players=2).play()
    table = lay(slug, names, edition="own", **first.options)
    assert replay(first, table, seated(phone, table, names)) == first.taps
    assert first.taps_before() <= 15
    _, kept = table.api(f"/groups/{table.group['id']}/editions/{slug}/own")
    assert (first.table.position.edition | {"name": "Our box"}).items() <= kept.items()


def test_shiprace_starts_with_no_form_and_a_slip_at_the_island_is_undone(phone):
    ana = phone().start("ShipRace", ["Ana", "Ben"], edition="Our box")

    def taps(keys):
        for key in keys.split():
            ana.tap(key)
            assert ana.layout_faults() == []

    taps("#save-card #dump #open-sails #sail-2 #mark-wind")
    expect(ana("#chip-1")).to_contain_text("on 7")
    taps("#open-attack #broken_mast-1 #answer-1 #answer-3")
    expect(ana("#chip-1")).to_contain_text("on 4")
    taps("#open-sails #sail-20 #mark-island #answer-20 Undo #mark-island")
    assert ana.faults() == []
    taps("#answer-18")
    expect(ana(".finisher .score")).to_have_text(["22", "0"])

    ana.tap("Rematch")
    ana.connected()
    expect(ana("#mark-island")).to_have_count(0)
    expect(ana(".sails button:visible")).to_have_text(["1", "2", "7", "10", "12", "20", "…"])
    taps("#save-card #dump #sail-2")
    expect(ana(".chip").filter(has_text="15 to go")).to_have_count(1)
    expect(ana(".house")).to_have_count(0)
