"""Passing, leaving and joining late, in every phase."""

import pytest

from assistant.games.voyage.rules.state import Phase
from tests.games.voyage.sample import goods
from tests.games.voyage.table import Table, drawn, in_round, refused

MAP = """
    C . . W
    B . . .
    A E F .
"""
# Ben's round, one step at a time, under the name of what he faces before each.
ROUND = {
    "adventure": lambda ben: ben.picks("D"),
    "place": lambda ben: ben.also_picks("G"),
    "place two": lambda ben: ben.places("D", on="b2"),
    "place the second": lambda ben: ben.places("G", on="c2"),
    "route": lambda ben: ben.plans("AE"),
    "route planned": lambda ben: ben.does("sail"),
    "offer": lambda ben: ben.takes("port E", get="gold gold"),
    "invest": lambda ben: ben.invests("E"),
    "pay": lambda ben: ben.does("pay", resources=["gold", "gold"]),
    "cover": lambda ben: ben.covers("F"),
    "invest again": lambda ben: ben.does("end_round"),
}


def with_ben_at(stage):
    """Ana has finished the round, so the table waits for Ben alone."""
    if stage == "destination":
        table = Table(2)
        table.turns_up("VWX")
    else:
        table = in_round(MAP, players=2, cards="DGS", holding="3 petan, 1 fruit", slots="BCF")
        for name in list(ROUND)[: list(ROUND).index(stage)]:
            ROUND[name](table.players[1])
    table.players[0].passes()
    return table, *table.players


every_stage = pytest.mark.parametrize("stage", ["destination", *ROUND])


@every_stage
def test_passing_ends_the_round_and_leaves_a_sheet_that_plays_on(stage):
    table, _, ben = with_ben_at(stage)
    number = table.voyage.round
    ben.passes()
    assert table.voyage.round == number + 1
    assert (ben.sheet.phase, ben.sheet.offers, ben.sheet.investing) == (Phase.ADVENTURE, (), "")
    table.turns_up()
    assert "take_instead" in {move.type for move in ben.moves}


def test_a_pass_takes_the_first_destination_and_declines_its_choice():
    _, _, ben = with_ben_at("destination")
    ben.passes()
    assert (ben.sheet.ports["d1"], ben.held) == ("V", goods(""))


def test_a_pass_before_sailing_earns_nothing_and_leaves_the_ship_where_it_was():
    _, _, ben = with_ben_at("route planned")
    held = ben.held
    ben.passes()
    assert (ben.held, ben.sheet.route) == (held, ("A",))


def test_a_pass_places_the_ports_that_were_picked():
    _, _, ben = with_ben_at("place two")
    ben.passes()
    assert ben.sheet.ports == drawn("""
        C D G W
        B . . .
        A E F .
    """)
    assert ben.held == goods("2 petan")


def test_a_pass_during_trade_declines_the_choice_and_keeps_the_voyage():
    _, _, ben = with_ben_at("offer")
    held = ben.held
    ben.passes()
    assert (ben.held, ben.sheet.route) == (held, ("E",))


@pytest.mark.parametrize("stage", ["pay", "cover"])
def test_a_pass_completes_an_investment_that_the_log_has_announced(stage):
    _, _, ben = with_ben_at(stage)
    ben.passes()
    assert ben.sheet.slots == tuple("ECF")
    assert sum(ben.held[good] for good in ("fruit", "spice", "gold")) == 2


def test_only_somebody_who_is_awaited_can_be_passed_for():
    _, ana, ben = with_ben_at("route")
    with refused("not_awaited"):
        ana.passes()
    ben.passes()
    with refused("not_awaited"):  # Now it is the cards that are awaited.
        ben.passes()


@every_stage
def test_nobody_waits_for_a_leaver_who_keeps_their_score(stage):
    table, ana, ben = with_ben_at(stage)
    number, score = table.voyage.round, ben.row.score
    ben.does("leave")
    assert (table.voyage.round, ben.moves) == (number + 1, [])
    while table.position.status == "playing":
        table.turns_up()
        ana.passes()
    assert (ben.row.score, ben.row.place, ana.row.winner) == (score, 2, True)


def test_a_leaver_makes_no_more_moves_and_the_last_player_cannot_leave():
    ana, ben = in_round(players=2).players
    ben.does("leave")
    with refused("left"):
        ben.takes_instead()
    with refused("last_player"):
        ana.does("leave")


def test_leaving_while_cards_are_awaited_skips_no_round():
    table = in_round(players=2, cards="B")
    table.players[1].does("leave")
    assert (table.voyage.round, table.voyage.cards) == (1, ("B",))


def test_the_game_ends_when_the_last_player_awaited_leaves():
    table = in_round(players=2, number=8)
    table.players[0].passes()
    table.players[1].does("leave")
    assert table.position.status == "finished"


@every_stage
def test_a_latecomer_disturbs_nobody_and_is_waited_for(stage):
    table, _, ben = with_ben_at(stage)
    number, moves = table.voyage.round, ben.moves
    cy = table.seats("Cy")
    assert ben.moves == moves
    assert cy.options("destination", "port") == set(table.voyage.turned[0])
    ben.passes()
    assert table.voyage.round == number
    cy.passes()
    assert table.voyage.round == number + 1


def test_a_latecomer_picks_a_destination_and_plays_the_current_round():
    table = in_round(number=6, cards="BG")
    cy = table.seats("Cy")
    table.turns_up("S")
    cy.heads_for("U")
    cy.picks("B", on="b3")
    cy.sails("AB")
    assert (table.voyage.round, cy.held) == (6, goods("3 petan, 1 gold, 1 fruit"))


def test_nobody_joins_after_the_last_round():
    table = in_round(number=8)
    table.players[0].passes()
    table.does("reopen")
    with refused("game_over", "V3"):
        table.seats("Cy")
