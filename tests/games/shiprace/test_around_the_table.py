"""Undo, corrections, and players who come and go."""

import pytest

from assistant.engine.errors import Refusal
from tests.games.shiprace.table import ANA, BEN, CY, GAME, Table, racing


def test_undo_walks_back_through_a_bonus_and_offers_it_again():
    table = racing(1, 2, 18)
    before = table.position
    table.attack("broken_mast", CY).do("ship_race", CY)
    table.do("undo")
    assert (table.ship(CY).space, table.offered(CY)) == (15, [("ship_race",)])
    table.do("undo")
    assert table.position == before


def test_a_bonus_tapped_after_the_next_move_is_stale():
    table = racing(1, 2, 18).attack("shark", CY)
    step = GAME.step(table.race, CY)
    assert table.play("dump").refused("ship_race", CY, step) == "stale"


def test_a_corrected_space_catches_no_wind_and_the_island_ends_the_race():
    table = racing(1, 9).put(ANA, space=9)
    assert (table.spaces, table.race.meeting) == ([9, 9], ())
    assert table.refused("correct", ANA, field="space", value=41) == "args.value"
    assert table.put(BEN, space=40).position.status == "finished"


def test_a_correction_is_never_wiped_out_by_the_bonus():
    table = racing(1, 2, 18).attack("shark", CY).put(ANA, space=7)
    assert table.forbids("ship_race", CY) == ("R13", "no_bonus")


def test_a_corrected_proof_does_what_a_played_one_does():
    table = Table(2).put(ANA, trouble="pirates", proofs=["pirates_proof", "eternal_wind"])
    assert table.sail(3).spaces == [3, 0]
    assert table.put(ANA, proofs=[]).attack("pirates", ANA).ship(ANA).trouble == "pirates"


def test_missed_turns_and_seasickness_are_corrected_together():
    table = racing(1, 2).put(BEN, seasick="yes", missed_turns=3)
    assert (table.race.turns.owed, table.ship(BEN).under_attack) == ((0, 3), "seasick")
    assert table.put(BEN, seasick="no").race.turns.owed == (0, 2)
    assert table.put(BEN, seasick="yes", missed_turns=0).ship(BEN).under_attack is None


def test_the_turn_and_new_tide_can_be_given_back():
    table = racing(1, 2, 3).play("new_tide").put(ANA, new_tide="no", missed_turns=0, turn=ANA)
    assert ("new_tide",) in table.offered(ANA)


def test_a_pass_dumps_nothing():
    table = Table(3)
    assert table.refused("pass", BEN) == "not_awaited"
    table.do("pass", ANA)
    assert (table.turn, table.offered(CY)) == (BEN, [])


def test_a_leaver_gives_up_the_turn_is_met_by_nobody_and_places_last():
    table = racing(30, 27, 1)
    table.do("leave", ANA)
    assert table.sail(3).race.meeting == ()
    assert table.turns_taken(3) == [CY, BEN, CY]
    assert (table.scores, table.places) == ([30, 30, 1], [3, 1, 2])


def test_the_last_ship_left_can_sail_home_alone():
    table = racing(30, 30)
    table.do("leave", BEN)
    table.play("new_tide").sail(7).sail(3)
    assert table.winners == ["Ana"]


def test_a_latecomer_starts_at_the_dock_and_ends_a_duet():
    table = racing(1, 2)
    table.do("join", name="Cy")
    assert "The Duet is over" in table.news[-1]
    assert table.sail(12).turns_taken(3) == [BEN, CY, ANA]
    assert table.spaces == [13, 2, 0]


def test_a_box_seats_no_more_than_its_ships():
    with pytest.raises(Refusal, match="has 2 ships, too few for 3"):
        Table(3, {"ships": 2})
    assert Table(2, {"ships": 2}).refused("join", name="Cy") == "too_few_ships"
    assert Table(3).refused("learn", path="ships", value=2) == "too_few_ships"
