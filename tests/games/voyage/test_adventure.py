"""V4 to V8: picking ports and placing them."""

import pytest

from tests.games.voyage.sample import goods
from tests.games.voyage.table import drawn, exploring, refused, sailing

FAR_FROM_W = """
    . . . W
    . . . .
    A C . .
"""


def test_v4_a_port_must_be_turned_up_and_new_to_the_sheet():
    ana = exploring(FAR_FROM_W, cards="BCD")
    assert ana.options("pick", "port") == set("BD")
    with refused("already_on_sheet", "V4"):
        ana.picks("C")
    with refused("not_turned_up", "V4"):
        ana.picks("G")


@pytest.mark.parametrize(
    ("choice", "gain"), [(None, "3 petan"), ("fruit", "1 fruit"), ("spice", "1 spice"), ("gold", "1 gold")]
)
def test_v4_goods_can_be_taken_instead_of_a_port(choice, gain):
    ana = exploring()
    ana.takes_instead(choice)
    assert ana.held == goods(gain)
    with refused("not_now", "V9"):
        ana.picks("B")


def test_v4_the_adventure_comes_before_the_route():
    with refused("not_now", "V4"):
        exploring().sails("A")


def test_v4_reading_a_full_map_takes_no_port():
    ana = exploring("C D W \n A F H", side="back")
    assert {move.type for move in ana.moves} == {"take_instead"}
    with refused("map_full", "V4"):
        ana.picks("B")


def test_v4_reading_the_last_cell_takes_one_port_and_not_two():
    ana = exploring("C D W \n A F .", side="back", holding="3 petan, 1 fruit")
    ana.picks("B")
    with refused("map_full", "V4"):
        ana.also_picks("G")


@pytest.mark.parametrize("resource", ["fruit", "spice", "gold"])
def test_v5_a_second_port_costs_3_petan_and_any_1_resource(resource):
    ana = exploring(holding=f"4 petan, 2 {resource}")
    ana.picks("B")
    ana.also_picks("G", paying=resource)
    assert ana.held == goods(f"1 petan, 1 {resource}")


@pytest.mark.parametrize("holding", ["2 petan, 5 fruit", "9 petan", "9 petan, 1 gold"])
def test_v5_both_parts_of_the_price_are_needed(holding):
    ana = exploring(holding=holding)
    ana.picks("G")
    with refused("cannot_afford", "V5"):
        ana.also_picks("S", paying="fruit")


def test_v5_the_second_port_is_another_new_one_of_the_three():
    ana = exploring(FAR_FROM_W, cards="BCD", holding="3 petan, 1 fruit")
    ana.picks("B")
    for port, code, rule in [
        ("B", "same_port", "V5"),
        ("C", "already_on_sheet", "V4"),
        ("G", "not_turned_up", "V4"),
    ]:
        with refused(code, rule):
            ana.also_picks(port)


def test_v5_there_is_no_third_port():
    ana = exploring(holding="6 petan, 2 fruit")
    ana.picks("B")
    ana.also_picks("G")
    with refused("two_ports_at_most", "V5"):
        ana.also_picks("S")


def test_v5_there_is_no_second_port_without_a_first():
    ana = exploring(holding="3 petan, 1 fruit")
    with refused("not_now", "V4"):
        ana.also_picks("G")
    ana.takes_instead()
    with refused("not_now", "V9"):
        ana.also_picks("G")


def test_v5_reading_a_discovery_bonus_cannot_pay_for_the_second_port():
    ana = exploring(". . . W \n C . . . \n A . . .", holding="2 petan, 1 fruit")
    ana.picks("G", on="a1")
    assert ana.held == goods("3 petan, 1 fruit")
    with refused("not_now", "V9"):
        ana.also_picks("B")


def test_v6_both_ports_pay_their_instant_incomes():
    ana = exploring(cards="BDG", holding="3 petan, 1 fruit")
    ana.picks("B")
    ana.also_picks("D")
    ana.places("B", on="a2")
    ana.places("D", on="b3")
    assert ana.held == goods("1 gold, 2 petan")


def test_v6_an_instant_income_with_a_choice_is_asked_before_play_goes_on():
    ana = exploring(cards="BEG")
    ana.picks("E", on="a2")
    with refused("not_now", "V12"):
        ana.sails("A")
    ana.takes("card E", get="spice")
    assert ana.held == goods("1 spice")


def test_v7_a_port_goes_on_an_empty_cell_edge_to_edge_with_the_network():
    ana = exploring(FAR_FROM_W)
    ana.picks("B")
    assert ana.options("place", "cell") == {"a2", "b2", "c3"}
    for cell, code in [
        ("c2", "not_connected"),
        ("b3", "cell_taken"),
        ("d1", "cell_taken"),
        ("e3", "off_the_map"),
    ]:
        with refused(code, "V7"):
            ana.places("B", on=cell)
    with refused("not_picked", "V7"):
        ana.places("G", on="a2")


def test_v7_the_second_port_may_hang_on_the_first():
    ana = exploring(cards="CFG", holding="3 petan, 1 fruit")
    ana.picks("C")
    ana.also_picks("F")
    ana.places("C", on="b3")
    ana.places("F", on="c3")
    assert ana.sheet.ports == drawn("""
        . . . W
        . . . .
        A C F .
    """)


def test_v7_reading_nothing_hangs_on_an_unconnected_destination_and_no_route_uses_it():
    ana = exploring(FAR_FROM_W)
    ana.picks("B")
    with refused("not_connected", "V7"):
        ana.places("B", on="d2")
    with refused("not_adjacent", "V9"):
        sailing(FAR_FROM_W).plans("ACW")


def test_v7_reading_the_destination_joins_the_network_once_it_is_touched():
    ana = exploring(
        """
        C D F W
        J . . .
        A . . .
        """,
        at="F",
    )
    ana.picks("B", on="d2")
    ana.sails("FWB")
    assert ana.sheet.ports["d2"] == "B"
    assert ana.held == goods("1 gold, 1 petan, 1 fruit")


def test_v8_a_line_pays_when_its_last_cell_is_filled_and_only_once():
    ana = exploring(". . . W \n J . . . \n A . . .", cards="CFG")
    ana.picks("C", on="a1")
    assert ana.held == goods("1 petan")
    ana.passes()
    ana.table.turns_up("HKL")
    ana.picks("H", on="b3")
    assert ana.held == goods("1 petan")


def test_v8_one_sticker_can_complete_two_lines():
    ana = exploring("""
        . D . W
        C F H .
        A . J K
    """)
    ana.picks("G", on="b3")
    assert (ana.held, ana.lines["bonus"]) == (goods("1 spice"), 2)


def test_v8_reading_the_destination_counts_as_filled():
    ana = exploring("""
        . . . W
        C D F .
        A . J K
    """)
    ana.picks("G", on="d2")
    ana.takes("line column d", get="gold")
    assert ana.held == goods("1 gold")
