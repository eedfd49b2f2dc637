"""Correct, as the table's pages offer it."""

import pytest

from tests.pages.playing import correct, now, play
from tests.tables.tapping import tap

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("slip", "meant", "marks"), [(12, 2, (2, 0)), (12, 0, (0, 0))])
def test_a_wrong_correction_of_gold_leaves_no_circles_behind(lay, phone, slip, meant, marks):
    table = lay("voyage")
    ana, score = phone(table, 1), now(table).result[0].score
    ana.correct("Gold held", slip)
    ana.correct("Gold held", meant)
    sheet = now(table).state.sheet(1)
    assert ((sheet.circled.gold, sheet.crossed.gold), now(table).result[0].score) == (marks, score)


def test_gold_wrongly_crossed_out_is_not_circled_twice(lay, phone):
    table = lay("voyage")
    ana = phone(table, 1)
    correct(table, 1, gold=4)
    ana.correct("Gold held", 0)
    ana.correct("Gold held", 3)
    sheet = now(table).state.sheet(1)
    assert (sheet.circled.gold, sheet.crossed.gold, ana.open("correct").text.count("Gold held")) == (4, 1, 1)


def test_gold_that_was_corrected_rounds_ago_stays_circled(lay, phone):
    table = lay("voyage", players=1)
    ana = phone(table, 1)
    tap(table, "pass", 1)
    ana.correct("Gold held", 5)
    for _ in range(2):
        tap(table, "pass", 1)
    ana.correct("Gold held", 4)
    assert now(table).state.sheet(1).circled.gold == 5


def test_correct_never_shows_a_seats_number_for_whose_turn(lay, phone):
    table = lay("saturn")
    play(table, lambda position: position.state.now == "land")
    correct(table, None, turn=2)
    for seat in (1, 3, 2):
        correct(table, seat, rockets=seat, ring="saturn")
    ana = phone(table, 1)
    ana.press("Reopen")
    assert "Whose turn –" in ana.open("correct").text


def test_corrections_of_a_hidden_hand_can_be_told_apart_in_the_log(lay, phone):
    table = lay("saturn")
    for colour, count in (("red", 2), ("blue", 1), ("green", 1)):
        tap(table, "correct", 2, field=f"cards.{colour}", value=count)
    log = phone(table, 1).open("log").text
    for line in ("2 cards more from", "1 card more correction 2", "1 card more correction 3"):
        assert f"Corrected for Ben: resources, {line}" in log
