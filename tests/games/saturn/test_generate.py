import pytest

from assistant.games.saturn.rules.state import Ring
from tests.games.saturn.table import ANA, BEN, CY, DI, SAMPLE, landed, racing


def test_s4_the_mover_takes_the_resource_landed_on():
    table = landed()
    assert (table.hand(ANA), table.now) == ("r", ("Ana", "event"))
    assert table.rule_against("land", ANA, colour="red") == "S4"


def test_s5_crew_are_given_and_taken():
    for event, crews in (("give_crew", [4, 6]), ("take_crew", [6, 4])):
        table = landed()
        table.do("event", ANA, event=event, target=BEN)
        assert [table[ANA].crew, table[BEN].crew] == crews
        assert table.rule_against("event", ANA, event=event, target=BEN) == "S5"


def test_s5_the_giver_chooses_the_card_unless_there_is_no_choice():
    table = landed().holding(ANA, "rb")
    table.do("event", ANA, event="give_card", target=BEN)
    assert table.rule_against("hand_over", ANA, colour="green") == "S5"
    table.do("hand_over", ANA, colour="blue")
    assert (table.hand(ANA), table.hand(BEN), table.now) == ("r", "b", ("Ana", "piracy"))

    table = landed()
    table.do("event", ANA, event="give_card", target=BEN)
    assert (table.hand(ANA), table.hand(BEN)) == ("", "r")


def test_s5_with_no_card_to_give_or_take_nothing_happens():
    for event in ("give_card", "take_card"):
        table = landed().holding(ANA)
        before = table.race.captains
        table.do("event", ANA, event=event, target=BEN)
        assert (table.race.captains, table.now) == (before, ("Ana", "piracy"))


def test_s5_an_anomaly_that_is_given_is_faced_before_the_turn_goes_on():
    table = landed()
    table.do("event", ANA, event="give_anomaly", target=BEN)
    assert table.refusal("carry_on", ANA).message == "Not now: Ben has to face an anomaly."
    table.face("gg")
    assert (table[BEN].crew, table.now, table.race.anomalies_faced) == (3, ("Ana", "piracy"), 0)


def test_s5_everyone_is_each_other_captain_clockwise():
    table = landed(4).holding(DI, "r" * 22)
    table.do("event", ANA, event="everyone")
    assert [table[seat].hand.total for seat in (ANA, BEN, CY, DI)] == [1, 1, 1, 22]


def test_s5_an_event_needs_the_right_target():
    table = landed()
    assert table.rule_against("event", ANA, event="take_crew", target=ANA) == "S5"
    assert table.refused("event", ANA, event="take_crew", target=9) == "args.target"
    assert table.refused("event", ANA, event="take_crew") == "args.target"
    assert table.refused("event", ANA, event="everyone", target=BEN) == "args.target"


def test_s5_an_edition_that_maps_some_rolls_allows_every_event():
    assert len({move.args["event"] for move in landed().moves(ANA, "event")}) == 6
    table = landed(document=SAMPLE | {"events": {"take_crew": ["7", "1-1"]}})
    assert len({move.args["event"] for move in table.moves(ANA, "event")}) == 6


@pytest.mark.parametrize(("alone", "then"), [(False, "piracy"), (True, "trade")])
def test_s6_an_event_can_say_that_there_is_nobody_to_rob_and_generators_still_pay_last(alone, then):
    table = landed().holding(ANA, "rb", generators="g")
    table.do("event", ANA, event="give_card", target=BEN, alone=alone)
    assert (table.now, table.hand(ANA)) == (("Ana", "hand_over"), "rb")
    table.do("hand_over", ANA, colour="red")
    assert (table.now, table.hand(ANA)) == (("Ana", then), "bg" if alone else "b")


def test_s6_the_table_draws_a_stolen_card_blind_and_the_same_one_after_undo():
    stolen = set()
    for seed in range(12):
        table = landed(seed=seed).holding(ANA).holding(BEN, "gy")
        table.do("steal", ANA, target=BEN)
        first = table.hand(ANA)
        table.do("undo")
        table.do("steal", ANA, target=BEN)
        assert table.hand(ANA) == first
        assert sorted(first + table.hand(BEN)) == ["g", "y"]
        stolen.add(first)
    assert stolen == {"g", "y"}


def test_s6_or_the_victim_says_which_it_was():
    table = landed(stolen_card="named").holding(BEN, "gy")
    table.do("steal", ANA, target=BEN)
    assert table.now == ("Ben", "hand_over")
    table.do("hand_over", BEN, colour="yellow")
    assert (table.hand(ANA), table.hand(BEN), table.now) == ("ry", "g", ("Ana", "trade"))


def test_s6_a_victim_with_no_cards_loses_a_crew_to_the_bank():
    table = landed()
    table.do("steal", ANA, target=BEN)
    assert (table[ANA].crew, table[BEN].crew, table.race.bank.crew) == (5, 4, 63)


def test_s6_a_space_is_shared_only_on_one_ring_and_the_step_passes_if_nobody_is_on_it():
    table = landed().holding(BEN, ring=Ring.MIDDLE)
    assert table.rule_against("steal", ANA, target=BEN) == "S6"
    table.do("event", ANA, event="take_crew", target=BEN)
    assert table.now == ("Ana", "trade")


def test_s7_generators_yield_after_the_event_and_the_theft():
    table = racing().holding(ANA, generators="bbg")
    table.do("land", ANA, colour="red")
    table.do("event", ANA, event="give_card", target=BEN)
    assert table.hand(ANA) == ""
    table.do("carry_on", ANA)
    assert table.hand(ANA) == "bbg"


def test_a_gift_can_name_its_card_which_only_the_two_captains_hear_of():
    table = racing(3).holding(ANA, "rb").at("event")
    assert table.refused("event", ANA, event="give_card", target=CY, colour="green") == "too_few"
    assert table.refused("event", ANA, event="take_card", target=CY, colour="red") == "args.colour"
    table.do("event", ANA, event="give_card", target=CY, colour="blue")
    assert (table.hand(ANA), table.hand(CY), table.race.duties) == ("r", "b", ())
    assert ["blue" in table.timeline.news[0].told_to(seat) for seat in (ANA, BEN, CY)] == [True, False, True]
