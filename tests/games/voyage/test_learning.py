"""A table that starts from an empty edition asks for each value when it needs it."""

import pytest

from assistant.engine.editions import house_notice, value_at
from assistant.engine.errors import Malformed, NeedsValue
from tests.games.voyage import sample
from tests.games.voyage.sample import goods
from tests.games.voyage.table import GAME, Table, drawn, in_round, refused

BOX = sample.edition()
TRACKS = [f"sides.front.tracks.{good}" for good in ("fruit", "spice", "gold", "petan")]


def empty(**options):
    return Table(edition=GAME.components.blank("Our box"), **options)


def teach(table):
    asked = []
    while table.position.needs:
        asked.append(table.position.needs[0])
        table.does("learn", path=asked[-1], value=value_at(BOX, asked[-1]))
    return asked


def test_it_asks_for_one_side_and_port_a_and_then_for_each_card_once():
    table = empty()
    [ana] = table.players
    assert teach(table) == ["sides.front.grid", "sides.front.lines", *TRACKS, "sides.front.goods", "ports.A"]
    assert ana.sheet.ports == {"a3": "A"}
    table.turns_up("WU")
    assert teach(table) == []
    table.turns_up("V")
    assert teach(table) == ["ports.U", "ports.V", "ports.W"]
    ana.heads_for("W")
    asked = []
    for letters in ("BCD", "EFG", "HJK", "LMN", "BES"):
        table.turns_up(letters)
        asked.append("".join(path[-1] for path in teach(table)))
        ana.passes()
    assert asked == ["BCD", "EFG", "HJK", "LMN", "S"]


def test_a_move_that_needs_a_value_is_refused_with_its_path():
    table = empty()
    teach(table)
    table.turns_up("UVW")
    table.does("learn", path="ports.U", value=BOX["ports"]["U"])
    for kind, args in (("destination", {"port": "V"}), ("pass", {})):
        with pytest.raises(NeedsValue) as caught:
            table.players[0].does(kind, **args)
        assert (caught.value.code, caught.value.path) == ("needs_value", "ports.V")


def test_a_table_that_deals_first_asks_which_letters_there_are_and_then_deals_as_usual():
    table = empty(cards="dealt", side="back")
    assert "cards" in teach(table)
    assert table.voyage.sheets == Table(cards="dealt", side="back").voyage.sheets
    assert table.voyage.cards == Table(cards="dealt").voyage.cards


def test_seventeen_known_ports_are_the_whole_deck():
    assert "cards" not in GAME.house_edition()
    assert GAME.components.missing(GAME.house_edition()) == []


def test_two_phones_may_enter_the_same_card_but_not_two_different_ones():
    table = empty()
    for _ in range(2):
        table.does("learn", path="ports.A", value=BOX["ports"]["A"])
    with refused("already_known"):
        table.does("learn", path="ports.A", value=BOX["ports"]["B"])


def test_what_was_learnt_stays_through_undo():
    table = empty()
    teach(table)
    table.turns_up("UVW")
    learnt = table.does("learn", path="ports.W", value=BOX["ports"]["W"])
    with refused("learnt"):
        table.does("undo", action=learnt)
    table.does("undo")
    assert table.voyage.cards == ("U", "V")
    table.turns_up("W")
    assert table.position.needs == ("ports.U", "ports.V")


def test_a_sample_is_marked_as_the_houses_until_it_is_corrected():
    table = empty()
    table.post(table.players[0].moves[-1])
    assert table.position.edition["samples"] == ["ports.A"]
    assert house_notice(table.position.edition)
    table.does("correct", field="edition.ports.A", value=BOX["ports"]["A"])
    assert not house_notice(table.position.edition)


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("name", "Mine", "args.path"),
        ("ports", {}, "args.path"),
        ("ports.A.points", 3, "args.path"),
        ("sides.front.lines", [], "args.path"),
        ("ports.A", None, "args.value"),
        ("ports.A", {"points": 1}, "ports.A.cost"),
        ("ports.A", {"points": 1, "cost": {"gold": -1}}, "ports.A.cost.gold"),
        ("sides.front.grid", 7, "sides.front.grid"),
    ],
)
def test_a_bad_value_is_refused_with_its_field(path, value, field):
    with pytest.raises(Malformed) as caught:
        empty().does("learn", path=path, value=value)
    assert caught.value.field == field


def test_a_corrected_card_counts_from_then_on_and_for_a_round_that_is_undone_and_sailed_again():
    table = in_round("B . . W \n . . . . \n A . . .", players=2)
    ana = table.players[0]
    ana.takes_instead("gold")
    ana.sails("A")
    table.does(
        "correct", field="edition.ports.A", value=BOX["ports"]["A"] | {"income": sample.effect("4 petan")}
    )
    assert ana.held == goods("1 gold, 1 petan")
    ana.undoes()
    ana.sails("A")
    assert ana.held == goods("1 gold, 4 petan")


def test_a_corrected_map_moves_a_and_the_destination_and_asks_for_its_lines_again():
    table = in_round(". . . W \n B . . . \n A C . .")
    table.does(
        "correct",
        field="edition.sides.front.grid",
        value={"columns": 3, "rows": 3, "start": "a2", "destination": "c1"},
    )
    assert table.players[0].sheet.ports == drawn(". . W \n A . . \n B C .")
    assert table.position.needs == ("sides.front.lines",)
    with refused("off_the_map"):
        table.does(
            "correct",
            field="edition.sides.front.grid",
            value={"columns": 3, "rows": 2, "start": "a2", "destination": "c1"},
        )


def test_a_track_corrected_to_be_shorter_turns_the_rest_into_points():
    table = in_round(holding="5 gold")
    table.does("correct", field="edition.sides.front.tracks.gold", value={"length": 3})
    assert table.players[0].held == goods("3 gold, 4 points")
