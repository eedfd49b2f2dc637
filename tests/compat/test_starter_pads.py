"""Programs written for the first release's starter pads still work, now that those pads do more."""

import pytest

from assistant.engine.pads.pad import write_pad
from assistant.games.scorepad.starter_pads import starters
from tests.games.scorepad.building import at_a_table, fill


def sit(slug):
    return at_a_table(write_pad(starters()[slug]))


@pytest.mark.parametrize("slug", ["hearts", "skyjo", "spades"])
def test_typed_scores_and_rest_zero_end_the_game_by_themselves(slug):
    table = fill(sit(slug), 1, 500)
    table.do("rest_zero", 2, round=1)
    assert (table.scores, table.position.status) == ([500, 0], "finished")


def test_scrabble_still_ends_by_itself_after_a_set_number_of_rounds():
    table = at_a_table(write_pad(starters()["scrabble"]) | {"rounds": 1})
    assert fill(table, 1, 30, 20).position.status == "finished"


@pytest.mark.parametrize(
    ("slug", "steps", "target"),
    [("catan", [-2, 1, 2], 10), ("cribbage", [1, 2, 3, 6], 121), ("uno", [1, 5, 20, 50], 500)],
)
def test_a_tally_keeps_its_steps_and_stays_open_at_its_target(slug, steps, target):
    table = sit(slug)
    table.do("score", 1, field="total", value=target)
    assert (list(table.position.state.steps), table.position.state.target) == (steps, target)
    assert table.position.status != "finished"
