"""The cardboard wins: every tracked value can be overruled, and play goes on from there."""

import pytest

from assistant.engine.errors import Malformed
from assistant.games.voyage.rules.state import Phase
from tests.games.voyage.sample import goods
from tests.games.voyage.table import Table, drawn, exploring, in_round, refused, sailing

MAP = """
    . . . W
    B E . .
    A C D .
"""


def corrects(player, field, value):
    return player.does("correct", field=field, value=value)


def test_more_goods_are_circled_and_fewer_are_crossed_out():
    ana = exploring(holding="2 gold", spent="1 gold")
    corrects(ana, "gold", 4)
    assert (ana.sheet.circled.gold, ana.held.gold) == (5, 4)
    assert ana.table.news == ["Corrected for Ana: Gold held, from 2 to 4"]
    corrects(ana, "gold", 1)
    assert (ana.sheet.circled.gold, ana.held.gold) == (5, 1)
    corrects(ana, "gold", 6)
    assert (ana.sheet.circled.gold, ana.held.gold, ana.lines["goods"]) == (6, 6, 8)
    corrects(ana, "circled.gold", 1)
    assert (ana.held.gold, ana.lines["goods"]) == (1, 0)


def test_points_go_to_their_own_lines():
    ana = exploring()
    corrects(ana, "points", 7)
    corrects(ana, "discovery_points", 2)
    assert ana.lines == {"investment": 0, "bonus": 2, "goods": 0, "points": 7}


def test_a_sticker_is_moved_or_removed_with_all_that_stood_on_it_and_pays_nothing():
    ana = exploring(MAP, slots="BC", at="C")
    corrects(ana, "sticker.a1", "D")
    corrects(ana, "sticker.b3", None)
    assert ana.sheet.ports == drawn("D . . W \n B E . . \n A . . .")
    assert (ana.sheet.invested, ana.sheet.slots, ana.sheet.route) == (("B",), ("B",), ("A",))
    ana.picks("G", on="b3")
    assert ana.held == goods("")  # Column a was filled by the correction, and does not pay later either.


def test_a_port_waiting_to_be_placed_can_go_where_the_rules_forbid_and_still_pays():
    ana = exploring()
    ana.picks("B")
    with refused("not_connected", "V7"):
        ana.places("B", on="b2")
    corrects(ana, "sticker.b2", "B")
    assert (ana.held, ana.sheet.phase) == (goods("1 gold"), Phase.ROUTE)


def test_investments_and_slots():
    ana = sailing(MAP)
    corrects(ana, "invested", ["B", "C", "D", "E"])
    assert (ana.lines["investment"], ana.sheet.slots) == (14, ("B", "C", "D"))
    corrects(ana, "slot_count", 1)
    corrects(ana, "slots", ["C"])
    ana.sails("A")
    assert ana.held == goods("1 spice, 1 petan")


def test_the_cards_change_for_everybody():
    table = in_round(players=2, cards="BGS")
    table.does("correct", field="cards", value=["B", "C", "S"])
    assert [player.options("pick", "port") for player in table.players] == [{"B", "C", "S"}] * 2
    assert table.news == ["Corrected: Cards turned up, from B, G, S to B, C, S"]


def test_somebody_whose_round_ended_for_lack_of_goods_can_go_back_to_invest():
    ana = sailing(MAP, players=2)
    ana.sails("A")
    corrects(ana, "fruit", 1)
    corrects(ana, "phase", "invest")
    ana.invests("A")
    assert ana.lines["investment"] == 1


def test_taking_away_the_goods_for_a_planned_fare_shortens_the_route():
    ana = sailing(MAP, holding="1 petan")
    ana.plans("ABEC")
    corrects(ana, "petan", 0)
    assert ana.sheet.route == ("A",)
    corrects(ana, "ship", "D")
    assert ana.options("visit", "port") == {"C"}


def test_a_correction_can_be_undone_from_under_later_moves_unless_they_needed_it():
    ana = sailing(MAP)
    spice, petan = corrects(ana, "spice", 3), corrects(ana, "petan", 1)
    ana.plans("ABEC")
    ana.undoes(spice)
    assert ana.held == goods("1 petan")
    with refused("built_on"):
        ana.undoes(petan)


@pytest.mark.parametrize(
    ("field", "value", "blamed"),
    [
        ("silver", 1, "args.field"),
        ("edition.ports.AA", {}, "args.field"),
        ("gold", 7, "args.value"),
        ("gold", -1, "args.value"),
        ("gold", "2", "args.value"),
        ("sticker.a1", "A", "args.value"),
        ("sticker.d1", None, "args.value"),
        ("invested", ["G"], "args.value"),
        ("invested", ["A", "A"], "args.value"),
        ("cards", ["B", "C"], "args.value"),
        ("cards", ["B", "C", "U"], "args.value"),
    ],
)
def test_a_bad_correction_names_its_field(field, value, blamed):
    with pytest.raises(Malformed) as caught:
        corrects(exploring(), field, value)
    assert caught.value.field == blamed


def test_a_players_value_needs_a_seat_and_a_stays_on_the_start():
    with pytest.raises(Malformed, match=r"^seat"):
        in_round().does("correct", field="gold", value=1)
    with refused("not_correctable"):
        corrects(exploring(), "sticker.a3", "B")


def test_in_score_only_a_correction_writes_the_figure():
    [ana] = Table(mode="score").players
    corrects(ana, "bonus", "3+4")
    assert ana.row.score == 7
