"""What is always in sight under the map: goods held, and the income slots."""

from dataclasses import dataclass

from assistant.games.voyage.glyphs import Picture, picture
from assistant.games.voyage.goods import GOODS
from assistant.games.voyage.rules.state import Sheet, Voyage


@dataclass(frozen=True)
class Stock:
    good: str
    held: int
    circled: int
    length: int


@dataclass(frozen=True)
class Slot:
    letter: str
    effect: Picture


@dataclass(frozen=True)
class Holdings:
    stocks: tuple[Stock, ...]
    slots: tuple[Slot | None, ...]


def holdings(voyage: Voyage, sheet: Sheet) -> Holdings:
    held, tracks = sheet.held, voyage.side.tracks
    slots = [Slot(letter, picture(voyage.port(letter).effect)) for letter in sheet.slots]
    return Holdings(
        tuple(Stock(good, held[good], sheet.circled[good], tracks[good].length) for good in GOODS),
        (*slots, *[None] * (sheet.slot_count - len(slots))),
    )
