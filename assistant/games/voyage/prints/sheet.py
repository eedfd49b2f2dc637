"""The blank player sheet. Its parts follow one another down the page, and onto another if they must."""

from dataclasses import dataclass

from assistant.engine.printables import Box, Drawing, Order, Pages
from assistant.games.voyage.edition import BASE, Edition, Side, read_edition
from assistant.games.voyage.glyphs import Picture, picture
from assistant.games.voyage.goods import NOTHING, SPECIAL_WORDS, Bundle, Effect, Special
from assistant.games.voyage.prints import chart, tracks
from assistant.games.voyage.prints.measures import (
    GUTTER,
    HEADING,
    PLAY,
    ROW_NAMES,
    Section,
    notice,
    sticker_side,
)
from assistant.games.voyage.rules import adventure, sailing, scoring
from assistant.games.voyage.rules.cards import ROUNDS_A_DECK
from assistant.games.voyage.rules.state import ROUNDS, STARTING_SLOTS, UNKNOWN_PORT

MASTHEAD = 11
CLOSEST, FURTHEST = 2, 7  # Between sections.
SLOT_GAP = 1.2
MOST_EXTRA_SLOTS = 5
SPARE_SLOTS = 2  # Where a value that is not known may give one.
LOG, LEGEND = 57, 17.5


@dataclass(frozen=True)
class Log:
    """The routes, the final score and a summary of the round."""

    rounds: range
    fares: tuple[Bundle, ...]
    shuffle_after: int
    fields: tuple[tuple[str, str], ...]
    titles: tuple[tuple[str, str], ...]
    second_port: Bundle = adventure.SECOND_PORT
    instead: tuple[Bundle, ...] = (adventure.PETAN_INSTEAD, adventure.RESOURCE_INSTEAD)


@dataclass(frozen=True)
class Page:
    side: str
    sections: tuple[tuple[Box, Section], ...]
    slots: tuple[Box, ...]
    open_slots: int = STARTING_SLOTS

    @property
    def slots_heading(self) -> Box:
        first = self.slots[0]
        return Box(first.left, self.sections[0][0].top, first.width, HEADING + ROW_NAMES)


def draw(side_name: str, order: Order) -> Pages:
    edition = read_edition(order.edition)
    side, cell = edition.sides[side_name], sticker_side(edition, order) + PLAY
    narrow = order.page.width - cell - GUTTER
    slots = STARTING_SLOTS + _extra_slots(edition, side)
    slots_height = HEADING + ROW_NAMES + slots * (cell + SLOT_GAP) - SLOT_GAP
    sections = [
        *chart.sections(side, cell, narrow),
        tracks.section(side, narrow),
        Section("voyage/print/log.html", _log(), LOG, narrow=False),
        Section("voyage/print/legend.html", _legend(), LEGEND, narrow=False),
    ]
    pages: list[Page] = []
    while sections:
        beside = 0 if pages else slots_height
        tops = _spread(sections, beside, order.page.height)
        placed = tuple(
            (Box(0, top, narrow if section.narrow else order.page.width, section.height), section)
            for top, section in zip(tops, sections, strict=False)
        )
        first_slot = tops[0] + HEADING + ROW_NAMES
        boxes = [Box(narrow + GUTTER, first_slot + n * (cell + SLOT_GAP), cell, cell) for n in range(slots)]
        pages.append(Page(side_name, placed, () if pages else tuple(boxes)))
        sections = sections[len(tops) :]
    return Pages(tuple(Drawing("voyage/print/sheet.html", page) for page in pages), notice(edition))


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
    """As many as one player could gain, up to what the page holds."""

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
        scoring.INVESTMENT: "ports that you ticked",
        scoring.BONUS: "all points from lines",
        scoring.GOODS_LINE: "each track’s top milestone",
        scoring.POINTS: "the rest, on their track",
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
