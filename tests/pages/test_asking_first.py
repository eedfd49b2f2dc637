"""A tap that is probably a slip opens a question, whose answer sends it. An ordinary one is sent at once."""

import pytest

from assistant.tables.setup import start_table
from tests.pages.browsing import visit
from tests.tables.tapping import tap

pytestmark = pytest.mark.slow

FOUR = ["Ana", "Ben", "Cy", "Di"]
LINES = ("investment", "bonus", "goods", "points")
OFFER = "move?seat=1&type=offer"


@pytest.fixture
def start(group):
    def started(game, mode="track", players=FOUR[:2], **options):
        return start_table(group, game, mode, players, {"seed": 7} | options)[0]

    return started


@pytest.fixture
def show(host):
    return lambda table, rest="": visit(host, table.get_absolute_url() + rest)


def last_action(table):
    return table.actions.latest("number").type


def put(table, seat, **values):
    for name, value in values.items():
        tap(table, "correct", seat, field=name, value=value)


def fill(table, seats, fields, value=3):
    for seat in seats:
        for name in fields:
            tap(table, "score", seat, field=name, value=value)


def test_finishing_with_11_of_16_boxes_empty_asks(start, show):
    table = start("voyage", "score", FOUR)
    fill(table, [1], LINES)
    fill(table, [2], LINES[:1])
    asking = show(table).tap("Finish game")
    assert "11 boxes are still empty. The game will end" in asking.question
    assert last_action(table) == "score"
    assert "Ana wins with 12" in asking.tap("Finish anyway").text


@pytest.mark.parametrize(
    ("game", "options", "entries", "label", "said"),
    [
        ("scorepad", {}, {"total": [1, 2]}, "Finish game", "1 box is still empty."),
        ("scorepad", {"pad": "wingspan"}, {"birds": [1, 2]}, "Finish game", "16 boxes are still empty."),
        ("scorepad", {"pad": "rounds"}, {"1": [1, 2, 3], "2": [1]}, "Finish", "2 boxes are still empty."),
        ("scorepad", {"pad": "rounds"}, {"1": [1, 2], "2": [1, 2, 3]}, "Finish", "1 box is still empty."),
        ("scorepad", {"pad": "rounds", "rounds": 4}, {"1": [1, 2, 3]}, "Finish", "Only 1 of 4 rounds is in."),
        ("scorepad", {"pad": "hearts"}, {"1": [1, 2, 3]}, "Finish", "Nobody has reached 100."),
        ("scorepad", {"pad": "catan"}, {"total": [1]}, "Finish game", "Nobody has reached 10."),
        ("carrrds", {}, {"red": [1]}, "Finish game", "Nobody has 10 of the 11 maps yet."),
        ("guilds", {}, {"manifest": [1]}, "Finish game", "2 boxes are still empty."),
        ("saturn", {}, {"journeys": [1]}, "Finish game", "5 boxes are still empty."),
        ("shiprace", {}, {"space": [1]}, "Finish game", "2 boxes are still empty."),
    ],
)
def test_finishing_any_unfinished_pad_asks(start, show, game, options, entries, label, said):
    table = start(game, "score", FOUR[:3], **options)
    for name, seats in entries.items():
        fill(table, seats, [name], 1)
    asking = show(table).tap(label)
    assert said in asking.question
    asking.tap("Finish anyway")
    assert last_action(table) == "finish"


@pytest.mark.parametrize(
    ("game", "options", "fields", "label"),
    [
        ("voyage", {}, LINES, "Finish game"),
        ("scorepad", {}, ["total"], "Finish game"),
        (
            "scorepad",
            {"pad": "wingspan"},
            ["birds", "bonus", "goals", "eggs", "cached", "tucked"],
            "Finish game",
        ),
        ("scorepad", {"pad": "rounds"}, ["1", "2"], "Finish"),
        ("scorepad", {"pad": "tally"}, ["total"], "Finish game"),
        ("scorepad", {"pad": "catan"}, ["total"], "Finish game"),
        ("shiprace", {}, ["space"], "Finish game"),
    ],
)
def test_a_full_pad_finishes_in_one_tap(start, show, game, options, fields, label):
    table = start(game, "score", **options)
    fill(table, [1, 2], fields, 10)
    show(table).tap(label)
    assert last_action(table) == "finish"


