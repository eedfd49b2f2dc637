import datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from assistant.plays.models import Import, Play
from assistant.sharing.evening import Evening
from assistant.sharing.pictures import picture_html
from assistant.tables.models import Table
from assistant.tables.setup import start_table
from tests.history.diary import march, words

TOKYO = ZoneInfo("Asia/Tokyo")


@pytest.fixture
def clock(diary, monkeypatch):
    """Sets the time in Tokyo, on a day in March."""
    diary.group.time_zone = TOKYO.key
    diary.group.save()

    def set_to(day, hour, minute=0):
        now = datetime.datetime(2025, 3, day, hour, minute, tzinfo=TOKYO).astimezone(datetime.UTC)
        monkeypatch.setattr(timezone, "now", lambda: now)

    return set_to


def games(evening):
    return [card.play.title.name for card in evening.cards]


def test_an_evening_runs_past_midnight_in_the_groups_own_zone(diary, clock):
    clock(7, 20)
    diary.at_a_table({"Ana": 3, "Ben": 2}, "Early")
    clock(8, 0, 30)
    diary.at_a_table({"Ana": 3, "Cy": 2}, "Late")
    diary.write("Ben* Cy", "Typed", date=march(8))
    diary.write("Ana* Cy", "Backdated", date=march(7))
    diary.write("Ben* Cy", "Last week", date=march(1))
    diary.write("Ben* Cy", "Left out", date=march(7), ignored=True)
    source = Import.objects.create(group=diary.group, added=1, updated=0)
    diary.write("Ben* Cy", "Imported", date=march(8), source=source)
    clock(8, 4, 59)
    tonight = Evening(diary.group)
    assert (tonight.date, games(tonight)) == (march(7), ["Early", "Late", "Typed", "Backdated"])
    assert tonight.headline == "Most wins: Ana, with 3"
    assert [(name, row.wins, row.plays) for name, row in tonight.players] == [
        ("Ana", 3, 3),
        ("Ben", 1, 2),
        ("Cy", 0, 3),
    ]
    assert (tonight.earlier, tonight.later) == (march(1), march(8))
    clock(8, 5)
    assert games(Evening(diary.group)) == ["Imported"]


def test_the_links_to_other_evenings_skip_the_small_hours(diary, clock):
    for day, hour in ((2, 1), (8, 1), (15, 1)):
        clock(day, hour)
        diary.write("Ana* Ben", date=march(day))
    evening = Evening(diary.group, march(7))
    assert (evening.plays, evening.earlier, evening.later) == (1, march(1), march(14))
    assert Evening(diary.group, march(1)).earlier is Evening(diary.group, march(14)).later is None


def test_nobody_is_singled_out_when_all_are_level(diary):
    diary.write("Ana* Ben")
    diary.write("Ana Ben*", "Go")
    assert Evening(diary.group, march(1)).text == "Tuesdays, 1 Mar 2025: 2 plays of Rummy and Go."


@pytest.mark.parametrize(("open_for", "shown"), [(4, "30+"), (50, "80"), (13 * 60, "30+")])
def test_a_table_counts_its_time_unless_it_only_added_up_or_was_left_open(diary, clock, open_for, shown):
    clock(7, 20)
    diary.at_a_table({"Ana": 3, "Ben": 2})
    diary.write("Ana* Ben", date=march(7), minutes=30)
    Table.objects.update(updated_at=timezone.now() + datetime.timedelta(minutes=open_for))
    assert Evening(diary.group).totals[-1] == (shown, "minutes")


def test_the_page_before_and_after_the_first_result(diary, host):
    page = f"/g/{diary.group.id}/history/tonight"
    diary.write("Ana=1* Ben=0")
    start_table(diary.group, "scorepad", "score", ["Cy", "Di"], {"name": "Go"})
    before = words(host.get(page))
    assert "1 table is still playing. No results yet tonight." in before
    assert "Earlier: 1 Mar 2025" in before
    assert host.get(f"{page}.png").status_code == 404
    diary.at_a_table({"Ana": 3, "Ben": 2})
    assert "Rummy Ana wins with 3 New record: 3 by Ana" in words(host.get(page))


def test_a_crowded_date_lists_some_plays_and_counts_them_all(diary):
    title = diary.title()
    Play.objects.bulk_create(Play(group=diary.group, title=title, date=march(1)) for _ in range(60))
    evening = Evening(diary.group, march(1))
    assert (len(evening.cards), evening.plays) == (50, 60)
    assert "And 50 more" in picture_html(evening)


@pytest.mark.parametrize("date", ["tomorrow", "2025-02-30", "9999-12-31", "0001-01-01", "%00"])
def test_a_date_that_cannot_be_is_refused_in_words(diary, host, date):
    assert "Date: " in words(host.get(f"/g/{diary.group.id}/history/tonight?date={date}"), 400)
