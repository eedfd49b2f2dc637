"""V13 to V17: investments, slots and special effects."""

from tests.games.voyage.sample import goods
from tests.games.voyage.table import exploring, refused, sailing

MAP = """
    H K . W
    L J E .
    A B C D
"""


def test_v13_several_ports_on_the_route_can_be_invested_in_in_any_order():
    ana = sailing(MAP, holding="1 petan")
    ana.sails("ABC")
    ana.invests("CAB")
    assert (ana.held, ana.sheet.slots) == (goods("1 spice"), tuple("CAB"))


def test_v13_only_ports_on_this_rounds_route():
    ana = sailing(MAP, holding="5 petan")
    ana.sails("AB")
    ana.goes_on()
    ana.sails("BC")
    for port, code in [("A", "not_on_route"), ("D", "not_on_route"), ("G", "not_on_sheet")]:
        with refused(code, "V13"):
            ana.invests(port)


def test_v13_costs_are_paid_together_so_one_investment_cannot_fund_another():
    ana = sailing(MAP, at="B", holding="2 petan")
    ana.sails("BJL")
    ana.invests("B")
    assert ana.held == goods("1 petan, 1 fruit")
    with refused("cannot_afford", "V13"):
        ana.invests("J")


def test_v13_reading_a_port_takes_one_investment_a_game():
    ana = sailing(MAP, invested="B")
    ana.sails("AB")
    with refused("already_invested", "V13"):
        ana.invests("B")


def test_v13_the_player_chooses_how_to_pay_a_cost_of_any_resources():
    ana = sailing(MAP, at="E", holding="2 fruit, 1 gold")
    ana.sails("E")
    ana.declines("port E")
    ana.invests("E")
    with refused("cannot_afford", "V13"):
        ana.does("pay", resources=["gold", "gold"])
    ana.does("pay", resources=["gold", "fruit"])
    assert (ana.held, ana.sheet.invested) == (goods("1 fruit"), ("E",))


def test_v13_with_one_way_to_pay_nothing_is_asked():
    ana = sailing(MAP, at="E")
    ana.sails("E")
    ana.takes("port E", get="spice gold")
    ana.invests("E")
    assert (ana.held, ana.sheet.invested) == (goods(""), ("E",))


def test_v13_investing_is_optional():
    ana = sailing(MAP)
    ana.sails("AB")
    ana.does("end_round")
    assert (ana.table.voyage.round, ana.sheet.invested) == (2, ())


def test_v14_a_sticker_with_no_effect_still_takes_a_slot():
    ana = sailing(MAP, at="D", slots="ABC")
    ana.sails("D")
    ana.invests("D")
    with refused("not_now", "V16"):
        ana.does("end_round")
    ana.covers("B")
    assert ana.sheet.slots == tuple("ADC")


def test_v15_an_effect_works_from_the_next_round_and_every_round_after():
    ana = sailing(MAP, at="C", holding="1 petan")
    ana.sails("CBJ")
    ana.invests("C")
    spice = [ana.held.spice]
    for _ in range(2):
        ana.goes_on()
        ana.sails("J")
        spice.append(ana.held.spice)
    assert spice == [1, 2, 3]


def test_v16_reading_a_fourth_sticker_covers_the_one_picked_which_keeps_its_points():
    ana = sailing(MAP, at="J", slots="ABC")
    ana.sails("J")
    ana.invests("J")
    assert ana.options("cover", "port") == set("ABC")
    with refused("not_in_a_slot", "V16"):
        ana.covers("J")
    ana.covers("B")
    ana.goes_on()
    ana.sails("J")
    assert ana.held.fruit == 1
    assert ana.lines["investment"] == 1 + 2 + 3 + 6


def test_v16_a_sticker_can_cover_one_placed_in_the_same_round():
    ana = sailing(MAP, at="C", slots="AB")
    ana.sails("CD")
    ana.invests("DC")
    ana.covers("D")
    assert ana.sheet.slots == tuple("ABC")


def test_v16_a_slot_effect_adds_one_slot_from_the_next_round_and_for_good():
    ana = sailing(MAP, at="H", slots="AB", holding="5 petan")
    ana.sails("HL")
    ana.invests("LH")
    ana.covers("L")
    ana.goes_on()
    ana.sails("L")
    ana.invests("K")
    ana.goes_on()
    assert (ana.sheet.slots, ana.sheet.slot_count) == (tuple("ABHK"), 4)


def test_v16_an_uncovered_slot_effect_adds_only_one_slot():
    ana = sailing(MAP, at="L", holding="1 petan")
    ana.sails("L")
    ana.invests("L")
    for _ in range(3):
        ana.goes_on()
        ana.sails("L")
    assert ana.sheet.slot_count == 4


def test_v16_an_instant_income_can_be_a_slot():
    ana = exploring(cards="BGP")
    ana.picks("P", on="a2")
    assert ana.sheet.slot_count == 3
    ana.passes()
    assert ana.sheet.slot_count == 4


def test_v17_a_free_route_needs_no_petan_and_still_has_five_ports_at_most():
    ana = sailing("F . . W \n P Q . . \n A J K L", at="L", slots="FP")
    ana.plans("LKJQP")
    with refused("route_too_long", "V10"):
        ana.does("visit", port="F")
    ana.does("sail")
    assert (ana.sheet.crossed, ana.held) == (goods(""), goods(""))


def test_v17_reading_invest_anywhere_reaches_every_connected_port():
    ana = sailing(MAP, slots="H", holding="5 petan")
    ana.sails("A")
    ana.invests("D")
    assert "D" in ana.sheet.invested
    with refused("not_connected", "V17"):
        ana.invests("W")


def test_v17_invest_anywhere_does_not_work_in_the_round_it_is_bought():
    ana = sailing(MAP, at="H", holding="5 petan")
    ana.sails("HL")
    ana.invests("H")
    with refused("not_on_route", "V13"):
        ana.invests("D")


def test_v17_investments_are_made_together_so_covering_invest_anywhere_waits_for_the_next_round():
    ana = sailing(MAP, slots="HAB", holding="5 petan")
    ana.sails("A")
    ana.invests("D")
    ana.covers("H")
    ana.invests("C")
    ana.covers("D")
    ana.goes_on()
    ana.sails("AL")
    assert ana.options("invest", "port") == {"L"}


def test_v17_each_port_with_no_income_pays_a_resource_of_choice():
    ana = sailing(MAP, slots="K")
    ana.sails("ALJ")
    ana.takes("port L", get="gold")
    ana.takes("port J", get="fruit")
    assert ana.held == goods("1 petan, 1 gold, 1 fruit")


def test_v17_a_second_copy_of_a_special_adds_nothing():
    ana = sailing(". . . W \n K Q . . \n A J . .", at="J", slots="KQ")
    ana.sails("J")
    ana.takes("port J", get="gold")
    assert (ana.held, ana.sheet.offers) == (goods("1 gold"), ())
