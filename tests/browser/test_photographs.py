"""From the PDF to a photo to the history."""

import json

from playwright.sync_api import expect

from tests.scanning.simulation import Paper
from tests.serving import tableside

NAMES = ("Ana", "Ben", "Cy", "Di")
SCORES = {
    "birds": (31, 40, 28, 35),
    "bonus": (7, 5, 12, 3),
    "goals": (14, 10, 8, 17),
    "eggs": (15, 9, 21, 11),
}


def photo_of_wingspan(server, group, folder, names):
    """Ben's bonus has been struck through."""
    pdf, boxes = folder / "sheet.pdf", folder / "boxes.json"
    flags = [f"--name={name}" for name in names] + ["--group", group["id"], "--boxes", boxes, "-o", pdf]
    assert tableside("print", "scorepad", "sheet", "--pad=wingspan", *flags, data=server.data).returncode == 0
    paper = Paper(pdf.read_bytes(), seed=1, pen="pencil")
    for box in json.loads(boxes.read_text()):
        if box["field"] in SCORES and box["seat"] <= len(NAMES):
            is_struck = (box["field"], box["seat"]) == ("bonus", 2)
            paper.write(box, SCORES[box["field"]][box["seat"] - 1], struck=is_struck)
    (folder / "photo.jpg").write_bytes(paper.photograph(turn=8))
    return folder / "photo.jpg"


def send(phone, photo):
    with phone.page.expect_file_chooser() as chooser:
        phone.touch("Photograph a sheet")
    chooser.value.set_files(photo)
    phone.taps += 2  # The camera's shutter, and its OK.


def test_a_photo_is_checked_corrected_and_saved_within_eight_taps(server, phone, tmp_path):
    _, group = server.api("/groups", {"name": "Tuesdays"})
    photo = photo_of_wingspan(server, group, tmp_path, NAMES)
    ana = phone().open(group["url"]).open(f"/g/{group['id']}/")
    send(ana, photo)
    expect(ana("#totals")).to_contain_text("Cy wins", timeout=90_000)
    assert server.api(f"/groups/{group['id']}/plays", token=group["token"])[1]["count"] == 0
    assert ana.faults() == []
    kept = server.data / "photos" / f"{ana.page.url.split('/')[-1]}.photo"
    assert kept.exists()
    ana.touch("Ben · Bonus cards: empty")
    ana.type(["1", "8", "Close"])
    expect(ana("#totals")).to_contain_text("Ben wins")
    ana.touch("Save")
    expect(ana(".result-head")).to_contain_text("Ben wins")
    assert ana.taps <= 8
    (play,) = server.api(f"/groups/{group['id']}/plays", token=group["token"])[1]["results"]
    assert {seat["name"]: seat["score"] for seat in play["players"]} == {
        "Ana": 67,
        "Ben": 77,
        "Cy": 69,
        "Di": 66,
    }
    assert not kept.exists()
