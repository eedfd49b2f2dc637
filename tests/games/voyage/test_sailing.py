"""V9 to V12: the route, and trade along it."""

import pytest

from assistant.engine.errors import Malformed
from tests.games.voyage.sample import goods
from tests.games.voyage.table import Table, refused, sailing

NO_INCOMES = """
    . . . W
    P Q . .
    A J K L
"""
MARKETS = """
    N . . W
    M E S .
    A B G H
"""


def test_v9_the_first_route_starts_at_a():
    table = Table()
    table.turns_up("UVW")
    [ana] = table.players
    ana.heads_for("W")
    ana.goes_on()
    assert ana.sheet.route == ("A",)


def test_v9_a_route_starts_where_the_last_one_ended():
    ana = sailing(NO_INCOMES)
    ana.sails("AJK")
    ana.goes_on()
    assert ana.sheet.route == ("K",)
    assert ana.options("visit", "port") == set("JL")


@pytest.mark.parametrize(
    ("route", "code"),
    [("AQ", "not_adjacent"), ("AK", "not_adjacent"), ("AJA", "already_visited"), ("AB", "not_on_sheet")],
)
def test_v9_a_route_steps_across_edges_and_never_returns(route, code):
    with refused(code, "V9"):
        sailing(NO_INCOMES).plans(route)


def test_v9_reading_the_starting_port_alone_is_a_route():
    ana = sailing(NO_INCOMES)
    ana.sails("A")
    assert ana.held == goods("1 petan")


@pytest.mark.parametrize(("route", "fare"), [("L", 0), ("LK", 0), ("LKJ", 0), ("LKJQ", 1), ("LKJQP", 3)])
def test_v10_fares(route, fare):
    ana = sailing(NO_INCOMES, at="L", holding="3 petan")
    ana.sails(route)
    assert ana.held.petan == 3 - fare


def test_v10_five_ports_is_the_most():
    with refused("route_too_long", "V10"):
        sailing(NO_INCOMES, at="L", holding="9 petan").plans("LKJQPA")


def test_v10_the_fare_cannot_come_from_this_rounds_slots():
    with refused("cannot_afford", "V10"):
        sailing(NO_INCOMES, slots="A").plans("AJKL")


def test_v11_slots_pay_before_ports():
    ana = sailing(MARKETS, at="M", slots="B")
    ana.sails("M")
    ana.takes("port M")
    assert ana.held == goods("1 gold")


def test_v11_a_port_cannot_pay_for_a_slots_exchange():
    ana = sailing(MARKETS, at="B", slots="M")
    ana.sails("B")
    assert (ana.held, ana.sheet.offers) == (goods("1 fruit"), ())


@pytest.mark.parametrize("slots", ["NMB", "BMN"])
def test_v11_reading_slots_work_in_any_order(slots):
    ana = sailing(MARKETS, slots=slots)
    ana.sails("A")
    with refused("cannot_afford", "V12"):
        ana.takes("slot N")
    ana.takes("slot M")
    ana.takes("slot N")
    assert ana.held == goods("3 points, 1 petan")


def test_v11_ports_pay_in_route_order():
    ana = sailing(MARKETS, at="E", holding="1 petan")
    ana.sails("EBG")
    with refused("out_of_order", "V11"):
        ana.takes("port G", get="gold")
    assert ana.held == goods("1 petan")
    ana.takes("port E", get="spice gold")
    assert ana.held == goods("1 petan, 1 spice, 1 gold, 1 fruit")


def test_v12_with_ask_even_plain_gains_can_be_declined():
    ana = sailing(MARKETS, slots="B")
    ana.sails("AB", ask=True)
    ana.declines("slot B")
    ana.declines("port A")
    ana.takes("port B")
    assert ana.held == goods("1 fruit")


def test_v12_an_exchange_can_be_declined():
    ana = sailing(MARKETS, at="M", holding="1 fruit")
    ana.sails("MA")
    ana.declines("port M")
    assert ana.held == goods("1 fruit, 1 petan")


def test_v12_reading_an_exchange_works_once():
    ana = sailing(MARKETS, at="M", holding="3 fruit")
    ana.sails("ME")
    ana.takes("port M")
    with refused("out_of_order", "V11"):
        ana.takes("port M")
    assert ana.held == goods("2 fruit, 1 gold")


def test_v12_reading_an_exchange_uses_what_is_held_at_that_moment():
    early, late = sailing(MARKETS, at="M"), sailing(MARKETS, at="B")
    early.sails("MAB")
    late.sails("BAM")
    late.takes("port M")
    assert (early.held, late.held) == (goods("1 fruit, 1 petan"), goods("1 gold, 1 petan"))


def test_v12_the_player_names_the_resources_paid():
    ana = sailing(MARKETS, at="S", holding="1 fruit, 1 spice, 1 gold")
    ana.sails("S")
    with refused("cannot_afford", "V12"):
        ana.takes("port S", pay="gold gold")
    ana.takes("port S", pay="gold fruit")
    assert ana.held == goods("1 spice, 5 points")


@pytest.mark.parametrize("get", ["", "gold", "gold gold gold", "gold petan", "points gold"])
def test_any_means_exactly_so_many_resources_and_never_petan_or_points(get):
    ana = sailing(MARKETS, at="E")
    ana.sails("E")
    with pytest.raises(Malformed, match=r"^args\.get"):
        ana.takes("port E", get=get)
