"""R8 to R15."""

import pytest

from tests.games.shiprace.table import ANA, BEN, CY, DI, Table, racing

LASTING = [
    ("stop_wind", "wind", "eternal_wind"),
    ("pirates", "pirates_gone", "pirates_proof"),
    ("typhoon", "typhoon_gone", "typhoon_proof"),
]
PROOFS = [(attack, proof) for attack, _, proof in LASTING] + [
    ("broken_mast", "miracle_mast"),
    ("shark", "shark_proof"),
]


def test_r8_a_ship_that_cannot_sail_can_attack():
    assert Table(2).put(BEN, space=5).attack("shark", BEN).spaces == [0, 2]
    assert racing(5, 5).put(ANA, trouble="pirates").attack("shark", BEN).spaces == [5, 2]


def test_r8_the_whole_harbour_is_safe_and_the_dock_is_always_in_it():
    table = racing(5, 2, 0, 3, board={"harbour": [1, 2]})
    for target in (BEN, CY):
        assert table.forbids("attack", card="seasick", target=target) == ("R8", "in_harbour")
    assert {move[2] for move in table.offered(ANA) if move[0] == "attack"} == {DI}


def test_r8_the_target_is_another_ship_that_is_racing():
    table = racing(5, 6, 7)
    table.do("leave", CY)
    assert table.forbids("attack", card="shark", target=ANA) == ("R8", "own_ship")
    assert table.forbids("attack", card="shark", target=CY) == ("R8", "target_left")
    for target in (0, -1, 4, "2"):
        assert table.refused("attack", ANA, card="shark", target=target) == "args.target"
    assert table.refused("attack", ANA, card="kraken", target=BEN) == "args.card"


@pytest.mark.parametrize("card", ["stop_wind", "pirates", "typhoon", "seasick"])
def test_r8_these_leave_a_ship_under_attack(card):
    table = racing(5, 6, 7).attack(card, CY)
    assert table.forbids("attack", card="shark", target=CY) == ("R8", "under_attack")


@pytest.mark.parametrize("card", ["shark", "broken_mast"])
def test_r8_these_do_not(card):
    assert racing(5, 6, 20).attack(card, CY).attack("pirates", CY).ship(CY).trouble == "pirates"


def test_r8_a_turn_owed_for_new_tide_is_no_protection():
    assert racing(5, 6).play("new_tide").attack("shark", ANA).spaces == [2, 6]


@pytest.mark.parametrize("card", ["stop_wind", "pirates"])
def test_r9_a_stopped_ship_cannot_sail_even_1(card):
    assert racing(5, 6).attack(card, BEN).forbids("sail", knots=1) == ("R9", "stopped")


def test_r9_a_typhoon_lasts_through_sailing():
    table = racing(5, 6).attack("typhoon", BEN).sail(1).play("dump")
    assert [move for move in table.offered(BEN) if move[0] == "sail"] == [("sail", 1)]


def test_r10_a_ship_sails_on_its_next_turn_even_from_the_dock():
    assert racing(5, 14).attack("broken_mast", BEN).sail(3).spaces == [5, 3]


@pytest.mark.parametrize(("before", "after"), [(20, 17), (3, 0), (1, 0)])
def test_r11_a_shark_chases_back_3_but_not_past_the_dock(before, after):
    assert racing(5, before).attack("shark", BEN).ship(BEN).space == after


def test_r12_seasick_costs_one_turn_says_why_and_is_then_over():
    table = racing(5, 6, 7).attack("seasick", BEN)
    assert (table.turn, table.news[-1]) == (CY, "Ben misses a turn (Seasick)")
    assert table.ship(BEN).under_attack is None
    assert table.turns_taken(3) == [CY, ANA, BEN]


def test_r12_no_proof_answers_seasick():
    table = racing(5, 6, 7).attack("seasick", CY)
    assert table.forbids("ship_race", CY) == ("R13", "no_bonus")


