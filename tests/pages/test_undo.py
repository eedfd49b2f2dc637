"""Undo, as the table's pages offer it."""

import json

import pytest

from assistant.engine import bots, referee
from assistant.engine.timeline import Timeline
from assistant.tables.audit import audit
from assistant.tables.dialogs import read_log
from assistant.tables.models import Table
from tests.pages.playing import TRACKED, correct, news_on, now, play, save
from tests.tables.tapping import tap
from tests.transfer.files import copied

pytestmark = pytest.mark.slow


def about_to_win(lay):
    table = lay("shiprace")
    correct(table, 1, space=now(table).state.edition.island - 1, wind="yes")
    return table


def in_round_2(lay):
    """Ana's sailing has ended round 1."""
    table = lay("voyage", players=2)
    for seat in (1, 2, 2):
        tap(table, "pass", seat)
    while now(table).state.round == 1:
        move = referee.moves(now(table), 1)[-1]
        tap(table, move.type, 1, **move.args)
    return table


# Undo takes back the last thing that a player did


@pytest.mark.parametrize("reopens", [False, True], ids=["on the result", "after reopening"])
def test_a_winning_card_is_taken_back(lay, phone, group, reopens):
    table = about_to_win(lay)
    before, ana = now(table), phone(table)
    assert "Rematch" in ana.press("#sail-1").text
    if reopens:
        ana.press("Reopen")
    assert news_on(ana.press("Undo")).startswith("Undone: Ana sailed 1")
    assert now(table) == before
    assert not group.plays.filter(withdrawn=False)


def test_the_last_anomaly_of_a_contest_is_taken_back_after_reopening(lay, phone):
    table = lay("saturn", players=2)
    play(table, lambda position: position.state.now == "land")
    for seat in (1, 2):
        correct(table, seat, crew=1, ring="saturn")
    before, ana = now(table), phone(table, 1)
    tap(table, "anomaly", before.state.awaited.seat, card={"colours": {"red": 3}})
    ana.press("Reopen")
    ana.press("Undo")
    assert (now(table), before.state.step) == (before, "contest")


@pytest.mark.parametrize("game", TRACKED)
def test_undo_looks_past_an_ending_that_was_reopened(lay, phone, game):
    table = lay(game)
    play(table, 2)
    before, move = now(table), bots.sensible(now(table), 1)
    player = phone(table, move.seat)
    player.send({"action": json.dumps(move.as_json())})
    tap(table, "abandon")
    player.press("Reopen")
    player.press("Undo")
    assert now(table) == before


def test_undo_looks_past_a_tie_break_that_reopening_forgot(lay, phone):
    table = lay("scorepad", "score", players=2, pad="tally")
    ana = phone(table)
    tap(table, "add", 2, amount=1)
    for button in ("Ana +1", "Finish game", "Break the tie for Ana", "Reopen", "Undo"):
        ana.press(button)
    assert (now(table).status, [row.score for row in now(table).result]) == ("playing", [0, 1])


def test_undo_on_a_result_takes_back_the_ending_that_was_tapped(lay, phone):
    table = lay("voyage")
    ana = phone(table, 1)
    ana.press("Abandon*")
    assert news_on(ana.press("Undo")) == "Undone: The game was abandoned"


@pytest.mark.parametrize("game", TRACKED)
def test_switching_to_score_only_is_undone(lay, phone, game):
    table = lay(game)
    play(table, 4)
    before, ana = now(table), phone(table, 1)
    ana.press("Switch to Score only").tap("Switch")
    ana.press("Undo")
    assert now(table) == before


def test_only_a_score_holds_the_switch_to_score_only(lay, phone):
    table = lay("saturn")
    ana = phone(table, 1)
    ana.press("Switch to Score only").tap("Switch")
    tap(table, "leave", 3)
    tap(table, "score", 2, field="journeys", value=1)
    assert "disabled" in ana.open().control("Undo").attrs
    tap(table, "undo", 2)
    ana.press("Undo")
    assert (now(table).mode, now(table).state.captain(3).left) == ("track", True)


def test_ending_play_from_the_menu_is_undone(lay, phone):
    table = lay("guilds")
    play(table, 4)
    before, ana = now(table), phone(table, 1)
    ana.press("End play, and count*")
    ana.press("Undo")
    assert now(table) == before


def test_an_arrival_is_undone_only_on_the_phone_that_entered_it(lay, phone):
    table = lay("scorepad", "score", players=2, pad="tally")
    ana, ben = phone(table), phone(table)
    ana.press("Ana +1")
    ana.send({"action": '{"type":"join"}', "args.name": "Cy"})
    assert "disabled" in ben.open().control("Undo").attrs
    assert news_on(ana.press("Undo")) == "Undone: Cy joined"


def test_the_news_says_what_was_undone_until_the_player_moves_again(lay, phone):
    table = lay("voyage")
    ana = phone(table, 1)
    play(table, lambda position: position.state.round == 1)
    tap(table, "pick", 1, port=now(table).state.cards[0])
    said = f"Undone: Ana: Pick {now(table).state.cards[0]}"
    assert news_on(ana.press("Undo")) == said
    tap(table, "pick", 2, port=now(table).state.cards[0])
    assert news_on(ana.open()) == said
    tap(table, "pick", 1, port=now(table).state.cards[1])
    assert "Undone" not in news_on(ana.open())


