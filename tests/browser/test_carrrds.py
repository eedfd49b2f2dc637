"""Carrrds on real phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.hunting import EVERYTHING, eventful, give
from tests.browser.racing import CREW, caught_up
from tests.browser.test_layout import NAMES, enlarge
from tests.sweeps import sweep


@pytest.mark.parametrize("mode", sweep(["track", "score"], ["track"]))
def test_maps_outlive_other_taps_and_a_lost_connection_and_are_mended_in_two(phone, lay, mode):
    table = lay("carrrds", CREW[:3], mode)
    ana = phone(color_scheme="dark").open(table.url).connected()
    ana.touch("#map-red")
    expect(ana("#back-red")).to_be_focused()
    if mode == "track":
        table.act(1, "end_turn")
    table.move(2)
    caught_up(ana, table)
    assert ana.faults() == []
    ana.context.set_offline(True)
    for control in ("#red-1", "#map-brown", "#brown-3"):
        ana.touch(control)
    expect(ana("#offline")).to_contain_text("2 taps")
    expect(ana("#map-red")).to_have_css("outline-style", "dashed")
    ana.context.set_offline(False)
    ana.settle()
    assert table.scores() == [3, 6, 1]
    give(ana, "yellow", 3)
    assert table.scores() == [3, 0, 7]
    ana.tap("#undo")
    expect(ana("#map-yellow")).to_contain_text("Ben")


def test_turns_and_duels_fit_with_six_awkward_names_and_every_card(phone, lay):
    table = eventful(lay("carrrds", [*NAMES, "Flo"], **EVERYTHING))
    ana = phone()
    assert sum(ana.first_load(table.url)) <= 50_000
    assert ana.faults() == []
    for control in ("#shoot", "#shoot-4", "#duel", "#duel-2", "#sword", "#give-up"):
        assert ana.needs_scrolling() + ana.layout_faults() == [], control
        ana.tap(control)
    assert table.now()["state"]["turn"] == 2
    box = ana("#end-turn").bounding_box()
    ana.double_tap(box["x"] + 10, box["y"] + 10, 120)
    ana.settle()
    state = table.now()["state"]
    assert (state["turn"], state["swords_gone"], state["guns_gone"]) == (4, 1, 1)
    enlarge(ana, 200)
    assert ana.layout_faults() == []
