"""The race on paper: the track, and a column for each ship with the figures that the phone would keep."""

from dataclasses import dataclass

from assistant.engine.editions import house_notice
from assistant.engine.printables import SHEET, Box, Drawing, Order, Pages, Printable, Size
from assistant.games.shiprace.edition import Edition, read_edition
from assistant.games.shiprace.rules.cards import SAVE_FOR, AttackCard, ProofCard
from assistant.games.shiprace.screen.pictures import PICTURES, Picture
from assistant.games.shiprace.winding import wind

HEADING, TRACK, KEY, CRIB, GAP = 11, 72, 6, 27, 2
LABELS, ROW, TURN_ROW = 22, 8, 6.4
BERTH = 15
USUAL_SHIPS = 6
CRIBS = {
    AttackCard.STOP_WIND: "No sailing until Wind or Eternal Wind.",
    AttackCard.PIRATES: "No sailing until Pirates Gone or Pirates Proof.",
    AttackCard.TYPHOON: "Only 1s, until Typhoon Gone or Typhoon Proof.",
    AttackCard.BROKEN_MAST: "Back to the last log float, or else the dock.",
    AttackCard.SHARK: "Back 3 spaces.",
    AttackCard.SEASICK: "Miss the next turn.",
}


@dataclass(frozen=True)
class Stone:
    number: int
    box: Box
    kind: str
    log: Box | None  # Where its log float lies.


@dataclass(frozen=True)
class PaperTrack:
    size: Size
    lane: str
    lane_width: float
    stones: tuple[Stone, ...]
    dock: Box
    island: Box


@dataclass(frozen=True)
class Band:
    """A row of the table. Each of its cells holds the `pictures`, to be circled."""

    label: str
    kind: str
    box: Box
    cells: tuple[Box, ...]
    pictures: tuple[Picture, ...] = ()


@dataclass(frozen=True)
class RaceSheet:
    edition: Edition
    track_box: Box
    track: PaperTrack | None
    key_box: Box
    bands: tuple[Band, ...]
    crib_box: Box
    cribs: tuple[tuple[Picture, str], ...]


def draw(order: Order) -> Pages:
    edition, width = read_edition(order.edition), order.page.width
    track_box = Box(0, HEADING, width, TRACK)
    key_box = Box(0, track_box.bottom, width, KEY)
    crib_box = Box(0, order.page.height - CRIB, width, CRIB)
    table = Box(0, key_box.bottom + GAP, width, crib_box.top - key_box.bottom - 2 * GAP)
    sheet = RaceSheet(
        edition,
        track_box,
        _track(edition, Size(width, TRACK)) if edition.spaces else None,
        key_box,
        _bands(table, edition.ships or USUAL_SHIPS),
        crib_box,
        tuple((PICTURES[card], words) for card, words in CRIBS.items()),
    )
    return Pages((Drawing("shiprace/print/sheet.html", sheet),), house_notice(order.edition))


def _track(edition: Edition, size: Size) -> PaperTrack:
    winding = wind(edition.island, size.width, size.height, GAP, BERTH)
    across = min(9, winding.stride * 0.8, winding.pitch * 0.6)
    spots = [Box(x, y, 0, 0) for x, y in winding.points]
    stones = tuple(
        Stone(
            number,
            spot.centred(across, across),
            "wind" if edition.has_extra_wind(number) else "harbour" if edition.in_harbour(number) else "",
            Box(spot.left, spot.top + across * 0.55, 0, 0).centred(across, across)
            if number in (edition.floats or ())
            else None,
        )
        for number, spot in enumerate(spots[1:-1], 1)
    )
    lane_width = min(13, winding.pitch * 0.78)
    return PaperTrack(
        size, winding.lane, lane_width, stones, spots[0].centred(9, 9), spots[-1].centred(15, 15)
    )


def _bands(table: Box, ships: int) -> tuple[Band, ...]:
    troubles = tuple(PICTURES[card] for card in (*SAVE_FOR, AttackCard.SEASICK))
    once = (Picture("sea-wind", "Wind"), Picture("sea-tide", "New Tide"))
    above = [
        ("Captain", "names", ()),
        ("Wind, New Tide", "marks", once),
        ("Proofs", "marks", tuple(PICTURES[card] for card in ProofCard)),
        ("Trouble now", "marks", troubles),
        ("Turns to miss", "marks last", ()),
    ]
    room = table.height - ROW * (len(above) + 1)
    turns = int(room // TURN_ROW)
    rows = [
        *((*row, ROW) for row in above),
        *(("" if turn else "Space, by move", "turn", (), room / turns) for turn in range(turns)),
        ("Place", "place", (), ROW),
    ]
    bands, top, width = [], table.top, (table.width - LABELS) / ships
    for label, kind, pictures, height in rows:
        cells = tuple(Box(LABELS + ship * width, 0, width, height) for ship in range(ships))
        bands.append(Band(label, kind, Box(0, top, table.width, height), cells, pictures))
        top += height
    return tuple(bands)


PRINTS = (Printable(SHEET, "Race sheet", "The track, and a column for each ship. One for the table.", draw),)
