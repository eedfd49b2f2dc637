"""Port cards, and a player's holdings: their goods and income slots."""

from dataclasses import dataclass

from assistant.engine.i18n import _, pgettext
from assistant.games.voyage.edition import Port
from assistant.games.voyage.pieces import GOOD_NAMES, GOODS
from assistant.games.voyage.rules.state import Sheet, Voyage
from assistant.games.voyage.screen.glyphs import Picture, piece_figure, piece_picture


@dataclass(frozen=True)
class Card:
    letter: str
    points: str
    values: tuple[tuple[str, Picture], ...]
    note: str = ""


def card(voyage: Voyage, letter: str, note: str = "") -> Card:
    return face(letter, voyage.port(letter), note)


def face(letter: str, port: Port, note: str = "") -> Card:
    pictures = [piece_picture(port, piece) for piece in ("instant", "income", "cost", "effect")]
    values = tuple(zip((pgettext("income", "Now"), _("Visit"), _("Cost"), _("Slot")), pictures, strict=True))
    return Card(letter, piece_figure(port, "points"), values, note)


@dataclass(frozen=True)
class Stock:
    good: str
    held: int
    circled: int
    length: int | None

    @property
    def name(self) -> str:
        return GOOD_NAMES[self.good]


def stocks(voyage: Voyage, sheet: Sheet) -> tuple[Stock, ...]:
    held, tracks = sheet.held, voyage.side.tracks
    lengths = {good: None if track.needs("length") else track.length for good, track in tracks.items()}
    return tuple(Stock(good, held[good], sheet.circled[good], lengths[good]) for good in GOODS)


@dataclass(frozen=True)
class Slot:
    letter: str
    effect: Picture


@dataclass(frozen=True)
class Holdings:
    stocks: tuple[Stock, ...]
    slots: tuple[Slot | None, ...]


def holdings(voyage: Voyage, sheet: Sheet) -> Holdings:
    slots = [Slot(letter, piece_picture(voyage.port(letter), "effect")) for letter in sheet.slots]
    return Holdings(stocks(voyage, sheet), (*slots, *[None] * (sheet.slot_count - len(slots))))
