"""Values that are asked of one seat, a piece at a time, in a game small enough to see the engine through."""

import json
from dataclasses import dataclass, replace

import pytest

from assistant.engine import EditionValue, ListedComponents, Malformed, Row, pieces_of, rank, referee
from assistant.engine.editions import house_notice
from assistant.engine.ui import (
    Badge,
    Board,
    Key,
    KeyRow,
    NumberField,
    Prompt,
    answer_choice,
    answer_key,
    number_row,
)
from assistant.engine.ui.frame import Viewer, frame
from assistant.tables.forms import action_from
from tests.engine.sitting import Heap, Sitting, Stones
from tests.engine.teaching import TaughtGame, keys_for, sent_by

FIELDS = {name: NumberField(name, name.capitalize(), range(10)) for name in ("pair", "each")}


class Prices(ListedComponents):
    house = {"format": 1, "game": "stones", "name": "House", "house": True, "worth": {"pair": 1, "each": 3}}

    def values(self, document):
        return [EditionValue("worth", "The price list", tuple(FIELDS.values()))]

    def piece(self, path):
        field = FIELDS.get(path.removeprefix("worth.")) if path.startswith("worth.") else None
        return field and EditionValue(path, field.label, field)

    def joined(self, document, path):
        pieces = pieces_of(document, path)
        return pieces if pieces.keys() == FIELDS.keys() else None


@dataclass(frozen=True)
class PricedHeap(Heap):
    each: int | None = None
    pair: int | None = None


class PricedStones(Stones):
    """Whoever holds two stones is asked what a pair is worth. A stone's own worth matters only at the end."""

    components = Prices()

    def start(self, seats, options, edition, seed):
        return self.with_edition(PricedHeap(tuple(it.name for it in seats), (0,) * len(seats)), edition)[0]

    def with_edition(self, state, edition):
        return replace(state, **{it: self.components.read(edition, f"worth.{it}") for it in FIELDS}), ()

    def asks(self, state, seat):
        return ["worth.pair"] if state.pair is None and state.taken[seat - 1] >= 2 else []

    def score_needs(self, state, seat):
        return ["worth.each"] if state.each is None and state.taken[seat - 1] else []

    def question(self, state, seat, path):
        return Prompt("How much?", controls=[number_row(seat, path, range(7))])

    def screen(self, state, seat):
        return Board("stones.html", state, "", badges={1: Badge(""), 2: Badge("")})

    def result(self, state):
        scores = [taken * (state.each or 0) + taken // 2 * (state.pair or 0) for taken in state.taken]
        return rank(Row(at + 1, state.names[at], score) for at, score in enumerate(scores))


GAME = PricedStones()
BLANK = GAME.components.blank("Ours")


@pytest.fixture
def table():
    """Ana has been asked about a pair, and it is Ben's turn."""
    table = Sitting(GAME, document=BLANK)
    table.do("take", 1, count=2)
    return table


def shown(table, seat):
    return frame(table.timeline, Viewer(seat=seat))


def answer(table, seat, path, value):
    return table.make(sent_by(keys_for(shown(table, seat).question.controls, path, value)))


def test_only_the_seat_that_is_asked_has_to_wait(table):
    assert (shown(table, 1).board.prompt, shown(table, 2).question) == ("How much?", None)
    table.do("take", 2, count=1)
    assert table.refused("take", 1, count=1) == "needs_value"
    [sample] = referee.moves(table.position, 1)
    assert (sample.type, sample.args) == ("learn", {"path": "worth.pair", "value": 1, "sample": True})
    table.do("pass", 1)


def test_an_edition_is_in_format_2_only_while_a_value_is_partly_known(table):
    table.do("learn", path="worth.pair", value=0)
    assert table.position.edition == BLANK | {"format": 2, "partial": {"worth.pair": 0}}
    assert [part.summary for part in table.position.parts] == ["", "0"]
    table.do("learn", path="worth.each", value=5)
    assert table.position.edition == BLANK | {"worth": {"pair": 0, "each": 5}}


def test_a_whole_value_replaces_its_pieces_and_a_sample_piece_marks_its_whole(table):
    table.make(referee.moves(table.position, 1)[0])
    joined = GAME.components.changed(table.position.edition, "worth.each", 5)
    assert joined["samples"] == ["worth"]
    table.do("learn", path="worth", value={"pair": 2, "each": 2})
    assert (table.position.edition["format"], house_notice(table.position.edition)) == (1, "")


def test_two_phones_may_give_the_same_answer_but_not_two_different_ones(table):
    table.do("learn", path="worth.each", value=5)
    for _ in range(2):
        table.do("learn", path="worth.pair", value=4)
    assert table.refused("learn", path="worth.pair", value=3) == "already_known"


def test_undo_takes_back_an_answer_but_undoing_the_move_keeps_it(table):
    answer(table, 1, "worth.pair", 6)
    table.do("undo", **json.loads(shown(table, 1).undo.tap.value)["args"])
    assert (table.position.edition, table.position.asks(1)) == (BLANK, ("worth.pair",))
    answer(table, 1, "worth.pair", 5)
    table.do("undo", 1)
    assert (table.position.state.taken, table.position.state.pair) == ((0, 0), 5)


def test_a_finished_game_says_that_its_totals_are_waiting_and_takes_only_what_they_need(table):
    table.do("finish")
    assert [row.waiting for row in table.position.result] == [True, False]
    assert [one.score for one in shown(table, 2).outcome.finishers] == ["0+?", "0"]
    assert table.refused("learn", path="worth.pair", value=1) == "ended"
    answer(table, 2, "worth.each", 4)
    assert (shown(table, 2).outcome.headline, shown(table, 2).question) == ("Ana wins with 8", None)


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"partial": {"worth.pair": 1}}, "partial"),
        ({"format": 2, "partial": []}, "partial"),
        ({"format": 2, "partial": {"worth.three": 1}}, "partial.worth.three"),
        ({"format": 2, "partial": {"worth.pair": 10}}, "worth.pair"),
        ({"format": 2, "partial": {"worth.pair": 1}, "worth": {"pair": 1, "each": 1}}, "worth.pair"),
        ({"format": 3}, "format"),
    ],
)
def test_a_bad_file_is_refused_with_its_field(fields, at_fault):
    with pytest.raises(Malformed) as caught:
        GAME.components.check(BLANK | fields)
    assert caught.value.field == at_fault


def test_a_key_sends_only_the_choices_of_its_own_group():
    ours, other = (answer_choice(Key(name), name, f"{name}.gold", 2) for name in ("pay", "gain"))
    save = answer_key(Key("save"), 1, "card", {"points": 1}, "pay")
    assert sent_by([ours, other, save]).args["value"] == {"points": 1, "pay": {"gold": 2}}
    assert keys_for([KeyRow((save, ours, other))], "card", {"points": 1, "pay": {"gold": 2}}) == [ours, save]
    for form in (dict([other.field]), {"choice.pay.points.x": "1"}, {"choice.pay.x": "{"}):
        with pytest.raises(Malformed):
            action_from(form | {"action": save.tap.value}, None)


def test_a_taught_game_scores_as_with_the_full_edition_and_the_next_asks_nothing():
    first = TaughtGame(GAME, seed=1, players=2).play()
    assert (first.asked, first.taps, first.taps_before()) == (["worth.pair", "worth.each"], 2, 0)
    assert TaughtGame(GAME, seed=2, players=2, edition=first.table.position.edition).play().asked == []
