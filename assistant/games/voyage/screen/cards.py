"""A port card."""

from dataclasses import dataclass

from assistant.engine.boards import Tap
from assistant.games.voyage.edition import Port
from assistant.games.voyage.glyphs import Picture, picture
from assistant.games.voyage.rules.state import Voyage


@dataclass(frozen=True)
class Card:
    letter: str
    points: int
    values: tuple[tuple[str, Picture], ...]
    tap: Tap | None = None
    note: str = ""


def card(voyage: Voyage, letter: str, tap: Tap | None = None, note: str = "") -> Card:
    return face(letter, voyage.port(letter), tap, note)


def face(letter: str, port: Port, tap: Tap | None = None, note: str = "") -> Card:
    pictures = picture(port.instant), picture(port.income), picture(port.cost), picture(port.effect)
    return Card(
        letter, port.points, tuple(zip(("Now", "Visit", "Cost", "Slot"), pictures, strict=True)), tap, note
    )


def investment_card(voyage: Voyage, letter: str, tap: Tap) -> Card:
    whole = card(voyage, letter)
    return Card(letter, whole.points, whole.values[2:], tap)