@pytest.mark.parametrize(("card", "proof"), PROOFS)
def test_r13_the_bonus_cancels_the_attack_and_sails_from_where_the_ship_was(card, proof):
    table = racing(1, 2, 18, 3).attack(card, CY)
    assert table.offered(CY) == [("ship_race",)]
    table.do("ship_race", CY)
    assert (table.ship(CY).space, table.ship(CY).trouble, table.ship(CY).proofs) == (28, None, (proof,))
    assert table.turns_taken(3) == [CY, DI, ANA]
    assert [sighting.attack for sighting in table.race.logbook if sighting.attack] == []


def test_r13_it_is_the_targets_alone_once_and_only_until_the_next_move():
    table = racing(1, 2, 18).attack("shark", CY)
    assert table.forbids("ship_race", BEN) == ("R13", "no_bonus")
    table.do("ship_race", CY)
    assert table.forbids("ship_race", CY) == ("R13", "no_bonus")
    late = racing(1, 2, 18).attack("shark", CY).play("dump")
    assert late.forbids("ship_race", CY) == ("R13", "no_bonus")


def test_r13_without_the_bonus_turn_the_player_after_goes_next():
    table = racing(1, 2, 18, 3, bonus_turn=False).attack("shark", CY)
    table.do("ship_race", CY)
    assert table.turn == DI


@pytest.mark.parametrize("players", [2, 3])
def test_r13_one_who_owes_a_turn_sails_10_and_then_misses_it(players):
    table = racing(*[1, 18, 3][:players]).put(BEN, missed_turns=1).attack("pirates", BEN)
    table.do("ship_race", BEN)
    assert (table.ship(BEN).space, table.ship(BEN).rests) == (28, ())
    assert table.turn == (CY if players == 3 else ANA)


def test_r13_without_the_bonus_turn_what_is_owed_waits():
    table = racing(1, 18, 3, bonus_turn=False).put(BEN, missed_turns=1).attack("pirates", BEN)
    table.do("ship_race", BEN)
    assert table.turns_taken(5) == [CY, ANA, CY, ANA, BEN]


def test_r13_the_bonus_can_win():
    table = racing(1, 31).attack("broken_mast", BEN)
    table.do("ship_race", BEN)
    assert (table.position.status, table.winners) == ("finished", ["Ben"])


@pytest.mark.parametrize(("card", "save", "proof"), LASTING)
def test_r14_a_save_or_a_proof_takes_the_turn_earns_nothing_and_needs_no_new_wind(card, save, proof):
    for type, answer in (("save", save), ("proof", proof)):
        table = racing(1, 2).attack(card, BEN).play(type, card=answer)
        assert (table.turn, table.ship(BEN).space) == (ANA, 2)
        assert table.play("dump").sail(3).ship(BEN).space == 5


def test_r14_only_the_matching_card_helps():
    table = racing(1, 2)
    assert table.forbids("save", card="wind") == ("R14", "not_needed")
    table.attack("pirates", BEN)
    assert table.forbids("save", card="typhoon_gone") == ("R14", "wrong_card")
    assert table.play("proof", card="eternal_wind").ship(BEN).trouble == "pirates"


@pytest.mark.parametrize(("card", "proof"), PROOFS)
def test_r15_a_proof_played_ahead_protects_for_good_against_its_own_attack(card, proof):
    table = racing(5, 6).play("proof", card=proof)
    table.turns_taken(6)
    assert table.forbids("attack", card=card, target=ANA) == ("R15", "has_proof")
    assert len([move for move in table.offered(BEN) if move[0] == "attack"]) == 5
    assert table.play("dump").forbids("proof", card=proof) == ("R15", "has_proof")
    assert table.spaces == [5, 6]


def test_r15_a_save_does_not():
    table = racing(1, 2).attack("pirates", BEN).play("save", card="pirates_gone").attack("pirates", BEN)
    assert table.ship(BEN).trouble == "pirates"
