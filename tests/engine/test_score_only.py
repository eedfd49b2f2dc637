from decimal import Decimal

import pytest

from assistant.engine import referee
from assistant.engine.game import SCORE
from tests.engine.sitting import STONES, Sitting


@pytest.fixture
def table():
    return Sitting(STONES, SCORE, players=3)


def test_figures_are_totalled_exactly_and_ranked(table):
    table.do("score", 1, field="stones", value=0.1)
    table.do("score", 1, field="bonus", value=0.2)
    table.do("score", 2, field="stones", value="0,3")
    assert table.scores == [Decimal("0.3"), Decimal("0.3"), None]
    assert (table.places, table.winners) == ([1, 1, 3], ["Ana", "Ben"])


def test_a_sum_is_kept_beside_its_value(table):
    table.do("score", 1, field="bonus", value="3+6+2")
    line = table.position.result[0].lines[1]
    assert (line.value, line.detail, table.news) == (11, "3+6+2", ["Ana: Bonus 3+6+2 = 11"])


def test_zero_is_a_score_and_null_clears_it(table):
    table.do("score", 1, field="bonus", value=0)
    assert (table.scores[0], table.winners) == (0, ["Ana"])
    table.do("score", 1, field="bonus", value=None)
    assert (table.scores[0], table.winners) == (None, [])


def test_a_bad_entry_names_its_field(table):
    assert table.refused("score", 1, field="luck", value=1) == "args.field"
    assert table.refused("score", 1, field="bonus", value="3+") == "args.value"
    assert table.refused("score", 1, field="bonus") == "args.value"


def test_an_entry_is_never_stale(table):
    table.do("score", 1, step="long ago", field="bonus", value=1)
    assert table.scores[0] == 1


def test_moves_offer_the_empty_fields_and_the_end(table):
    table.do("score", 1, field="stones", value=1)
    moves = referee.moves(table.position, 1)
    assert {(move.type, move.args.get("field")) for move in moves} == {("score", "bonus"), ("finish", None)}


def test_undo_takes_back_ones_own_entry_and_restores_the_one_before(table):
    first = table.do("score", 1, field="bonus", value=4)
    table.do("score", 1, field="bonus", value=40)
    table.do("score", 2, field="bonus", value=7)
    assert table.refused("undo", action=first) == "built_on"
    table.do("undo", 1)
    assert table.scores == [4, 7, None]


def test_a_leavers_figures_can_still_be_entered(table):
    table.do("leave", 1)
    table.do("score", 1, field="bonus", value=9)
    table.do("score", 2, field="bonus", value=1)
    assert (table.scores[0], table.winners) == (9, ["Ben"])
