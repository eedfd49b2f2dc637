"""Nothing that a player must read is broken in two, cut short, tiny, or told apart by a colour used twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.holding import READING_FAULTS

EIGHT = ["Max", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Ana"]
LONG_NAME = "Bartholomew Featherstonehaugh"
CUT_SHORT = "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
SHOWS_WORDS = """(element, words) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode() && !texts.currentNode.data.includes(words));
    const text = texts.currentNode, at = text.data.indexOf(words);
    range.setStart(text, at);
    range.setEnd(text, at + words.length);
    return range.getBoundingClientRect().right <= text.parentElement.getBoundingClientRect().right + 1;
}"""


@pytest.mark.parametrize(
    ("game", "options", "field", "figures"),
    [
        ("voyage", {}, "investment", [1000, 50, 70, 123456]),  # With the titles Legendary and Celebrated.
        ("scorepad", {"pad": "rounds"}, "1", [1000, -2500, 12500, 7, 100000, 12.25]),
        ("scorepad", {"pad": "wingspan"}, "birds", [1000, 12500, 3, 4, 5]),
    ],
)
def test_numbers_and_titles_stay_whole(phone, lay, game, options, field, figures):
    table = lay(game, EIGHT[: len(figures)], "score", **options)
    for seat, figure in enumerate(figures, 1):
        table.act(seat, "score", field=field, value=figure)
    ana = phone().open(table.url)
    expect(ana(".cell").first).to_have_text("1000")
    assert ana.page.evaluate(READING_FAULTS) + ana.layout_faults() == []


def test_the_big_screen_shows_short_names_whole(phone, lay):
    table = lay("voyage", EIGHT[:2])
    screen = phone(viewport={"width": 1280, "height": 800}, is_mobile=False).open(f"{table.url}?watch")
    screen.page.wait_for_selector("#table[style*=scale]")
    assert screen(".big-screen .chip-name").all_text_contents() == EIGHT[:2]
    assert screen(".chip-name").evaluate_all(CUT_SHORT) == []


def test_eight_chips_are_whole_and_leave_room_for_the_game(phone, lay):
    ana = phone().open(f"{lay('voyage', EIGHT).url}?seat=8")
    for seat in range(1, 9):
        expect(ana(f"#chip-{seat}")).to_be_in_viewport(ratio=1, timeout=1000)
    assert ana(".chip-name").evaluate_all(CUT_SHORT) == []
    assert ana.needs_scrolling() + ana.layout_faults() == []


def test_the_back_maps_costs_can_be_read(phone, lay):
    table = lay("voyage", ["Ana"], side="back")
    table.act(1, "destination", port="Y")
    ana = phone().open(table.url)
    costs = "(all) => all.map((e) => [getComputedStyle(e).fontSize, e.offsetHeight < 16])"
    assert ana(".port .cost .of-3").evaluate_all(costs) == [
        ["11px", True]
    ]  # Three kinds of goods, on one line.
    assert ana.needs_scrolling() + ana.layout_faults() == []


def test_a_long_name_leaves_room_for_the_verb(phone, lay):
    table = lay("carrrds", ["Ana", LONG_NAME, "Cy"])
    for colour in ("yellow", "orange", "purple", "pink", "green"):
        table.act(2, "lay_down", map=colour)
    table.act(1, "duel", defender=2)
    ana = phone().open(table.url)
    assert ana("#give-up").evaluate(SHOWS_WORDS, "hands it over")
    assert ana(".outlook").evaluate(SHOWS_WORDS, "cannot be caught")


@pytest.mark.parametrize(("pad", "field", "lines"), [("wingspan", "birds", 6), ("yahtzee", "ones", 15)])
def test_each_line_of_a_result_has_its_own_colour(phone, lay, pad, field, lines):
    table = lay("scorepad", ["Ana"], pad=pad)
    table.act(1, "score", field=field, value=3)
    table.act(None, "finish")
    fills = "(all) => all.map((e) => getComputedStyle(e).fill)"
    assert len(set(phone().open(table.url)(".meter rect").evaluate_all(fills))) == lines
