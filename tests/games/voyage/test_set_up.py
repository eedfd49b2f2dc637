"""V1 to V3: seats, destinations and the deck."""

import pytest

from assistant.games.voyage.rules.state import Phase
from tests.games.voyage.sample import goods
from tests.games.voyage.table import GAME, Table, drawn, in_round, refused


def sit_out_to_the_end(table):
    while table.position.status == "playing":
        table.turns_up()
        for player in table.players:
            player.passes()
    return table.voyage.turned


def test_v1_a_table_seats_1_to_50():
    assert (GAME.min_players, GAME.max_players) == (1, 50)
    table = Table(49)
    assert table.seats("Fiftieth").seat == 50
    with refused("table_full"):
        table.seats("One too many")


@pytest.mark.parametrize(("side", "start", "held"), [("front", "a3", ""), ("back", "a2", "4 petan, 1 fruit")])
def test_v1_everybody_starts_alike_with_a_on_the_start_cell(side, start, held):
    for player in Table(3, side=side).players:
        assert (player.sheet.ports, player.held) == ({start: "A"}, goods(held))


def test_v1_nobody_waits_for_anybody_within_a_round():
    ana, ben = in_round(players=2).players
    ben.picks("B", on="a2")
    ana.picks("B")
    ben.sails("AB")
    ana.places("B", on="b3")
    assert (ana.sheet.cell_of("B"), ben.sheet.cell_of("B")) == ("b3", "a2")


@pytest.mark.parametrize("players", [1, 50])
def test_v1_the_smallest_and_largest_tables_play_to_the_end(players):
    table = Table(players, cards="dealt")
    for player in table.players:
        player.heads_for(max(table.voyage.cards))
    for _ in range(8):
        for player in table.players:
            player.takes_instead()
            player.sails("A")
    assert table.position.status == "finished"
    assert [row.place for row in table.position.result] == [1] * players


def test_v2_several_may_pick_the_same_destination_and_each_takes_its_instant_income():
    table = Table(2)
    table.turns_up("UWX")
    for player in table.players:
        player.heads_for("U")
        assert player.held == goods("2 petan")
        assert player.sheet.ports == drawn("""
            . . . U
            . . . .
            A . . .
        """)
    assert table.voyage.round == 1


def test_v2_only_the_three_turned_up_can_be_picked():
    table = Table()
    table.turns_up("UWX")
    [ana] = table.players
    assert ana.options("destination", "port") == set("UWX")
    with refused("not_turned_up", "V2"):
        ana.heads_for("V")


def test_v2_a_choice_in_the_instant_income_holds_up_round_1():
    table = Table()
    table.turns_up("UVW")
    [ana] = table.players
    ana.heads_for("V")
    assert table.voyage.round == 0
    ana.takes("card V", get="gold")
    assert (table.voyage.round, ana.held) == (1, goods("1 gold"))


def test_v2_destinations_come_from_their_own_pile():
    table = Table()
    with refused("no_such_card", "V2"):
        table.turns_up("B")


def test_v3_play_waits_for_the_third_card_and_takes_no_fourth():
    table = in_round(cards="BC")
    with refused("no_cards", "V3"):
        table.players[0].picks("B")
    table.turns_up("D")
    assert table.news == ["Round 1: B, C, D"]
    with refused("cards_are_up", "V3"):
        table.turns_up("E")


@pytest.mark.parametrize("letter", ["A", "U", "T", "b", ""])
def test_v3_only_cards_in_the_deck_come_up(letter):
    with refused("no_such_card", "V3"):
        in_round(cards="").does("turn_up", port=letter)


@pytest.mark.parametrize("number", [1, 3, 5, 7])
def test_v3_a_letter_cannot_come_up_twice_between_shuffles(number):
    table = in_round(number=number, cards="BCD")
    table.players[0].passes()
    table.turns_up("E")
    for letter in "BE":
        with refused("already_seen", "V3"):
            table.turns_up(letter)


def test_v3_all_cards_are_shuffled_back_after_round_4():
    table = in_round(number=4, cards="BCD")
    table.players[0].passes()
    table.turns_up("BCD")
    assert (table.voyage.round, table.voyage.cards) == (5, tuple("BCD"))


@pytest.mark.parametrize("seed", range(5))
def test_v3_the_table_deals_8_rounds_with_no_repeat_in_either_half(seed):
    destinations, *rounds = sit_out_to_the_end(Table(cards="dealt", seed=seed))
    assert len(set(destinations) & set("UVWX")) == 3
    assert [len(cards) for cards in rounds] == [3] * 8
    for half in (rounds[:4], rounds[4:]):
        assert len(set().union(*half) - set("AUVWX")) == 12
    assert rounds[:4] != rounds[4:]


def test_v3_the_seed_alone_decides_the_deal():
    solo, trio = (sit_out_to_the_end(Table(players, cards="dealt", seed=7)) for players in (1, 3))
    assert solo == trio != sit_out_to_the_end(Table(cards="dealt", seed=8))


def test_v3_the_next_round_waits_until_all_are_done():
    table = in_round(players=2, phase=Phase.ROUTE)
    ana, ben = table.players
    ana.sails("A")
    assert (table.voyage.round, ana.moves) == (1, [])
    with refused("round_done", "V3"):
        ana.takes_instead()
    ben.sails("A")
    assert table.voyage.round == 2


def test_v3_there_is_no_ninth_round_even_on_a_reopened_table():
    table = in_round(number=8, phase=Phase.ROUTE)
    [ana] = table.players
    ana.sails("A")
    assert table.position.status == "finished"
    table.does("reopen")
    assert [move.type for move in ana.moves] == ["finish"]
    with refused("game_over", "V3"):
        ana.takes_instead()