def test_a_game_that_beat_the_players_finishes_in_one_tap_with_no_score(start, show):
    table = start("scorepad", "score", pad="hanabi")
    show(table).tap("We lost").tap("Finish game")
    assert last_action(table) == "finish"


def test_leaving_asks_and_a_name_stays_text(start, show):
    table = start("voyage", players=["Ana", "<b>Ben</b>"])
    asking = show(table, "players").tap("<b>Ben</b> leaves")
    assert "The game will go on without them" in asking.question
    assert "Is <b>Ben</b> leaving?" in asking.text
    assert not table.actions.exists()
    asking.tap("Leave the game")
    assert last_action(table) == "leave"
    assert table.actions.get().seat == 2


def test_switching_to_score_only_asks(start, show):
    table = start("voyage")
    asking = show(table).tap("Switch to Score only")
    assert "Only the scores so far are kept." in asking.question
    asking.tap("Switch")
    assert last_action(table) == "switch_mode"


@pytest.fixture
def trading(start):
    """Ana is about to trade. Each has 5 crew."""
    table = start("saturn")
    tap(table, "draw_tokens", 1)
    tap(table, "first", 1, captain=1)
    put(table, 1, step="trade")
    return table


def offer(form, give=0, get=0):
    return form.tap("#save", {"entry.give": "astronaut " * give, "entry.get": "astronaut " * get})


def test_offering_all_ones_crew_asks(trading, show):
    asking = offer(show(trading, OFFER), give=5)
    assert "You would have no crew left, and would crash." in asking.text
    assert last_action(trading) == "correct"
    asking.tap("Offer all my crew anyway")
    assert last_action(trading) == "offer"
    assert "Ana offers 5 crew" in show(trading, "?seat=2").text


@pytest.mark.parametrize(("give", "get"), [(4, 0), (5, 1)])
def test_a_trade_that_leaves_some_crew_does_not_ask(trading, show, give, get):
    offer(show(trading, OFFER), give, get)
    assert last_action(trading) == "offer"
    show(trading, "?seat=2").tap("Accept")
    assert last_action(trading) == "accept"


def test_a_program_may_offer_all_its_crew_unasked(trading):
    tap(trading, "offer", 1, partner=2, give={"crew": 5})
    assert last_action(trading) == "offer"


def test_accepting_the_loss_of_all_ones_crew_asks(trading, show):
    offer(show(trading, OFFER), get=5)
    asking = show(trading, "?seat=2").tap("Accept")
    assert "would crash" in asking.question
    asking.tap("Accept anyway")
    assert last_action(trading) == "accept"


def test_agreeing_to_share_asks(trading, show):
    for seat in (1, 2):
        put(trading, seat, ring="saturn")
    asking = show(trading, "?seat=turn").tap("Agree to share")
    assert "Ben and Ana will share first place." in asking.question
    asking.tap("Share first place")
    assert last_action(trading) == "share_win"


def test_ending_play_between_rounds_asks(start, show):
    table = start("guilds")
    put(table, 1, round=2)
    asking = show(table, "?seat=1").tap("End play")
    assert "Every guild will show its cards" in asking.question
    asking.tap("Count the manifests")
    assert last_action(table) == "end_play"


def test_that_is_all_asks_only_while_cards_are_uncounted(start, show):
    table = start("guilds")
    for seat, cards in ((1, 3), (2, 1)):
        put(table, seat, cards=cards)
    tap(table, "end_play")
    for seat in (1, 2):
        tap(table, "show_card", seat, value=7)
    said = "Ana holds 3 cards, and has entered 1. The manifest will be worth 7."
    asking = show(table, "?seat=1").tap("That is all")
    assert asking.question == said
    asking.tap("Score it as it is")
    assert last_action(table) == "close_manifest"
    assert "share the win" in show(table, "?seat=2").tap("That is all").text
