"""Awkward names and crowds must break no table, however it is held."""

import pytest
from playwright.sync_api import expect

from tests.browser.holding import enlarge, faults_each_way
from tests.sweeps import FULL, sweep

NAMES = ["<b>bold</b>", "=1+1", "👨‍👩‍👧‍👦" * 40, "محمد عبد الرحمن الطويل جدا", "W" * 60]


@pytest.mark.parametrize(
    ("game", "mode", "options"),
    sweep(
        [
            ("voyage", "track", {"side": "back"}),
            ("voyage", "score", {}),
            ("scorepad", "score", {"name": "M" * 60}),
            ("scorepad", "score", {"pad": "tally"}),
            ("scorepad", "score", {"pad": "yahtzee"}),
            ("scorepad", "score", {"pad": "rounds"}),
        ],
        [("voyage", "track", {"side": "back"})],
    ),
)
def test_awkward_names_stay_text_and_break_no_table(phone, lay, game, mode, options):
    table = lay(game, NAMES, mode, **options)
    ana = phone().open(table.url).connected()
    assert faults_each_way(ana) == {}
    ana.open(f"{table.url}?seat=5").connected()
    assert faults_each_way(ana) == {}
    with ana.asleep():
        table.let_bots_play(lambda at: not FULL and getattr(at.state, "round", 0) == 3)
        if table.now()["status"] == "playing":
            table.act(None, "finish")
    expect(ana(".result-head")).to_be_visible()
    assert sorted(ana(".finisher bdi").all_text_contents()) == sorted(NAMES)
    assert faults_each_way(ana) == {}
    for sheet in ("Players", "Log", "Invite", "Correct"):
        ana.menu(sheet)
        expect(ana("#sheet-title")).to_have_text(sheet)
        assert faults_each_way(ana) == {}
        ana.touch("#sheet [data-close]")


def test_fifty_players_fit_and_leave_room_to_play(phone, lay):
    table = lay("voyage", [f"Player {n}" for n in range(1, 51)])
    last = phone().sit(table.url, "Player 50")
    assert last.faults() == []
    assert last.needs_scrolling() == []
    expect(last(".chip[aria-current]")).to_be_in_viewport(ratio=0.9)
    last.touch("#holdings")
    expect(last("#sheet-title")).to_have_text("Player 50's sheet")
    assert last.faults() == []
    enlarge(last, 200)
    assert last.layout_faults() == []
