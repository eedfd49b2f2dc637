import io

import pytest
from django.test import Client
from PIL import Image

from assistant.groups.links import link_for
from assistant.groups.models import Link
from assistant.history.summaries import Summary
from assistant.plays.models import Play
from assistant.plays.services import set_deleted
from assistant.printing import pdf_queue
from assistant.sharing.pictures import picture_html
from assistant.sharing.result_card import ResultCard
from tests.api.client import Api
from tests.history.diary import march, words
from tests.tables.tapping import tap

MARKUP = '<img src="static:../x"></style>&amp;'


def card_of(play):
    return ResultCard(Play.objects.in_full().get(id=play.id), Summary(play.group, {}))


def address(play, page):
    return f"/g/{play.group_id}/plays/{play.uuid}/{page}"


def picture(response):
    assert (response.status_code, response["Content-Type"]) == (200, "image/png")
    return Image.open(io.BytesIO(response.content))


@pytest.mark.parametrize(
    ("seats", "fields", "text"),
    [
        ("Ben=5#2 Ana=7.5#1*", {}, "Ana wins with 7.5. 1st Ana (7.5), 2nd Ben (5)."),
        ("Ana=0#1* Ben=3#2", {"lowest_wins": True}, "Ana wins with 0. 1st Ana (0), 2nd Ben (3)."),
        (
            "Ana=7#1* Ben=7#1* Cy=2#3",
            {},
            "Ana and Ben share the win with 7. 1st Ana (7), 1st Ben (7), 3rd Cy (2).",
        ),
        ("Ana=9 Ben=3*", {}, "Ben wins with 3. 1st Ben (3), 2nd Ana (9)."),
        (
            "Ana/a=4#3 Ben/b=9#1* Cy/a=4#3 Di/b=9#1*",
            {},
            "Ben & Di win with 9. 1st Ben & Di (9), 2nd Ana & Cy (4).",
        ),
        ("Ana/a=4* Ben/a=5* Cy=2", {}, "Ana & Ben win. 1st Ana & Ben, 2nd Cy (2)."),
        ("Ana Ben*", {}, "Ben wins. 1st Ben. Also played: Ana."),
        ("Ana=3 Ben=8", {}, "No winner was recorded. Played by Ben (8), Ana (3)."),
        (
            "Ana=21#1* Ben=21#1*",
            {"cooperative": True},
            "Won against the game with 21. Played by Ana (21), Ben (21).",
        ),
        ("Ana#1 Ben#1", {"cooperative": True}, "Lost against the game. Played by Ana, Ben."),
        ("Ana Ben*", {"cooperative": True}, "Ben wins. Played by Ana, Ben."),
        ("Ana=12#1*", {}, "Ana scores 12."),
        ("Ana", {}, "Ana plays solo."),
        ("", {}, "No winner was recorded."),
    ],
)
def test_the_text_says_how_it_ended(diary, seats, fields, text):
    assert card_of(diary.write(seats, **fields)).text == f"Rummy, 1 Mar 2025: {text}"


def test_team_mates_with_their_own_scores_keep_them(diary):
    assert card_of(diary.write("Ana/a=4* Ben/a=5* Cy=2")).sides[0].note == "Ana 4 · Ben 5"


def test_a_record_is_told_by_the_play_that_set_it_unless_that_is_left_out(diary):
    first, second, _ = diary.write_all("Ana=5* Ben=4", "Ana=2 Ben=9*", "Ana=20* Ben=1")
    assert card_of(first).highlights == ()
    assert card_of(second).text.endswith("New record: 9 by Ben.")
    assert "It was 5." in picture_html(card_of(second))
    diary.amend(second, ignored=True)
    assert card_of(second).text.endswith("2nd Ana (2).")


def test_a_right_to_left_name_cannot_reorder_the_figures(diary):
    assert "1st \u2068שרה\u2069 (7), 2nd Ben" in card_of(diary.write("שרה=7* Ben=3")).text


def test_names_stay_text_and_no_link_is_shared(diary, host):
    diary.write("Ana=1* Ben=0")
    table = diary.at_a_table({"Ana": 3, "Ben": 2})
    play = Play.objects.get(table_id=table.id)
    diary.amend(play, location=MARKUP, board=MARKUP)
    play.seats.update(role=MARKUP)
    for rows in (diary.group.players, diary.group.titles, type(diary.group).objects):
        rows.update(name=MARKUP)
    card, page = card_of(Play.objects.get(id=play.id)), host.get(address(play, "share"))
    assert MARKUP in card.text
    assert MARKUP in words(page)
    assert '<img src="static:..' not in picture_html(card) + page.text
    secrets = [diary.group.id, table.id, "http", *Link.objects.values_list("secret", flat=True)]
    assert [secret for secret in secrets if secret in picture_html(card) + card.text] == []


def test_a_members_result_screen_leads_to_the_picture_and_a_guests_does_not(diary, host):
    table, guest = diary.at_a_table({"Ana": 3, "Ben": 2}), Client()
    guest.get(link_for(diary.group.id, "guest", table.id).path)
    history = f"/g/{diary.group.id}/history"
    for link in (f"/t/{table.id}/share", f"{history}/tonight", f"{history}/year"):
        assert f'href="{link}"' in host.get(table.get_absolute_url()).text
        assert link not in guest.get(table.get_absolute_url()).text
        assert "Rummy" in words(host.get(link, follow=True))
    tap(table, "reopen")
    assert "has been reopened" in words(host.get(f"/t/{table.id}/share", follow=True))


def test_a_deleted_play_has_no_picture(diary, host):
    play = diary.write("Ana* Ben")
    assert "Send to BG Stats" in words(host.get(address(play, "").rstrip("/")))
    set_deleted(play, deleted=True)
    assert host.get(address(play, "card.png")).status_code == 404
    page = words(host.get(address(play, "share"), follow=True))
    assert "has been deleted" in page
    assert "Send to BG Stats" not in page


@pytest.mark.slow
def test_a_picture_is_drawn_again_only_when_it_would_look_different(diary, host, monkeypatch):
    drawn, run = [], pdf_queue.queue.run
    monkeypatch.setattr(pdf_queue.queue, "run", lambda *args: drawn.append(args) or run(*args))
    play = diary.write("Ana=71* Ben=38")
    first = host.get(address(play, "card.png"))
    assert first["Content-Disposition"] == 'inline; filename="rummy-2025-03-01.png"'
    diary.write("Cy* Di", date=march(2))
    assert host.get(address(play, "card.png")).content == first.content
    assert len(drawn) == 1
    diary.group.players.filter(name="Ana").update(name="Anna")
    assert host.get(address(play, "card.png")).content != first.content


@pytest.mark.slow
def test_the_api_draws_the_largest_table_whole_and_warns_of_a_missing_font(db):
    api = Api.for_new_group()
    plays = f"/groups/{api.group}/plays"

    def card(players):
        play = api.post(plays, {"game": "W" * 60, "players": players}).json()
        return api.get(f"{plays}/{play['id']}/card.png")

    small = card(["Ana 🎲", MARKUP])
    large = card([{"name": f"{at:02}" + "W" * 57 + "\U0010fffd", "score": at} for at in range(50)])
    assert picture(small).width == picture(large).width == 1080
    assert picture(small).height < 1350 < picture(large).height < 8000
    assert "Tableside-Warning" not in small
    assert "no font" in large["Tableside-Warning"]
