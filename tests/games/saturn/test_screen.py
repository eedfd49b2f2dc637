import re
from dataclasses import replace
from itertools import islice

import pytest

from assistant.engine import bots
from assistant.engine.errors import Malformed
from assistant.engine.ui.controls import Taps
from assistant.games.saturn.rules.state import Ring
from tests.games.saturn.table import ANA, BEN, CY, GAME, SAMPLE, Table, cards, in_peril, landed, shopping


def keys(table, seat=ANA):
    return {key.id: key for group in GAME.screen(table.race, seat).controls for key in group.keys}


def test_the_shop_gives_prices_reasons_and_the_trades_that_would_pay():
    shop = keys(shopping("rrr", generators="rr").holding(BEN, shields="gggg"))
    assert {
        name: shop[name].label for name in ("shield-red", "generator-red", "shield-green", "shield-blue")
    } == {
        "shield-red": "red shield for 1 red",
        "generator-red": "red generator for 5 red, 2 short",
        "shield-green": "green shield for 1 green, sold out",
        "shield-blue": "blue shield for 1 blue, by trading 3 red",
    }
    assert (shop["sabotage"].note, shop["sabotage"].tap.legal) == ("2 short", False)


def test_after_a_purchase_it_says_why_travel_and_trade_are_closed():
    table = shopping("rrrrgy", ring=Ring.MIDDLE)
    table.do("buy_shield", ANA, colour="red")
    assert [(keys(table)[name].note, keys(table)[name].tap.legal) for name in ("travel", "trade")] == [
        ("only alone", False),
        ("too late", False),
    ]


def test_the_ways_to_pay_spare_most_crew_first_and_a_fatal_one_is_dimmed():
    table = in_peril("gg", crew=3)
    table.face("ggg")
    assert [(key.label, key.tap.legal) for key in keys(table).values()] == [
        ("Pay 2 green and 1 crew: 2 crew left", True),
        ("Pay 1 green and 2 crew: 1 crew left", True),
        ("Pay 3 crew: no crew left", False),
    ]


def test_events_show_the_editions_rolls():
    shown = keys(landed(document=SAMPLE | {"events": {"take_crew": ["2-2", "7"]}}))
    assert (shown["take-crew"].note, shown["give-crew"].tap.legal) == ("double 2, 7", True)


def test_the_console_says_what_the_next_journey_lacks_and_the_strip_where_the_turn_is():
    view = GAME.screen(shopping("rr").race, ANA).view
    assert [(mark.figure, mark.words) for mark in view.console.lacking] == [("1", "blue")]
    assert [state for _, state in view.steps.states] == ["done", "now", "now", "", "", ""]
    assert view.rings.words.startswith(
        "Ana is on the outer ring. Ben is on the outer ring. Leaving the outer"
    )


def test_the_sabotage_form_suggests_the_cards_that_the_fare_can_spare():
    table = shopping("rbgggyy", players=3)
    _, form = GAME.entry(table.race, ANA, "sabotage")
    answers = {field.name: str(field.value) for field in form.sections[1].fields} | {"whom": "3"}
    with pytest.raises(Malformed, match="Pay 5 resources in all, not 6"):
        form.read(answers | {"red": "1"})
    table.do("sabotage", ANA, **form.read(answers))
    assert (table.hand(ANA), table.race.awaited.seat) == ("rb", CY)


def test_the_trade_form_is_the_movers_and_makes_an_offer():
    table = shopping("rr").holding(BEN, shields="b")
    assert GAME.entry(table.race, BEN, "offer") is None
    answers = {"whom": "2", "give": "cargo-red cargo-red astronaut", "get-shields": "cargo-blue"}
    table.do("offer", ANA, **GAME.entry(table.race, ANA, "offer")[1].read(answers))
    table.do("accept", BEN)
    assert (table.hand(BEN), table[BEN].crew, table[ANA].stock.shields) == ("rr", 6, cards("b"))


def without_the_card(tap):
    """`moves` lists a gift once. Its keys also say which card it is."""
    return replace(tap, value=re.sub(r'("give_card".*),"colour":"\w+"', r"\1", tap.value))


@pytest.mark.parametrize("seed", range(3))
def test_with_several_rivals_and_unusual_cards_the_lit_keys_are_just_the_moves(seed):
    table = Table(4, seed=seed, stolen_card="named")
    for _, position in islice(bots.play_out(table.position, bots.aimless, seed), 400):
        race = position.state
        seat = race.awaited.seat
        board = GAME.screen(race, seat)
        taps = [without_the_card(key.tap) for group in board.controls for key in group.keys if key.tap]
        lit = {tap for tap in taps + [button.tap for button in board.buttons] if tap.legal}
        moves = GAME.moves(race, seat)
        assert lit == {Taps(moves)(move) for move in moves if move.type not in ("offer", "sabotage")}
