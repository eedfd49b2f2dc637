"""Rounds with several rows, on the phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_waiting_taps import opened

pytestmark = pytest.mark.slow

FIVE = ["Ana", "Ben", "Cy", "Di", "Ed"]


def choose(phone, *values):
    """One tap each, on the keypad's row of numbers."""
    for value in values:
        phone.taps += 1
        phone(f'.one-tap [data-value="{value}"]').tap()


def say(phone, *values):
    """From the next empty box, in the order in which people speak."""
    phone.settle()
    phone.touch("#next-box")
    choose(phone, *values)
    expect(phone("#keypad")).to_be_hidden()
    phone.settle()


def typed(phone, box, *numbers):
    phone.touch(box)
    for number in numbers:
        phone.type([*str(number), "Enter"])
    expect(phone("#keypad")).to_be_hidden()
    phone.settle()


def write(table, number, **rows):
    for name, values in rows.items():
        for seat, value in enumerate(values, 1):
            table.act(seat, "score", field=f"{number}.{name}", value=value)


def two_phones(phone, table):
    return [phone().open(table.url).connected() for _ in range(2)]


def test_wizard_for_five_takes_eleven_taps_a_round_and_ends_by_itself(phone, lay):
    table = lay("scorepad", FIVE, pad="wizard")
    ana, ben = two_phones(phone, table)
    with ana.asleep(), ben.asleep():
        for number in range(1, 11):
            write(table, number, bid=(number, 0, 0, 0, 1), tricks=(number, 0, 0, 0, 0))
    expect(ana("#cell-1-11-bid")).to_be_attached()  # Ben bids first in round 1 too.
    expect(ana("#next-box")).to_have_text("Bid · Ben")
    say(ana, 2, 2, 2, 2, 2)
    assert ana.faults() == []
    say(ana, 2, 2, 2, 2)  # That leaves Ana 3.
    assert (ana.taps, table.scores()) == (11, [750 - 10, 240, 240, 240, -100 + 40])
    expect(ben("#next-box")).to_have_text("Bid · Cy")
    say(ben, 12, 0, 0, 0, 0)
    expect(ana("#next-box")).to_have_text("Tricks · Cy")
    say(ana, 12)
    expect(ben(".result-head")).to_contain_text("Ana wins with 760")


def test_a_slip_is_undone_in_one_tap_and_a_failed_check_can_be_kept(phone, lay):
    table = lay("scorepad", FIVE[:3], pad="wizard")
    ana = phone().open(table.url).connected()
    say(ana, 0, 0, 1)
    say(ana, 1)
    ana.tap("#undo")
    expect(ana("#cell-3-1-tricks")).to_have_text("–")
    say(ana, 0, 0)
    ana.touch("#cell-2-1-tricks")
    choose(ana, 1)
    expect(ana(".failed-check")).to_contain_text("Round 1: The tricks should add up")
    ana.tap("Keep it")
    expect(ana(".failed-check")).to_have_count(0)
    assert table.scores() == [30, -10, 20]


def test_skull_king_waits_for_the_last_bonus(phone, lay):
    table = lay("scorepad", FIVE[:3], pad="skull-king")
    ana, ben = two_phones(phone, table)
    with ana.asleep(), ben.asleep():
        for number in range(1, 10):
            write(table, number, bid=(number, 0, 1), tricks=(number, 0, 0))
    expect(ana("#cell-1-10-bid")).to_be_attached()
    expect(ana("#next-box")).to_have_text("Bid · Ben")
    say(ana, 0, 4, 6)
    expect(ben("#next-box")).to_have_text("Tricks · Ben")
    say(ben, 0, 4)
    typed(ana, "#cell-1-10-bonus", 30)
    ben.tap("Finish game")
    expect(ana(".result-head")).to_contain_text(f"Ana wins with {45 * 20 + 6 * 20 + 30}")
    assert table.scores()[1:] == [550, -90 + 80]


def test_spades_asks_level_teams_whether_to_play_on(phone, lay):
    table = lay("scorepad", FIVE[:4], pad="spades")
    ana, ben = two_phones(phone, table)
    typed(ana, "#cell-1-1", 510, 510)
    expect(ben(".ask")).to_contain_text("level on 510")
    say(ben, 7, 5)
    expect(ana("#next-box")).to_contain_text("Tricks")
    say(ana, 7)
    ben.tap("Finish game")
    expect(ana(".result-head")).to_contain_text("Ana & Cy win with 580")
    assert table.scores()[1] == 561


def test_phase_10_is_won_by_the_phase_and_an_old_round_can_be_corrected(phone, lay):
    table = lay("scorepad", FIVE[:2], pad="phase-10")
    ana, ben = two_phones(phone, table)
    with ana.asleep(), ben.asleep():
        for number in range(1, 10):
            write(table, number, points=(0, 5), done=(int(number > 1), 1))
    expect(ana("#cell-1-10-points")).to_be_attached()
    ana.touch("#cell-2-3")
    typed(ana, "#all-2-3-points", 50)
    typed(ben, "#cell-1-10-points", 0, 5)
    ana.tap("#cell-1-10-done")
    ben.tap("#cell-2-10-done")
    ana.tap("Finish game")
    expect(ben(".result-head")).to_contain_text("Ben wins with 95")


def test_rounds_are_entered_with_no_connection_and_no_rules_on_the_phone(phone, link, lay):
    table = lay("scorepad", FIVE[:3], pad="wizard")
    ana = opened(phone, link, table)
    link.set("cut")
    for number, tricks in ((1, [1]), (2, [1, 0]), (3, [1, 1, 1])):
        for row, values in (("bid", [1, 1, 1]), ("tricks", tricks)):
            ana.touch(f"#cell-1-{number}-{row}")
            choose(ana, *values)
            expect(ana("#keypad")).to_be_hidden()
    expect(ana("#cell-3-2-tricks")).to_have_text("1")
    link.set("open")
    ana.settle()
    assert table.scores() == [90, 10, 50]
