"""The values from the box: their format, their forms, and learning them at the table."""

import pytest

from assistant.engine.errors import Malformed
from assistant.games.shiprace.edition import HOUSE, NAMED_SAIL_CARDS, read_edition
from tests.engine.sitting import Sitting
from tests.games.shiprace.table import ANA, BEN, GAME, TEST_BOARD, racing

BOX = GAME.components


def test_the_house_edition_is_whole_labelled_and_has_the_cards_that_the_manual_names():
    assert (BOX.missing(HOUSE), HOUSE["house"], HOUSE["ships"]) == ([], True, GAME.max_players)
    assert set(NAMED_SAIL_CARDS) == {1, 7, 10, 12} <= set(HOUSE["sails"])


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"spaces": 19}, "spaces"),
        ({"spaces": 151}, "spaces"),
        ({"spaces": "40"}, "spaces"),
        ({"harbour": [-1]}, "harbour.0"),
        ({"harbour": 3}, "harbour"),
        ({"extra_wind": [9, 40]}, "extra_wind.1"),
        ({"extra_wind": [0]}, "extra_wind.0"),
        ({"floats": [15, 15]}, "floats"),
        ({"floats": [True]}, "floats.0"),
        ({"sails": []}, "sails"),
        ({"sails": [10, 12]}, "sails"),
        ({"sails": [1, 21]}, "sails.1"),
        ({"sails": list(range(1, 16))}, "sails"),
        ({"ships": 1}, "ships"),
        ({"sharks": 2}, "sharks"),
    ],
)
def test_a_bad_value_is_named(change, field):
    with pytest.raises(Malformed) as caught:
        read_edition(TEST_BOARD | change)
    assert caught.value.field == field


def test_whole_values_can_still_be_entered_before_the_race():
    table = Sitting(GAME, document=BOX.blank("Ours"))
    box = {"spaces": 25, "harbour": [], "extra_wind": [3], "floats": [], "sails": [1, 3]}
    for path, value in box.items():
        table.do("learn", path=path, value=value)
    table.do("save", ANA, card="wind")
    table.do("dump", BEN)
    table.do("sail", ANA, knots=3)
    assert (table.scores, table.position.edition["format"]) == ([8, 0], 1)


def test_the_island_can_be_moved_to_where_the_leader_is():
    table = racing(26, 2)
    table.do("correct", field="edition.spaces", value=26)
    assert table.position.edition["spaces"] == 26


def test_a_shorter_track_drops_what_fell_off_it_but_strands_no_ship():
    table = racing(26, 2)
    assert table.refused("correct", field="edition.spaces", value=25) == "beyond_island"
    table.do("correct", field="edition.spaces", value=28)
    assert (table.position.needs, table.position.edition["floats"]) == ((), [15])


def test_a_list_that_falls_off_a_shorter_track_altogether_is_asked_for_again():
    table = Sitting(GAME, document=TEST_BOARD | {"floats": [30]})
    table.do("correct", field="edition.spaces", value=28)
    assert BOX.missing(table.position.edition) == ["floats", "ships"]


def test_the_forms_offer_the_boards_own_spaces_and_no_house_numbers():
    [spaces] = BOX.entry(TEST_BOARD, "floats").sections[0].fields
    assert ([value for value, _ in spaces.choices], spaces.value) == ([*map(str, range(1, 40))], ("15", "30"))
    [cards] = BOX.entry(BOX.blank("Ours"), "sails").sections[0].fields
    assert cards.value == ("1", "7", "10", "12")
    with pytest.raises(Malformed, match="Tap one"):
        BOX.entry(BOX.blank("Ours"), "spaces").read({})
