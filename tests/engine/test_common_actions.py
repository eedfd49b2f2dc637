import pytest

from assistant.engine import referee
from assistant.engine.actions import Action
from assistant.engine.game import SCORE
from tests.engine.sitting import STONES, Sitting, after_taking


def offered(table, seat):
    return [move.type for move in referee.moves(table.position, seat)]


def test_malformed_comes_before_stale_and_stale_before_refused():
    table = after_taking(1)
    assert table.refused("take", 1, step="0", count="one") == "args.count"
    assert table.refused("take", 1, step="0", count=1) == "stale"
    assert table.refused("take", 1, step="1", count=1) == table.refused("take", 1, count=1) == "not_your_turn"


def test_replay_does_not_check_so_a_stricter_rule_cannot_spoil_an_old_log():
    assert after_taking().start.replay([Action("take", 2, {"count": 5})]).position.state.taken == (0, 5)


@pytest.mark.parametrize("seat", [None, 1, 2])
@pytest.mark.parametrize(("ending", "status"), [("finish", "finished"), ("abandon", "abandoned")])
def test_an_ended_game_takes_nothing_until_it_is_reopened(ending, status, seat):
    table = after_taking(2)
    table.do(ending, seat)
    assert (table.position.status, table.scores, offered(table, 2)) == (status, [2, 0], [])
    assert table.refused("take", 2, count=1) == table.refused(ending) == "ended"
    table.do("reopen", seat)
    assert table.position == after_taking(2).position
    assert table.refused("reopen") == "not_ended"


def test_finish_is_offered_in_a_tracked_game_only_when_it_has_been_reopened_at_its_end():
    table = after_taking(2, 2)
    assert offered(table, 1) == ["take", "take"]
    table.do("take", 1, count=2)
    table.do("reopen")
    assert offered(table, 1) == ["finish"]


def test_only_a_player_who_is_awaited_can_be_passed_for():
    table = after_taking()
    assert table.refused("pass", 2) == "not_awaited"
    table.do("pass", 1)
    assert (table.news, table.position.state.turn) == (["Ana passed"], 2)


def test_a_leaver_moves_no_more_and_places_last():
    table = after_taking(2, 1)
    table.do("leave", 1)
    assert (table.scores, table.places, table.winners) == ([2, 1], [2, 1], ["Ben"])
    assert offered(table, 1) == []
    assert table.refused("take", 1, count=1) == table.refused("leave", 1) == "left"
    assert table.refused("leave", 2) == "last_player"


def test_leaving_and_passing_need_a_seat():
    assert after_taking().refused("leave") == after_taking().refused("pass") == "seat"


def test_a_game_decides_whether_it_takes_latecomers():
    assert after_taking().refused("join", name="Cy") == "no_late_join"


def test_a_latecomer_takes_the_next_seat_while_there_is_one():
    table = Sitting(STONES, SCORE)
    assert table.refused("join", name=" ") == "args.name"
    table.do("join", name="Cy")
    assert (table.position.name(3), table.news) == ("Cy", ["Cy joined"])
    assert table.refused("join", name="Di") == "table_full"


def test_switching_to_score_only_keeps_the_figures_so_far():
    table = after_taking(2, 1)
    assert table.refused("score", 1, field="bonus", value=1) == "tracked"
    table.do("switch_mode")
    assert (table.position.mode, table.scores) == (SCORE, [2, 1])
    table.do("score", 2, field="bonus", value=5)
    assert table.scores == [2, 6]
    assert table.refused("take", 1, count=1) == table.refused("switch_mode") == "score_only"


def test_a_tie_break_orders_those_tied_and_nobody_else_until_the_game_is_reopened():
    table = Sitting(STONES, "score", players=3)
    for seat in (1, 2, 3):
        table.do("score", seat, field="stones", value=2)
    assert table.refused("break_tie", 1) == "not_finished"
    table.do("finish")
    table.do("break_tie", 3)
    assert (table.places, table.winners) == ([2, 2, 1], ["Cy"])
    assert table.refused("break_tie", 3) == "not_tied"
    table.do("break_tie", 2)
    assert (table.places, table.winners, table.scores) == ([3, 2, 1], ["Cy"], [2, 2, 2])
    table.do("reopen")
    assert table.places == [1, 1, 1]
