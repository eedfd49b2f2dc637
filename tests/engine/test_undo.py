from assistant.engine.game import SCORE
from tests.engine.sitting import STONES, Sitting, after_taking


def test_undo_is_one_more_action_and_names_what_it_cancels():
    table = after_taking(1, 2)
    table.do("undo", 2)
    assert (table.timeline.version, table.log[-1].args) == (3, {"action": "a2"})
    assert table.position == after_taking(1).position
    assert table.news == ["Undone: Ben took 2"]


def test_a_table_walks_back_move_by_move():
    table = after_taking(1, 2, 1)
    for _ in range(3):
        table.do("undo")
    assert table.position == table.start.position
    assert table.refused("undo") == "nothing_to_undo"


def test_a_move_that_has_been_built_on_stays():
    table = after_taking(1, 2)
    assert table.refused("undo", 1) == table.refused("undo", action="a1") == "built_on"


def test_two_phones_that_undo_the_same_move_take_back_one():
    table = after_taking(1, 2)
    table.do("undo", action="a2")
    assert table.refused("undo", action="a2") == "not_in_log"
    assert table.scores == [1, 0]


def test_an_undo_cannot_be_undone():
    table = after_taking(1)
    assert table.refused("undo", action=table.do("undo")) == "not_in_log"


def test_undoing_the_last_move_reopens_the_game():
    table = after_taking(2, 2, 2)
    assert table.position.status == "finished"
    table.do("undo", 1)
    assert (table.position.status, table.scores) == ("playing", [2, 2])


def test_the_last_move_can_be_undone_after_reopening():
    table = after_taking(2, 2, 2)
    table.do("reopen")
    table.do("undo", 1)
    table.do("take", 1, count=2)
    assert table.position.status == "finished"


def test_nothing_is_undone_from_under_a_declared_end():
    table = after_taking(1)
    table.do("finish")
    assert table.refused("undo", 1) == "ended"
    table.do("undo")
    assert (table.position.status, table.scores) == ("playing", [1, 0])


def test_a_pass_cannot_be_undone_once_the_next_player_has_moved():
    table = after_taking()
    table.do("pass", 1)
    table.do("take", 2, count=1)
    assert table.refused("undo", 1) == "built_on"


def test_a_move_is_not_undone_from_under_a_pass_that_needed_it():
    table = after_taking(1)
    table.do("pass", 2)
    assert table.refused("undo", 1) == "built_on"


def test_switching_to_score_only_can_be_undone_but_not_the_moves_before_it():
    table = after_taking(2)
    table.do("switch_mode")
    assert table.refused("undo", 1) == "built_on"
    table.do("undo")
    assert table.position == after_taking(2).position


def test_an_arrival_can_be_undone_until_they_have_done_something():
    table = Sitting(STONES, SCORE)
    arrival = table.do("join", name="Cy")
    table.do("score", 1, field="bonus", value=1)
    table.do("score", 3, field="bonus", value=3)
    assert table.refused("undo", action=arrival) == "built_on"
    table.do("undo", 3)
    table.do("undo", action=arrival)
    assert table.scores == [1, None]


def test_an_arrival_holds_the_seat_of_the_one_before():
    table = Sitting(STONES, SCORE, players=1)
    first = table.do("join", name="Ben")
    table.do("join", name="Cy")
    assert table.refused("undo", action=first) == "built_on"


def test_a_log_with_undos_replays_to_the_same_position():
    table = after_taking(1, 2)
    table.do("undo")
    table.do("take", 2, count=1)
    assert table.start.replay(table.log).position == table.position == after_taking(1, 1).position


def test_a_malformed_undo():
    table = after_taking(1)
    assert (table.refused("undo", 9), table.refused("undo", action=1)) == ("seat", "args.action")
