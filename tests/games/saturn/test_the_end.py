import pytest

from assistant.engine.game import SCORE
from assistant.games.saturn.rules.state import Ring
from tests.engine.sitting import Sitting
from tests.games.saturn.table import ANA, BEN, CY, DI, GAME, SAMPLE, as_json, racing

IMMUNE = "rbgy" * 4


def contest(*holdings, players=None, document=SAMPLE):
    """Seats arrive in order, and any others pass."""
    table = racing(players or len(holdings), document)
    for seat, holding in enumerate(holdings, 1):
        table.arrive(seat, **holding)
    for seat in range(len(holdings) + 1, (players or 0) + 1):
        table.do("pass", seat)
    return table


def headline(table):
    return GAME.headline(sorted(table.position.result, key=lambda row: row.place))


def test_s22_arriving_ends_the_turn_at_once():
    table = racing()
    table.arrive(ANA, hand="y" * 12, crew=15)
    assert (table[ANA].ring, table.hand(ANA), table[ANA].crew) == (Ring.SATURN, "y" * 12, 15)
    assert table.now == ("Ben", "land")


def test_s22_a_captain_on_saturn_is_out_of_reach():
    table = racing(3)
    table.arrive(ANA)
    table.holding(BEN, "r" * 5).do("land", BEN, colour="blue")
    assert table.rule_against("event", BEN, event="take_crew", target=ANA) == "S22"
    assert table.rule_against("steal", BEN, target=ANA) == "S22"
    table.do("event", BEN, event="everyone")
    assert (table.hand(ANA), table.hand(CY)) == ("", "b")
    table.do("carry_on", BEN)
    assert table.rule_against("offer", BEN, partner=ANA, give={"crew": 1}) == "S22"
    assert table.rule_against("sabotage", BEN, target=ANA, cards=as_json("rrrrr")) == "S22"


def test_s23_everybody_else_has_one_last_turn_and_then_it_is_over():
    table = racing()
    table.arrive(ANA)
    table.do("land", BEN, colour="red")
    assert table.now == ("Ben", "trade")  # With no rival in flight, there is no event or theft to ask about.
    table.do("stop_spending", BEN)
    table.face("b")
    assert (table.position.status, table.winners, headline(table)) == (
        "finished",
        ["Ana"],
        "Ana wins the race",
    )
    table.do("reopen")
    assert table.rule_against("land", BEN, colour="red") == "S23"


def test_example_7_both_arrivals_win_and_fewer_rockets_lost_decides_with_no_contest():
    table = racing(4)
    table.do("pass", ANA)
    table.arrive(BEN, rockets_lost=1)
    table.do("pass", CY)
    table.do("pass", DI)
    table.arrive(ANA)
    assert (table.position.status, table.winners, table.places) == ("finished", ["Ana", "Ben"], [1, 2, 3, 3])
    assert headline(table) == "Ana is the ultimate winner"


def test_s24_the_contest_goes_backwards_round_and_round_and_nobody_crashes():
    table, order = contest({"crew": 3}, {"crew": 1}, {"crew": 2}), []
    while table.position.status == "playing":
        order.append(table.race.awaited.name)
        table.face("r")
    assert order == ["Cy", "Ben", "Ana", "Cy"]
    assert (table.places, table.winners, table.scores) == ([1, 3, 2], ["Ana", "Ben", "Cy"], [3, 3, 3])
    assert [captain.rockets_lost for captain in table.race.captains] == [0, 0, 0]


def test_s24_only_those_tied_take_part_and_their_cards_and_shields_count():
    table = contest({}, {"hand": "rr", "shields": "r"}, {"rockets_lost": 1})
    table.face("rrr")
    table.do("pay", BEN, cards=as_json("rr"))
    assert (table[BEN].crew, table.now) == (5, ("Ana", "contest"))
    table.face("r")
    assert table.now == ("Ben", "contest")


def test_s24_the_table_can_agree_to_stop():
    table = contest({}, {}, {"crew": 1})
    table.face("r")
    table.do("share_win")
    assert (table.places, headline(table)) == ([1, 1, 3], "Ana and Ben share first place")


def test_s24_it_stops_by_itself_only_if_nobody_left_can_be_hurt():
    plain, both = SAMPLE | {"anomalies": {}}, [{"shields": IMMUNE}] * 2
    table = contest(*both, players=4, document=plain)
    assert (table.position.status, table.places) == ("finished", [1, 1, 3, 3])
    assert contest(both[0], {}, players=4, document=plain).position.status == "playing"
    assert contest(*both, players=4).position.status == "playing"  # One of the sample's cards costs crew.


def test_s25_the_rest_are_placed_by_ring_whatever_they_lost():
    table = racing(4).holding(BEN, ring=Ring.MIDDLE, rockets_lost=3).holding(CY, ring=Ring.MIDDLE)
    table.do("finish")
    assert (table.scores, table.places, table.winners) == ([0, 1, 1, 0], [3, 1, 1, 3], ["Ben", "Cy"])
    assert headline(table) == "Ben and Cy got closest to Saturn"


@pytest.mark.parametrize(
    ("figures", "places", "winners"),
    [
        ([(3, 1, None), (3, 0, None), (2, 0, None)], [2, 1, 3], 2),
        ([(3, 0, None), (3, 0, 1), (3, 0, 0)], [2, 1, 2], 3),
        ([(3, 0, 3), (3, 0, 1), (3, 0, 2)], [3, 1, 2], 3),
        ([(3, 2, 1), (3, None, None), (None, 0, None)], [2, 1, 3], 2),
        ([(0, 0, None), (None, None, None), (None, None, 1)], [1, 2, 2], 1),
    ],
)
def test_score_only_ranks_by_journeys_then_rockets_then_the_contest(figures, places, winners):
    table = Sitting(GAME, SCORE, 3)
    for seat, row in enumerate(figures, 1):
        for field, value in zip(("journeys", "rockets", "contest"), row, strict=True):
            table.do("score", seat, field=field, value=value)
    assert (table.scores, table.places, len(table.winners)) == ([row[0] for row in figures], places, winners)
    assert table.refused("score", 1, field="journeys", value=4) == "args.value"
