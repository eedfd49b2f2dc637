"""The worked examples, on the test board."""

import pytest

from tests.games.shiprace.table import ANA, BEN, DI, racing


def test_a_shark_can_push_a_ship_onto_extra_wind():
    table = racing(3, 12).attack("shark", BEN)
    assert table.ship(BEN).space == 14
    assert table.news == ["Ana played Shark on Ben: back to 9, then on Extra Wind to 14"]


def test_under_a_typhoon_a_7_is_refused_and_a_1_catches_extra_wind():
    table = racing(3, 8).attack("typhoon", BEN)
    assert table.forbids("sail", knots=7) == ("R9", "typhoon")
    assert table.sail(1).ship(BEN).space == 14


def test_a_ship_on_38_plays_a_12_and_wins():
    table = racing(38, 5, 6).sail(12)
    assert (table.position.status, table.winners, table.scores) == ("finished", ["Ana"], [40, 5, 6])


@pytest.mark.parametrize(("before", "after"), [(29, 15), (30, 30), (14, 0)])
def test_broken_mast_drifts_back_to_a_float_or_the_dock(before, after):
    assert racing(3, before).attack("broken_mast", BEN).ship(BEN).space == after


def test_a_ship_sent_to_the_dock_cannot_be_attacked_there():
    table = racing(3, 14, 4).attack("broken_mast", BEN).play("dump")
    assert table.forbids("attack", card="pirates", target=BEN) == ("R8", "in_harbour")


def test_the_bonus_sails_10_and_on_and_play_jumps():
    table = racing(1, 2, 3, 12).attack("pirates", DI)
    table.do("ship_race", DI)
    assert (table.ship(DI).space, table.turn) == (27, DI)
    assert (table.ship(DI).trouble, table.ship(DI).proofs) == (None, ("pirates_proof",))


@pytest.mark.parametrize("card", ["typhoon", "shark"])
def test_a_ship_held_by_pirates_cannot_be_attacked_again(card):
    table = racing(3, 12, 4).attack("pirates", BEN).play("dump")
    assert table.forbids("attack", card=card, target=BEN) == ("R8", "under_attack")


def test_new_tide_is_once_for_each_player():
    table = racing(3, 4, 5).play("new_tide").dump_until(ANA)
    assert table.forbids("new_tide") == ("R16", "tide_used")
    assert table.play("dump").play("new_tide").ship(BEN).used_new_tide
