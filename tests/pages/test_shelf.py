"""The group's own games on Home, the search, and "What shall we play?"."""

import datetime
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from assistant.engine import registry
from assistant.pads import services as pads
from assistant.plays.models import Play, PlaySeat
from assistant.tables.models import Table
from assistant.tables.setup import start_table
from tests.pages.browsing import visit
from tests.tables.tapping import tap

ORCHARD = {"format": 1, "game": "scorepad", "name": "Orchard", "kind": "rounds", "aliases": ["Obstgärtchen"]}


@pytest.fixture
def log(group):
    """Adds plays of a game, each a day after the one before."""

    def add(name, times=1, players=("Ana", "Ben"), box=None, **fields):
        title, _ = group.titles.get_or_create(name=name, defaults=box)
        for _ in range(times):
            date = datetime.date(2023, 1, 1) + datetime.timedelta(group.plays.count())
            play = Play.objects.create(group=group, title=title, date=date, **fields)
            for number, who in enumerate(players, 1):
                player, _ = group.players.get_or_create(name=who)
                PlaySeat.objects.create(play=play, number=number, player=player, name=who, score=number)
        return title

    return add


def names(tiles):
    return [tile.name for tile in tiles]


def test_a_new_group_sees_the_tracked_games_first(host, group):
    page = visit(host, "/")
    assert page.text.index("Era of Voyage") < page.text.index("Add a play")
    assert page.response.context["games"] == registry.games()


def test_home_leads_with_what_is_played_often_and_lately(host, log):
    log("Old Flame", 30)
    log("Weekly", 45)
    log("New", 12)
    log("Tried Once")
    log("Sold", 5, box={"retired": True})
    log("Mistake", 20, deleted_at=timezone.now())
    page = visit(host, "/")
    assert names(page.response.context["ours"]) == ["Weekly", "New", "Old Flame", "Tried Once", "Mistake"]
    assert page.text.index("Weekly") < page.text.index("Era of Voyage")


def test_a_tracked_game_is_listed_once_and_starts_with_its_own_rules(host, group, log):
    log("Era of Voyage")
    assert visit(host, "/").tap("Era of Voyage*Last played*").address == f"/g/{group.id}/new/voyage"
    assert registry.find("voyage") not in host.get(f"/g/{group.id}/").context["games"]


def test_last_times_imported_game_and_players_start_in_two_taps(host, group, log):
    log("Flood <&> Watch", players=("Cy", "Ana"), cooperative=True)
    visit(host, "/").tap("Play again").tap("Start")
    table = group.tables.get()
    assert [seat["name"] for seat in table.seats] == ["Cy", "Ana"]
    assert (table.options["name"], table.options["sides"]) == ("Flood <&> Watch", "together")


@pytest.mark.parametrize("box", [{}, {"retired": True}])
def test_a_games_page_has_play(host, group, log, box):
    title = log("Long " * 20 + "Walk", box=box | {"lowest_wins": True})
    visit(host, f"/g/{group.id}/games/{title.id}").tap("Play").tap("Start")
    tap(table := group.tables.get(), "finish")
    assert (table.options["wins"], title.plays.count()) == ("lowest", 2)


def test_set_up_suggests_every_game_as_it_is_scored_without_a_query_for_each(host, group, log):
    def suggested():
        with CaptureQueriesContext(connection) as queries:
            context = host.get(f"/g/{group.id}/new/scorepad").context
        return {it["options"]["name"]: it for it in json.loads(context["pad"]["suggestions"])}, len(queries)

    log("Flood Watch", cooperative=True)
    log("Hearts")
    _, few = suggested()
    for number in range(20):
        log(f"Oddity {number}")
    found, many = suggested()
    assert (found["Flood Watch"]["options"]["sides"], found["Hearts"]["pad"], many) == (
        "together",
        "Hearts",
        few,
    )


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("row lant", "Lantern Row"),
        ("OBSTGARTCHEN", "Orchard"),
        ("wingsp", "Wingspan"),
        ("voyage", "Era of Voyage"),
    ],
)
def test_one_search_finds_the_groups_games_pads_by_any_name_and_tracked_games(host, group, log, query, first):
    log("Lantern Row")
    pads.add(group.id, ORCHARD)
    assert names(host.get(f"/g/{group.id}/shelf", {"q": query}).context["tiles"])[0] == first


def test_a_game_is_found_and_set_up_by_its_pads_other_name_and_listed_once(host, group, log):
    log("Obstgärtchen")
    pads.add(group.id, ORCHARD)
    assert names(host.get(f"/g/{group.id}/shelf?q=orchard").context["tiles"]) == ["Obstgärtchen"]
    page = visit(host, f"/g/{group.id}/new/scorepad?game=Orchard")
    assert (page.values("options.name"), page.values("options.pad")) == (["Obstgärtchen"], ["orchard"])


def test_a_name_that_finds_nothing_can_be_scored_and_stays_text(host, group):
    page = visit(host, f"/g/{group.id}/shelf?q=%3Ci%3EQzx+%26+Co%00")
    assert "<i>" not in page.html
    assert page.tap("Score it as a new game").values("options.name")[0].startswith("<i>Qzx & Co")


def test_the_whole_list_is_in_pages(host, group, log):
    for number in range(41):
        log(f"Game {number:02}", 0)
    last = visit(host, "/").tap("All 41 games").tap("More games")
    assert names(last.response.context["tiles"]) == ["Game 40"]


def box(least, most, minutes):
    return {"min_players": least, "max_players": most, "minutes": minutes}


def test_what_to_play_goes_by_the_groups_own_time_and_sets_the_unknown_apart(host, group, log):
    log("Slow For Us", box=box(2, 4, 30), minutes=90)
    log("Duel", box=box(2, 2, 20))
    log("Mystery")
    log("Known By Playing", players=("Ana", "Ben", "Cy"), minutes=20)
    log("Unopened", 0, box=box(1, 5, 60))
    for minutes in (40, 45, 400):
        log("Quick For Us", box=box(2, 4, 120), minutes=minutes)
    here = list(group.players.exclude(name="Ben").values_list("id", flat=True))
    page = visit(host, f"/g/{group.id}/what-to-play?player={here[0]}&player={here[1]}&guests=1&minutes=60")
    assert [(tile.name, " ".join(tile.note.split())) for tile in page.response.context["sure"]] == [
        ("Quick For Us", "You take about 45 min · Last played 7 Jan 2023"),
        ("Known By Playing", "You take about 20 min · Last played 4 Jan 2023"),
        ("Unopened", "The box says 60 min · Not played yet"),
    ]
    assert names(page.response.context["unsure"]) == ["Mystery"]
    assert page.tap("*Unopened*").values("seat") == here


@pytest.mark.parametrize(("minutes", "note"), [(50, "You take about 50 min"), (2, "Last"), (2000, "Last")])
def test_a_tables_length_counts_unless_it_only_added_up_or_was_left_open(host, group, minutes, note):
    tap(start_table(group, "scorepad", "score", ["Ana"], {"name": "Go"})[0], "finish")
    Table.objects.update(created_at=timezone.now() - datetime.timedelta(minutes=minutes))
    [tile] = host.get(f"/g/{group.id}/what-to-play").context["sure"]
    assert tile.note.startswith(note)


@pytest.mark.parametrize("query", ["minutes=soon", "guests=-1", "player=nobody"])
def test_what_to_play_refuses_what_it_cannot_read(host, group, query):
    page = visit(host, f"/g/{group.id}/what-to-play?{query}")
    assert (page.status, 'role="alert"' in page.html) == (400, True)
