"""What a sheet's code leads to, without a camera."""

import datetime

import pytest

from assistant.engine import registry
from assistant.pads import services as pads
from assistant.plays.models import Play
from assistant.printing import jobs
from assistant.scanning import scores
from assistant.tables.models import Table
from assistant.tables.services import act
from assistant.tables.timeline_cache import timeline_of
from tests.games.scorepad.building import document, row
from tests.guards.filling import age
from tests.scanning.sheets import NAMES, job, printed, submit, url_of

pytestmark = pytest.mark.django_db


def enter(client, page, **changes):
    return submit(client, client.get(url_of(page)), **changes)


def seated(table):
    return [seat.name for seat in timeline_of(table).position.seats]


def test_sheets_printed_together_open_one_table_each_at_its_own_seat(group, phone):
    pages, phones = printed(group, "voyage", name=NAMES), [phone("sheet") for _ in NAMES]
    forms = [client.get(url_of(page)) for client, page in zip(phones, pages, strict=True)]
    urls = [submit(client, form).url for client, form in zip(phones, forms, strict=True)]
    (table,) = Table.objects.all()
    assert (seated(table), table.mode) == (NAMES, "score")
    assert urls == [f"/t/{table.id}/?seat={seat}" for seat in (1, 2, 3, 4)]
    assert [client.get(url).status_code for client, url in zip(phones, urls, strict=True)] == [200] * 4


def test_a_reprint_has_the_same_code_but_not_an_earlier_evenings_table(group, phone):
    (page,) = printed(group, "scorepad", pad="wingspan", name=NAMES)
    first = enter(phone(), page).url
    assert enter(phone(), page).url == first
    assert enter(phone(), page, table="").url != first
    age(datetime.timedelta(hours=7))
    assert printed(group, "scorepad", pad="wingspan", name=NAMES) == [page]
    enter(phone(), page)
    assert Table.objects.count() == 3


def test_a_blank_sheet_of_one_player_is_not_taken_for_a_solo_game(group, phone):
    (page,) = printed(group, "voyage", copies=3)
    assert "I played alone" in enter(phone(), page, name_1="Ana").context["problem"].message
    assert not Table.objects.exists()
    enter(phone(), page, name_1="Ana", name_2="Ben")
    assert enter(phone("sheet"), page, name_1="ben").url.endswith("?seat=2")
    assert enter(phone("sheet"), page, name_1="Cy").url.endswith("?seat=3")
    assert seated(Table.objects.get()) == ["Ana", "Ben", "Cy"]


def test_totals_only_and_a_date_reach_the_history_under_the_games_own_title(group, phone):
    page = printed(group, "voyage", name=NAMES[:2])[0]
    assert enter(phone(), page, date="2999-01-01").status_code == 400
    enter(phone(), page, totals_only="on", date="2024-02-29")
    table = Table.objects.get()
    act(table.id, {"id": "1", "type": "score", "seat": 2, "args": {"field": "total", "value": 50}})
    act(table.id, {"id": "2", "type": "finish"})
    play = Play.objects.get()
    assert (play.title.name, play.title.game, str(play.date)) == ("Era of Voyage", "voyage", "2024-02-29")


def test_a_sheet_keeps_the_pad_that_it_was_printed_with(group, phone):
    pad = pads.add(group.id, document(row("apples"), name="Orchard"))
    (page,) = printed(group, "scorepad", pad=pad.slug, name=NAMES)
    pads.change(pad, document(row("pears"), name="Orchard"))
    assert printed(group, "scorepad", pad=pad.slug, name=NAMES) != [page]
    enter(phone(), page)
    assert [field.name for field in timeline_of(Table.objects.get()).position.score_fields] == ["apples"]


def test_a_teams_boxes_have_its_first_members_seat(group):
    sheet = job(group, "scorepad", pad="tichu", name=NAMES)
    assert {box["seat"] for box in jobs.list_boxes(sheet)} == {1, 2}
    assert "Ana &amp; Cy" in jobs.lay_out(sheet)


def test_rounds_that_go_side_by_side_are_named_by_round_and_row(group):
    boxes = jobs.list_boxes(job(group, "scorepad", pad="lost-cities", name=NAMES[:2]))
    first, second, third = sorted(boxes, key=lambda box: (box["page"], box["y"], box["x"]))[:3]
    name = first["field"].removeprefix("1.")
    assert [it["field"] for it in (first, second, third)] == [f"{number}.{name}" for number in (1, 2, 3)]
    assert len({(box["field"], box["seat"]) for box in boxes}) == len(boxes)


def test_seats_go_on_from_page_to_page_and_boxes_move_with_the_printers_offset(group):
    choices = {"pad": "wingspan", "name": [f"P{number}" for number in range(14)]}
    boxes = jobs.list_boxes(job(group, "scorepad", **choices))
    birds = [(box["page"], box["seat"]) for box in boxes if box["field"] == "birds"]
    assert birds == [(1 + (seat > 7), seat) for seat in range(1, 15)]
    moved = jobs.list_boxes(job(group, "scorepad", offset_left=2, **choices))
    assert moved[0] == boxes[0] | {"x": pytest.approx(boxes[0]["x"] + 2)}


@pytest.mark.slow
@pytest.mark.parametrize("names", [NAMES, []])
def test_the_rules_take_a_figure_in_every_box_of_every_sheet(group, names):
    sheets = [(game.slug, "") for game in registry.games()] + [
        ("scorepad", it.slug) for it in pads.ready_made()
    ]
    for game, pad in sheets:
        pages = [it.page for it in printed(group, game, pad=pad, name=names)]
        assert any(box.kind != "name" for page in pages for box in page.boxes), (game, pad)
        for page in pages[:1]:
            boxes = [box for box in page.boxes if box.is_figure and scores.round_of(box) < 3]
            figures = {box: str(max(1, getattr(scores.row_of(page, box), "least", 0) or 0)) for box in boxes}
            lineup = scores.printed_lineup(page) or {seat: (f"P{seat}",) for seat in page.seats}
            made = scores.Draft(scores.set_up(page, figures).position(scores.in_seat_order(lineup)))
            made.form_teams(page, lineup)
            made.seat_players(lineup)
            made.write_all(page, figures)
            refused = [
                box.field for box in made.problems if not getattr(scores.row_of(page, box), "not_with", "")
            ]
            assert refused == [], (game, pad)
