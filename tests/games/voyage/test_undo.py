"""Taking moves back, and the steps that keep simultaneous taps apart."""

import pytest

from assistant.engine.errors import Stale
from assistant.games.voyage.rules.state import Phase
from tests.games.voyage.table import Table, in_round, refused


def dealt_round_1():
    table = Table(2, cards="dealt")
    for player in table.players:
        player.passes()
    return table, *table.players


def test_a_player_undoes_their_own_steps_without_touching_anybody_elses():
    ana, ben = in_round(players=2).players
    fresh = ana.sheet
    ana.picks("B")
    ben.picks("G")
    ana.places("B", on="a2")
    ben.places("G", on="b3")
    bens = ben.sheet
    ana.undoes()
    ana.undoes()
    assert (ana.sheet, ben.sheet) == (fresh, bens)
    with refused("nothing_to_undo"):
        ana.undoes()


def test_steps_are_undone_last_first():
    [ana] = in_round().players
    first = ana.takes_instead("fruit")
    ana.sails("A")
    with refused("built_on"):
        ana.undoes(first)


def test_two_phones_undoing_the_same_move_take_back_one():
    [ana] = in_round().players
    ana.takes_instead("fruit")
    last = ana.sails("A")
    ana.undoes(last)
    with refused("not_in_log"):
        ana.undoes(last)
    assert ana.sheet.phase is Phase.ROUTE


def test_a_finished_round_can_be_taken_back_until_somebody_begins_the_next():
    table, ana, ben = dealt_round_1()
    for player in (ana, ben):
        player.takes_instead()
        player.sails("A")
    cards = table.voyage.cards
    ana.undoes()
    assert (table.voyage.round, ana.sheet.phase, ben.sheet.is_done) == (1, Phase.ROUTE, True)
    ana.sails("A")
    assert table.voyage.cards == cards
    ben.takes_instead()
    with refused("built_on"):
        ana.undoes()


def test_entering_the_next_card_closes_the_round_before():
    table = in_round(phase=Phase.ROUTE)
    [ana] = table.players
    ana.sails("A")
    table.turns_up("C")
    with refused("built_on"):
        ana.undoes()


def test_a_mistyped_card_can_be_taken_back_until_somebody_has_moved():
    table = in_round(players=2, cards="BC")
    table.turns_up("D")
    table.does("undo")
    card = table.does("turn_up", port="E")
    assert table.voyage.cards == tuple("BCE")
    table.players[1].takes_instead()
    with refused("built_on"):
        table.does("undo", action=card)


def test_undoing_the_last_move_reopens_the_game():
    table = in_round(players=2, number=8, phase=Phase.ROUTE)
    for player in table.players:
        player.sails("A")
    for player in table.players:
        assert table.position.status == "finished"
        player.undoes()
        assert (table.position.status, table.voyage.over) == ("playing", False)
        player.sails("A")


@pytest.mark.parametrize("kind", ["pass", "leave"])
def test_somebody_who_comes_back_carries_on_where_they_were(kind):
    ana, ben = in_round(players=2).players
    ben.picks("B")
    sheet = ben.sheet
    ben.does(kind)
    ana.takes_instead()
    ben.undoes()
    assert ben.sheet == sheet


def test_undoing_a_pass_cannot_slide_a_later_move_into_the_round_before():
    _, ana, ben = dealt_round_1()
    ana.passes()
    passed = ben.passes()
    ben.takes_instead()
    with refused("built_on"):
        ben.undoes(passed)


def test_a_join_can_be_undone_until_the_latecomer_has_moved():
    table = in_round()
    table.does("undo", action=table.does("join", name="Cy"))
    assert len(table.voyage.sheets) == 1
    joined = table.does("join", name="Cy")
    table.players[1].heads_for("U")
    with refused("built_on"):
        table.does("undo", action=joined)


def test_nothing_that_others_do_in_a_round_makes_my_move_stale():
    table = in_round(players=3)
    ana, ben, cy = table.players
    mine = ana.moves[0]
    ben.picks("B", on="a2")
    ben.undoes()
    ben.passes()
    cy.does("leave")
    table.seats("Di")
    table.post(mine)
    assert ana.sheet.picked == ("B",)


def test_a_second_tap_on_the_same_decision_is_stale():
    table = in_round()
    first, second, *_ = table.players[0].moves
    table.post(first)
    with pytest.raises(Stale):
        table.post(second)


def test_a_tap_from_last_round_is_stale():
    table, ana, ben = dealt_round_1()
    late = ana.moves[-1]
    ana.passes()
    ben.passes()
    with pytest.raises(Stale):
        table.post(late)


def test_two_people_entering_a_card_at_once_enter_one():
    table = in_round(players=2, cards="")
    anas, bens = (player.moves[player.seat] for player in table.players)
    table.post(anas)
    with pytest.raises(Stale):
        table.post(bens)
