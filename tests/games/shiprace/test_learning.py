"""Racing on a board that the app learns as the ships reach it."""

import pytest

from assistant.engine import bots
from assistant.engine.errors import Malformed
from assistant.engine.ui.frame import Viewer, frame
from tests.games.shiprace.table import ANA, BEN, CY, GAME, Table
from tests.sweeps import seeds

BOX = GAME.components


def uncharted(*spaces, **known):
    table = Table(len(spaces), document=BOX.blank("Ours") | known)
    for seat, space in enumerate(spaces, 1):
        table.put(seat, space=space, wind="yes")
    return table


def answer(table, path, value):
    return table.do("learn", table.turn, path=path, value=value, answer=True)


def keys(table, prefix):
    controls = frame(table.timeline, Viewer(seat=ANA)).board.controls
    return [key for group in controls for key in group.keys if key.id.startswith(prefix)]


def test_the_race_starts_at_once_and_shows_no_distance_that_it_does_not_know():
    table = uncharted(0, 0).sail(7)
    board = GAME.screen(table.race, None)
    assert [badge.figure for badge in board.badges.values()] == ["on 7", "on 0"]
    assert board.view.track.words.startswith("The island is not found yet. Extra Wind: none so far.")


def test_a_new_sail_card_gets_a_key_until_it_is_undone_and_is_never_suggested_to_a_program():
    table = uncharted(0, 0, 0)
    assert [move[1] for move in table.offered(ANA) if move[0] == "sail"] == [1, 7, 10, 12]
    table.sail(4)
    assert (table.position.edition["partial"], table.race.edition.sail_cards[1]) == ({"sails.4": True}, 4)
    table.do("undo")
    assert table.position.edition == BOX.blank("Ours")
    assert table.forbids("sail", knots=21) == ("R5", "no_such_card")


def test_marking_extra_wind_blows_the_ship_on_and_undo_brings_it_back():
    table = uncharted(1, 13, 0).sail(7)
    marked = answer(table, "extra_wind.8", True)
    assert (table.spaces, table.turn, table.race.meeting) == ([13, 13, 0], BEN, (ANA, BEN))
    table.do("undo", action=marked)
    assert (table.spaces, table.race.edition.known_winds) == ([8, 13, 0], ())


def test_a_mark_moves_no_ship_that_has_been_there_since_before_the_last_move():
    table = uncharted(1, 0).sail(7).play("dump")
    assert [key.is_available for key in keys(table, "mark-")] == [False, False]
    answer(table, "extra_wind.8", True)
    assert table.spaces == [8, 0]


def test_the_island_is_found_among_the_spaces_that_the_ship_passed():
    table = uncharted(28, 30, 0).sail(7)
    assert [key.text for key in keys(table, "answer-")] == ["3", "4", "5", "6", "7"]
    assert table.refused("learn", path="spaces", value=29) == "beyond_island"
    answer(table, "spaces", 32)
    assert (table.position.status, table.scores, table.winners) == ("finished", [32, 30, 0], ["Ana"])


def test_a_bonus_is_counted_from_where_the_ship_was_before_the_shark():
    table = uncharted(0, 30).attack("shark", BEN)
    table.do("ship_race", BEN)
    assert [key.text for key in keys(table, "answer-")] == [str(count) for count in range(1, 11)]


def test_the_harbour_is_asked_about_only_near_the_dock_and_can_cancel_the_attack():
    table = uncharted(0, 3, 13).attack("pirates", CY).dump_until(ANA).attack("shark", BEN)
    assert (table.position.asks(ANA), table.spaces) == (("harbour",), [0, 3, 13])
    assert table.refused("dump", ANA) == "needs_value"
    slip = answer(table, "harbour", [1, 2, 3])
    assert (table.news[-1], table.turn) == ("Ben is safe in the harbour. Ana plays something else", ANA)
    table.do("undo", action=slip)
    answer(table, "harbour", [1, 2])
    assert (table.spaces, table.turn) == ([0, 0, 13], BEN)


def test_a_broken_mast_asks_only_about_the_spaces_that_no_ship_has_drifted_over():
    table = uncharted(0, 17, 16, 19, harbour=[]).attack("broken_mast", BEN)
    answer(table, "floats.17", 15)
    table.dump_until(ANA).attack("broken_mast", CY).dump_until(ANA).attack("broken_mast", 4)
    assert (table.spaces, table.position.asks(ANA)) == ([0, 15, 15, 19], ("floats.19",))
    assert [(key.text, key.note) for key in keys(table, "answer-")] == [("0", ""), ("1", ""), ("4", "log")]
    assert table.refused("learn", path="floats.19", value=16) == "floats.17"


def test_one_attack_can_need_both_the_harbour_and_a_float_and_a_pass_drops_it():
    table = uncharted(0, 5).attack("broken_mast", BEN)
    answer(table, "harbour", [])
    assert table.position.asks(ANA) == ("floats.5",)
    table.do("pass", ANA)
    assert (table.position.asks(ANA), table.spaces, table.turn) == ((), [0, 5], BEN)


def test_a_shorter_track_drops_the_marks_beyond_it():
    table = uncharted(0, 0, format=2, spaces=60, partial={"extra_wind.8": True, "floats.45": 41})
    table.do("correct", field="edition.spaces", value=40)
    assert table.position.edition["partial"] == {"extra_wind.8": True}


def test_a_whole_list_starts_from_what_is_known_and_replaces_it():
    box = BOX.blank("Ours") | {"format": 2, "partial": {"floats.17": 15, "floats.3": 0}}
    assert BOX.entry(box, "floats").sections[0].fields[0].value == ("15",)
    assert BOX.changed(box, "floats", [15, 30]) == BOX.blank("Ours") | {"floats": [15, 30]}


@pytest.mark.parametrize(
    "piece",
    [{"floats.x": 1}, {"floats.9": 10}, {"floats.9": True}, {"extra_wind.40": True}, {"sails.3": "yes"}],
)
def test_a_bad_piece_is_named(piece):
    with pytest.raises(Malformed, match=next(iter(piece))):
        BOX.check(BOX.blank("Ours") | {"format": 2, "spaces": 40, "partial": piece})


@pytest.mark.parametrize("seed", seeds(20, 2))
def test_a_program_that_only_follows_the_moves_finishes_and_its_samples_are_labelled(seed):
    table = Table(document=BOX.blank("Ours"))
    for action, _ in bots.play_out(table.position, bots.aimless_at_first(), seed):
        table.make(action)
    box = table.position.edition
    assert table.position.status == "finished"
    assert {*box.get("partial", ()), *box.keys() & {"harbour"}} == set(box.get("samples", ()))
