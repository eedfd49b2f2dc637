"""What is in the box: the attack, save and proof cards, and which answers which (R9 to R12)."""

from assistant.engine.i18n import TextChoices, _


class Card(TextChoices):
    @property
    def printed(self) -> str:
        return self.label


class SaveCard(Card):
    WIND = "wind", _("Wind")
    PIRATES_GONE = "pirates_gone", _("Pirates Gone")
    TYPHOON_GONE = "typhoon_gone", _("Typhoon Gone")


class ProofCard(Card):
    ETERNAL_WIND = "eternal_wind", _("Eternal Wind")
    PIRATES_PROOF = "pirates_proof", _("Pirates Proof")
    TYPHOON_PROOF = "typhoon_proof", _("Typhoon Proof")
    MIRACLE_MAST = "miracle_mast", _("Miracle Mast")
    SHARK_PROOF = "shark_proof", _("Shark Proof")


class AttackCard(Card):
    STOP_WIND = "stop_wind", _("Stop Wind")
    PIRATES = "pirates", _("Pirates")
    TYPHOON = "typhoon", _("Typhoon")
    BROKEN_MAST = "broken_mast", _("Broken Mast")
    SHARK = "shark", _("Shark")
    SEASICK = "seasick", _("Seasick")


# Only the lasting attacks have a save card.
SAVE_FOR = {
    AttackCard.STOP_WIND: SaveCard.WIND,
    AttackCard.PIRATES: SaveCard.PIRATES_GONE,
    AttackCard.TYPHOON: SaveCard.TYPHOON_GONE,
}
PROOF_FOR = {
    AttackCard.STOP_WIND: ProofCard.ETERNAL_WIND,
    AttackCard.PIRATES: ProofCard.PIRATES_PROOF,
    AttackCard.TYPHOON: ProofCard.TYPHOON_PROOF,
    AttackCard.BROKEN_MAST: ProofCard.MIRACLE_MAST,
    AttackCard.SHARK: ProofCard.SHARK_PROOF,
}
