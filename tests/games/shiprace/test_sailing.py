"""R1 to R7."""

import pytest

from tests.games.shiprace.table import ANA, BEN, CY, GAME, Table, racing


def test_r1_ships_start_at_the_dock_and_take_turns_in_order():
    table = Table(3)
    assert (table.spaces, table.race.hand, GAME.min_players) == ([0, 0, 0], 6, 2)
    assert table.forbids("dump", BEN) == ("R1", "not_your_turn")
    assert table.offered(BEN) == []
    assert table.turns_taken(4) == [ANA, BEN, CY, ANA]


@pytest.mark.parametrize("knots", [10, 12])
def test_r2_a_duet_has_hands_of_7_and_no_10_or_12(knots):
    duet = racing(1, 2)
    assert duet.race.hand == 7
    assert duet.forbids("sail", knots=knots) == ("R2", "duet")
    assert racing(1, 2, 3).sail(knots).ship(ANA).space == 1 + knots


def test_r2_the_bonus_is_10_in_a_duet_too():
    table = racing(1, 3).attack("pirates", BEN)
    table.do("ship_race", BEN)
    assert table.ship(BEN).space == 13


def test_r3_reaching_the_island_wins_at_once_and_the_rest_are_placed_by_space():
    table = racing(35, 20, 31, 31).sail(5)
    assert (table.position.status, table.places) == ("finished", [1, 4, 2, 2])
    assert table.news[-1] == "Ana reached the island"


def test_r3_a_reopened_race_can_only_be_finished_undone_or_corrected():
    table = racing(35, 20).sail(5)
    table.do("reopen")
    assert table.forbids("dump") == ("R3", "race_over")
    assert table.offered(BEN) == [("finish",)]
    assert table.put(ANA, space=39).sail(1).spaces == [39, 21]


def test_r4_wind_comes_first_and_takes_the_turn():
    table = Table(2)
    assert table.forbids("sail", knots=3) == ("R4", "no_wind")
    table.play("save", card="wind")
    assert (table.turn, table.spaces) == (BEN, [0, 0])
    assert table.play("dump").sail(3).spaces == [3, 0]


def test_r4_eternal_wind_is_a_first_wind_and_no_other_proof_is():
    table = Table(2).play("proof", card="eternal_wind").play("proof", card="shark_proof").sail(3)
    assert table.spaces == [3, 0]
    assert table.forbids("sail", knots=3) == ("R4", "no_wind")


@pytest.mark.parametrize("knots", [4, 0, -3, 999])
def test_r5_only_a_card_in_the_box_sails(knots):
    assert racing(1, 2, 3).forbids("sail", knots=knots) == ("R5", "no_such_card")


@pytest.mark.parametrize(("knots", "space"), [(5, 7), (7, 14), (10, 12)])
def test_r6_only_ending_on_extra_wind_counts(knots, space):
    assert racing(2, 1, 1).sail(knots).ship(ANA).space == space


def test_r6_extra_wind_blows_again_and_can_win_the_race():
    board = {"extra_wind": [9, 14, 37]}
    assert racing(8, 1, board=board).sail(1).ship(ANA).space == 19
    table = racing(36, 1, board=board).sail(1)
    assert (table.winners, table.scores) == (["Ana"], [40, 1])


def test_r6_it_holds_after_drifting_but_not_for_a_ship_that_stays_put():
    board = {"extra_wind": [15]}
    assert racing(1, 17, board=board).attack("broken_mast", BEN).ship(BEN).space == 20
    assert racing(1, 15, board=board).attack("broken_mast", BEN).ship(BEN).space == 15


def test_r7_landing_on_ships_prompts_until_the_next_move():
    table = racing(8, 14, 14).sail(1)
    assert table.race.meeting == (ANA, BEN, CY)
    assert table.news[-1] == "Ana met Ben and Cy: Friend or Foe"
    assert table.play("dump").race.meeting == ()


def test_r7_the_bonus_is_a_ships_own_move():
    table = racing(13, 3).attack("shark", BEN)
    table.do("ship_race", BEN)
    assert table.race.meeting == (BEN, ANA)


def test_r7_not_in_the_harbour_nor_in_passing_nor_when_pushed():
    assert racing(0, 2, board={"harbour": [1, 2]}).sail(2).race.meeting == ()
    assert racing(8, 9).sail(1).race.meeting == ()
    pushed = racing(4, 7).attack("shark", BEN)
    assert (pushed.spaces, pushed.race.meeting) == ([4, 4], ())
