"""A picture for each card, and the pictures on each ship's deck.

A proof is drawn as its attack on a shield, and a save as its attack struck through.
"""

from dataclasses import dataclass

from assistant.engine import Person
from assistant.engine.i18n import _
from assistant.games.shiprace.pieces import PROOF_FOR, SAVE_FOR, AttackCard, Card, ProofCard, SaveCard
from assistant.games.shiprace.rules.state import Race, Rest, Ship


@dataclass(frozen=True)
class Picture:
    icon: str
    name: str
    kind: str = "plain"


def _icon(card: Card) -> str:
    return f"sea-{card.value.replace('_', '-')}"


PICTURES: dict[Card, Picture] = {
    **{card: Picture(_icon(card), card.printed, "trouble") for card in AttackCard},
    **{proof: Picture(_icon(card), proof.printed, "proof") for card, proof in PROOF_FOR.items()},
    **{save: Picture(_icon(card), save.printed, "gone") for card, save in SAVE_FOR.items()},
    SaveCard.WIND: Picture("sea-wind", SaveCard.WIND.printed),
}
PICTURES[PROOF_FOR[AttackCard.STOP_WIND]] = Picture("sea-wind", _("Eternal Wind"), "proof")

NEW_TIDE = Picture("sea-tide", _("New Tide"))
MOORED = Picture("sea-anchor", _("Waiting for Wind"))
MISSES_A_TURN = Picture("sea-snooze", _("Misses a turn"))


@dataclass(frozen=True)
class Deck:
    who: Person
    space: int
    to_go: int | None  # Unknown until the island is found.
    pictures: tuple[Picture, ...]
    on_turn: bool
    left: bool


def deck(race: Race, ship: Ship) -> Deck:
    left = ship.seat in race.turns.out
    who, on_turn = race.turns.who(ship.seat), ship.seat == race.turns.seat
    to_go = race.to_go(ship) if race.edition.spaces else None
    return Deck(who, ship.space, to_go, () if left else _pictures(ship), on_turn, left)


def _pictures(ship: Ship) -> tuple[Picture, ...]:
    pictures = [PICTURES[ship.under_attack]] if ship.under_attack else []
    if not ship.has_wind:
        pictures.append(MOORED)
    elif not pictures and ProofCard.ETERNAL_WIND not in ship.proofs:
        pictures.append(PICTURES[SaveCard.WIND])
    if any(rest is not Rest.SEASICK for rest in ship.rests):
        pictures.append(MISSES_A_TURN)
    return (*pictures, *(PICTURES[proof] for proof in ship.proofs))
