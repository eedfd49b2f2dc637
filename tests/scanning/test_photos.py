"""Simulated photos, through the API and the real worker."""

import io
import struct
import zlib

import pillow_heif
import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from assistant.engine import limits
from assistant.groups.models import Group
from assistant.pads import services as pads
from assistant.printing import jobs
from assistant.scanning import photo_reader
from assistant.tables.models import Table
from tests.api.client import Api
from tests.games.scorepad.building import document, row
from tests.scanning.sheets import NAMES, job
from tests.scanning.simulation import Paper

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture
def api():
    return Api.for_new_group()


def scan(api, photo):
    form = encode_multipart(BOUNDARY, {"file": io.BytesIO(photo)})
    return api.send("POST", f"/groups/{api.group}/scans", form, MULTIPART_CONTENT)


def sheet(api, game, writer=None, **choices):
    """The paper, and its first page's boxes by field and seat."""
    asked = job(Group.objects.get(id=api.group), game, **choices)
    boxes = {(it["field"], it["seat"]): it for it in reversed(jobs.list_boxes(asked)) if it["page"] == 1}
    return Paper(jobs.make_pdf(asked), seed=3, **writer or {}), boxes


def values(answer):
    assert answer.status_code == 200, answer.json()
    return {
        (it["field"], it["seat"]): it["value"] for it in answer.json()["boxes"] if it["value"] is not None
    }


def test_faint_continental_writing_is_read_upside_down_after_its_pad_has_changed(api):
    rows = (row("apples"), row("pears"), row("ladder", kind="tick", worth=5))
    pad = pads.add(api.group, document(*rows, name="Orchard"))
    paper, boxes = sheet(api, "scorepad", {"pen": "faint", "continental": True}, pad=pad.slug, name=NAMES)
    pads.change(pad, document(row("plums"), name="Orchard"))
    written = {("apples", 1): 17, ("apples", 2): 0, ("apples", 3): -70, ("apples", 4): 101, ("pears", 1): 1}
    for key, number in written.items():
        paper.write(boxes[key], number, stray=0.15 * (number == 17))
    paper.write(boxes["pears", 2], "dash")
    paper.write(boxes["pears", 3], 70, struck=True)
    paper.write(boxes["ladder", 2], "tick")
    answer = scan(api, paper.photograph(turn=170, tilt=25, fill=0.75, shadow=0.45))
    assert values(answer) == written | {("ladder", 2): 1}
    found = answer.json()
    assert (found["game"], found["options"]["pad"], found["players"]) == ("scorepad", "orchard", NAMES)
    assert {"field": "pears", "seat": 3, "value": None, "sure": False} in found["boxes"]
    assert len(found["boxes"]) == 12
    assert not Table.objects.exists()
    api.start("scorepad", "score", found["players"], options=found["options"])


def test_a_games_own_sheet_is_read_from_heic(api):
    paper, boxes = sheet(api, "voyage", {"continental": True}, paper="letter")
    paper.write(boxes["goods", 1], 10)
    heic = io.BytesIO()
    picture = Image.open(io.BytesIO(paper.photograph(size=(2400, 1800), fill=0.95)))
    pillow_heif.from_pillow(picture).save(heic, quality=50, enc_params={"preset": "ultrafast"})
    assert values(scan(api, heic.getvalue())) == {("goods", 1): 10}


def test_one_filled_sheet_is_read_among_four_small_ones(api):
    paper, boxes = sheet(api, "saturn", {"continental": True}, per_page="4", name=NAMES)
    paper.write(boxes["rockets", 3], 7)
    assert values(scan(api, paper.photograph(fill=0.95))) == {("rockets", 3): 7}


def test_a_photo_that_cannot_be_read_says_why(api):
    paper, _ = sheet(api, "scorepad", pad="wingspan")
    unlinked, _ = sheet(api, "scorepad", pad="wingspan", link="off")
    size = (2400, 1800)
    whole = paper.photograph(size=size, fill=0.95)
    photos = {
        "blurred": paper.photograph(size=size, blur=5),
        "cut_off": paper.photograph(size=size, shift=0.15, tilt=0, fill=0.95),
        "no_code": unlinked.photograph(size=size),
        "not_a_picture": whole[:20_000],
    }
    answers = {code: scan(api, photo) for code, photo in photos.items()}
    answers["other_group"] = scan(Api.for_new_group("Others"), whole)
    assert {code: (it.status_code, it.json()["code"]) for code, it in answers.items()} == {
        code: (400, code) for code in answers
    }
    assert values(scan(api, whole)) == {}


def test_too_many_pixels_or_bytes_are_refused_unread(api):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 9000, 9000, 8, 0, 0, 0, 0))
    for photo in (b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b""), bytes(limits.PHOTO_BYTES + 1)):
        answer = scan(api, photo)
        assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


def test_without_the_extra_it_is_a_503(api, monkeypatch):
    monkeypatch.setattr(photo_reader, "EXTRA", ("a_package_that_is_not_installed",))
    assert api.get(f"/groups/{api.group}/scans").json()["available"] is False
    answer = scan(api, b"photo")
    assert (answer.status_code, answer.json()["code"]) == (503, "no_scan")
