"""Marks, which show an amount as a figure and an icon, and the keys that show a colour."""

from dataclasses import dataclass

from assistant.engine.i18n import _, lowercase
from assistant.engine.paper import Drawing
from assistant.engine.ui import Key
from assistant.games.saturn.edition import Edition
from assistant.games.saturn.pieces import Cards, Colour, Device, Stock

CREW, HAND, ROCKET = "astronaut", "cargo", "rocket"
DEVICE_ICONS = {Device.GENERATOR: "generator", Device.SHIELD: "deflector"}


@dataclass(frozen=True)
class Mark:
    icon: str
    figure: str = ""
    words: str = ""  # For screen readers, where nothing around the mark says it.


Marks = tuple[Mark, ...]


def drawn(*marks: Mark) -> Drawing | None:
    """The marks as a key's picture."""
    return Drawing("saturn/marks.html", marks) if marks else None


def of_cards(edition: Edition, cards: Cards) -> Marks:
    return tuple(Mark(edition.icon(colour), str(count), edition.name(colour)) for colour, count in cards)


def of_stock(edition: Edition, stock: Stock) -> Marks:
    marks = [
        *of_cards(edition, stock.cards),
        *([Mark(CREW, str(stock.crew), _("crew"))] if stock.crew else []),
    ]
    for device in Device:
        if held := stock.devices(device):
            marks += [
                Mark(DEVICE_ICONS[device], words=lowercase(device.plural) + ":"),
                *of_cards(edition, held),
            ]
    return tuple(marks)


def colour_key(edition: Edition, prefix: str, colour: Colour) -> Key:
    picture = drawn(Mark(edition.icon(colour)))
    return Key(f"{prefix}-{colour}", picture=picture, note=edition.name(colour), style="tall")
