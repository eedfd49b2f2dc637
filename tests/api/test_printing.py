import io
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request

import pytest
from PIL import Image

from tests.api.client import Api, at, failure
from tests.printing import checks
from tests.printing.reading import MM, pages
from tests.serving import DIRECT


def test_the_list_says_which_choices_and_stocks_suit_each_item(api):
    listed = {(each["game"], each["item"]): each for each in api.every(f"/groups/{api.group}/prints")}
    assert {("group", "names"), ("group", "tent"), ("printer", "calibration")} <= listed.keys()
    stickers, sheet = listed["voyage", "stickers"], listed["voyage", "sheet"]
    assert {"stock", "start"} <= set(stickers["choices"])
    assert {"stock", "start", "link"} & set(sheet["choices"]) == {"stock", "link"}
    assert "herma-8831" in stickers["stocks"]
    assert "avery-5167" not in stickers["stocks"]


@pytest.mark.slow
def test_a_pad_prints_with_the_choices_and_warns_of_its_address(api):
    path = f"/groups/{api.group}/prints/scorepad/sheet?pad=azul&paper=letter&copies=2&per_page=2"
    answer = api.get(path)
    assert [round(page.width / MM, 1) for page in pages(answer.content)] == [279.4, 279.4]
    assert "Azul" in checks.letters(answer.content)
    assert len(checks.scanned(answer.content)) == 2
    assert "no phone can reach" in answer["Tableside-Warning"]
    picture = api.get(f"{path}&preview=2&link=false")
    assert Image.open(io.BytesIO(picture.content)).size == (1210, 935)
    assert "Tableside-Warning" not in picture


@pytest.mark.slow
def test_a_table_prints_for_its_own_group_only(api):
    table = api.played("Golf", Ana=3, Ben=17)
    assert "Benwinswith17" in checks.letters(api.get(f"{at(table)}/prints/scores").content)
    assert api.get(f"{at(table)}/prints/sheet?seat=3").json()["fields"].keys() == {"seat"}
    other = Api.for_new_group("Others")
    assert other.get(f"{at(table)}/prints/scores").status_code == 404
    assert other.get(f"/groups/{api.group}/prints/group/tent").status_code == 404


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("chess/sheet", (400, "malformed", "game")),
        ("table/sheet", (400, "malformed", "game")),
        ("voyage/poster", (400, "malformed", "item")),
        ("voyage/sheet?copies=201", (400, "malformed", "copies")),
        ("voyage/sheet?edition=lost", (400, "malformed", "edition")),
        ("voyage/sheet?preview=2", (400, "malformed", "preview")),
        ("voyage/sheet?ticket=a%20b", (400, "malformed", "ticket")),
        ("scorepad/sheet?pad=lost", (400, "malformed", "pad")),
        ("group/names?name=%00", (400, "malformed", "name")),
        ("voyage/stickers?stock=avery-5167", (422, "does_not_fit")),
    ],
)
def test_bad_input_names_its_field(api, path, expected):
    assert failure(api.get(f"/groups/{api.group}/prints/{path}")) == expected


def test_a_job_with_a_ticket_tells_its_progress(server):
    _, group = server.api("/groups", {"name": "Tuesdays"})
    address = f"{server.url}/api/v1/groups/{group['id']}/prints/voyage/stickers?stock=avery-5160&ticket=t-1"
    asked, seen = Request(address, headers={"Authorization": f"Bearer {group['token']}"}), set()
    progress = f"/groups/{group['id']}/print-progress/t-1"
    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(DIRECT.open, asked, timeout=90)
        while not job.done():
            seen.add(server.api(progress, token=group["token"])[1]["percent"])
            time.sleep(0.1)
    with job.result() as answer:
        assert answer.read().startswith(b"%PDF")
    assert any(0 < percent < 100 for percent in seen)
    assert server.api(progress, token=group["token"])[1] == {"under_way": False, "percent": 0}
