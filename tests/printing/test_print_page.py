"""The print page with a group, and the way from its paper back to the phone."""

import html
import io
import re
from urllib.parse import parse_qs, urlsplit

import pypdfium2
import pytest
from django.test import Client
from PIL import Image, ImageChops

from assistant.groups.links import link_for
from assistant.groups.models import Group
from assistant.pads import services as pads
from assistant.printing import links, offset
from assistant.printing.offset import Offset
from assistant.tables.models import Table
from assistant.tables.setup import start_table
from tests.games.scorepad.building import document, row
from tests.printing import checks
from tests.printing.reading import pages
from tests.transfer.files import take

pytestmark = pytest.mark.django_db


def phone(host="den.local"):
    return Client(headers={"host": host})


@pytest.fixture
def member(group):
    client = phone()
    client.get(link_for(group.id, "invitation").path)
    return client


def value(page, name):
    return re.search(rf'name="{name}"[^>]* value="([^"]*)"', page)[1]


@pytest.mark.slow
def test_a_members_sheet_leads_a_stranger_to_score_only_for_that_game_by_qr_code_or_short_code(member, group):
    pdf = member.get("/print/voyage/sheet.pdf").content
    (url,) = checks.scanned(pdf)
    code = re.search(r"^\w{4} \w{4} \w{4}$", pages(pdf)[0].extract_text(), re.MULTILINE)[0]
    assert url.startswith(f"http://den.local{link_for(group.id, 'sheet').path}?")
    stranger = phone()
    ways = (stranger.get(url, follow=True), phone().post("/join", {"code": code.lower()}, follow=True))
    for page in (*ways, member.get(url, follow=True)):
        assert page.redirect_chain[-1][0] == f"/g/{group.id}/sheets/{code[-4:]}"
    stranger.post(ways[0].redirect_chain[-1][0], {"name.1": "Cy", "name.2": "Di"})
    assert list(Table.objects.values_list("game", "mode")) == [("voyage", "score")]


@pytest.mark.slow
def test_the_link_can_be_left_off_and_a_stranger_never_gets_one(member):
    for pdf in (member.get("/print/scorepad/sheet.pdf?link=off"), phone().get("/print/scorepad/sheet.pdf")):
        assert checks.scanned(pdf.content) == []
        assert "/join" not in checks.letters(pdf.content)


def test_a_first_visit_gets_one_group_for_its_qr_code_and_keeps_its_choices(settings):
    visitor, address = phone(), "/print/voyage/link?item=sheet&name=Ana&name=ana&name=Ben&paper=letter"
    assert visitor.post(f"{address}&name={'W' * 61}").status_code == 400
    assert visitor.post("/print/chess/link").status_code == 404
    assert not Group.objects.exists()
    for _ in range(2):
        page = visitor.post(address, {"time_zone": "Asia/Tokyo"}, follow=True).text
        assert all(f'value="{choice}" checked' in page for choice in ("Ben", "letter", "on"))
    (group,) = Group.objects.all()
    assert (group.time_zone, group.players.count()) == ("Asia/Tokyo", 2)
    assert "Add a QR code" not in page
    settings.TAKES_NEW_GROUPS = False
    assert "Add a QR code" not in phone().get("/print/voyage").text


def test_of_many_players_the_regulars_and_those_picked_are_at_hand(member, group):
    others = "ABCDEFGHIJK"
    take(group, f"Game,{','.join(others)},Zed\nGo,{'1,' * 11}2\nGo,{',' * 11}3\n")
    at_hand, _, folded = member.get("/print/voyage?name=K").text.partition("<summary>3 more")
    offered = [re.findall(r'name="name" value="(\w+)"', part) for part in (at_hand, folded)]
    assert offered == [["Zed", *"ABCDEFGK"], [*"HIJ"]]


def test_a_pads_older_link_opens_that_pad_and_once_it_is_deleted_the_list_of_games(group):
    pad = pads.add(group.id, document(row("apples"), name="Orchard"))
    link = links.sheet_link(group, "").with_suffix("7RZK")
    assert "Orchard" in phone().get(link.path, follow=True).text
    assert phone().get(link.path).url == f"/g/{group.id}/new/scorepad?mode=score&pad=orchard"
    pads.delete(pad)
    assert phone().get(link.path).url == f"/g/{group.id}/games"


def test_a_code_that_an_earlier_release_printed_still_opens_score_only_for_its_game(group):
    link = links.sheet_link(group, "").with_suffix("G4DX")
    for page in (
        phone().get(link.path, follow=True),
        phone().post("/join", {"code": link.code}, follow=True),
    ):
        assert page.redirect_chain[-1][0] == f"/g/{group.id}/new/voyage?mode=score"
        assert re.findall(r'name="mode" value="(\w+)"', page.text) == ["score"]


