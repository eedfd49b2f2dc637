"""The player sheet, blank or filled in. Its parts run down the page, and onto another if they must."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.engine.i18n import _, join
from assistant.engine.paper import (
    FULL_WIDTH,
    MASTHEAD,
    Box,
    Entry,
    EntryBox,
    Masthead,
    Pages,
    PrintOrder,
    masthead,
)
from assistant.games.voyage.edition import BASE, Edition, Side, read_edition
from assistant.games.voyage.pieces import NOTHING, SPECIAL_WORDS, Bundle, Effect, Special
from assistant.games.voyage.prints import chart, tracks
from assistant.games.voyage.prints.measures import (
    CLEARANCE,
    GUTTER,
    HEADING,
    ROW_NAMES,
    Section,
    notice,
    sticker_side,
)
from assistant.games.voyage.prints.stickers import Face, in_slot, on_map
from assistant.games.voyage.rules import adventure, sailing, scoring
from assistant.games.voyage.rules.chart import uninvested
from assistant.games.voyage.rules.questions import for_score
from assistant.games.voyage.rules.rounds import ROUNDS_A_DECK
from assistant.games.voyage.rules.state import ROUNDS, STARTING_SLOTS, UNKNOWN_PORT, Sheet, Voyage
from assistant.games.voyage.screen.glyphs import Picture, picture

TEMPLATE = "voyage/print/sheet.html"
CLOSEST, FURTHEST = 2, 7  # Between sections.
SLOT_GAP = 1.2
MOST_EXTRA_SLOTS = 5
SPARE_SLOTS = 2  # Drawn if the edition is incomplete, since a missing value may grant a slot.
LOG, LEGEND = 57, 17.5
SHORTEST_PAGE = 220
SHORT_PAGE, SHORT_LOG, SHORT_LEGEND = 250, 53, 14.4  # As on Letter under a QR code.
ENTRY_WIDTH, ENTRY_TOP, ENTRY_HEIGHT, SHORT_ENTRY_HEIGHT = 18, 5, 6.5, 5.9  # The final score's boxes.


@dataclass(frozen=True)
class Log:
    """The routes, the final score and a summary of the round."""

    rounds: range
    fares: tuple[Bundle, ...]
    shuffle_after: int
    fields: tuple[tuple[str, str], ...]
    titles: tuple[tuple[str, str], ...]
    second_port: Bundle = adventure.SECOND_PORT
    instead: str = join(_(" or "), map(str, (adventure.PETAN_INSTEAD, adventure.RESOURCE_INSTEAD)))
    sailed: tuple[tuple[str, ...], ...] = ()
    figures: tuple[int, ...] = ()
    title: str = ""  # The one that those figures earn.
    entries: tuple[Box, ...] = ()  # For each of the fields, and then the total.

    @property
    def routes(self) -> list[tuple[int, list[tuple[Bundle, str]]]]:
        """For each round, each port's fare and letter."""
        sailed = (*(self.sailed or ((BASE,),)), *[()] * ROUNDS)
        return [
            (number, list(zip(self.fares, (*route, *[""] * len(self.fares)), strict=False)))
            for number, route in zip(self.rounds, sailed, strict=False)
        ]

    @property
    def written(self) -> list[tuple[Box, int | str]]:
        figures: Sequence[int | str] = self.figures or [""] * len(self.fields)
        return list(zip(self.entries, (*figures, self.total), strict=True))

    @property
    def total(self) -> int | str:
        return sum(self.figures) if self.figures else ""


@dataclass(frozen=True)
class Page:
    side: str
    sections: tuple[tuple[Box, Section], ...]
    slots: tuple[Box, ...]
    open_slots: int = STARTING_SLOTS
    masthead: Masthead | None = None
    is_short: bool = False
    stickers: tuple[tuple[Box, Face], ...] = ()
    slots_taken: int = 0
    more_slots: tuple[str, ...] = ()  # The ports of those that the page has no room for.
    seat: int = 1

    @property
    def entry_boxes(self) -> list[EntryBox]:
        fields = [*((field.name, Entry.NUMBER) for field in scoring.FIELDS), ("", Entry.TOTAL)]
        return [
            EntryBox(box, self.seat, *field).within(area)
            for area, section in self.sections
            if isinstance(section.it, Log)
            for box, field in zip(section.it.entries, fields, strict=True)
        ]

    @property
    def slots_heading(self) -> Box:
        first = self.slots[0]
        return Box(first.left, self.sections[0][0].top, first.width, HEADING + ROW_NAMES)


