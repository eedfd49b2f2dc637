"""A captain's sheet: devices, journeys, the hire table, and a log of turns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from assistant.engine import house_notice
from assistant.engine.i18n import _, ngettext
from assistant.engine.paper import Box, EntryBox, Masthead, Pages, PrintOrder, masthead
from assistant.engine.paper.text_metrics import fitted
from assistant.games.saturn.edition import DiceEvent, Edition, read_edition
from assistant.games.saturn.pieces import COLOURS, Colour, Device
from assistant.games.saturn.prints.player_aid import COLOUR
from assistant.games.saturn.rules.discard import CREW_LIMIT
from assistant.games.saturn.rules.scoring import FIELDS
from assistant.games.saturn.rules.spend import nth_price
from assistant.games.saturn.rules.state import Captain, Race, Ring, Step

TEMPLATE = "saturn/print/sheet.html"
DEVICE_BOXES = 6
ROCKET_BOXES = 8
ABOVE_LOG, LOG_GAP, LOG_ROW = 129, 4, 7  # In millimetres.
FEWEST_TURNS = 2
RESULT_GAP = 2


@dataclass(frozen=True)
class Journey:
    name: str
    tokens: range  # Empty where the edition does not say.
    fare: tuple[str, ...] = ()  # The icons of those that have been drawn.

    @property
    def icons(self) -> list[str]:
        return [self.fare[token] if token < len(self.fare) else "" for token in self.tokens]


@dataclass(frozen=True)
class LogRow:
    turn: str
    held: Captain | None = None

    @property
    def hand(self) -> str:
        return (
            ngettext("{count} hidden card", "{count} hidden cards", self.held.hand.total) if self.held else ""
        )


@dataclass(frozen=True)
class Sheet:
    resources: tuple[tuple[str, str], ...]  # Each icon and name.
    generator_prices: tuple[int, ...]
    shield_prices: tuple[int, ...]
    journeys: tuple[Journey, ...]
    hire: tuple[tuple[int, int | None], ...]
    events: tuple[tuple[str, str], ...]
    logs: tuple[tuple[Box, range], ...]  # Side by side, with the numbers of their turns.
    masthead: Masthead
    box: Box  # Of everything between the masthead and the log.
    layout: str
    name_size: float
    rockets: range = range(ROCKET_BOXES)
    captain: Captain | None = None  # On a filled sheet.
    shows_hand: bool = False
    turns: tuple[Captain, ...] = ()  # What they held as each of their turns ended.
    result: Box | None = None  # A blank sheet's last line, for the figures that decide the race.
    seat: int = 1

    @property
    def result_cells(self) -> list[tuple[Box, str, Box]]:
        """Each figure's label with its box, and the box to write it in."""
        cells = self.result.columns(2 * len(FIELDS)) if self.result else ()
        return list(zip(cells[::2], (field.label for field in FIELDS), cells[1::2], strict=False))

    @property
    def entry_boxes(self) -> list[EntryBox]:
        cells = zip(self.result_cells, FIELDS, strict=False)
        return [EntryBox(box, self.seat, field.name) for (_, _, box), field in cells]

    @property
    def log_rows(self) -> list[tuple[Box, list[LogRow]]]:
        """A filled log ends with what is held now, after as many of the last turns as it has room for."""
        if not self.captain:
            return [(box, [LogRow(str(turn)) for turn in turns]) for box, turns in self.logs]
        entries = [LogRow(str(turn), held) for turn, held in enumerate(self.turns, 1)]
        last = iter([*entries, LogRow(_("Now"), self.captain)][-sum(len(turns) for _, turns in self.logs) :])
        return [(box, [next(last, LogRow("")) for _ in turns]) for box, turns in self.logs]

    @property
    def rows(self) -> list[tuple[str, str, list[list[str]]]]:
        """Each resource's boxes for generators and for shields. One that has been bought is empty."""
        kinds = ((Device.GENERATOR, self.generator_prices), (Device.SHIELD, self.shield_prices))
        return [
            (icon, name, [self._boxes(device, colour, listed) for device, listed in kinds])
            for colour, (icon, name) in zip(COLOURS, self.resources, strict=True)
        ]

    def _boxes(self, device: Device, colour: Colour, prices: Sequence[int]) -> list[str]:
        held = self.captain.stock.devices(device)[colour] if self.captain else 0
        boxes = ["" if n < held else str(price or "·") for n, price in enumerate(prices)]
        return [*boxes[:-1], f"×{held}"] if held > len(boxes) else boxes


