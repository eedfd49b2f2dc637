"""How well and how quickly photos of score sheets are read. The writing and the photos are simulated."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urlencode

from assistant.engine import registry
from assistant.engine.paper import Entry, EntryBox
from assistant.engine.sums import show
from assistant.printing.layout.pages import MARGIN
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning import scores
from benchmarks.serving import RELEASE, Figures, Server, serving_released
from tests.scanning.simulation import PENS, UNSEEN, Paper

RIGHT, DOUBTFUL, ONE_SILENT_IN = 0.97, 0.15, 300
READING_TIME = 2
PHOTOS, ROUNDS = 80, 7
NAMES = ("Ana", "Ben", "Cy", "Di")
PADS = ("wingspan", "7-wonders", "scrabble", "yahtzee", "cascadia", "wizard", "terraforming-mars", "everdell")
SHEETS = (*(("scorepad", pad) for pad in PADS), ("voyage", ""), ("carrrds", ""))
MOST_ROUNDS = 10


@dataclass(frozen=True)
class Sheet:
    pdf: bytes
    page: SheetPage


def accuracy(server: Server) -> Figures:
    """Rounds that were not played are not counted, since empty boxes are easy."""
    sheets = [_printed(server, *sheet) for sheet in SHEETS]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in range(PHOTOS):
        sheet, has_totals = sheets[seed % len(sheets)], seed // len(sheets) % 2 == 0
        paper, written = _filled_in(sheet, seed, has_totals=has_totals)
        try:
            boxes = _scan(server, _photograph(paper, seed))[1]["boxes"]
        except RuntimeError as refusal:
            yield False, f"photo {seed} was refused: {refusal}"
            continue
        numbers = {(box.field, box.seat) for box in sheet.page.boxes if box.kind is Entry.NUMBER}
        for box in boxes:
            truth = written.get((box["field"], box["seat"]))
            if truth is not None or box["value"] is not None:
                is_right = box["value"] == (int(truth) if truth else None)
                silent = box["sure"] and not is_right
                groups = ["all", "with written totals" if has_totals else "without written totals"]
                if truth and not has_totals and (box["field"], box["seat"]) in numbers:
                    groups.append("only the numbers, without written totals")
                for group in groups:
                    counts[group].update(boxes=1, right=is_right, doubtful=not box["sure"], silent=silent)
    it = counts.pop("all")
    for group, found in counts.items():
        print(f"       {group}: {dict(found)}")
    right, doubtful = it["right"] / it["boxes"], it["doubtful"] / it["boxes"]
    yield (
        right >= RIGHT,
        f"{right:.1%} of {it['boxes']} boxes in {PHOTOS} photos are right (target {RIGHT:.0%})",
    )
    yield doubtful <= DOUBTFUL, f"{doubtful:.1%} are marked doubtful (target {DOUBTFUL:.0%})"
    yield (
        it["silent"] * ONE_SILENT_IN <= it["boxes"],
        f"{it['silent']} are wrong and not marked "
        f"(target 1 in {ONE_SILENT_IN}, or {it['boxes'] // ONE_SILENT_IN})",
    )


def against_printing(server: Server) -> Figures:
    """Scrabble for four, with ten rounds of numbers, against the same pad's page at the released commit."""
    sheet = _printed(server, "scorepad", "scrabble")
    boxes = [box for box in sheet.page.boxes if 0 < scores.round_of(box) <= MOST_ROUNDS]
    photos = []
    for seed in range(ROUNDS + 1):
        paper, random = Paper(sheet.pdf, seed, digits=UNSEEN), Random(seed)
        for box in boxes:
            paper.write(_place(box), _number(sheet.page, box, random))
        photos.append(paper.photograph(size=(4000, 3000)))
    readings, printings = [], []
    with serving_released() as released:
        for number, photo in enumerate(photos):  # A new offset each time, so that no PDF is cached.
            server.connection.close()
            readings.append(_scan(server, photo)[0])
            released.connection.close()
            printings.append(_print(released, "scorepad", "scrabble", offset_left=number / 100)[0])
    reading, printing = median(readings[1:]), median(printings[1:])  # The first of each starts its worker.
    yield (
        reading < READING_TIME * printing,
        f"reading {len(boxes)} boxes from a 12-megapixel photo takes {reading:.2f} s, which is "
        f"{reading / printing:.2f}× what {RELEASE} takes to print the page (target {READING_TIME}×)",
    )


