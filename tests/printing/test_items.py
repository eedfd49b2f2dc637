"""The games' sheets, references and tokens, read back from their PDFs."""

from itertools import pairwise, product

import pytest

from assistant.engine import registry
from assistant.engine.pads.pad import write_pad
from assistant.engine.paper.player_aid import rules_aid
from tests.games.guilds.test_sheet import CROWDED as CROWDED_GUILDS
from tests.games.saturn.test_sheet import CROWDED as CROWDED_SATURN
from tests.games.shiprace.table import TEST_BOARD
from tests.printing.ordering import FULL, HALF, QUARTER, assert_legible_within, letters, printed
from tests.printing.reading import pages, squares, text_in
from tests.sweeps import sweep

pytestmark = pytest.mark.slow

SIZES = {"full": FULL, "half": HALF, "quarter": QUARTER}
PADS = registry.find("scorepad").pads


def longest_names(count):
    return tuple(f"{'W' * 58}{number:02}" for number in range(count))


@pytest.mark.parametrize(
    ("game", "size"),
    sweep([("voyage", "full"), *product(("guilds", "saturn"), SIZES)], [("saturn", "quarter")]),
)
def test_each_player_gets_a_sheet_with_their_whole_name(game, size):
    names = (longest_names(1)[0], "<b>Zoë</b>")
    pdf = printed(game, "sheet", names=names, page=SIZES[size])
    assert_legible_within(pdf, SIZES[size])
    assert [[name in letters(page) for name in names] for page in pages(pdf)] == [
        [True, False],
        [False, True],
    ]


@pytest.mark.parametrize(
    ("game", "size", "count"),
    sweep(
        [
            *(("carrrds", size, count) for size, count in (("full", 6), ("half", 6), ("quarter", 4))),
            *(("shiprace", size, count) for size, count in (("full", 8), ("half", 8), ("quarter", 6))),
            *(("scorepad", size, count) for size, count in (("full", 50), ("half", 8), ("quarter", 6))),
        ],
        lambda case: case[1] == "quarter",
    ),
)
def test_a_tables_sheet_has_a_column_for_each_of_the_longest_names(game, size, count):
    pdf = printed(game, "sheet", names=longest_names(count), page=SIZES[size])
    assert_legible_within(pdf, SIZES[size])
    text = "".join(map(letters, pages(pdf)))
    assert [text.count(name) for name in longest_names(count)] == [1] * count
    assert len(pages(pdf)) == 1 or game == "scorepad"


@pytest.mark.parametrize(
    ("slug", "size"),
    sweep([("yahtzee", HALF), ("7-wonders", QUARTER), ("hearts", QUARTER)], [("7-wonders", QUARTER)]),
)
def test_a_pad_is_whole_on_a_small_page(slug, size):
    pdf = printed("scorepad", "sheet", write_pad(PADS[slug]), page=size)
    assert_legible_within(pdf, size)
    (page,) = pages(pdf)
    pad = PADS[slug]  # A round's calculated points are printed as its score.
    rows = [row for row in pad.rows if (row.is_entered if pad.is_per_round(row) else row.is_shown)]
    labels = ["Total", *(row.label for row in rows)]
    assert all(label.replace(" ", "") in letters(page) for label in labels)


@pytest.mark.parametrize(("game", "edition"), [("guilds", CROWDED_GUILDS), ("saturn", CROWDED_SATURN)])
@pytest.mark.parametrize(
    ("item", "size"),
    sweep([("sheet", "full"), ("sheet", "quarter"), ("reference", "full")], [("sheet", "quarter")]),
)
def test_the_most_crowded_edition_is_legible(game, edition, item, size):
    pdf = printed(game, item, edition, page=SIZES[size])
    assert_legible_within(pdf, SIZES[size])
    assert len(pages(pdf)) == 1


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("voyage", ("4 cost 1 petan and 5 cost 3 petan", "Legendary captain")),
        ("guilds", ("11–15 5 damage 3 cards and a random mod", "our house rule")),
        ("saturn", ("2, 3, 5, 7, 9", "Fare out 3 4 5", "10–13 crew hire 4")),
        ("shiprace", ("Extra Wind: 8, 19, 33 and 47", "Pirates Gone or Pirates Proof")),
        ("carrrds", ("Yellow 6", "Not even a gun answers it")),
        ("scorepad", ("1, 1, 3",)),
    ],
)
def test_a_reference_has_its_games_figures_and_fits_half_a_page(game, words):
    pdf = printed(game, "reference", page=HALF)
    assert_legible_within(pdf, HALF)
    (page,) = pages(pdf)
    assert [each for each in words if each.replace(" ", "") not in letters(page)] == []


@pytest.mark.parametrize(("count", "length"), sweep([(1, 1), (60, 2)], [(1, 1)]))
def test_a_game_without_a_reference_gets_all_its_rules_as_text(count, length):
    rules = [(f"R{n}", "Take <b>one</b> pebble, or two. " * 6, f"Reading {n}.") for n in range(count)]
    item = rules_aid("Pebbles", "pebbles", "Take a few.", [("Playing", rules)], ["Last pebble"])
    pdf = printed("scorepad", "reference", draw=item.draw, page=FULL)
    assert_legible_within(pdf, FULL)
    text = "".join(map(letters, pages(pdf)))
    assert all(f"Ourreading:Reading{n}." in text for n in range(count))
    assert (text.count("<b>one</b>"), "Lastpebble" in text) == (6 * count, True)
    assert min(2, len(pages(pdf))) == length


def test_there_are_two_of_each_of_the_editions_ships():
    (page,) = pages(printed("shiprace", "stickers", TEST_BOARD | {"ships": 3}))
    assert [text_in(page, box) for box in squares(page)] == list("112233")


@pytest.mark.parametrize(("spaces", "length"), sweep([(20, 1), (60, 1), (150, 3)], [(150, 3)]))
def test_the_track_has_every_space_in_order_with_room_for_the_largest_ship(spaces, length):
    edition = TEST_BOARD | {"spaces": spaces, "extra_wind": [9], "floats": [15]}
    found = []
    for page in pages(pdf := printed("shiprace", "track", edition)):
        stones = {text_in(page, box): box for box in squares(page)}
        in_order = sorted(stones, key=lambda text: int(text.replace("+5", "").replace("Dock", "0")))
        for text, after in pairwise(in_order):
            across, up = abs(stones[text].left - stones[after].left), stones[text].top - stones[after].top
            assert min(across, abs(up)) < 0.1
            assert 25.4 < max(across, up) < 51
        found += in_order
    assert found == ["Dock", *("9+5" if n == 9 else str(n) for n in range(1, spaces + 1))]
    assert len(pages(pdf)) == length
