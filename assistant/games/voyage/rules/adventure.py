"""Picking a destination, then each round's new ports (V2, V4 to V8)."""

from dataclasses import dataclass, replace

from assistant.engine import Refusal
from assistant.engine.i18n import _
from assistant.games.voyage.edition import Cell, Line
from assistant.games.voyage.pieces import Bundle, Resource
from assistant.games.voyage.rules import chart, offers, tracks
from assistant.games.voyage.rules.state import Offer, Phase, Sheet, Source, Voyage
from assistant.games.voyage.rules.turn import SheetMove

SECOND_PORT = Bundle(petan=3, any=1)
PETAN_INSTEAD = Bundle(petan=3)
RESOURCE_INSTEAD = Bundle(any=1)


@dataclass(frozen=True)
class PickDestination(SheetMove):
    type = "destination"
    phase = Phase.DESTINATION
    label_template = _("Pick destination {port}")
    port: str

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        if self.port not in voyage.turned[0]:
            raise Refusal(
                "not_turned_up", _("{port} is not one of the three destinations.", port=self.port), "V2"
            )

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        sheet = _stick(
            voyage, _take_instant_incomes(voyage, sheet, (self.port,)), self.port, voyage.side.destination
        )
        return replace(sheet, phase=Phase.ADVENTURE if voyage.round else Phase.DONE)

    def log_line(self, sheet: Sheet, completed: str) -> str:
        if completed:
            return _(
                "{name} is bound for {port} and completed {completed}",
                name=sheet.name,
                port=self.port,
                completed=completed,
            )
        return _("{name} is bound for {port}", name=sheet.name, port=self.port)


@dataclass(frozen=True)
class Pick(SheetMove):
    type = "pick"
    phase = Phase.ADVENTURE
    label_template = _("Pick {port}")
    port: str

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        _check_pickable(voyage, sheet, self.port)

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return replace(sheet, picked=(self.port,), phase=Phase.PLACE)


@dataclass(frozen=True)
class TakeInstead(SheetMove):
    """One resource, or with none named, three petan."""

    type = "take_instead"
    phase = Phase.ADVENTURE
    log_template = _("{sheet.name} took no port")
    resource: Resource | None = None

    @property
    def goods(self) -> Bundle:
        return RESOURCE_INSTEAD.named((self.resource,)) if self.resource else PETAN_INSTEAD

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return replace(tracks.gain(voyage.side, sheet, self.goods), phase=Phase.ROUTE)

    def label(self) -> str:
        return _("Take {goods} instead", goods=self.goods)


@dataclass(frozen=True)
class PickSecond(SheetMove):
    type = "second_port"
    phase = Phase.PLACE
    log_template = _("{sheet.name} bought {port} as a second port")
    port: str
    pay: Resource

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        if len(sheet.picked) > 1:
            raise Refusal("two_ports_at_most", _("A second port can be bought only once a round."), "V5")
        if self.port in sheet.picked:
            raise Refusal(
                "same_port",
                _("{port} is already picked. The second port must be another.", port=self.port),
                "V5",
            )
        _check_pickable(voyage, sheet, self.port)
        tracks.check_affords(sheet, SECOND_PORT.named((self.pay,)), _("A second port"), "V5")

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return replace(tracks.spend(sheet, SECOND_PORT.named((self.pay,))), picked=(*sheet.picked, self.port))

    def label(self) -> str:
        return _("Also pick {port}, for {named}", port=self.port, named=SECOND_PORT.named((self.pay,)))


@dataclass(frozen=True)
class Place(SheetMove):
    """Places the next of the picked ports on the map."""

    type = "place"
    phase = Phase.PLACE
    label_template = _("Place {port} on {cell}")
    port: str
    cell: Cell

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        if self.port != sheet.unplaced[0]:
            raise Refusal("not_picked", _("The port to place now is {first}.", first=sheet.unplaced[0]), "V7")
        if self.cell not in voyage.side.cells:
            raise Refusal("off_the_map", _("The map has no cell {cell}.", cell=self.cell), "V7")
        if self.cell in sheet.ports:
            raise Refusal(
                "cell_taken", _("{ports} is already on that cell.", ports=sheet.ports[self.cell]), "V7"
            )
        if self.cell not in chart.open_cells(voyage.side, sheet):
            raise Refusal(
                "not_connected", _("A new port must share an edge with a port that is connected to A."), "V7"
            )

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        if sheet.unplaced == sheet.picked:  # V5: nothing arrives while a second port can still be bought.
            sheet = _take_instant_incomes(voyage, sheet, sheet.picked)
        sheet = _stick(voyage, sheet, self.port, self.cell)
        return sheet if sheet.unplaced else replace(sheet, phase=Phase.ROUTE)

    def log_line(self, sheet: Sheet, completed: str) -> str:
        if completed:
            return _(
                "{name} placed {port} and completed {completed}",
                name=sheet.name,
                port=self.port,
                completed=completed,
            )
        return _("{name} placed {port}", name=sheet.name, port=self.port)


def _check_pickable(voyage: Voyage, sheet: Sheet, letter: str) -> None:
    if letter not in voyage.cards:
        raise Refusal("not_turned_up", _("{letter} is not one of this round's cards.", letter=letter), "V4")
    if sheet.has(letter):
        raise Refusal(
            "already_on_sheet",
            _("{letter} is already on {name}'s map.", letter=letter, name=sheet.name),
            "V4",
        )
    if len(chart.empty_cells(voyage.side, sheet)) <= len(sheet.picked):
        raise Refusal("map_full", _("{name}'s map has no room for another port.", name=sheet.name), "V4")


def _take_instant_incomes(voyage: Voyage, sheet: Sheet, letters: tuple[str, ...]) -> Sheet:
    """V6: the one-off income printed on each card."""
    return offers.add(sheet, (instant_income(voyage, letter) for letter in letters))


def instant_income(voyage: Voyage, letter: str) -> Offer:
    port = voyage.port(letter)
    return Offer(Source.CARD, letter, port.instant, needs=port.needs("instant"))


def discovery(line: Line) -> Offer:
    return Offer(Source.LINE, line.name, line.discovery, needs=line.needs("discovery"))


def _stick(voyage: Voyage, sheet: Sheet, letter: str, cell: Cell) -> Sheet:
    """V8: each line that the sticker completes pays its discovery bonus, once."""
    sheet = replace(sheet, ports={**sheet.ports, cell: letter})
    completed = {
        index: line
        for index, line in enumerate(voyage.side.lines)
        if index not in sheet.discovered and not chart.gaps(line, sheet)
    }
    sheet = offers.add(sheet, map(discovery, completed.values()))
    return replace(sheet, discovered=(*sheet.discovered, *completed))
