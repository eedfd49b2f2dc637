"""Six people play a long Captain's Log, and then Carrrds and Space Guilds. Ana and Ben hold the phones."""

from statistics import median

import pytest
from playwright.sync_api import expect

from assistant.games.saturn.rules.state import Ring, Step
from tests.browser import guilds_tour
from tests.browser.entering import choose, open_form, press, save
from tests.browser.hunting import give
from tests.browser.racing import caught_up
from tests.browser.saturn_tour import SIX, put
from tests.browser.tables import Begun

# Each captain's first turn.
FIRST_ROUND = [
    "#land-red Neither #shield-red #anomaly-red #anomaly-red-1",
    "#land-blue Neither Buy #anomaly-blue #anomaly-blue-2 #pay-2",
    "#land-green #everyone Buy #anomaly-yellow #anomaly-yellow-1",
    "#land-red #give-card #give-card-green-1 Buy #anomaly-red #anomaly-red-1 #pay-1",
    "#land-yellow #steal #steal-4 Buy #anomaly-blue #anomaly-blue-3",
    "#land-blue Neither #shield-blue #anomaly-green #anomaly-green-4 #pay-1",
]
EVENT_AND_DISCARD = "#land-red #take-crew #take-crew-3 Buy #anomaly-blue #anomaly-blue-1 #pay-2 #discard-all"
COLOURS = ("red", "blue", "green", "yellow")
HOLDERS = {1: "yellow orange black brown", 2: "purple pink green", 3: "red", 4: "white", 5: "blue", 6: "grey"}


def play(phone, controls, *, examine=False):
    """Gives the number of taps, none of which may need scrolling."""
    before = phone.taps
    for control in controls.split():
        assert phone.needs_scrolling() == [], control
        assert not examine or phone.faults() == [], control
        phone.tap(control)
    return phone.taps - before


def holding(table, seat, crew, **cards):
    put(table, seat, crew=crew, **{f"cards_{colour}": cards.get(colour, 0) for colour in COLOURS})


def test_a_turn_with_a_gift_and_a_discard_takes_eight_taps(phone, lay):
    table = lay("saturn", SIX)
    table.act(None, "draw_tokens")
    table.act(None, "first", captain=1)
    holding(table, 1, 5, red=6, blue=5, green=2, yellow=1)
    ana = phone().sit(table.url, "Ana")
    turn = "#land-red #give-card #give-card-yellow-6 Buy #anomaly-blue #anomaly-blue-1 #pay-2 #discard-all"
    assert play(ana, turn, examine=True) == 8
    expect(ana("#top p")).to_have_text("Ben's turn")


def set_out(phone, server):
    ana = phone().open("/")
    ana.tap("Captain's Log")
    for number, name in enumerate(SIX):
        ana("[name=name]").nth(number).fill(name)
    ana.touch(ana("summary").filter(has_text="More options"))
    ana.page.get_by_label("The victim names it").tap()  # Which leaves nothing to the table's own chance.
    ana.tap("Start")
    ana.tap("House edition")
    table = Begun(server, ana.connected())
    ben = phone(color_scheme="dark").sit(ana.link("Join the group"), "Ben")
    for colour in COLOURS * 3:
        table.act(None, "token", colour=colour)
    caught_up(ana, table)
    ana.tap("#first-1")
    return table, ana, ben


def ordinary_turns(table, ana, ben):
    taps = [play(ana, FIRST_ROUND[0])]
    expect(ana(".ask")).to_have_text("Ben has to roll and move.")  # With no mark of Ana's beside it.
    caught_up(ben, table)
    taps.append(play(ben, FIRST_ROUND[1], examine=True))  # test_saturn.py examines the light screens.
    caught_up(ana, table)
    ana.tap("Play for all")
    for name, turn in zip(SIX[2:], FIRST_ROUND[2:], strict=True):
        expect(ana("#top p")).to_have_text(f"{name}'s turn")
        expect(ana(".chip[aria-current]")).to_contain_text(name)
        taps.append(play(ana, turn))
    expect(ana("#top p")).to_have_text("Ana's turn")
    assert max(taps) <= 8
    assert median(taps) <= 6

    holding(table, 1, 5, red=7, blue=5)
    caught_up(ana, table)
    assert play(ana, EVENT_AND_DISCARD) <= 8
    expect(ana("#top p")).to_have_text("Ben's turn")
    ana.tap("#chip-1")


def a_trade_and_a_crash(table, ana, ben):
    holding(table, 2, 2)
    caught_up(ben, table)
    play(ben, "#land-green Neither #trade")
    open_form(ben, "#offer")
    press(ben, ben('.icons:has([name="entry.give"]) [data-icon="astronaut"]'))
    press(ben, ben('.icons:has([name="entry.get"]) [data-icon="cargo-red"]'))
    choose(ben, "whom", 1)
    save(ben)
    expect(ana(".ask")).to_contain_text("Ben offers 1 crew for 1 Fuel")
    ana.tap("Accept")
    caught_up(ben, table)
    play(ben, "#shield-red #anomaly-blue #anomaly-blue-4")
    for each in (ana, ben):
        expect(each("#news")).to_contain_text("Ben crashed")
    crashed = table.now()["state"]["captains"][1]
    assert (crashed["rockets_lost"], crashed["stock"]["crew"]) == (1, 5)


