import io
import re

import pdfplumber
import pytest
from django.test import Client

from assistant.groups.links import link_for
from assistant.groups.models import Player
from assistant.groups.services import create_group
from assistant.history.standings import standings
from assistant.plays.manual_entry import correct_play
from assistant.plays.models import Play, Title
from tests.history.diary import Diary, march, words
from tests.printing.checks import has_colour
from tests.tables.tapping import tap


def page(diary, path="history"):
    return f"/g/{diary.group.id}/{path}"


def announced(phone, table):
    return words(phone.get(f"/t/{table.id}/records", headers={"HX-Request": "true"}))


def test_the_first_page_says_who_is_best_at_what_and_since_when(diary, host):
    diary.write_all("Ana* Ben", "Ana* Ben", "Ana* Ben")
    diary.write("Ana Ben*", "Whist", date=march(9, 2024))
    said = words(host.get(page(diary)))
    assert "Ana leads Won 3 of 4 plays · since 3 Mar 2025" in said
    assert "Place 1 Ana 75% Won 3 of 4 plays Place 2 Ben 25% Won 1 of 4 plays" in said
    assert "Rummy 3 plays Champion: Ana won 3 of 3" in said
    assert "Whist 1 play no champion yet" in said
    for query in ("period=2024", "game=whist", "to=2024-12-31"):
        assert "Place 1 Ben 100%" in words(host.get(page(diary, f"history?{query}")))
    assert "No plays match" in words(host.get(page(diary, "history?kind=solo")))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("from=March", "Must be a date"),
        ("from=2025-03-02&to=2025-03-01", "Must not be before"),
        ("period=0", "Must be a year"),
        ("period=" + "9" * 5000, "Must be a year"),
        ("kind=duet", "competitive, cooperative, solo"),
    ],
    ids=range(5),
)
def test_a_question_that_cannot_be_read_is_refused_with_the_cause(diary, host, query, cause):
    for path in ("history", "history/report.pdf", f"players/{diary.id('Ana')}", f"games/{diary.title().id}"):
        assert cause in words(host.get(page(diary, f"{path}?{query}")), 400)


def test_a_retired_player_keeps_their_figures_and_stands_apart(diary, host):
    diary.write_all(*["Ana* Ben"] * 4, *["Ana Ben*"] * 3)
    assert "Ana leads" in words(host.get(page(diary)))
    Player.objects.filter(name="Ana").update(retired=True)
    said = words(host.get(page(diary)))
    assert "Ben leads" in said
    assert "Retired Ana 57% Won 4 of 7 plays" in said


def test_namesakes_are_numbered_alike_in_the_standings_and_every_picker(diary, host):
    diary.write_all("Old Ana*", *["Sam Other*"] * 3)
    Player.objects.filter(name="Old").update(name="Sam", retired=True)
    second, third = diary.group.players.filter(retired=False).exclude(name="Ana")
    Player.objects.filter(id=third.id).update(name="Sam")
    game = f"games/{diary.title().id}"
    for path in ("history", game, f"players/{second.id}", "me", "new/voyage", "plays/new", "plays"):
        assert {"Sam (2)", "Sam (3)"} <= set(re.findall(r"Sam \(\d\)", words(host.get(page(diary, path)))))
    assert "Sam (3) leads" in words(host.get(page(diary)))
    assert [row.name for row in standings(diary.group)].count("Sam") == 3


def test_a_games_page_follows_corrections_of_roles_and_of_seat_order(diary, host):
    contest, together = diary.write("Ana=2* Ben=1"), diary.write("Ana Ben", cooperative=True)
    address = page(diary, f"games/{diary.title().id}")
    assert "Wins by" not in words(host.get(address))
    correct_play(contest, {"roles": ["<b>Cats", "Birds"], "seats_in_order": True})
    correct_play(together, {"roles": ["Medic", ""]})
    said = words(host.get(address))
    for figure in (
        "<b>Cats 1 play 100% won 1, chance 0.5",
        "Medic 1 play 0% won 0 Wins by seat",
        "Seat 1 1 play",
    ):
        assert figure in said


def test_the_pages_of_a_player_and_of_a_game(diary, host):
    diary.write_all(
        "Ana=70 Ben=25*",
        "Ana=30 Ben=28*",
        "Ana=50 Ben=40*",
        "Ana=26* Ben=99",
        lowest_wins=True,
        seats_in_order=True,
    )
    said = words(host.get(page(diary, f"players/{diary.id('Ana')}")))
    for figure in (
        "Win rate 25% Won 1 of 4 plays · place 2",
        "Expected wins 2 if everybody were equally good",
        "Now 1 won in a row",
        "Longest wait 3 without a win, to 3 Mar 2025",
        "Nemesis Ben came out ahead in 3 of 4 plays",
        "Rummy Won 1 of 4 · best score 26",
    ):
        assert figure in said
    response = host.get(page(diary, f"games/{diary.title().id}"))
    for figure in (
        "lowest wins · 4 plays with scores 25 Ben 1 Mar 2025",
        "Highest to win 40",
        "Seat 2 4 plays 75%",
    ):
        assert figure in words(response)
    assert "From 20 to under 30: 3, of which 3 won." in response.text
    assert re.search(
        r'role="img" aria-label="Ratings from 1 Mar 2025 to 4 Mar 2025\. \w+: now \d+', response.text
    )