@pytest.mark.parametrize(
    ("host", "said"),
    [
        ("192.168.1.20:8000", "may not last"),
        ("[fd00::2]", "may not last"),
        ("localhost", "no phone can reach"),
        ("den.local", ""),
    ],
)
def test_an_address_that_may_not_last_is_warned_of(group, host, said):
    client = phone(host)
    client.get(link_for(group.id, "invitation").path)
    for page in (client.get("/print/voyage").text, client.get("/print/group").text):
        assert said in page
        assert ("The QR code points at" in page) == bool(said)


def test_the_form_passes_every_choice_on_to_the_pdf(member, group):
    choices = {"paper": "letter", "stock": "custom", "copies": "2", "group": group.id, "edition": "house"}
    choices |= {
        "grid": "2x2",
        "label": "50x50",
        "start": "3",
        "run_on": "on",
        "ink_saver": "on",
        "offset_top": "1",
    }
    answer = member.get("/print/group", choices | {"item": "names", "name": ["Ana", "", "B&n"]})
    address = urlsplit(answer.url)
    assert address.path == "/print/group/names.pdf"
    assert parse_qs(address.query) == {name: [it] for name, it in choices.items()} | {"name": ["Ana", "B&n"]}


def test_a_browser_remembers_its_own_offset_and_paper_over_the_data_folders(member, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    offset.remember(Offset(0.5, 0))
    member.get("/print/voyage", {"item": "sheet", "offset_left": "0.5", "offset_top": "0"})
    offset.remember(Offset(1, 0))
    assert value(member.get("/print/guilds").text, "offset_left") == "1"
    member.get("/print/voyage", {"item": "sheet", "offset_left": "-2", "paper": "letter"})
    page = member.get("/print/guilds").text
    assert value(page, "offset_left") == "-2"
    assert 'value="letter" checked' in page
    assert value(phone().get("/print/guilds").text, "offset_left") == "1"
    (tmp_path / "printer.json").write_text("{")
    member.cookies["tableside_printer"] = "offset_left=far"
    assert value(member.get("/print/guilds").text, "offset_left") == "0"


@pytest.mark.slow
def test_the_preview_is_that_page_of_the_pdf(member):
    choices = "stock=avery-l7160&start=19&name=" + "&name=".join("ABCDE")
    part = member.get(f"/print/group/preview?item=names&look=9&{choices}").text
    assert "2 pages of avery-l7160" in part
    picture = member.get(html.unescape(re.search(r'<img src="([^"]+)"', part)[1]))
    shown = Image.open(io.BytesIO(picture.content)).convert("L")
    pdf = pypdfium2.PdfDocument(member.get(f"/print/group/names.pdf?{choices}").content)
    first, second = (page.render(110 / 72).to_pil().convert("L") for page in pdf)
    near, far = (ImageChops.difference(shown, page).getextrema()[1] for page in (second, first))
    assert near < 40 < far


def test_a_refusal_shows_in_the_preview_and_the_form_keeps_the_choices(member):
    for route in ("/print/voyage", "/print/voyage/preview"):
        page = member.get(route, {"item": "stickers", "look": "1", "grid": "4x20", "label": "44x12"}).text
        assert "44 × 12 mm" in page
    assert value(member.get("/print/voyage?look=1&item=stickers&label=44x12").text, "label") == "44x12"


def test_home_and_a_table_lead_to_their_print_pages(member, group):
    assert f'href="/print/?group={group.id}"' in member.get(f"/g/{group.id}/").text
    assert 'href="/print/"' in phone().get("/").text
    assert "/print/group" in member.get("/print/").text
    assert "/print/group" not in phone().get("/print/").text
    table, _ = start_table(group, "scorepad", "score", ["Ana", "Zoë"], {"pad": "azul"})
    assert f'href="/t/{table.id}/print"' in member.get(table.get_absolute_url()).text
    blanks = re.search(r'href="([^"]+)">Blank', member.get(f"/t/{table.id}/print").text)[1]
    assert html.unescape(blanks) == f"/print/scorepad?pad=azul&group={group.id}&name=Ana&name=Zo%C3%AB"


@pytest.mark.parametrize(
    "address", ["group", "table", "table?table=%00", "voyage?group=%00", "scorepad?pad=none", "printer/x.png"]
)
def test_what_is_not_there_is_not_found(address):
    assert phone().get(f"/print/{address}").status_code == 404