def a_late_correction(table, ana, ben):
    """The box holds a rocket that the phone has as lost."""
    lost = table.now()["state"]["captains"][1]["rockets_lost"]
    ben.menu("Correct")
    open_form(ben, "Rockets")
    choose(ben, "value", 0)
    save(ben)
    expect(ana("#news")).to_contain_text(f"Corrected for Ben: Rockets lost, from {lost} to 0")


def a_survival_contest(table, ana, ben):
    for seat, each in ((1, ana), (2, ben)):
        holding(table, seat, 2, red=1, blue=1, green=1, yellow=2)
        put(table, seat, rockets=0, shields_red=0, ring="inner", turn=seat, step="trade")
        caught_up(each, table)
        each.tap("#travel")
    for seat in (3, 4, 5, 6):
        table.act(seat, "pass")
    for each, cost in ((ben, 1), (ana, 1), (ben, 1)):
        caught_up(each, table)
        expect(each(".ask")).to_contain_text("Survival contest")
        play(each, f"#anomaly-red #anomaly-red-{cost}")
    for each in (ana, ben):
        expect(each(".result-head h2")).to_contain_text("Ana")
        expect(each(".finisher.winner bdi")).to_have_text(["Ana", "Ben"])
        expect(each(".finisher.winner .place")).to_have_text(["Place 1", "Place 2"])


def on_to(game, ana, ben, *answers):
    """The players are already chosen. Ben is offered the new game where he is."""
    for control in ("Another game", ana(".tile").filter(has_text=game), "Start", *answers):
        ana.tap(control)
    ben.tap(f"Join {game}")
    for each in (ana, ben):
        expect(each.connected()("#top h1")).to_have_text(game)
        expect(each(".chip")).to_have_count(6)


def carrrds(ana, ben):
    assert "house" not in ana("body").inner_text().lower()
    assert ana.faults() == []
    ana.taps = 0
    for seat, colours in HOLDERS.items():
        for colour in colours.split():
            give(ana, colour, seat)
    assert ana.taps == 2 * 11
    for each in (ana, ben):
        expect(each(".result-head h2")).to_have_text("Ana wins with 13 coins")


def space_guilds(table, ana, ben):
    guilds_tour.put(table, 1, "whistlers_luck", "fore_gun", damage=0)
    caught_up(ana, table)
    play(ana, "Seat #collect-3 #combat #aim-dreamers_way #by-red #join-whistlers_luck #join-money_pit")
    expect(ben(".sum")).to_contain_text("4+2")
    ben.tap("#join-moore_trouble")
    for each in (ana, ben):
        expect(each(".sum b")).to_have_text(["6", "−", "3", "=", "3"])
        expect(each(".outcome")).to_have_text("Dreamer's Way takes 1 damage.")
    play(ana, "#attack-extra #attack-extra-8")
    expect(ana(".outcome")).to_have_text("Dreamer's Way takes 5 damage.")
    assert play(ana, "#fire") == 1
    expect(ben(".ship").first).to_contain_text("5/8 · band 1")
    expect(ben(".rival bdi")).to_have_text(["Ana"])
    assert ben.needs_scrolling() == []
    ana.tap("#collect-1")
    expect(ana("#notice")).to_contain_text("too late for collecting")
    play(ana, "#ship-money_pit #money_pit-aft_gun #end-turn")
    expect(ben("#chip-1 b")).to_have_text("1")
    ben.menu("End play")
    for seat in (3, 4, 5, 6):
        table.act(seat, "close_manifest")
    for each, value in ((ana, 20), (ben, 13)):
        caught_up(each, table)
        play(each, f"#card-{value} That")
    expect(ana(".result-head h2")).to_have_text("Ana wins with 20")


@pytest.mark.full
def test_a_long_night(phone, server):
    table, ana, ben = set_out(phone, server)
    ordinary_turns(table, ana, ben)
    a_trade_and_a_crash(table, ana, ben)
    for each in (ana, ben):
        each.page.goto("about:blank")
    table.let_bots_play(
        lambda at: at.state.now is Step.LAND and any(each.ring is Ring.INNER for each in at.state.captains)
    )
    assert table.now()["version"] > 100
    for each in (ana, ben):
        each.open(table.path).connected()
    a_late_correction(table, ana, ben)
    a_survival_contest(table, ana, ben)
    on_to("Carrrds", ana, ben)
    carrrds(ana, ben)
    on_to("Space Guilds", ana, ben, "House edition")
    space_guilds(Begun(server, ana), ana, ben)