def test_a_merged_address_leads_to_the_survivor_and_another_groups_to_nothing(diary, host):
    others = Diary(create_group("Others"))
    player = Player.objects.create(group=diary.group, name="Anna", merged_into_id=diary.id("Ana"))
    title = Title.objects.create(group=diary.group, name="Rumy", merged_into=diary.title())
    assert host.get(page(diary, f"players/{player.id}")).url == page(diary, f"players/{diary.id('Ana')}")
    assert "No plays yet" in words(host.get(page(diary, f"games/{title.id}"), follow=True))
    for path in (f"players/{others.id('Ana')}", f"games/{others.title().id}"):
        assert host.get(page(diary, path)).status_code == 404


def test_names_stay_text_and_odd_plays_break_no_page(diary, host):
    for seats in ("", "?", "?=1* ?=2", "Ana=999999999* Ben=-999999999", "Ana=0.001* Ben=0.002", "Ana* Ben*"):
        diary.write(seats, date=None)
    diary.write("Ana=5 Ben=5", cooperative=True, quantity=0)
    Player.objects.filter(name="Ana").update(name='"><i>Ana')
    Title.objects.update(name="<i>Rummy")
    table = diary.at_a_table({'"><i>Ana': 2, "Ben": 1}, "<i>Rummy")
    Play.objects.get(table_id=table.id).seats.update(lines=[{"value": "many"}], facts=["edited"])
    paths = [
        "history",
        f"games/{Title.objects.get().id}",
        *(f"players/{it.id}" for it in Player.objects.all()),
    ]
    for url in (*(page(diary, path) for path in paths), f"/t/{table.id}/records"):
        response = host.get(url)
        assert '"><i>Ana' in words(response)
        assert not re.search("<i>(Ana|Rummy)", response.text)


def test_the_result_page_announces_records_streaks_and_ratings(diary, host):
    first = diary.at_a_table({"Ana": 50, "Ben": 10})
    assert f'hx-get="/t/{first.id}/records"' in host.get(f"/t/{first.id}/").text
    at_first = announced(host, first)
    assert "1 play of this game so far Ratings: Ana +63 · Ben −42" in at_first

    second = diary.at_a_table({"Ana": 20, "Ben": 50})
    said = announced(host, second)
    assert "New record" not in said
    assert "Personal best: 50 by Ben. It was 10." in said
    assert "champion" not in said
    diary.at_a_table({"Ana": 1, "Ben": 2}, "Whist")
    said = announced(host, diary.at_a_table({"Ana": 20, "Ben": "50.5"}))
    assert "New record: 50.5 by Ben. It was 50. Ben has won 3 in a row. That is their longest run." in said
    assert announced(host, first) == at_first

    diary.amend(Play.objects.get(table_id=first.id), ignored=True)
    assert "Not in the statistics" in announced(host, first)
    assert "Ratings: Ben +63 · Ana −42" in announced(host, second)


def test_where_the_lowest_wins_a_high_score_is_no_record(diary, host):
    diary.at_a_table({"Ana": 10, "Ben": 20}, wins="lowest")
    said = announced(host, diary.at_a_table({"Ana": 90, "Ben": 8}, wins="lowest"))
    assert "New record: 8 by Ben. It was 10." in said
    assert "90" not in said


def test_a_tie_break_changes_what_is_announced(diary, host):
    table = diary.at_a_table({"Ana": 5, "Ben": 5})
    assert "Ana +11 · Ben +11" in announced(host, table)
    tap(table, "break_tie", 2)
    assert "Ben +63 · Ana −42" in announced(host, table)


def test_a_guest_hears_of_nobody_who_is_not_at_the_table(diary):
    diary.write("Cy=50* Di=1")
    table, guest = diary.at_a_table({"Ana": 60, "Ben": 2}), Client()
    guest.get(link_for(diary.group.id, "guest", table.id).path)
    response = guest.get(f"/t/{table.id}/records")
    assert "New record: 60 by Ana." in words(response)
    assert "50" not in words(response)
    assert "Cy" not in words(response)
    assert "/games/" not in response.text


@pytest.mark.slow
def test_the_season_report_holds_the_periods_figures(diary, host):
    diary.write_all("Ana=61* Ben=3", "Ana=7* Ben=3", "Ana=7* Ben=3")
    diary.write("Cy=99* Ben=3", date=march(1, 2024))
    Player.objects.filter(name="Ben").update(name="<b>Ben")
    response = host.get(page(diary, "history/report.pdf?period=2025&paper=letter&ink_saver=on"))
    assert not has_colour(response.content)
    with pdfplumber.open(io.BytesIO(response.content)) as pdf:
        [sheet] = pdf.pages
        said = " ".join(sheet.extract_text().split())
        assert (round(sheet.width), round(sheet.height)) == (612, 792)
    assert "Season report · 2025 · All games · 3 plays of 1 game, by 2 players" in said
    assert re.search(r"1 Ana 3 3 100% \d+ ?\* 3 1 game 2 <b>Ben 3 0 0% \d+ ?\* 0 –", said)
    assert re.search(r"Rummy 3 Ana 3 of 3 3 Mar 2025 61 ?by Ana", said)
    assert "Cy" not in said
    assert "no font" not in said


@pytest.mark.slow
def test_the_season_report_warns_of_a_letter_that_no_font_has(diary, host):
    diary.write("Ana* Ben")
    Player.objects.filter(name="Ben").update(name="B\U0010fffd")
    with pdfplumber.open(io.BytesIO(host.get(page(diary, "history/report.pdf")).content)) as pdf:
        said = " ".join(pdf.pages[0].extract_text().split())
    assert "has no font for them. Install the Noto fonts" in said