def draw(order: PrintOrder) -> Pages:
    edition = read_edition(order.edition)
    tall = order.by_width(11, 9, 6)
    result = Box(0, order.page.height - tall, order.page.width, tall)
    sheets = (
        replace(_sheet(order, edition, name, tall + RESULT_GAP), result=result, seat=seat)
        for seat, name in enumerate(order.names or ("",), 1)
    )
    return Pages.of(TEMPLATE, sheets, house_notice(order.edition))


def filled(race: Race, seats: Sequence[int], order: PrintOrder) -> Pages:
    sheets = (_filled(race, race.captain(seat), order) for seat in seats)
    return Pages.of(TEMPLATE, sheets, house_notice(order.edition))


def _sheet(order: PrintOrder, edition: Edition, name: str, foot: float = 0) -> Sheet:
    """A smaller page leaves out the rules and the dice events."""
    top = masthead(order, "saturn", _("Captain's Log"), COLOUR, who=_("Captain"), name=name)
    box = Box(0, top.height + 1, order.page.width, order.by_width(ABOVE_LOG, 76, 53))
    room = order.by_width(30, 20, 15)
    return Sheet(
        resources=tuple((edition.icon(colour), edition.name(colour)) for colour in COLOURS),
        generator_prices=tuple(nth_price(Device.GENERATOR, held) for held in range(DEVICE_BOXES)),
        shield_prices=tuple(nth_price(Device.SHIELD, held) for held in range(DEVICE_BOXES)),
        journeys=_journeys(edition),
        hire=tuple((crew, edition.hired_by(crew)) for crew in range(1, CREW_LIMIT + 1)),
        events=tuple((each.words, edition.rolls_in_words(each)) for each in DiceEvent),
        logs=_logs(order, box.bottom, foot),
        masthead=top,
        box=box,
        layout=order.by_width("full", "half", "quarter"),
        name_size=min(fitted(edition.name(colour), room, order.by_width(3, 2.7, 2.4)) for colour in COLOURS),
    )


def _filled(race: Race, captain: Captain, order: PrintOrder) -> Sheet:
    """A hand stays hidden until the race is over. Prices that depend on all colours are left out."""
    blank, variants = _sheet(order, race.edition, captain.name), race.variants

    def prices(device: Device) -> tuple[int, ...]:
        each = (nth_price(device, held, primes=variants.prime_prices) for held in range(DEVICE_BOXES))
        return (0,) * DEVICE_BOXES if variants.price_by_total else tuple(each)

    fares = (race.edition.fare(race.tokens, journey).one_by_one for journey in range(len(blank.journeys)))
    return replace(
        blank,
        generator_prices=prices(Device.GENERATOR),
        shield_prices=prices(Device.SHIELD),
        journeys=tuple(
            replace(journey, fare=tuple(map(race.edition.icon, fare)))
            for journey, fare in zip(blank.journeys, fares, strict=True)
        ),
        captain=captain,
        shows_hand=variants.open_hands or race.step is Step.OVER,
        turns=tuple(
            after.captain(captain.seat)
            for before, after in pairwise((*order.past, race))
            if before.turns.seat == captain.seat and after.turns.number > before.turns.number
        ),
    )


def _journeys(edition: Edition) -> tuple[Journey, ...]:
    lengths = edition.journeys or (0, 0, 0)
    return tuple(Journey(Ring(ring).words, range(length)) for ring, length in enumerate(lengths, 1))


def _logs(order: PrintOrder, top: float, foot: float) -> tuple[tuple[Box, range], ...]:
    across, row = order.by_width(2, 2, 1), order.by_width(LOG_ROW, 6, 5)
    order.check_room(_("This sheet"), order.page.width, top + (FEWEST_TURNS + 1) * row + 1 + foot)
    area = Box(0, top, order.page.width, order.page.height - top - foot)
    rows = int((area.height - 1) // row) - 1
    boxes = area.grid(across, 1, LOG_GAP)
    return tuple((box, range(side * rows + 1, (side + 1) * rows + 1)) for side, box in enumerate(boxes))
