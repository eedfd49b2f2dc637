"""A captain's sheet, for keeping on paper the figures that the phone keeps."""

from dataclasses import dataclass

from assistant.engine.editions import house_notice
from assistant.engine.printables import SHEET, Box, Drawing, Order, Pages, Printable
from assistant.games.saturn.edition import DiceEvent, Edition, read_edition, roll_words
from assistant.games.saturn.rules.discard import CREW_LIMIT
from assistant.games.saturn.rules.prices import nth_price
from assistant.games.saturn.rules.state import Ring
from assistant.games.saturn.stock import COLOURS, Device

DEVICE_BOXES = 6
ROCKET_BOXES = 8
LOG_TOP, LOG_GAP, LOG_HEADING, LOG_ROW = 141, 4, 7, 7  # In millimetres.


@dataclass(frozen=True)
class Journey:
    name: str
    tokens: range  # Empty where the edition does not say.


@dataclass(frozen=True)
class Sheet:
    resources: tuple[tuple[str, str], ...]  # Each icon and name.
    generator_prices: tuple[int, ...]
    shield_prices: tuple[int, ...]
    journeys: tuple[Journey, ...]
    hire: tuple[tuple[int, int | None], ...]
    events: tuple[tuple[str, str], ...]
    logs: tuple[tuple[Box, range], ...]  # Side by side, with the numbers of their turns.
    rockets: range = range(ROCKET_BOXES)


def draw(order: Order) -> Pages:
    edition = read_edition(order.edition)
    sheet = Sheet(
        resources=tuple((edition.icon(colour), edition.name(colour)) for colour in COLOURS),
        generator_prices=tuple(nth_price(Device.GENERATOR, held) for held in range(DEVICE_BOXES)),
        shield_prices=tuple(nth_price(Device.SHIELD, held) for held in range(DEVICE_BOXES)),
        journeys=_journeys(edition),
        hire=tuple((crew, edition.hired_by(crew)) for crew in range(1, CREW_LIMIT + 1)),
        events=tuple((each.words, ", ".join(map(roll_words, edition.rolls_for(each)))) for each in DiceEvent),
        logs=_logs(order),
    )
    return Pages((Drawing("saturn/print/sheet.html", sheet),), house_notice(order.edition))


def _journeys(edition: Edition) -> tuple[Journey, ...]:
    lengths = edition.journeys or (0, 0, 0)
    return tuple(Journey(Ring(ring).words, range(length)) for ring, length in enumerate(lengths, 1))


def _logs(order: Order) -> tuple[tuple[Box, range], ...]:
    width, height = (order.page.width - LOG_GAP) / 2, order.page.height - LOG_TOP
    rows = int((height - LOG_HEADING - 1) // LOG_ROW)
    return tuple(
        (Box(side * (width + LOG_GAP), LOG_TOP, width, height), range(side * rows + 1, (side + 1) * rows + 1))
        for side in range(2)
    )


PRINTS = (Printable(SHEET, "Captain's sheet", "One for each captain, with prices and a log of turns.", draw),)
