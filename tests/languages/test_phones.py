"""Phones in different languages share tables and one history."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import translation

from assistant.engine import registry
from assistant.engine.i18n import translate
from assistant.engine.pads.pad import read_pad
from assistant.engine.pads.translation import translated
from assistant.pads.services import ready_made
from assistant.pages.rule_search import search
from assistant.tables.setup import start_table
from tests.api.client import Api
from tests.languages.catalogues import LANGUAGES
from tests.pages.browsing import post, visit
from tests.pages.playing import play
from tests.tables.tapping import tap


@pytest.mark.parametrize(
    ("asked", "language"),
    [("de-AT,de;q=0.9,en;q=0.5", "de"), ("ja", "ja"), ("fr,ja;q=0.5", "ja"), ("fr", "en")],
)
def test_the_language_follows_the_browser(client, db, asked, language):
    answer = client.get("/join", headers={"Accept-Language": asked})
    assert f'<html lang="{language}"' in answer.text
    assert "Accept-Language" in answer["Vary"]


def test_a_choice_overrules_the_browser_and_leads_back(speaking, group):
    back = visit(speaking("de"), f"/g/{group.id}/").tap("Sprache").tap("日本語")
    assert back.address == f"/g/{group.id}/"
    assert '<html lang="ja"' in back.html


@pytest.mark.parametrize("game", registry.games(), ids=lambda game: game.slug)
def test_no_phone_is_shown_what_was_cached_for_another_language(speaking, group, game):
    url = start_table(group, game.slug, game.modes[0], ["Ana", "Ben", "Cy"], {})[0].get_absolute_url()
    for page in (f"{url}?seat=1", f"/g/{group.id}/", f"/g/{group.id}/history", f"/print/{game.slug}"):
        japanese, english = (visit(speaking(language), page).text for language in ("ja", "en"))
        assert re.search("[ぁ-ん]", japanese)
        assert not re.search("[ぁ-ん]", english)


def test_the_api_stays_english(db):
    api = Api.for_new_group()
    table = api.start("voyage", "track")
    body = '{"id": "1", "type": "undo"}'
    answer = api.send("POST", f"/tables/{table['id']}/actions", body, **{"Accept-Language": "de"})
    assert answer.status_code == 422
    assert "nothing to undo" in answer.text


def play_ticket_to_ride(phone, group):
    form = visit(phone, f"/g/{group.id}/new/scorepad?pad=ticket-to-ride")
    [start] = (each for each in form.controls("*") if each.attrs.get("name") == "mode")
    started = form.submit(start, {"name": ["Ana", "Ben"], "player": []})
    assert started.status == 200, started.text
    tap(group.tables.get(status="playing"), "finish")


def test_a_ready_made_pad_is_one_title_in_every_language(speaking, group):
    for language in ("de", "ja", "en"):
        play_ticket_to_ride(speaking(language), group)
    [title] = group.titles.all()
    assert (title.name, group.plays.count()) == ("Ticket to Ride", 3)
    assert "Zug um Zug" in visit(speaking("de"), f"/g/{group.id}/plays").text


@pytest.mark.parametrize(
    ("typed", "name"), [("航海の時代", "Era of Voyage"), ("Zug um Zug", "Ticket to Ride")]
)
def test_a_title_typed_as_another_language_shows_it_is_the_same_title(db, typed, name):
    api = Api.for_new_group()
    api.act(api.start("voyage", "score"), "finish")
    api.act(api.start("scorepad", "score", options={"pad": "ticket-to-ride"}), "finish")
    added = api.post(f"/groups/{api.group}/plays", {"game": typed, "players": ["Ana"]})
    assert added.json()["game"] == name


def test_what_was_typed_is_never_translated(speaking, group):
    table = start_table(group, "scorepad", "score", ["Back", "Everybody"], {"name": "Score"})[0]
    tap(table, "finish")
    text = visit(speaking("ja"), f"/g/{group.id}/plays/{group.plays.get().uuid}").text
    assert all(typed in text for typed in ("Back", "Everybody", "Score"))


def test_score_lines_are_stored_once_and_read_in_each_language(speaking, group):
    with translation.override("de"):
        table = start_table(group, "voyage", "score", ["Ana", "Ben"], {})[0]
        tap(table, "score", 1, field="investment", value="2,5")
        tap(table, "finish")
    played = group.plays.get()
    line = played.seats.get(number=1).lines[0]
    assert (line["field"], line["label"], line["value"]) == ("investment", "Investment", "2.5")
    page = visit(speaking("de"), f"/g/{group.id}/plays/{played.uuid}").text
    assert "Investition" in page
    assert "2,5" in page


def test_the_migration_marks_titles_that_a_ready_made_pad_named(group):
    for options in ({"pad": "hearts"}, {"pad": "yahtzee", "name": "Our dice"}, {"name": "Spades"}):
        tap(start_table(group, "scorepad", "score", ["Ana", "Ben", "Cy"], options)[0], "finish")
    expected = {"Hearts": "hearts", "Our dice": "", "Spades": ""}
    assert dict(group.titles.values_list("name", "starter")) == expected
    group.titles.update(starter="")
    migration = import_module("assistant.plays.migrations.0006_title_starter")
    migration.mark_starter_titles(apps, connection.schema_editor())
    assert dict(group.titles.values_list("name", "starter")) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_translated_pad_keeps_to_the_limits_so_that_a_group_can_copy_it(language):
    with translation.override(language):
        for saved in ready_made():
            assert read_pad(translated(saved.document)).name == translate(saved.document["name"])


@pytest.mark.parametrize(("language", "question"), [("de", "Gleichstand"), ("ja", "同点のときは")])
def test_the_rules_are_searched_in_the_phones_language(language, question):
    with translation.override(language):
        found = search(registry.find("voyage"), question)
    assert found[0].reading == "Ties are shared."


@pytest.mark.slow
def test_decimal_commas_stay_out_of_drawings(transactional_db, speaking, group):
    for seed in range(2):
        table = start_table(group, "voyage", "track", ["Ana", "Ben"], {"seed": seed})[0]
        play(table, lambda position: False)
    home, player, title = f"/g/{group.id}", group.players.first(), group.titles.get()
    for page in (
        table.get_absolute_url(),
        f"{home}/history",
        f"{home}/players/{player.id}",
        f"{home}/games/{title.id}",
    ):
        german, english = (
            re.findall(
                r' (?:[cr]?[xy][12]?|r|d|width|height|points|viewBox|transform)="[^"a-z]*\d[^"]*"', html
            )
            for html in (visit(speaking(language), page).html for language in ("de", "en"))
        )
        assert german == english != []


def test_an_imports_notices_are_translated(speaking, group):
    file = SimpleUploadedFile("a.csv", b"Date,Game,Ana,Ben\n2099-05-19,Go,3,5\n2099-05-20,Go,4,2\n")
    [notice] = re.findall(
        '"caution">(.*?)<', post(speaking("ja"), f"/g/{group.id}/transfer", {"file": file}).html
    )
    assert re.search("[ぁ-ん]", notice)
