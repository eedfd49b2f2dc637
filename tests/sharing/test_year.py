import pytest

from assistant.groups.models import Player
from assistant.groups.services import create_group
from assistant.sharing.pictures import picture_html
from assistant.sharing.timing import TimePlayed
from assistant.sharing.year import Year
from tests.history.diary import march, words


def year_of(diary, name="", number=2025):
    return Year(diary.group, number, diary.group.players.get(name=name) if name else None)


def facts(year):
    return {fact.label: (fact.value, fact.detail) for fact in year.facts}


@pytest.fixture
def played(diary):
    diary.write("Ana* Ben", "Go", date=march(1, 2024), minutes=600)
    diary.write("Ana* Ben", "Chess", date=None)
    diary.write_all("Ana* Ben", "Ana Ben*", "Ana* Ben", game="Go", minutes=50)
    diary.write("Ana* Cy", "Chess", date=march(1).replace(month=12, day=31), quantity=4)
    diary.write("Ben* Cy*", "Hanabi", cooperative=True)
    diary.write("Ben* Cy", "Left out", ignored=True, minutes=90)
    diary.write("Ben* Cy", "Next year", date=march(1, 2026).replace(month=1))
    return diary


def test_the_groups_year(played):
    year = year_of(played)
    assert year.totals == [("8", "plays"), ("2.5+", "hours"), ("3", "games"), ("1", "new game")]
    assert facts(year) == {
        "Top of the standings": ("Ana", "Won 6 of 7"),
        "Game of the year": ("Chess", "4 plays"),
        "Closest rivals": ("Ana and Ben", "2 to 1 in 3 plays"),
        "Busiest months": ("March and December", "4 plays each"),
    }
    assert "Time is known for 3 of the 8 plays." in picture_html(year)


def test_a_players_year_counts_only_their_plays(played):
    assert facts(year_of(played, "Ben")) == {
        "Wins": ("1", "In 3 competitive plays"),
        "Best game": ("Go", "Won 1 of 3"),
        "Closest rival": ("Ana", "Ahead in 1, behind in 2"),
        "Busiest month": ("March", "4 plays"),
    }
    cy = year_of(played, "Cy")
    assert cy.text.startswith("Cy, 2025: 5 plays, 2 games, 2 new games. Wins: 0. Closest rival: Ana.")
    assert cy.time.caveat == "No play has a known length, so no time is counted."


def test_a_long_close_rivalry_beats_a_short_level_one(diary):
    diary.write("Ana* Ben", quantity=2)
    diary.write("Ana Ben*", quantity=2)
    diary.write("Ana* Cy", quantity=20)
    diary.write("Ana Cy*", quantity=19)
    diary.write("Ana* Di", quantity=50)
    assert facts(year_of(diary, "Ana"))["Closest rival"][0] == "Cy"


def test_corrected_minutes_are_counted_although_the_result_is_the_same(diary):
    play = diary.write("Ana* Ben", minutes=30)
    assert year_of(diary).time.minutes == 30
    diary.amend(play, minutes=45)
    assert year_of(diary).time.minutes == 45


@pytest.mark.parametrize(
    ("minutes", "shown"),
    [(119, "119 minutes"), (120, "2 hours"), (599, "9.9 hours"), (659, "10 hours"), (90_000, "1,500 hours")],
)
def test_time_is_never_rounded_up(minutes, shown):
    assert " ".join(*TimePlayed(minutes, 1, 1).totals) == shown


def test_the_page_opens_on_the_latest_year_with_a_play_and_offers_the_others(diary, host):
    page = f"/g/{diary.group.id}/history/year"
    assert "No plays in" in words(host.get(page))
    assert host.get(f"{page}.png").status_code == 404
    diary.write("Ana* Ben", "Go", date=march(1, 2021))
    diary.write("Cy* Ben", date=march(1, 2023))
    assert "2023 · Tuesdays 2023 2021 1 play" in words(host.get(page))
    assert "Best game Go" in words(host.get(page, {"year": 2021, "player": diary.id("Ana")}))
    assert "2021 · Ana" in words(host.get(page, {"player": diary.id("Ana")}))
    assert "No plays in 2023" in words(host.get(page, {"year": 2023, "player": diary.id("Ana")}))


def test_bad_years_and_other_groups_players_are_refused(diary, host):
    page = f"/g/{diary.group.id}/history/year"
    for year in ("0", "10000", "30d", "٢٠٢٥"):
        assert "Must be a year" in words(host.get(page, {"year": year}), 400)
    stranger = Player.objects.create(group=create_group("Others"), name="Zed")
    assert host.get(page, {"player": stranger.id}).status_code == 404
