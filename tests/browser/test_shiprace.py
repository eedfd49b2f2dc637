"""ShipRace on real phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.racing import CREW, caught_up, crowded, mid_race, put
from tests.browser.test_layout import NAMES, enlarge
from tests.sweeps import sweep

SHIPS = """() => {
    const box = (e) => e.getBoundingClientRect(), sea = box(document.querySelector(".sea"));
    const within = (b) => b.left >= sea.left - 1 && b.right <= sea.right + 1
        && b.top >= sea.top - 1 && b.bottom <= sea.bottom + 1;
    return [...document.querySelectorAll(".boat")].map((boat) => {
        const { x, y, width, height } = box(boat.querySelector("text"));
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2).closest(".boat");
        return within(box(boat)) && onTop === boat;
    });
}"""
WATCH_GLIDES = """() => {
    const animate = Element.prototype.animate;
    window.glides = [];
    Element.prototype.animate = function (frames, timing) {
        const running = animate.call(this, frames, timing);
        glides.push([this.id, frames.length, running.playState]);
        return running;
    };
}"""


def test_what_is_ruled_out_says_why_and_a_half_made_attack_survives_it(phone, lay):
    table = mid_race(lay("shiprace", CREW[:3]))
    ana = phone().open(table.url).connected()
    for control in ("#open-attack", "#open-typhoon", "#typhoon-2"):
        ana.tap(control)
    expect(ana("#notice")).to_contain_text("Ben is already under attack: Pirates. Rule R8")
    assert ana.faults() == []
    ana.tap("#typhoon-3")
    expect(ana("#news")).to_have_text("Ana played Typhoon on Zoë")
    ana.tap("#undo")
    expect(ana(".ask")).to_contain_text("Ana's turn")


def test_a_double_tap_on_attack_plays_no_card(phone, lay):
    table = lay("shiprace")
    put(table, 2, space=20)
    ana = phone().open(table.url).connected()
    box = ana("#open-attack").bounding_box()
    ana.double_tap(box["x"] + 20, box["y"] + 20, 120)
    ana.settle()
    expect(ana("#shark-2")).to_be_visible()
    assert table.now()["version"] == 1


@pytest.mark.parametrize(
    ("motion", "glides"), [("no-preference", [["ship-1", 9, "running"]]), ("reduce", [])]
)
def test_a_ship_glides_space_by_space_unless_motion_is_reduced(phone, lay, motion, glides):
    table = mid_race(lay("shiprace", CREW[:3]))
    watcher = phone(reduced_motion=motion).open(table.url).connected()
    watcher.page.evaluate(WATCH_GLIDES)
    table.act(1, "sail", knots=3)  # From 44 to Extra Wind on 47, and on to 52.
    caught_up(watcher, table)
    assert watcher.page.evaluate("glides") == glides


@pytest.mark.parametrize("spaces", sweep([20, 75, 150], [150]))
def test_any_board_fits_with_eight_ships_together(phone, lay, spaces):
    table = lay("shiprace", CREW, friendly=True)
    ana = phone().open(table.url).connected()
    assert ana.page.evaluate(SHIPS) == [True] * 8
    screen = phone(viewport={"width": 1280, "height": 720}, is_mobile=False)
    screen.open(ana.link("Big screen")).connected()
    with ana.asleep(), screen.asleep():
        crowded(table, spaces).act(None, "correct", field="edition.sails", value=list(range(1, 15)))
    for each in (ana, screen):
        caught_up(each, table)
        assert each.page.evaluate(SHIPS) == [True] * 8
        assert (each.needs_scrolling(), each.layout_faults()) == ([], [])
    for control in ("#open-attack", "#open-seasick"):
        ana.touch(control)
        assert (ana.needs_scrolling(), ana.layout_faults()) == ([], [])


@pytest.mark.parametrize("scale", sweep([100, 200], [200]))
def test_awkward_names_and_large_text_break_nothing(phone, lay, scale):
    table = lay("shiprace", NAMES)
    put(table, 4, space=20, wind="yes")
    put(table, 5, space=21, turn=5)
    ana = phone().open(table.url).connected()
    enlarge(ana, scale)
    for control in ("#open-attack", "#open-shark", "#shark-4"):
        assert ana.layout_faults() == []
        ana.tap(control)
    expect(ana("#ship-race")).to_be_in_viewport(ratio=1)
    assert ana.layout_faults() == []
    with ana.asleep():
        table.let_bots_play()
    ana.touch(".recap summary")
    assert ana.layout_faults() == []


def test_a_phone_on_its_side_has_every_control_in_reach(phone, lay):
    ana = phone(viewport={"width": 740, "height": 360}).open(mid_race(lay("shiprace", CREW[:4])).url)
    assert (ana.connected().needs_scrolling(), ana.layout_faults()) == ([], [])
    for control in ("#sail-1", "#dump", "#undo"):
        expect(ana(control)).to_be_in_viewport(ratio=1)


def test_the_rules_and_score_only_are_accessible(phone, lay):
    ana = phone().open("/rules/shiprace")
    assert ana.faults() == []
    ana.open(lay("shiprace", mode="score").url).connected()
    ana.tap("#cell-2-place")
    ana.type(["1", "Close"])
    ana.settle()
    assert ana.faults() == []
    ana.tap("Finish game")
    ana.tap("Finish anyway")
    expect(ana(".result-head h2")).to_have_text("Ben wins the race")


def test_the_table_first_loads_in_fifty_kilobytes(phone, lay):
    table = crowded(lay("shiprace", CREW, friendly=True), 150)
    sizes = phone().first_load(table.url)
    assert len(sizes) > 10
    assert sum(sizes) <= 50_000