def draw(side_name: str, order: PrintOrder) -> Pages:
    edition = read_edition(order.edition)
    side, (cell, narrow) = edition.sides[side_name], _measures(edition, order)
    sections = [*chart.sections(side, cell, narrow), tracks.section(side, narrow), *_foot(_log(), order)]
    pages = _pages(side_name, sections, STARTING_SLOTS + _extra_slots(edition, side), cell, order)
    named = (
        replace(page, seat=seat)
        for seat, name in enumerate(order.names or ("",), 1)
        for page in _with_masthead(
            pages, name, _("front side") if side_name == "front" else _("back side"), order
        )
    )
    return Pages.of(TEMPLATE, named, notice(edition))


def filled(voyage: Voyage, seats: Sequence[int], order: PrintOrder) -> Pages:
    """A filled sheet needs no stickers, so the label stock does not affect the size of its cells."""
    pages = (
        page for seat in seats for page in _filled(voyage, voyage.sheet(seat), replace(order, label=None))
    )
    return Pages.of(TEMPLATE, pages, notice(voyage.edition))


def _filled(voyage: Voyage, sheet: Sheet, order: PrintOrder) -> list[Page]:
    side, (cell, narrow) = voyage.side, _measures(voyage.edition, order)
    won = [(line, "instant") for index, line in enumerate(side.lines) if index in sheet.discovered]
    won += [(line, "flag") for line in side.lines if not uninvested(line, sheet)]
    figures = tuple(sum(points for _, points in parts) for parts in scoring.breakdown(voyage, sheet).values())
    title = scoring.title(sum(figures)) if voyage.over else ""
    if for_score(voyage, sheet):
        title = _("Waiting for a value")
    sections = [
        *chart.sections(side, cell, narrow, won, sheet.ports),
        tracks.section(side, narrow, sheet.circled, sheet.crossed),
        *_foot(replace(_log(), sailed=sheet.sailed, figures=figures, title=title), order),
    ]
    slots = max(sheet.slot_count + sheet.slots_earned, len(sheet.slots), 1)
    first, *rest = _pages(voyage.side_name, sections, slots, cell, order)
    first = replace(
        first,
        open_slots=slots,
        stickers=_stickers(voyage, sheet, first, cell),
        slots_taken=len(sheet.slots),
        more_slots=sheet.slots[len(first.slots) :],
    )
    stage = (
        _("final")
        if voyage.over
        else _("round {number}", number=voyage.round)
        if voyage.round
        else _("setting out")
    )
    return _with_masthead([first, *rest], sheet.name, stage, order)


def _stickers(voyage: Voyage, sheet: Sheet, page: Page, cell: float) -> tuple[tuple[Box, Face], ...]:
    (area, _), size, known = page.sections[0], cell - CLEARANCE, voyage.edition.ports
    stuck = []
    for name, letter in sheet.ports.items():
        box = chart.cell_box(name, voyage.side, cell, area.width)
        is_invested, has_ship = letter in sheet.invested, letter == sheet.ship_at
        face = on_map(letter, known.get(letter), size, is_invested=is_invested, has_ship=has_ship)
        stuck.append((box.moved(0, area.top), face))
    effects = (in_slot(letter, known.get(letter), size) for letter in sheet.slots)
    stuck += zip(page.slots, effects, strict=False)
    return tuple((box.square(size), face) for box, face in stuck)


def _measures(edition: Edition, order: PrintOrder) -> tuple[float, float]:
    """A cell's side, and the width beside the income slots."""
    order.check_room(_("A sheet whose cells hold the stickers"), FULL_WIDTH, SHORTEST_PAGE)
    cell = sticker_side(edition, order) + CLEARANCE
    return cell, order.page.width - cell - GUTTER


def _foot(log: Log, order: PrintOrder) -> list[Section]:
    is_short = order.page.height < SHORT_PAGE
    count, height = len(log.fields) + 1, SHORT_ENTRY_HEIGHT if is_short else ENTRY_HEIGHT
    column = Box(order.page.width - ENTRY_WIDTH, ENTRY_TOP, ENTRY_WIDTH, count * height)
    log = replace(log, entries=column.rows(count))
    return [
        Section("voyage/print/log.html", log, SHORT_LOG if is_short else LOG, narrow=False),
        Section("voyage/print/legend.html", _legend(), SHORT_LEGEND if is_short else LEGEND, narrow=False),
    ]


