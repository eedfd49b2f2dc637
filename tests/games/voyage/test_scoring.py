"""V18 to V22: the tracks, the final score, and Score only."""

import pytest

from assistant.engine.errors import Malformed
from tests.games.voyage.sample import goods
from tests.games.voyage.table import GAME, Table, exploring, in_round, refused, sailing

MAP = """
    C . . W
    B . . .
    A N . .
"""


def test_v18_a_player_holds_what_is_circled_less_what_is_crossed():
    ana = sailing(MAP, holding="2 fruit")
    ana.sails("AB")
    ana.invests("A")
    assert (ana.sheet.circled.fruit, ana.sheet.crossed.fruit, ana.held.fruit) == (3, 1, 2)


def test_v18_spending_frees_no_box():
    ana = exploring(spent="6 gold")
    ana.takes_instead("gold")
    assert (ana.sheet.circled.gold, ana.held.gold) == (6, 0)


@pytest.mark.parametrize(("good", "boxes", "points"), [("fruit", 10, 1), ("spice", 10, 1), ("gold", 6, 2)])
def test_v19_a_resource_beyond_its_track_gives_points(good, boxes, points):
    ana = exploring(holding=f"{boxes} {good}")
    ana.takes_instead(good)
    assert (ana.held[good], ana.lines["points"]) == (boxes, points)


def test_v19_reading_petan_beyond_its_track_gives_nothing():
    ana = exploring(holding="19 petan")
    ana.takes_instead()
    assert ana.held == goods("20 petan")


def test_v20_the_score_is_the_sum_of_four_lines():
    ana = exploring(MAP, invested="ABC", holding="3 fruit, 2 gold, 5 points", discovery_points=2)
    assert ana.lines == {"investment": 1 + 2 + 3, "bonus": 3 + 2, "goods": 1 + 3, "points": 5}
    assert ana.row.score == 20


@pytest.mark.parametrize(("invested", "bonus"), [("", 0), ("AB", 0), ("ABN", 0), ("ABC", 3)])
def test_v20_a_line_scores_once_every_port_in_it_is_invested_in(invested, bonus):
    assert exploring(MAP, invested=invested).lines["bonus"] == bonus


def test_v20_a_line_with_an_empty_cell_scores_nothing():
    assert exploring(MAP, invested="ANW").lines["bonus"] == 0


@pytest.mark.parametrize(("fruit", "points"), [(0, 0), (2, 0), (3, 1), (5, 1), (6, 3), (9, 6), (10, 6)])
def test_v20_reading_a_track_scores_its_furthest_milestone_alone(fruit, points):
    assert exploring(holding=f"{fruit} fruit").lines["goods"] == points


@pytest.mark.parametrize(
    ("scoring", "petan", "points"), [("sum", 10, 6 + 2 + 3 + 5), ("lowest", 10, 2), ("lowest", 4, 0)]
)
def test_v20_reading_the_tracks_are_added_unless_only_the_lowest_counts(scoring, petan, points):
    ana = exploring(holding=f"9 fruit, 2 spice, 2 gold, {petan} petan", track_scoring=scoring)
    assert ana.lines["goods"] == points


def test_v20_discovery_points_count_as_bonus_and_trade_points_as_points():
    ana = exploring(". . . W \n . . . . \n A N J .")
    ana.picks("G", on="d3")
    ana.sails("AN")
    assert (ana.lines["bonus"], ana.lines["points"], ana.row.score) == (2, 2, 4)


def test_v21_the_highest_total_wins_and_ties_are_shared():
    table = in_round(MAP, players=3, number=8)
    for player, route in zip(table.players, ["AN", "A", "AN"], strict=True):
        player.takes_instead("fruit")
        player.sails(route)
        player.does("end_round")
    assert table.position.status == "finished"
    standings = [(row.score, row.place, row.winner) for row in table.position.result]
    assert standings == [(2, 1, True), (0, 3, False), (2, 1, True)]


@pytest.mark.parametrize(
    ("least", "most", "title"),
    [
        (0, 25, "Captain with big mouth"),
        (26, 35, "Captain just set sail"),
        (36, 45, "Ordinary captain"),
        (46, 55, "Celebrated captain"),
        (56, 65, "Captain granted Knight"),
        (66, 75, "Captain achieved around the world"),
        (76, 999, "Legendary captain"),
    ],
)
def test_v22_titles(least, most, title):
    assert GAME.accolade(least) == GAME.accolade(most) == title


def test_score_only_takes_the_four_lines_as_sums_and_shows_the_title():
    table = Table(2, mode="score")
    ana, ben = table.players
    for field, value in {"investment": "3+6+2", "bonus": 12, "goods": "6+4", "points": 13}.items():
        ana.does("score", field=field, value=value)
    ben.does("score", field="points", value=25)
    assert [(row.score, row.place) for row in table.position.result] == [(46, 1), (25, 2)]
    shown = repr(table.position.rules.screen(table.position.state, None))
    assert "Celebrated captain" in shown


def test_score_only_takes_no_other_line_and_no_moves():
    [ana] = Table(mode="score").players
    with pytest.raises(Malformed, match=r"^args\.field"):
        ana.does("score", field="total", value=3)
    with refused("score_only"):
        ana.takes_instead()


def test_switching_to_score_only_keeps_the_figures():
    ana = exploring(MAP, invested="ABC", holding="3 fruit, 5 points")
    ana.table.does("switch_mode")
    ana.does("score", field="points", value="5+2")
    assert ana.lines == {"investment": 6, "bonus": 3, "goods": 1, "points": 7}
