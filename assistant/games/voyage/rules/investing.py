"""Investing, and finding a slot for the sticker (V13 to V16).

The rules pay for a round's investments together. Paying one by one comes to the same, because no investment
gives anything before the next round.
"""

from dataclasses import dataclass, replace

from assistant.engine import Refusal
from assistant.engine.i18n import _, join
from assistant.games.voyage.pieces import Picks, Special
from assistant.games.voyage.rules import chart, questions, tracks
from assistant.games.voyage.rules.state import Phase, Sheet, Voyage
from assistant.games.voyage.rules.turn import SheetMove


@dataclass(frozen=True)
class Invest(SheetMove):
    type = "invest"
    phase = Phase.INVEST
    label_template = _("Invest in {port}")
    log_template = _("{sheet.name} invested in {port}")
    port: str

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        if not sheet.has(self.port):
            raise Refusal(
                "not_on_sheet", _("{port} is not on {name}'s map.", port=self.port, name=sheet.name), "V13"
            )
        if self.port in sheet.invested:
            raise Refusal(
                "already_invested",
                _("{name} has already invested in {port}.", name=sheet.name, port=self.port),
                "V13",
            )
        if self.port not in chart.in_reach(voyage, sheet):
            if voyage.enjoys(sheet, Special.INVEST_ANYWHERE):
                raise Refusal("not_connected", _("{port} is not yet connected to A.", port=self.port), "V17")
            raise Refusal("not_on_route", _("{port} was not on this round's route.", port=self.port), "V13")
        tracks.check_affords(
            sheet, voyage.port(self.port).cost, _("Investing in {port}", port=self.port), "V13"
        )

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return pay_if_plain(voyage, replace(sheet, investing=self.port, phase=Phase.PAY))


@dataclass(frozen=True)
class Pay(SheetMove):
    """Names the "any" resources in an investment's cost, where there is more than one way to pay."""

    type = "pay"
    phase = Phase.PAY
    log_template = _("{sheet.name} paid for {sheet.investing}")
    resources: Picks

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        cost = voyage.port(sheet.investing).cost
        tracks.check_picks(self.resources, cost, "resources")
        tracks.check_affords(sheet, cost.named(self.resources), _("Paying that way"), "V13")

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return _pay(voyage, sheet, self.resources)

    def label(self) -> str:
        return _("Pay with {resources}", resources=join(_(" and "), self.resources))


@dataclass(frozen=True)
class Cover(SheetMove):
    type = "cover"
    phase = Phase.COVER
    label_template = _("Cover {port}")
    log_template = _("{sheet.name} covered {port}'s effect with {sheet.investing}'s")
    port: str

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        if self.port not in sheet.slots:
            raise Refusal(
                "not_in_a_slot", _("{port}'s sticker is not in an income slot.", port=self.port), "V16"
            )

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        slots = tuple(sheet.investing if letter == self.port else letter for letter in sheet.slots)
        return replace(sheet, slots=slots, investing="", phase=Phase.INVEST)


@dataclass(frozen=True)
class EndRound(SheetMove):
    type = "end_round"
    phase = Phase.INVEST

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return replace(sheet, phase=Phase.DONE)


def pay_if_plain(voyage: Voyage, sheet: Sheet) -> Sheet:
    """Pays for the investment, once its values are known and if there is only one way."""
    ways = tracks.ways_to_pay(sheet, voyage.port(sheet.investing).cost)
    is_plain = len(ways) == 1 and not questions.for_payment(voyage, sheet)
    return _pay(voyage, sheet, ways[0]) if is_plain else sheet


def _pay(voyage: Voyage, sheet: Sheet, picks: Picks) -> Sheet:
    letter = sheet.investing
    port = voyage.port(letter)
    sheet = replace(
        tracks.spend(sheet, port.cost.named(picks)),
        invested=(*sheet.invested, letter),
        slots_earned=sheet.slots_earned + (port.effect.special is Special.SLOT),
    )
    if len(sheet.slots) >= sheet.slot_count:
        return replace(sheet, phase=Phase.COVER)
    return replace(sheet, slots=(*sheet.slots, letter), investing="", phase=Phase.INVEST)  # V14
