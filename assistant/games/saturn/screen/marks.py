"""Amounts as pictures: a figure and an icon."""

from dataclasses import dataclass

from assistant.games.saturn.edition import Edition
from assistant.games.saturn.stock import Cards, Device, Stock

CREW, HAND, ROCKET = "astronaut", "cargo", "rocket"
DEVICE_ICONS = {Device.GENERATOR: "generator", Device.SHIELD: "deflector"}


@dataclass(frozen=True)
class Mark:
    icon: str
    figure: str = ""
    words: str = ""  # For screen readers, where nothing around the mark says it.


Marks = tuple[Mark, ...]


def of_cards(edition: Edition, cards: Cards) -> Marks:
    return tuple(Mark(edition.icon(colour), str(count), edition.name(colour)) for colour, count in cards)


def of_stock(edition: Edition, stock: Stock) -> Marks:
    marks = [*of_cards(edition, stock.cards), *([Mark(CREW, str(stock.crew), "crew")] if stock.crew else [])]
    for device in Device:
        if held := stock.devices(device):
            marks += [Mark(DEVICE_ICONS[device], words=f"{device}s:"), *of_cards(edition, held)]
    return tuple(marks)
