"""From what was read to what is saved."""

import io
import os

import pytest
from PIL import Image

from assistant.plays.models import Play
from assistant.scanning import photo_reader
from assistant.scanning.readings import Reading
from assistant.tables.models import Table
from assistant.tables.pubsub import group_deleted
from tests.scanning.sheets import NAMES, printed, readings, reviewed, submit

pytestmark = pytest.mark.django_db


@pytest.fixture
def wingspan(group):
    return printed(group, "scorepad", pad="wingspan", name=NAMES[:2])[0]


def saved():
    return {seat.name: (seat.score, seat.winner) for seat in Play.objects.get(withdrawn=False).seats.all()}


def unsure(text, *others):
    return Reading(text, False, others, True)


def after_checks(page, written):
    return {box.field: (it.text, it.sure) for box, it in readings(page, written).items() if it.has_ink}


@pytest.mark.parametrize(
    ("birds", "total", "expected"),
    [
        (unsure("17", "11"), "22", {"birds": ("17", True), "eggs": ("5", True), "": ("22", True)}),
        (unsure("17", "11"), "16", {"birds": ("11", False), "eggs": ("5", True), "": ("16", True)}),
        ("17", "30", {"birds": ("17", False), "eggs": ("5", False), "": ("30", False)}),
    ],
)
def test_a_written_total_confirms_corrects_or_questions_its_column(wingspan, birds, total, expected):
    assert after_checks(wingspan, {("birds", 1): birds, ("eggs", 1): "5", ("", 1): total}) == expected


def test_a_total_does_not_confirm_a_row_that_is_not_in_it(wingspan):
    written = {("birds", 1): "9", ("food", 1): unsure("1", "7"), ("", 1): "9"}
    assert after_checks(wingspan, written)["food"] == ("1", False)


def test_a_figure_beyond_a_rows_limit_is_doubtful(group):
    (page,) = printed(group, "scorepad", pad="yahtzee", name=NAMES)
    written = {("ones", 1): Reading("7", True, ("9", "1"), True), ("twos", 1): "8"}
    assert after_checks(page, written) == {"ones": ("1", False), "twos": ("8", False)}


def test_nothing_is_saved_until_it_is_confirmed_and_then_only_once(wingspan, phone, tmp_path):
    ana = phone()
    review = reviewed(ana, wingspan, {("birds", 1): "17", ("birds", 2): "20", ("", 1): "27"})
    assert "Ben wins" in review.text
    assert "The paper gives Ana a total of 27, but the boxes come to 17." in review.text
    assert "Ana wins" in submit(ana, review, box_2="27").text
    assert submit(ana, review, box_2="many", do="save").status_code == 400
    assert phone().get(review.wsgi_request.path).status_code == 404
    assert phone().get(f"{review.wsgi_request.path}/photo").status_code == 404
    assert not Table.objects.exists()
    assert len({submit(ana, review, box_2="27", do="save").url for _ in range(2)}) == 1
    assert saved() == {"Ana": (27, True), "Ben": (20, False)}
    assert list(tmp_path.glob("photos/*.photo")) == []


def test_a_photo_is_deleted_when_discarded_or_an_hour_old(wingspan, phone, tmp_path):
    ana = phone()
    first, second = (reviewed(ana, wingspan, {}).wsgi_request.path for _ in range(2))
    ana.post(f"{first}/discard")
    assert len(list(tmp_path.glob("photos/*.photo"))) == 1
    for file in tmp_path.glob("photos/*"):
        os.utime(file, (0, 0))
    assert "Take it again" in ana.get(second).text
    assert list(tmp_path.glob("photos/*")) == []


def test_the_game_ends_with_the_last_players_sheet(group, phone):
    for seat, page in enumerate(printed(group, "voyage", name=NAMES[:3]), 1):
        assert not Play.objects.exists()
        client = phone("sheet")
        submit(client, reviewed(client, page, {("goods", seat): str(10 * seat)}), do="save")
    assert saved() == {"Ana": (10, False), "Ben": (20, False), "Cy": (30, True)}


def test_a_blank_sheet_needs_a_name_for_each_column_that_was_used(group, phone):
    ana, (page,) = phone(), printed(group, "scorepad", pad="wingspan")
    review = reviewed(ana, page, {("birds", 1): "5", ("birds", 3): "9"})
    assert "A name is missing for “Player 3”" in submit(ana, review, name_1="Ana", do="save").text
    submit(ana, review, name_1="Ana", name_3="Cy", do="save")
    assert saved() == {"Ana": (5, False), "Cy": (9, True)}


def test_uneven_teams_win_by_their_tick(group, phone):
    ana, (page,) = phone(), printed(group, "scorepad", pad="avalon")
    review = reviewed(ana, page, {("", 2): "1"})
    submit(ana, review, name_1=["Ana", "Ben", "Cy"], name_2=["Di", "Ed"], do="save")
    assert {name for name, (_, has_won) in saved().items() if has_won} == {"Di", "Ed"}


