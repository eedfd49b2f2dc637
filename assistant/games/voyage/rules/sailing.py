"""Planning a route and sailing it (V9 to V11)."""

from dataclasses import dataclass, replace

from assistant.engine import Refusal
from assistant.engine.i18n import _
from assistant.games.voyage.pieces import NOTHING, Bundle, Effect, Special
from assistant.games.voyage.rules import chart, offers, tracks
from assistant.games.voyage.rules.state import Offer, Phase, Sheet, Source, Voyage
from assistant.games.voyage.rules.turn import SheetMove

LONGEST_ROUTE = 5
FARES = {4: Bundle(petan=1), 5: Bundle(petan=3)}
IDLE_PORT_INCOME = Effect(Bundle(any=1))


def fare(voyage: Voyage, sheet: Sheet, ports: int) -> Bundle:
    """V10, V17: the total cost of a route with that many ports."""
    return NOTHING if voyage.enjoys(sheet, Special.FREE_ROUTE) else FARES.get(ports, NOTHING)


def income(voyage: Voyage, sheet: Sheet, letter: str) -> Effect:
    """V17: what the port pays this player."""
    port = voyage.port(letter)
    is_idle = not port.income and not port.needs("income")
    return IDLE_PORT_INCOME if is_idle and voyage.enjoys(sheet, Special.IDLE_PORTS_PAY) else port.income


def port_income(voyage: Voyage, sheet: Sheet, letter: str, ask: bool) -> Offer:
    return Offer(Source.PORT, letter, income(voyage, sheet, letter), ask, voyage.port(letter).needs("income"))


@dataclass(frozen=True)
class Visit(SheetMove):
    """Adds a port to the route being planned."""

    type = "visit"
    phase = Phase.ROUTE
    label_template = _("Add {port} to the route")
    port: str

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        here, ports = sheet.route[-1], len(sheet.route) + 1
        if not sheet.has(self.port):
            raise Refusal(
                "not_on_sheet", _("{port} is not on {name}'s map.", port=self.port, name=sheet.name), "V9"
            )
        if self.port in sheet.route:
            raise Refusal("already_visited", _("{port} is already on this route.", port=self.port), "V9")
        if self.port not in chart.ports_beside(voyage.side, sheet, here):
            raise Refusal(
                "not_adjacent",
                _("{port} does not share an edge with {here}, where the ship is.", port=self.port, here=here),
                "V9",
            )
        if ports > LONGEST_ROUTE:
            raise Refusal(
                "route_too_long",
                _("A route has at most {longest_route} ports.", longest_route=LONGEST_ROUTE),
                "V10",
            )
        tracks.check_affords(
            sheet, fare(voyage, sheet, ports), _("A route of {ports} ports", ports=ports), "V10"
        )

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return replace(sheet, route=(*sheet.route, self.port))


@dataclass(frozen=True)
class Plan(SheetMove):
    """A whole route at once, in place of the one being planned."""

    type = "plan"
    phase = Phase.ROUTE
    route: tuple[str, ...]

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        if self.route[:1] != sheet.route[:1]:
            raise Refusal(
                "wrong_start",
                _("The route starts at {first}, where the ship is.", first=sheet.route[0]),
                "V9",
            )
        for stop, port in enumerate(self.route[1:], 1):
            Visit(port).check_sheet(voyage, replace(sheet, route=self.route[:stop]))

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return replace(sheet, route=self.route)

    def label(self) -> str:
        return _("Plan {items}", items=" › ".join(self.route))


@dataclass(frozen=True)
class Sail(SheetMove):
    """Pays for the route and trades along it. With `ask`, even plain gains wait to be taken or declined."""

    type = "sail"
    phase = Phase.ROUTE
    ask: bool = False

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        ports = len(sheet.route)
        tracks.check_affords(
            sheet, fare(voyage, sheet, ports), _("A route of {ports} ports", ports=ports), "V10"
        )

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        effects = {letter: voyage.port(letter).effect for letter in sheet.working}
        slots = [
            Offer(Source.SLOT, letter, effect, self.ask) for letter, effect in effects.items() if effect.gain
        ]
        ports = [port_income(voyage, sheet, letter, self.ask) for letter in sheet.route]
        sheet = tracks.spend(sheet, fare(voyage, sheet, len(sheet.route)))
        earlier = (*sheet.sailed, *[()] * voyage.round)[: max(0, voyage.round - 1)]
        return replace(offers.add(sheet, slots + ports), phase=Phase.INVEST, sailed=(*earlier, sheet.route))

    def log_line(self, sheet: Sheet, completed: str) -> str:
        if len(sheet.route) > 1:
            return _("{name} sailed {items}", name=sheet.name, items=" › ".join(sheet.route))
        return _("{name} stayed at {first}", name=sheet.name, first=sheet.route[0])

    def label(self) -> str:
        return _("Sail, deciding on each income") if self.ask else _("Sail")
