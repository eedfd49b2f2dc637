import pytest

from assistant.engine.errors import Malformed
from assistant.games.guilds.edition import HOUSE
from assistant.games.guilds.screen.questions import fixed_price
from tests.games.guilds.table import ANA, DREAMER, GAME, LUCK, UNPRICED, Table, playing

LARGE = HOUSE["sizes"]["large"]


def test_an_empty_edition_asks_only_for_the_three_sizes_with_our_reading_filled_in():
    blank = GAME.components.blank("Ours")
    assert Table(document=blank).position.needs == ("sizes.large", "sizes.first_small", "sizes.second_small")
    form = GAME.components.entry(blank, "sizes.large")
    assert {section.fields[0].name: section.fields[0].value for section in form.sections} == LARGE
    assert "our reading" in form.hint
    assert GAME.components.missing(UNPRICED) == []


def test_an_edition_changes_every_value_of_a_size_or_of_one_ship():
    ours = {name: value + 1 for name, value in LARGE.items()}
    table = playing(document=UNPRICED | {"ships": {DREAMER: LARGE | {"green": 9}}})
    table.do("correct", field="edition.sizes.large", value=ours)
    assert vars(table.ship(LUCK).printed) == ours
    assert (table.ship(DREAMER).green, table.ship(DREAMER).printed.hull) == (9, 8)


@pytest.mark.parametrize(
    ("paid", "offered"), [(4, ["Repairing 1 damage always costs 2 cards"]), (3, [])], ids=["even", "odd"]
)
def test_just_after_a_payment_one_key_makes_it_the_price(paid, offered):
    table = playing().holding(9).put(LUCK, damage=3)
    table.do("repair", ANA, ship=LUCK, damage=2)
    table.do("pay", ANA, cards=paid)
    assert [key.text for row in fixed_price(table.sector) for key in row.keys] == offered
    table.do("end_turn", ANA)
    assert fixed_price(table.sector) == []


def test_a_price_learnt_during_play_counts_from_then_on():
    table = playing().holding(5)
    table.do("learn", path="prices.aft_gun", value=4)
    table.do("buy_mod", ANA, ship=LUCK, mod="aft_gun")
    assert (table.cards[0], table.sector.unpaid) == (1, "")


@pytest.mark.parametrize(
    ("change", "code"), [({"hull": 6}, "hull_too_weak"), ({"slots": 0}, "too_few_slots")]
)
def test_values_that_a_ship_in_play_would_not_fit_are_refused(change, code):
    table = playing().put(LUCK, "aft_gun", damage=7)
    assert table.refused("learn", path=f"ships.{LUCK}", value=LARGE | change) == code


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"sizes": {"large": LARGE | {"hull": 0}}}, "sizes.large.hull"),
        ({"sizes": {"large": LARGE | {"second_band": 9}}}, "sizes.large.second_band"),
        ({"sizes": {"huge": LARGE}}, "sizes.huge"),
        ({"ships": {"titanic": LARGE}}, "ships.titanic"),
        ({"prices": {"rum": 1}}, "prices.rum"),
        ({"prices": {"repair": -1}}, "prices.repair"),
        ({"band_note": " "}, "band_note"),
    ],
)
def test_a_bad_value_is_named(values, field):
    with pytest.raises(Malformed) as caught:
        GAME.components.check(UNPRICED | values)
    assert caught.value.field == field