def test_rounds_after_the_target_and_empty_boxes_are_kept(group, phone):
    ana, (page,) = phone(), printed(group, "scorepad", pad="hearts", name=NAMES[:2])
    submit(ana, reviewed(ana, page, {("1", 1): "110", ("2", 1): "3", ("2", 2): "23"}), do="save")
    assert saved() == {"Ana": (113, False), "Ben": (23, True)}


def test_a_sheet_with_only_its_totals_is_saved_as_totals(wingspan, phone):
    ana = phone()
    submit(ana, reviewed(ana, wingspan, {("", 1): "80", ("", 2): "75"}), do="save")
    assert saved() == {"Ana": (80, True), "Ben": (75, False)}
    assert Play.objects.get().title.name == "Wingspan"


def test_without_the_extra_the_photo_is_shown_beside_the_boxes(wingspan, group, phone, monkeypatch):
    monkeypatch.setattr(photo_reader, "EXTRA", ("a_package_that_is_not_installed",))
    ana, photo = phone(), io.BytesIO()
    Image.new("RGB", (40, 30)).save(photo, "JPEG")
    assert ana.post(f"/g/{group.id}/scans", {"file": io.BytesIO(b"<svg/>")}).status_code == 400
    heic = io.BytesIO(b"\0\0\0\x18ftypheic")
    assert "cannot open HEIC" in ana.post(f"/g/{group.id}/scans", {"file": heic}).text
    url = ana.post(f"/g/{group.id}/scans", {"file": io.BytesIO(photo.getvalue())}).url
    assert f"?code={wingspan.code}" in ana.get(url).text
    assert ana.get(f"{url}/photo").content == photo.getvalue()
    submit(ana, ana.get(url, {"code": wingspan.code.lower()}), box_2="3", box_3="4", do="save")
    assert saved() == {"Ana": (3, False), "Ben": (4, True)}


FIRST_GAME = {("birds", 1): "17", ("eggs", 1): "4", ("goals", 1): "6", ("birds", 2): "20", ("eggs", 2): "9"}
SECOND_GAME = {("birds", 1): "30", ("eggs", 1): "4", ("birds", 2): "12"}


@pytest.mark.parametrize("is_opened_early", [False, True])
@pytest.mark.parametrize(("other", "plays"), [(FIRST_GAME | {("eggs", 2): "4"}, 1), (SECOND_GAME, 2)])
def test_a_second_photo_is_a_second_play_only_if_its_figures_differ(
    wingspan, phone, other, plays, is_opened_early
):
    ana, ben = phone(), phone()
    early = reviewed(ben, wingspan, other)
    submit(ana, reviewed(ana, wingspan, FIRST_GAME), do="save")
    late = reviewed(ben, wingspan, other)
    assert ("saved already" in late.text) == (plays == 1)
    assert submit(ben, early if is_opened_early else late, do="save").status_code in (302, 303)
    assert Play.objects.filter(withdrawn=False).count() == plays


def test_a_players_next_sheet_does_not_overwrite_a_game_that_was_left_unfinished(group, phone):
    ana, page = phone(), printed(group, "voyage", name=NAMES)[0]
    urls = [submit(ana, reviewed(ana, page, {("goods", 1): it}), do="save").url for it in ("10", "10", "25")]
    assert urls[0] == urls[1] != urls[2]


@pytest.mark.parametrize("ticks", [{}, {("", 1): "1"}])
def test_one_tick_wins_a_cooperative_game_and_none_loses_it(group, phone, ticks):
    ana, (page,) = phone(), printed(group, "scorepad", pad="sky-team", name=NAMES[:2])
    roles = {("seat", 1): "pilot", ("seat", 2): "co_pilot"} if ticks else {}
    submit(ana, reviewed(ana, page, ticks | roles), do="save")
    assert [has_won for _, has_won in saved().values()] == [bool(ticks)] * 2


def test_one_role_and_the_winners_ticks_give_the_teams(group, phone):
    ana, (page,) = phone(), printed(group, "scorepad", pad="avalon", name=[*NAMES, "Ed"])
    review = reviewed(ana, page, {("", 1): "1", ("", 2): "1"})
    assert submit(ana, review, do="save").status_code == 400
    cys_role = [(box.field, box.seat) for box in page.page.boxes].index(("character", 3))
    submit(ana, review, do="save", **{f"box_{cys_role}": "merlin"})
    seats = Play.objects.get().seats.all()
    assert {(seat.name, seat.team) for seat in seats if seat.winner} == {("Ana", "Evil"), ("Ben", "Evil")}


def test_a_groups_photos_are_deleted_with_it(wingspan, group, phone, tmp_path):
    reviewed(phone(), wingspan, {})
    group_deleted.send(None, group_id=group.id)
    assert list(tmp_path.glob("photos/*")) == []


def test_players_on_a_second_page_join_the_same_game(group, phone):
    ana, names = phone(), [f"P{number}" for number in range(14)]
    for page in printed(group, "scorepad", pad="wingspan", name=names):
        assert not Play.objects.exists()
        written = {("birds", seat): str(seat) for seat in page.page.seats}
        submit(ana, reviewed(ana, page, written), do="save")
    assert [score for score, _ in map(saved().get, names)] == list(range(1, 15))
