"""Each card as a picture. A proof is its attack on a shield, and a save is its attack struck through."""

from dataclasses import dataclass

from assistant.games.shiprace.rules.cards import PROOF_FOR, SAVE_FOR, AttackCard, Card, SaveCard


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
PICTURES[PROOF_FOR[AttackCard.STOP_WIND]] = Picture("sea-wind", "Eternal Wind", "proof")

MOORED = Picture("sea-anchor", "Waiting for Wind")
MISSES_A_TURN = Picture("sea-snooze", "Misses a turn")
