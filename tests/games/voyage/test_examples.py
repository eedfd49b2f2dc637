"""Eight worked examples. The first two are the rulebook's."""

from tests.games.voyage.sample import goods
from tests.games.voyage.table import GAME, drawn, exploring, refused, sailing


def test_1_two_ports_complete_a_column():
    ana = exploring(cards="BGS", holding="3 petan, 1 fruit")
    ana.picks("B")
    ana.also_picks("G", paying="fruit")
    ana.places("B", on="a2")
    ana.places("G", on="a1")
    assert ana.held == goods("1 gold, 1 petan")
    assert ana.sheet.ports == drawn("""
        G . . W
        B . . .
        A . . .
    """)


def test_2_a_voyage_its_trade_and_two_investments():
    ana = sailing(
        """
        B . . W
        G . . .
        A J C .
        """,
        at="G",
        slots="BC",
        holding="2 petan",
    )
    ana.sails("GAJC")
    assert ana.held == goods("1 petan, 1 fruit, 1 spice")
    ana.declines("port G")
    assert ana.held == goods("2 petan, 1 fruit, 2 spice")
    ana.invests("JA")
    ana.covers("J")
    assert (ana.sheet.invested, ana.sheet.slots) == (tuple("BCJA"), tuple("BCA"))


def test_3_an_instant_income_cannot_pay_for_the_second_port():
    ana = exploring(cards="DGS", holding="2 petan, 1 fruit")
    ana.picks("D")
    with refused("cannot_afford", "V5"):
        ana.also_picks("G")


def test_4_a_route_cannot_pay_its_own_fare():
    picture = """
        . . . W
        . . . K
        A D F J
    """
    with refused("cannot_afford", "V10"):
        sailing(picture, holding="2 petan").plans("ADFJK")
    richer = sailing(picture, holding="3 petan")
    richer.sails("ADFJK")
    assert richer.held == goods("4 petan")


def test_5_gold_overflows_its_track():
    ana = sailing(". . . W \n H . . . \n A . . .", at="H", holding="5 gold")
    ana.sails("H")
    assert (ana.held.gold, ana.lines["points"]) == (6, 4)


def test_6_spent_fruit_still_scores():
    assert exploring(spent="7 fruit").lines["goods"] == 3


def test_7_a_free_route_lasts_from_the_next_round_until_it_is_covered():
    ana = sailing(
        """
        C . . W
        B . . P
        A F J K
        """,
        number=3,
        slots="BC",
        holding="5 petan",
    )

    def fare_for(route):
        before = ana.sheet.crossed.petan
        ana.sails(route)
        return ana.sheet.crossed.petan - before

    assert fare_for("AFJKP") == 3
    ana.invests("F")
    ana.goes_on()
    assert fare_for("PKJFA") == 0
    ana.invests("J")
    ana.covers("F")
    ana.goes_on()
    assert (ana.table.voyage.round, fare_for("AFJKP")) == (5, 3)


def test_8_titles_at_their_edges():
    assert [GAME.accolade(total) for total in (25, 26, 75, 76)] == [
        "Captain with big mouth",
        "Captain just set sail",
        "Captain achieved around the world",
        "Legendary captain",
    ]
