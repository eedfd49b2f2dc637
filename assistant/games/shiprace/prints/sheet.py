"""The race sheet: a small track, and a column for each ship with its cards and its moves."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from assistant.engine import house_notice, paper
from assistant.engine.i18n import _
from assistant.engine.paper import (
    Box,
    Element,
    Entry,
    EntryBox,
    Icon,
    Pages,
    PlayerTable,
    PrintOrder,
    Shape,
    TextBlock,
)
from assistant.games.shiprace.edition import FLEETS, Edition, read_edition
from assistant.games.shiprace.pieces import SAVE_FOR, AttackCard, Card, ProofCard, SaveCard
from assistant.games.shiprace.prints.player_aid import COLOUR
from assistant.games.shiprace.prints.track import Track
from assistant.games.shiprace.rules.scoring import PLACE
from assistant.games.shiprace.rules.state import Race, Ship
from assistant.games.shiprace.screen.cards import NEW_TIDE, PICTURES, Picture
from assistant.games.shiprace.screen.track_shape import lay_out

TEMPLATE = "shiprace/print/sheet.html"
# In millimetres
TRACK, KEY, REMINDERS_HEIGHT, GAP = 72, 6, 27, 2
LABELS, ROW, TURN_ROW = 22, 8, 6.4
BERTH = 15
SMALLEST_STONE, SMALLEST_PICTURE, LARGEST_PICTURE = 4.2, 3, 6.4

USUAL_SHIPS = 6
FEWEST_TURNS = 2
WIND = PICTURES[SaveCard.WIND]
TROUBLES = (*SAVE_FOR, AttackCard.SEASICK)
REMINDERS = {
    AttackCard.STOP_WIND: _("No sailing until Wind or Eternal Wind."),
    AttackCard.PIRATES: _("No sailing until Pirates Gone or Pirates Proof."),
    AttackCard.TYPHOON: _("Only 1s, until Typhoon Gone or Typhoon Proof."),
    AttackCard.BROKEN_MAST: _("Back to the last log float, or else the dock."),
    AttackCard.SHARK: _("Back 3 spaces."),
    AttackCard.SEASICK: _("Miss the next turn."),
}


@dataclass(frozen=True)
class RaceSheet:
    masthead: paper.Masthead
    edition: Edition
    track_box: Box
    track: Track | None
    key_box: Box
    rows: Sequence[Element]
    reminders_box: Box
    entry_boxes: Sequence[EntryBox]
    reminders: tuple[tuple[Picture, str], ...] = tuple((PICTURES[card], it) for card, it in REMINDERS.items())


def draw(order: PrintOrder) -> Pages:
    edition = read_edition(order.edition)
    usual = min(edition.ships or USUAL_SHIPS, order.by_width(FLEETS[-1], USUAL_SHIPS, 4))
    groups = paper.numbered_columns(order.names, usual, FLEETS[-1])
    sheets = (_sheet(order, edition, names, None, first) for first, names in groups)
    return Pages.of(TEMPLATE, sheets, house_notice(order.edition))


def filled(race: Race, order: PrintOrder) -> Pages:
    names = [f"{ship.seat}\N{NO-BREAK SPACE}{ship.name}" for ship in race.ships]
    return Pages.of(TEMPLATE, [_sheet(order, race.edition, names, race)], house_notice(order.edition))


def _sheet(
    order: PrintOrder, edition: Edition, names: Sequence[str], race: Race | None, first_seat: int = 1
) -> RaceSheet:
    """A smaller page leaves out the rules, and the track too unless its numbers can be read."""
    width, note = order.page.width, "" if race else _("Circle what is played. Rub out what ends.")
    top = paper.masthead(order, "shiprace", _("ShipRace"), COLOUR, note=note)
    foot = order.by_width(REMINDERS_HEIGHT, 0, 0)
    room = Box(0, top.height, width, order.by_width(TRACK, 52, 0))
    track = _track(order, edition, room, race) if edition.spaces and room.height else None
    has_track = bool(foot or track)
    track_box = Box(0, top.height, width, room.height * has_track)
    key_box = Box(0, track_box.bottom, width, KEY * has_track)
    reminders_box = Box(0, order.page.height - foot, width, foot)
    below = key_box.bottom + GAP * has_track
    table_box = Box(0, below, width, reminders_box.top - GAP * bool(foot) - below)
    table = PlayerTable(table_box, order.by_width(LABELS, 17, 13), names, first_seat)
    _add_rows(order, table, race)
    return RaceSheet(top, edition, track_box, track, key_box, table.rows, reminders_box, table.entry_boxes)


def _track(order: PrintOrder, edition: Edition, box: Box, race: Race | None) -> Track | None:
    """None if its numbers would be too small on a half page."""
    shape = lay_out(edition.island, box.width, box.height, GAP, BERTH * box.height / TRACK)
    side, scale = min(9, shape.stride * 0.8, shape.pitch * 0.6), box.height / TRACK
    if side < SMALLEST_STONE and order.page.width < paper.FULL_WIDTH:
        return None
    spots = [Box(x, y, 0, 0) for x, y in shape.points]
    elements: list[Element] = []
    for number, spot in enumerate(spots[1:-1], 1):
        kind = "wind" if edition.has_extra_wind(number) else "harbour" if edition.in_harbour(number) else ""
        elements.append(Shape(spot.square(side), f"stone {kind}", str(number), 2.4))
        if number in edition.known_floats:
            elements.append(Icon("sea-log", spot.moved(0, side * 0.55).square(side)))
    elements += [
        Icon("sea-anchor", spots[0].square(9 * scale)),
        Icon("sea-island", spots[-1].square(15 * scale)),
    ]
    if race:
        elements += _pennants(race, [spot.moved(0, -side / 2 - 1.3) for spot in spots])
    return Track(box, shape.lane, min(13, shape.pitch * 0.78), not order.ink_saver, elements)


def _pennants(race: Race, spots: Sequence[Box]) -> Iterator[Element]:
    """The numbers of the seats whose ships are on each space."""
    for space in {ship.space for ship in race.ships}:
        seats = " ".join(str(ship.seat) for ship in race.ships if ship.space == space)
        pennant = spots[min(space, race.edition.island)].centred(1.3 * len(seats) + 2.4, 3.4)
        yield Shape(pennant, "pennant")
        yield TextBlock(pennant, (seats,), 2.6, "bold middle pen")


def _add_rows(order: PrintOrder, table: PlayerTable, race: Race | None) -> None:
    row, turn_row = order.by_width(ROW, 6.6, 6.2), order.by_width(TURN_ROW, 5.6, 5)
    head, ships = max(row, table.names_height), race.ships if race else ()
    wind_label = _("Wind, New Tide") if table.label_width > 15 else _("Wind, Tide")
    card_rows = [
        (wind_label, (WIND, NEW_TIDE), [_played(ship) for ship in ships]),
        (_("Proofs"), _pictures(tuple(ProofCard)), [_pictures(ship.proofs) for ship in ships]),
        (_("Trouble now"), _pictures(TROUBLES), [_pictures([ship.under_attack]) for ship in ships]),
    ]
    room = table.box.height - head - row * (len(card_rows) + 2)
    order.check_room(_("This sheet"), table.box.width, order.page.height - room + FEWEST_TURNS * turn_row)
    turns, cells = int(room // turn_row), table.cells(row)

    def add(label: str, kind: str, height: float, contents: Iterable[Element]) -> None:
        box, weight = Box(0.8, 0, table.label_width - 1, height), "bold" * (kind in ("names", "place"))
        table.add_row(kind, height, (*contents, paper.fit_text(label, box, 2.5, weight)))

    add(_("Captain"), "names", head, table.name_blocks(head))
    table.read_last_row(kind=Entry.NAME)
    for label, pictures, circled in card_rows:
        drawn = (_cards(pictures, cell, held or ()) for cell, held in zip_longest(cells, circled))
        add(label, "marks", row, chain.from_iterable(drawn))
    add(_("Turns to miss"), "marks last", row, _figures(cells, [[len(ship.rests) or ""] for ship in ships]))
    moves = [_spaces(race, ship, 2 * turns) for ship in ships] if race else []
    for turn in range(turns):
        written = _figures(table.cells(room / turns), [it[2 * turn :] for it in moves], across=2)
        add("" if turn else _("Space, by move"), "turn", room / turns, written)
    add(_("Now on") if race else _("Place"), "place", row, _figures(cells, [[ship.space] for ship in ships]))
    table.read_last_row(PLACE.name)


def _cards(pictures: Sequence[Picture], cell: Box, circled: Collection[Picture]) -> Iterator[Element]:
    """Pictures to circle. In a narrow cell they take two lines."""
    count = len(pictures)
    across = count if count * SMALLEST_PICTURE <= cell.width else (count + 1) // 2
    lines = [pictures[at : at + across] for at in range(0, count, across)]
    side = min(LARGEST_PICTURE, (cell.width - 0.6) / across, cell.height / len(lines))
    for line, strip in zip(lines, cell.centred(cell.width, side * len(lines)).rows(len(lines)), strict=True):
        places = strip.centred(side * len(line), side).columns(len(line))
        for picture, place in zip(line, places, strict=True):
            box = place.inset(max(side / 16, side / 2 - 2.3))
            yield Icon(picture.icon, box)
            if picture in circled:
                yield Shape(box, "circled")


def _figures(
    cells: Sequence[Box], figures: Sequence[Sequence[int | str]], across: int = 1
) -> Iterator[Element]:
    """Each ship's figures in its cell, as many as fit `across` it."""
    for cell, written in zip(cells, figures, strict=False):
        for figure, place in zip(written, cell.columns(across), strict=False):
            yield paper.fit_text(str(figure), place, 3.2, "middle pen")


def _pictures(cards: Sequence[Card | None]) -> tuple[Picture, ...]:
    return tuple(PICTURES[card] for card in cards if card)


def _played(ship: Ship) -> tuple[Picture, ...]:
    return (WIND,) * ship.has_wind + (NEW_TIDE,) * ship.used_new_tide


def _spaces(race: Race, ship: Ship, most: int) -> list[int | str]:
    """The ship's space after each move. If there are more than `most`, the latest."""
    spaces: list[int | str] = [it.space for it in race.logbook if it.seat == ship.seat]
    return spaces if len(spaces) <= most else ["…", *spaces[1 - most :]]