def test_the_news_says_so_when_somebody_elses_correction_is_undone_from_the_log(lay, phone):
    table = lay("voyage")
    play(table, lambda position: position.state.round == 1)
    correct(table, 2, points=3)
    assert news_on(phone(table, 1).press("Undo: Corrected*", "log")).startswith("Undone: Corrected for Ben")


# An undo never rewrites what came after it


def sailed_on_a_correction(table, ana):
    """From 7 it lands in calm water, and from 5 on Extra Wind."""
    tap(table, "correct", field="edition.extra_wind", value=[8])
    correct(table, 1, space=5, wind="yes")
    ana.correct("Space", 7)
    tap(table, "sail", 1, knots=3)
    for seat in (2, 3):
        tap(table, "pass", seat)


def test_a_correction_that_a_ship_sailed_from_stays_and_correct_is_offered(lay, phone):
    table = lay("shiprace")
    ana = phone(table, 1)
    sailed_on_a_correction(table, ana)
    refused = ana.press("Undo: Corrected for Ana: Space, from 5 to 7", "log")
    assert (refused.status, now(table).state.ship(1).space) == (422, 10)
    assert "Space 10" in refused.tap("Correct it instead").text


def test_a_correction_that_decided_a_theft_stays(lay, phone):
    table = lay("saturn", players=2)
    play(table, lambda position: position.state.now == "land")
    correct(table, 2, crew=1)
    correct(table, None, turn=1, step="piracy")
    ben = phone(table, 2)
    tap(table, "correct", 2, field="cards.red", value=1)
    tap(table, "steal", 1, target=2)
    before = now(table)
    log = ben.open("log")
    newest = log.controls("Undo: Corrected for Ben*")[0]
    assert log.submit(newest).status == 422  # He would have lost his last crew.
    assert now(table) == before


def test_a_correction_that_nothing_rests_on_is_still_undone(lay, phone):
    table = lay("shiprace")
    correct(table, 1, wind="yes")
    correct(table, 2, space=4)
    tap(table, "sail", 1, knots=3)
    phone(table).press("Undo: Corrected for Ben*", "log")
    assert [ship.space for ship in now(table).state.ships] == [3, 0, 0]


def correction_of_the_round(table, label):
    if label == "Step":
        return {"value": "route"}
    return {
        f"value.{letter}": letter for letter in now(table).state.turned[1][:2] + now(table).state.cards[:1]
    }


@pytest.mark.parametrize("label", ["Step", "Cards turned up"])
def test_an_undo_does_not_slide_a_correction_into_the_round_before(lay, phone, label):
    table = in_round_2(lay)
    ana, ben = phone(table, 1), phone(table, 2)
    assert save(ben.form_for(label), **correction_of_the_round(table, label)).status == 200
    before = now(table)
    assert "aria-disabled" in ana.open().control("Undo").attrs
    assert (ana.press("Undo").status, now(table)) == (422, before)


@pytest.mark.parametrize("label", ["Step", "Cards turned up"])
def test_nor_does_a_correction_land_there_if_the_undo_comes_first(lay, phone, label):
    table = in_round_2(lay)
    ana, ben = phone(table, 1), phone(table, 2)
    form, answers = ben.form_for(label), correction_of_the_round(table, label)
    ana.press("Undo")
    before = now(table)
    assert (save(form, **answers).status, now(table)) == (409, before)


def test_an_undone_entry_does_not_become_one_of_the_rests_noughts(lay, phone):
    table = lay("scorepad", "score", pad="rounds")
    ana, ben = phone(table), phone(table)
    ana.send({"action": '{"type":"score","seat":1,"args":{"field":"1","value":9}}'})
    ben.press("Rest get 0")
    assert (ana.press("Undo").status, now(table).result[0].score) == (422, 9)


def test_the_log_strikes_out_a_round_that_an_undo_has_called_off(lay, phone):
    table = lay("voyage", players=2)
    play(table, lambda position: position.state.round == 1)
    first = min((1, 2), key=lambda seat: table.actions.get(seat=seat).number)
    phone(table, first).press("Undo")
    assert [line.undone for line in read_log(table, None) if line.text.startswith("Round 1")] == [True]


def test_an_undo_that_an_older_release_allowed_is_told_truly_and_can_be_imported(
    lay, phone, group, monkeypatch
):
    table = lay("shiprace")
    ana = phone(table, 1)
    sailed_on_a_correction(table, ana)
    with monkeypatch.context() as older:
        older.setattr(Timeline, "admit", lambda self, action: action)
        ana.press("Undo: Corrected for Ana: Space, from 5 to 7", "log")
    assert [(line.text, line.undone) for line in read_log(table, None) if "sailed" in line.text] == [
        ("Ana sailed 3, to 10", True),
        ("Ana sailed 3, to 8, then on Extra Wind to 13", False),
    ]
    copy = Table.objects.get(group=copied(group, "json"))
    assert (now(copy).state.ship(1).space, list(audit(copy))) == (13, [])
