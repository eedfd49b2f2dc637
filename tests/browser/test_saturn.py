"""Captain's Log on phones. The game's bot says what happens, and it is tapped in as a player would."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import expect

from assistant.engine import bots, shapes
from assistant.games.saturn.edition import HOUSE
from assistant.games.saturn.rules import anomalies
from assistant.games.saturn.rules.state import Ring, Step
from tests.browser import saturn_tour
from tests.browser.entering import choose, open_form, press, save
from tests.browser.saturn_tour import put
from tests.games.saturn.table import GAME, Table

SHORT_GAME = 30  # A seed with which the bots soon finish.


def controls(race, action):
    """What to tap for the move, at a table of two."""
    move = GAME.read_move(action)
    match action.type:
        case "land":
            return [f"#land-{move.colour}"]
        case "first":
            return [f"#first-{move.captain}"]
        case "event":
            return ["#" + move.event.replace("_", "-")]
        case "steal":
            return ["#steal" if race.now is Step.EVENT else f"#steal-{move.target}"]
        case "hand_over":
            return [f"#hand-{move.colour}"]
        case "buy_generator" | "buy_shield":
            return [f"#{move.device}-{move.colour}"]
        case "travel":
            return ["#travel"]
        case "anomaly":
            [(colour, cost)] = move.card.colours
            return [f"#anomaly-{colour}", f"#anomaly-{colour}-{cost}"]
        case "pay":
            return [f"#pay-{anomalies.payments(race).index(move) + 1}"]
        case "forfeit":
            return [f"#forfeit-{move.device}-{move.colour}"]
        case "discard":
            return ["#discard-all" if move.cards.total > 1 else f"#discard-{move.cards.colours[0]}"]
    return ["#prompt .actions .primary"]


def test_two_phones_play_a_game_to_its_end_in_few_taps(phone, lay):
    table = lay("saturn", seed=SHORT_GAME)
    phones = {1: phone().sit(table.url, "Ana"), 2: phone(color_scheme="dark").sit(table.url, "Ben")}
    position = Table(document=HOUSE, seed=SHORT_GAME).position
    taps, unusual, examined = defaultdict(int), set(), set()
    for version, (action, after) in enumerate(bots.play_out(position, bots.sensible, SHORT_GAME)):
        race, ours = position.state, phones[action.seat]
        expect(ours("#version")).to_have_value(str(version))
        assert ours.needs_scrolling() == []
        if action.seat == 2 and race.now not in examined:  # The tour below examines the light screens.
            examined.add(race.now)
            assert ours.faults() == []
        before = ours.taps
        for control in controls(race, action):
            ours.tap(control)
        if race.step is not Step.FIRST:
            taps[race.turns.number] += ours.taps - before
        if after.state.captain(race.turns.seat).ring > Ring.OUTER or race.mover.ring > Ring.OUTER:
            unusual.add(race.turns.number)
        position = after

    outer = [count for turn, count in taps.items() if turn not in unusual]
    print(f"Outer-ring turns took {outer} taps; all turns, {list(taps.values())}.")
    assert len(outer) >= 6
    assert max(outer) <= 8
    assert median(outer) <= 6
    assert table.now()["state"]["captains"] == shapes.write_in_full(position.state.captains)
    for each in phones.values():
        expect(each(".result-head h2")).to_have_text(
            GAME.headline(sorted(position.result, key=lambda r: r.place))
        )


def test_every_kind_of_screen_fits_six_captains(phone, server):
    ana = phone()
    for name in saturn_tour.at_the_table(ana, server):
        assert ana.faults() == [], name
        assert name == "result" or ana.needs_scrolling() == [], name
        assert name == "result" or ana("#chips").evaluate("(e) => e.scrollHeight <= e.clientHeight"), name
    for name in saturn_tour.big_screen(ana, server, 3):
        assert (ana.faults(), ana.needs_scrolling()) == ([], []), name


def test_one_phone_serves_the_table_and_learns_the_box_as_it_goes(phone):
    only = phone().start("Captain's Log", ["Ana", "Ben", "Cy"], edition="Our box")
    open_form(only)
    for slot, colour in zip(HOUSE["resources"], ("purple", "orange", "grey", "pink"), strict=True):
        choose(only, f"colour-{slot}", colour)
    save(only)
    open_form(only)
    for journey in range(3):
        choose(only, f"journey{journey}", 2)
    save(only)
    for control in ("Draw for us", "#first-2", "Play for all"):
        only.tap(control)

    def shows(name):
        expect(only(".chip[aria-current]")).to_contain_text(name)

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
    only.tap("#anomaly-odd")
    only.tap("#odd-1")
    shows("Cy")
    expect(only("#chip-2")).to_contain_text("5 crew")
    only.tap("Undo")
    shows("Ben")
    expect(only("#chip-2")).to_contain_text("8 crew")


def test_its_page_first_loads_in_sixty_kilobytes(phone, lay):
    table = lay("saturn", saturn_tour.SIX)
    table.act(1, "draw_tokens")
    table.act(1, "first", captain=1)
    put(table, 1, cards_red=6, cards_blue=3, step="event")
    sizes = phone().first_load(f"{table.url}?seat=1")
    assert len(sizes) > 10
    assert sum(sizes) <= 60_000