def _print(server: Server, game: str, pad: str, **more: object) -> tuple[float, bytes]:
    query = urlencode({"name": NAMES, "pad": pad, **more}, doseq=True)
    headers = {"Authorization": f"Bearer {server.token}"}
    return server.request(f"/api/v1/groups/{server.group}/prints/{game}/sheet?{query}", None, headers)


def _printed(server: Server, game: str, pad: str) -> Sheet:
    # These import models, which Django must have been set up for.
    from assistant.printing import jobs
    from assistant.printing.links import PaperLink

    server.connection.close()
    document = server.api(f"/groups/{server.group}/pads/{pad}", None) if pad else None
    link = PaperLink("", "", "", "")
    job = jobs.read_job(registry.find(game), "sheet", {"name": NAMES}, document, link=link)
    return Sheet(_print(server, game, pad)[1], replace(jobs.pages_of(job)[0], pad_slug=pad))


def _filled_in(sheet: Sheet, seed: int, *, has_totals: bool) -> tuple[Any, dict[tuple[str, int], str]]:
    """The paper, and what each box should be read as."""
    page, random = sheet.page, Random(seed)
    pen = list(PENS)[(seed + seed // len(SHEETS)) % len(PENS)]
    paper = Paper(sheet.pdf, seed, pen=pen, digits=UNSEEN, continental=seed % 3 == 1)
    figures = {}
    for box in page.boxes:
        if not box.is_figure or scores.round_of(box) > MOST_ROUNDS:
            continue
        luck, text = random.random(), ""
        if box.kind is not Entry.NUMBER:
            is_ticked = (
                luck < 0.5
                if box.kind is Entry.TICK
                else Random(f"{seed}{box.field}").randint(1, 4) == box.seat
            )
            if text := "1" * is_ticked:
                paper.write(_place(box), box.kind.value)
        elif luck < 0.9:
            text = _number(page, box, random)
            paper.write(_place(box), text, stray=0.15 * (random.random() < 0.1))
        elif luck < 0.93:
            paper.write(_place(box), "dash")
        elif luck < 0.95:
            paper.write(_place(box), _number(page, box, random), struck=True)
        figures[box] = text
    made = scores.Draft(scores.set_up(page, figures).position(NAMES))
    made.seat_players(scores.printed_lineup(page))
    made.write_all(page, figures)
    for box in page.boxes:
        if has_totals and box.kind is Entry.TOTAL and not box.field:
            paper.write(_place(box), show(made.score_of(box.seat) or 0))
    return paper, {(box.field, box.seat): text for box, text in figures.items()}


def _number(page: SheetPage, box: EntryBox, random: Random) -> str:
    """Within the row's limits. Otherwise about half have two digits, and a few have three or a minus."""
    row = scores.row_of(page, box)
    if row and (row.most or row.up_to or row.points):
        return str(random.randint(row.least or 0, min(row.most or 9, 99)))
    spans = (range(10), range(10, 100), range(100, 200), range(-20, 0))
    number = random.choice(random.choices(spans, (48, 44, 3, 5))[0])
    return str(abs(number) if row and row.least is not None else number)


def _place(entry: EntryBox) -> dict[str, float]:
    box = entry.box.moved(MARGIN, MARGIN)
    return {"x": box.left, "y": box.top, "width": box.width, "height": box.height}


def _photograph(paper: Any, seed: int) -> Any:
    random = Random(seed)
    return paper.photograph(
        turn=random.choice((0, 90, 180, 270)) + random.uniform(-15, 15),
        tilt=random.uniform(0, 30),
        fill=random.uniform(0.7, 0.95),
        shadow=random.uniform(0, 0.5),
        blur=random.uniform(0.6, 1.1),
    )


def _scan(server: Server, photo: bytes) -> tuple[float, Any]:
    server.connection.close()  # It has been idle while the photo was made.
    head = b'--photo-boundary\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n'
    headers = {
        "Authorization": f"Bearer {server.token}",
        "Content-Type": "multipart/form-data; boundary=photo-boundary",
    }
    body = head + photo + b"\r\n--photo-boundary--\r\n"
    seconds, answer = server.request(f"/api/v1/groups/{server.group}/scans", body, headers)
    return seconds, json.loads(answer)
