"""Answering an income that involves a choice (V11, V12)."""

from dataclasses import dataclass

from assistant.engine import Refusal
from assistant.engine.i18n import _, join
from assistant.games.voyage.pieces import Picks
from assistant.games.voyage.rules import offers, tracks
from assistant.games.voyage.rules.state import Offer, Sheet, Voyage
from assistant.games.voyage.rules.turn import SheetMove


@dataclass(frozen=True)
class Take(SheetMove):
    """`pay` and `get` name the "any" resources on each side of the offer."""

    type = "take"
    phase = None
    log_template = _("{sheet.name} used {offer}")
    offer: str
    pay: Picks = ()
    get: Picks = ()

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        effect = _offer(sheet, self.offer).effect
        tracks.check_picks(self.pay, effect.pay, "pay")
        tracks.check_picks(self.get, effect.gain, "get")
        tracks.check_affords(sheet, effect.pay.named(self.pay), _("This exchange"), "V12")

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return offers.take(voyage.side, sheet, _offer(sheet, self.offer), self.pay, self.get)

    def label(self) -> str:
        paid, gained = join(_(" and "), self.pay), join(_(" and "), self.get)
        if paid and gained:
            return _("Use {offer}, paying {paid}, for {gained}", offer=self.offer, paid=paid, gained=gained)
        if paid:
            return _("Use {offer}, paying {paid}", offer=self.offer, paid=paid)
        return (
            _("Use {offer}, for {gained}", offer=self.offer, gained=gained)
            if gained
            else _("Use {offer}", offer=self.offer)
        )


@dataclass(frozen=True)
class Decline(SheetMove):
    type = "decline"
    phase = None
    label_template = _("Decline {offer}")
    log_template = _("{sheet.name} declined {offer}")
    offer: str

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        _offer(sheet, self.offer)

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        return offers.decline(sheet, _offer(sheet, self.offer))


def _offer(sheet: Sheet, key: str) -> Offer:
    available = offers.available(sheet)
    for offer in available:
        if offer.key == key:
            return offer
    message = _(
        "Slots pay first, then each port in route order, once. Now it is {key}.", key=available[0].key
    )
    raise Refusal("out_of_order", message, "V11")
