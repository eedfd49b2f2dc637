import pytest
from playwright.sync_api import expect

from tests.browser import sharing_tour
from tests.browser.history_tour import Evenings
from tests.browser.sharing_tour import drawn
from tests.browser.test_layout import enlarge

TEXT = "Ana wins with 9. 1st Ana (9), 2nd Ben (4)."
# Desktop Chromium has no share sheet, so this stands in for a phone's.
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file], ...rest }) => {
        const { width } = await createImageBitmap(file);
        window.shared = { ...rest, type: file.type, width };
    };
"""


@pytest.fixture
def at_the_result(phone, server):
    group, ana = Evenings(server, "scorepad"), phone()
    group.scored("Orchard Lane", {"Ana": 9, "Ben": 4})
    return ana.open(group.group["url"]).open(f"/t/{group.table['id']}/").connected()


def test_on_plain_http_a_result_is_saved_and_copied(at_the_result):
    ana = at_the_result
    ana.tap("Share")
    expect(drawn(ana)("#share")).to_be_hidden()
    with ana.page.expect_download() as download:
        ana.touch("Save picture")
    assert download.value.suggested_filename.startswith("orchard-lane-")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    ana.touch("Copy text")
    expect(ana("#share-status")).to_have_text("The text is copied.")
    ana.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    ana.page.keyboard.press("ControlOrMeta+V")
    assert ana("textarea").input_value().endswith(TEXT)
    ana.tap("Back")
    expect(ana(".result-head")).to_be_visible()


def test_the_share_sheet_gets_the_picture_once_a_busy_server_has_drawn_it(at_the_result):
    ana = at_the_result
    ana.page.add_init_script(SHARE_SHEET)
    ana.page.route("**/card.png", lambda it: it.fulfill(status=503, headers={"Retry-After": "5"}), times=2)
    ana.tap("Share")
    drawn(ana).touch("#share")
    assert ana.faults() == []
    shared = ana.page.evaluate("window.shared")
    assert shared.pop("text").endswith(TEXT)
    assert shared == {"type": "image/png", "width": 1080}


def test_a_picture_that_cannot_be_drawn_says_why_and_leaves_the_text(at_the_result):
    ana = at_the_result
    ana.page.route("**/card.png", lambda it: it.fulfill(status=503, body="<main><p>No Pango.</p></main>"))
    ana.tap("Share")
    expect(ana(".problem")).to_have_text("No Pango.")
    expect(ana("#save")).to_be_hidden()
    expect(ana("#copy")).to_be_visible()


@pytest.mark.full
def test_every_page_to_share_is_accessible_and_fits_in_the_dark(phone, server):
    ana = phone(color_scheme="dark")
    for name in sharing_tour.tour(ana, server):
        assert ana.faults() == [], name
        if not name.startswith("result"):
            enlarge(ana, 200)
            assert ana.layout_faults() == [], name
            enlarge(ana, 100)
