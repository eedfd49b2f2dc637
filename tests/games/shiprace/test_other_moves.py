"""R16 to R18."""

import pytest

from tests.games.shiprace.table import ANA, BEN, CY, DI, GAME, Table, racing


def test_r16_new_tide_is_the_turn_and_costs_the_next():
    table = racing(1, 2, 3).play("new_tide")
    assert table.turns_taken(2) == [BEN, CY]
    assert (table.turn, table.news[-1]) == (BEN, "Ana misses a turn (New Tide)")
    assert table.turns_taken(3) == [BEN, CY, ANA]


def test_r16_its_cards_cannot_be_claimed():
    assert Table(3).play("new_tide").forbids("mayday", CY) == ("R17", "no_mayday")


def test_r16_missed_turns_add_up_and_seasick_lasts_until_its_own_is_missed():
    table = racing(1, 2, 3).play("new_tide").attack("seasick", ANA).play("dump")
    assert (table.news[-1], table.ship(ANA).under_attack) == ("Ana misses a turn (New Tide)", "seasick")
    assert table.turns_taken(5) == [BEN, CY, BEN, CY, ANA]


def test_r16_being_jumped_by_a_bonus_pays_nothing_off():
    table = racing(1, 2, 3, 4).put(BEN, seasick="yes").attack("shark", DI)
    assert table.turn == CY
    table.do("ship_race", DI)
    assert table.ship(BEN).under_attack == "seasick"
    assert table.turns_taken(3) == [DI, ANA, CY]


def test_r16_when_everybody_owes_a_turn_play_goes_on():
    assert racing(1, 2).play("new_tide").play("new_tide").turns_taken(2) == [ANA, BEN]


@pytest.mark.parametrize("trouble", ["stop_wind", "pirates", "typhoon"])
def test_r17_mayday_saves_out_of_turn_and_costs_the_next(trouble):
    table = racing(1, 2, 3).put(CY, trouble=trouble).play("dump")
    table.do("mayday", CY)
    assert (table.ship(CY).trouble, table.turn) == (None, BEN)
    assert table.turns_taken(4) == [BEN, ANA, BEN, CY]


def test_r17_the_next_player_misses_the_very_turn_that_had_come_to_them():
    table = Table(3).play("dump")
    table.do("mayday", BEN)
    assert (table.ship(BEN).has_wind, table.turn, table.race.turns.number) == (True, CY, 2)
    assert table.news[-1] == "Ben misses a turn (Mayday)"
    assert table.turns_taken(3) == [CY, ANA, BEN]


def test_r17_the_first_claim_gets_it():
    table = Table(4).play("dump")
    assert table.offered(CY) == table.offered(DI) == [("mayday",)]
    table.do("mayday", DI)
    assert table.forbids("mayday", CY) == ("R17", "no_mayday")


def test_r17_it_is_for_somebody_else_in_need_straight_after_the_dump():
    table = Table(3).put(BEN, wind="yes").play("dump")
    assert table.forbids("mayday", ANA) == ("R17", "no_mayday")
    assert table.forbids("mayday", BEN) == ("R17", "not_needed")
    assert table.sail(1).forbids("mayday", CY) == ("R17", "no_mayday")


def test_r18_only_the_friendly_rule_lets_a_player_save_another():
    assert Table(2).forbids("save", card="wind", target=BEN) == ("R18", "not_friendly")
    table = racing(1, 2, 3, friendly=True).put(CY, trouble="typhoon")
    assert table.forbids("save", card="wind", target=CY) == ("R14", "wrong_card")
    table.play("save", card="typhoon_gone", target=CY)
    assert (table.ship(CY).trouble, table.turns_taken(2)) == (None, [BEN, CY])


def test_r18_a_friend_can_give_the_first_wind():
    table = Table(2, friendly=True).play("save", card="wind", target=BEN)
    assert [ship.has_wind for ship in table.race.ships] == [False, True]


def test_r18_a_wind_that_was_dealt_must_still_be_played():
    table = Table(3, windy=True)
    assert GAME.screen(table.race, None).hint == "Deal 6 cards each, one of them a Wind."
    assert table.forbids("sail", knots=1) == ("R4", "no_wind")


def test_the_reference_has_every_rule():
    assert [rule.id for chapter in GAME.reference for rule in chapter.rules] == [
        f"R{n}" for n in range(1, 19)
    ]
