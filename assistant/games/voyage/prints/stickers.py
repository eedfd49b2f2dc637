"""A port as a sticker for the map, as a sticker for an income slot, and as a card."""

from dataclasses import dataclass, replace

from assistant.engine.i18n import _
from assistant.engine.paper import SMALLEST_TYPE, Box, Drawing, Element, Icon, Labels, PrintOrder, Shape, Size
from assistant.engine.paper.elements import PEN
from assistant.engine.paper.tokens import DRIFT
from assistant.games.voyage.edition import BASE, DESTINATIONS, Port, read_edition
from assistant.games.voyage.pieces import Bundle, Effect
from assistant.games.voyage.prints.marks import key_icon, note, stars, strip
from assistant.games.voyage.prints.measures import notice, sticker_side

CARD = Size(38, 50)
LONGEST_CAPTION = 36  # Three lines on the smallest sticker.


@dataclass(frozen=True)
class Face:
    """One sticker or card."""

    kind: str
    frame: Box
    marks: tuple[Element, ...]


@dataclass(frozen=True)
class Value:
    """One of a port's four values. `shown` is None if the port has not been entered."""

    name: str
    icon: str
    caption: str
    shown: Effect | Bundle | None


def draw(order: PrintOrder) -> Labels:
    edition = read_edition(order.edition)
    side = sticker_side(edition, order)
    frame, letters = Box(0, 0, side, side).inset(DRIFT), (BASE, *edition.deck, *edition.destinations)
    faces = [
        face(letter, edition.ports.get(letter), frame)
        for face in (_port_sticker, _effect_sticker)
        for letter in letters
    ]
    advice = _("Ports go on the map, and their effects in the income slots. Glue them, or lay them on.")
    return Labels(_drawings(faces), Size(side, side), notice(edition), advice)


def cards(order: PrintOrder) -> Labels:
    edition = read_edition(order.edition)
    frame = Box(0, 0, CARD.width, CARD.height).inset(2)
    faces = [
        _card(letter, edition.ports.get(letter), frame) for letter in edition.deck + edition.destinations
    ]
    advice = _("Keep the destinations apart from the deck. On thin paper, draw the cards from a bag.")
    return Labels(_drawings(faces), CARD, notice(edition), advice, sticky=False)


def on_map(letter: str, port: Port | None, side: float, *, is_invested: bool, has_ship: bool) -> Face:
    """The port's sticker, as its player has marked it."""
    face = _port_sticker(letter, port, Box(0, 0, side, side).inset(DRIFT))
    ring = next(mark.box for mark in face.marks if isinstance(mark, Shape) and mark.kind == "ring")
    berth = Box(face.frame.left + face.frame.width * 0.28, ring.top, side * 0.2, ring.height)
    tick = [Icon("check", ring.inset(-0.5), PEN)] if is_invested else []
    ship = [Icon("ship", berth.square(berth.width), PEN)] if has_ship else []
    return replace(face, marks=(*face.marks, *tick, *ship))


def in_slot(letter: str, port: Port | None, side: float) -> Face:
    return _effect_sticker(letter, port, Box(0, 0, side, side).inset(DRIFT))


def _drawings(faces: list[Face]) -> tuple[Drawing, ...]:
    return tuple(Drawing("voyage/print/face.html", face) for face in faces)


def _kind(letter: str) -> str:
    return "base" if letter == BASE else "destination" if letter in DESTINATIONS else "port"


KIND_NAMES = {"base": _("Base"), "destination": _("Destination"), "port": _("Port")}


def _values(port: Port | None) -> tuple[Value, ...]:
    return (
        Value("instant income", "instant", _("At once"), port.instant if port else None),
        Value("income", "anchor", _("Each visit"), port.income if port else None),
        Value("cost", "flag", _("To invest"), port.cost if port else None),
        Value("effect", "repeat", _("Then each round"), port.effect if port else None),
    )


def _port_sticker(letter: str, port: Port | None, frame: Box) -> Face:
    unit = frame.width / 100
    band = Box(frame.left, frame.top, frame.width, 24 * unit)
    ring = Box(band.right - 20 * unit, band.top, 20 * unit, band.height).square(13 * unit)
    score = Box(band.left, band.top + 3 * unit, 78 * unit, 18 * unit)
    marks: list[Element] = [
        Shape(band, "band"),
        Shape(Box(frame.left, frame.top + 62 * unit, frame.width, 38 * unit), "stake"),
        Shape(Box(band.left + 5 * unit, band.top, 30 * unit, band.height), "letter", letter, 22 * unit),
        *stars(port.points if port else None, score, align=1),
        Shape(ring, "ring"),
    ]
    rows = ((26, 14), (42, 18), (65, 15), (82, 15))  # The income is read most often, so it is the largest.
    for value, (top, height) in zip(_values(port), rows, strict=True):
        key = Box(frame.left + 3 * unit, frame.top + top * unit, 12 * unit, height * unit)
        row = Box(frame.left + 18 * unit, key.top, 79 * unit, key.height)
        marks.append(key_icon(value.icon, key.square(key.width)))
        marks += strip(value.shown, row, f"Port {letter}'s {value.name}", align=0.5)
    return Face(_kind(letter), frame, tuple(marks))


def _effect_sticker(letter: str, port: Port | None, frame: Box) -> Face:
    unit, words = frame.width / 100, str(port.effect) if port else ""
    marks: list[Element] = [
        Shape(Box(frame.left + 5 * unit, frame.top, 30 * unit, 24 * unit), "letter", letter, 18 * unit),
        key_icon("repeat", Box(frame.right - 18 * unit, frame.top + 6 * unit, 12 * unit, 12 * unit)),
        *strip(
            port.effect if port else None,
            Box(frame.left + 6 * unit, frame.top + 25 * unit, 88 * unit, 30 * unit),
            f"Port {letter}'s effect",
            align=0.5,
        ),
    ]
    if len(words) <= LONGEST_CAPTION:
        caption = Box(frame.left + 3 * unit, frame.top + 57.5 * unit, 94 * unit, 40 * unit)
        marks.append(Shape(caption, "caption", words, max(SMALLEST_TYPE, 10 * unit)))
    return Face("effect", frame, tuple(marks))


def _card(letter: str, port: Port | None, frame: Box) -> Face:
    left, top, width = frame.left, frame.top, frame.width
    kind = _kind(letter)
    marks: list[Element] = [
        Shape(Box(left, top, width, 11.5), "band"),
        Shape(Box(left, top + 28.5, width, 17.5), "stake"),
        Shape(Box(left + 2, top, 14, 11.5), "letter", letter, 10),
        note(Box(left + 14, top + 1, width - 16, 3), "note right", KIND_NAMES[kind]),
        *stars(port.points if port else None, Box(left + 14, top + 4.5, width - 16, 5.8), align=1),
    ]
    for index, value in enumerate(_values(port)):
        row = top + 12.1 + index * 8.4
        marks += [
            key_icon(value.icon, Box(left + 1.5, row + 3.1, 3.6, 3.6)),
            note(Box(left + 6.5, row, width - 8, 2.8), "note", value.caption),
            *strip(value.shown, Box(left + 6.5, row + 2.9, width - 8, 4.1), f"Port {letter}'s {value.name}"),
        ]
    return Face(kind, frame, tuple(marks))
