"""The printed results of any table: the standings, and then every score line."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from assistant.engine.editions import house_notice
from assistant.engine.i18n import _, join
from assistant.engine.paper import Box, Pages, PrintOrder, Size
from assistant.engine.people import person
from assistant.engine.position import FINISHED, PLAYING
from assistant.engine.ranking import Row
from assistant.engine.sums import show
from assistant.engine.timeline import Timeline
from assistant.engine.ui.outcome import outcome
from assistant.printing.marks import Mark, drawing, fitting, text

HEADING, GAP = 16, 5
NARROWEST_COLUMN = 21
MOST_COLUMNS = 6
WIDE_PAGE = 150  # A page as wide as this has taller rows.


@dataclass(frozen=True)
class Band:
    """A strip across the page."""

    height: float
    draw: Callable[[Box], Iterator[Mark]]
    head: "Band | None" = None  # Its grid's header, which is repeated on each page.


def results(timeline: Timeline, title: str, date: str, order: PrintOrder) -> Pages:
    position, page = timeline.position, order.page
    rows = sorted(position.players_result, key=lambda row: row.place)
    if position.status != FINISHED:  # The leader has not won yet.
        rows = [replace(row, winner=False) for row in rows]
    headline = (
        _("Still being played")
        if position.status == PLAYING
        else outcome(timeline, None, may_play=False).headline
    )
    scale = 1 if page.width >= WIDE_PAGE else 0.75
    best = max(abs(float(row.score or 0)) for row in rows)
    bands = [
        Band(16 * scale, partial(_headline, headline)),
        *(Band(12 * scale, partial(_standing, row, best)) for row in rows),
        *_grids(rows, position.game.score_label, page.width, scale),
    ]
    heading = list(_heading(position.game.slug, title, date, page.width))
    notice = house_notice(position.edition) if position.is_tracked else ""
    return Pages(tuple(drawing([*heading, *marks]) for marks in _paginate(bands, page)), notice)


def _paginate(bands: Sequence[Band], page: Size) -> list[list[Mark]]:
    pages: list[list[Mark]] = [[]]
    top, head = float(HEADING), None
    for band in bands:
        lead = band.head.height if band.head and band.head is not head else 0
        if top + lead + band.height > page.height:
            pages.append([])
            top, head = HEADING, None
        for each in (band.head, band) if band.head and band.head is not head else (band,):
            pages[-1] += each.draw(Box(0, top, page.width, each.height))
            top += each.height
        head = band.head
    return pages


def _heading(slug: str, title: str, date: str, width: float) -> Iterator[Mark]:
    yield Mark(Box(0, 1, 11, 11), icon=slug)
    yield text(title, Box(14, 0, width - 14, 9), 6.4, "title")
    yield text(date, Box(14, 9, width - 14, 4), 3, "quiet")


def _headline(headline: str, box: Box) -> Iterator[Mark]:
    banner = replace(box, height=box.height - 3)
    yield Mark(banner, "banner alone")
    yield text(
        headline, banner.centred(banner.width - 6, banner.height - 1), banner.height * 0.42, "on-banner"
    )


def _standing(row: Row, best: float, box: Box) -> Iterator[Mark]:
    who, box = person(row.seat, row.name), replace(box, height=box.height - 1)
    unit, height = box.width / 100, box.height
    disc = Box(height, box.top, height, height).inset(height / 8)
    name = Box(2.1 * height, box.top, 56 * unit - 2.1 * height, height)
    note = join(
        " · ", filter(None, (_("Winner") * row.winner, _("Left early") * row.left, row.team, row.note))
    )
    yield Mark(box, "won" if row.winner else "band round")
    yield text(
        str(row.place) if row.score is not None else "", replace(box, width=height), 4.4, "bold centre"
    )
    yield Mark(disc, f"disc colour-{who.colour}")
    yield text(who.initial, disc, disc.height / 2, "initial")
    yield text(row.name, replace(name, height=height - 3 * bool(note)), 4.4, "bold")
    if note:
        yield text(note, replace(name, top=name.bottom - 3.6, height=3.2), 2.5, "quiet")
    if row.score and row.score > 0:
        length = 22 * unit * float(row.score) / best
        yield Mark(Box(58 * unit, box.top + height / 2 - 1.2, length, 2.4), f"bar colour-{who.colour}")
    yield text(show(row.score), Box(81 * unit, box.top, 17 * unit, height), height / 2, "bold right")


def _grids(rows: Sequence[Row], total: str, width: float, scale: float) -> Iterator[Band]:
    """Players across and lines down, in as many grids as the players need."""
    labels = {line.field: line.label for row in rows for line in row.lines}
    if len(labels) < 2 and not any(line.detail for row in rows for line in row.lines):
        return
    most = min(MOST_COLUMNS, max(1, int(width * 0.78 // NARROWEST_COLUMN)))
    across = -(-len(rows) // -(-len(rows) // most))
    for first in range(0, len(rows), across):
        some = rows[first : first + across]
        head = Band(GAP + 14, partial(_names, [row.name for row in some], across))
        by_field = [{line.field: line for line in row.lines} for row in some]
        for index, (field, label) in enumerate(labels.items()):
            found = [lines.get(field) for lines in by_field]
            cells = [(show(line.value), line.detail) if line else ("", "") for line in found]
            height = 16 if any(detail for _, detail in cells) else 7.5 * scale
            yield Band(height, partial(_line, label, cells, across, "row band" if index % 2 else "row"), head)
        yield Band(
            10 * scale, partial(_line, total, [(show(row.score), "") for row in some], across, "sum"), head
        )


def _columns(box: Box, across: int) -> list[Box]:
    """The grid's columns. The first holds the row labels."""
    first = box.width * 0.22
    each = (box.width - first) / across
    return [
        replace(box, width=first),
        *(replace(box, left=first + n * each, width=each) for n in range(across)),
    ]


def _names(names: Sequence[str], across: int, box: Box) -> Iterator[Mark]:
    box = replace(box, top=box.top + GAP, height=box.height - GAP)
    yield Mark(box, "head")
    for name, column in zip(names, _columns(box, across)[1:], strict=False):
        yield text(name, column.inset(0.5), 3.4, "bold centre")


def _line(label: str, cells: Sequence[tuple[str, str]], across: int, kind: str, box: Box) -> Iterator[Mark]:
    first, *columns = _columns(box, across)
    weight = "bold" if kind == "sum" else ""
    yield Mark(box, kind)
    yield text(label, first.centred(first.width - 3, first.height), 3.2, weight)
    for (value, detail), column in zip(cells, columns, strict=False):
        room = column.centred(column.width - 1, column.height)
        how = detail and fitting(detail, replace(room, top=room.top + 6, height=9), 2.4, "quiet centre")
        yield text(value, replace(room, height=6.4) if how else room, 3.8, f"centre {weight}")
        if how:
            yield replace(how, box=replace(how.box, top=room.top + 6))