def _with_masthead(pages: Sequence[Page], name: str, note: str, order: PrintOrder) -> list[Page]:
    top = masthead(order, "voyage", _("Era of Voyage"), note=note, who=_("Captain"), name=name)
    return [replace(page, masthead=top) for page in pages]


def _pages(side_name: str, sections: list[Section], slots: int, cell: float, order: PrintOrder) -> list[Page]:
    narrow, pitch = order.page.width - cell - GUTTER, cell + SLOT_GAP
    slots = min(slots, int((order.page.height - MASTHEAD - FURTHEST - HEADING - ROW_NAMES) // pitch))
    slots_height = HEADING + ROW_NAMES + slots * pitch - SLOT_GAP
    pages: list[Page] = []
    while sections:
        beside = 0 if pages else slots_height
        tops = _spread(sections, beside, order.page.height)
        placed = tuple(
            (Box(0, top, narrow if section.narrow else order.page.width, section.height), section)
            for top, section in zip(tops, sections, strict=False)
        )
        first_slot = tops[0] + HEADING + ROW_NAMES
        boxes = tuple(Box(narrow + GUTTER, first_slot + n * pitch, cell, cell) for n in range(slots))
        pages.append(Page(side_name, placed, () if pages else boxes, is_short=order.page.height < SHORT_PAGE))
        sections = sections[len(tops) :]
    return pages


def _spread(sections: list[Section], slots_height: float, room: float) -> list[float]:
    """The top of each section that the page holds, as far apart as it allows."""
    gap: float = CLOSEST
    tops = _stack(sections, slots_height, room, gap)
    while gap < FURTHEST and len(wider := _stack(sections, slots_height, room, gap + 0.1)) == len(tops):
        gap, tops = gap + 0.1, wider
    return tops


def _stack(sections: list[Section], slots_height: float, room: float, gap: float) -> list[float]:
    tops: list[float] = []
    top = MASTHEAD + gap
    for section in sections:
        if slots_height and not section.narrow:
            top = max(top, MASTHEAD + slots_height + 2 * gap)
        if tops and top + section.height > room:
            break
        tops.append(top)
        top += section.height + gap
    return tops


def _extra_slots(edition: Edition, side: Side) -> int:
    """How many extra income slots one player could gain, up to what the page holds."""

    def gained(letter: str) -> int:
        port = edition.ports.get(letter, UNKNOWN_PORT)
        once = sum(effect.special is Special.SLOT for effect in (port.instant, port.effect))
        return once + ROUNDS * (port.income.special is Special.SLOT)

    from_ports = sum(map(gained, (BASE, *edition.deck))) + max(map(gained, edition.destinations))
    from_lines = sum(line.discovery.special is Special.SLOT for line in side.lines)
    is_whole = side.known.lines is not None and edition.ports.keys() >= {*edition.deck, *edition.destinations}
    return min(max(from_ports + from_lines, 0 if is_whole else SPARE_SLOTS), MOST_EXTRA_SLOTS)


def _log() -> Log:
    hints = {
        scoring.INVESTMENT: _("ports that you ticked"),
        scoring.BONUS: _("all points from lines"),
        scoring.GOODS_LINE: _("each track’s top milestone"),
        scoring.POINTS: _("the rest, on their track"),
    }
    tops = [most for most, _ in scoring.TITLES]
    ranges = [f"{least + 1}–{most}" for least, most in zip([-1, *tops], tops, strict=False)]
    names = [name for _, name in scoring.TITLES]
    return Log(
        range(1, ROUNDS + 1),
        tuple(sailing.FARES.get(ports + 1, NOTHING) for ports in range(sailing.LONGEST_ROUTE)),
        ROUNDS_A_DECK,
        tuple((field.label, hints[field]) for field in scoring.FIELDS),
        (*zip(ranges, names, strict=True), (f"{tops[-1] + 1}+", scoring.HIGHEST_TITLE)),
    )


def _legend() -> tuple[Picture, ...]:
    return tuple(picture(Effect(special=special)) for special in SPECIAL_WORDS)
