"""Incomes as they come up. Plain gains are taken at once, and only real choices wait (V11, V12)."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from assistant.games.voyage.edition import Side
from assistant.games.voyage.pieces import Picks, Special
from assistant.games.voyage.rules import tracks
from assistant.games.voyage.rules.state import Offer, Sheet, Source


def add(sheet: Sheet, offers: Iterable[Offer]) -> Sheet:
    return replace(sheet, offers=(*sheet.offers, *(offer for offer in offers if offer.effect or offer.needs)))


def available(sheet: Sheet) -> tuple[Offer, ...]:
    """The offers that can be answered now: all the slots' effects, or after those, the next income."""
    return tuple(takewhile(lambda offer: offer.source is Source.SLOT, sheet.offers)) or sheet.offers[:1]


def take(side: Side, sheet: Sheet, offer: Offer, pay: Picks = (), get: Picks = ()) -> Sheet:
    sheet = decline(sheet, offer)
    if offer.effect.special is Special.SLOT:
        return replace(sheet, slots_earned=sheet.slots_earned + 1)
    gain = offer.effect.gain.named(get)
    if offer.source is Source.LINE:  # V20: these points count with the bonuses.
        sheet = replace(sheet, discovery_points=sheet.discovery_points + gain.points)
        gain = replace(gain, points=0)
    if offer.effect.pay:
        sheet = tracks.spend(sheet, offer.effect.pay.named(pay))
    return tracks.gain(side, sheet, gain).crediting(offer.name, gain.points - offer.effect.pay.points)


def decline(sheet: Sheet, offer: Offer) -> Sheet:
    at = sheet.offers.index(offer)
    return replace(sheet, offers=(*sheet.offers[:at], *sheet.offers[at + 1 :]))


def is_waiting(side: Side, sheet: Sheet) -> bool:
    """The next offer is unknown, or the last gain may have overflowed its track and must not be spent."""
    return any(offer.needs for offer in available(sheet)) or bool(tracks.lengths_needed(side, sheet))


def settle(side: Side, sheet: Sheet) -> Sheet:
    """Takes plain gains and skips unaffordable exchanges, until the player has something to decide."""
    while (now := available(sheet)) and not is_waiting(side, sheet):
        if plain := [offer for offer in now if not offer.ask and not offer.effect.holds_a_choice]:
            sheet = take(side, sheet, plain[0])
        elif any(tracks.ways_to_pay(sheet, offer.effect.pay) for offer in now):
            break
        else:
            sheet = decline(sheet, now[0])
    return sheet
