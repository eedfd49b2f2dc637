"""What is in the box: ships, mods, hazards and resource cards."""

from dataclasses import dataclass

from assistant.engine.i18n import TextChoices, _, ngettext


class Size(TextChoices):
    LARGE = "large", _("Large ship")
    FIRST_SMALL = "first_small", _("First small ship")
    SECOND_SMALL = "second_small", _("Second small ship")

    @property
    def words(self) -> str:
        return self.label


FLEETS = (
    ("Whistler's Luck", "Fear 'n Faith", "Money Pit"),
    ("Dreamer's Way", "Moore Trouble", "Inside Out"),
    ("Nebulazer", "Pieces of Ship", "Nebula Russian"),
    ("Taj Mahauler", "Aye Patch", "Arrrrrrgue"),
    ("Witch Craft", "Sand Witch", "Spelling Bea"),
    ("Loco Motives", "Space Cadet", "Anything Goes"),
)
FLEET_NUMBERS = range(1, len(FLEETS) + 1)


@dataclass(frozen=True)
class ShipCard:
    id: str
    name: str
    fleet: int
    size: Size


def _id(name: str) -> str:
    return name.lower().replace("'", "").replace(" ", "_")


SHIP_CARDS = {
    _id(name): ShipCard(_id(name), name, fleet, size)
    for fleet, names in enumerate(FLEETS, 1)
    for name, size in zip(names, Size, strict=True)
}


def cards_of(fleet: int) -> dict[Size, ShipCard]:
    return {card.size: card for card in SHIP_CARDS.values() if card.fleet == fleet}


class Mod(TextChoices):
    FORE_GUN = "fore_gun", _("Fore Gun")
    AFT_GUN = "aft_gun", _("Aft Gun")
    MERC_BOTS = "merc_bots", _("Merc Bots")
    REPEL_BOTS = "repel_bots", _("Repel Bots")
    CARGO_SPACE = "cargo_space", _("Cargo Space")

    @property
    def printed(self) -> str:
        return self.label

    @property
    def icon(self) -> str:
        return self.replace("_", "-")


MODS_IN_BOX = dict.fromkeys(Mod, 7) | {Mod.CARGO_SPACE: 8}
CARGO_PER_SPACE = 2
MOD_EFFECTS = {
    Mod.FORE_GUN: _("+1 green"),
    Mod.AFT_GUN: _("+1 red"),
    Mod.MERC_BOTS: _("+1 boarding attack"),
    Mod.REPEL_BOTS: _("+1 boarding defence"),
    Mod.CARGO_SPACE: _("+{cargo_per_space} cargo", cargo_per_space=CARGO_PER_SPACE),
}


class Hazard(TextChoices):
    SCARY_STORM = "scary_storm", _("Scary Storm")
    GEM_GALE = "gem_gale", _("Gem Gale")
    ANTI_MATTER = "anti_matter", _("Anti-Matter")

    @property
    def printed(self) -> str:
        return self.label


HAZARD_DAMAGE = {Hazard.SCARY_STORM: 1, Hazard.GEM_GALE: 2, Hazard.ANTI_MATTER: 3}

BLANK = 0
GEMS = {15: _("Jade"), 20: _("Ruby"), 25: _("Diamond")}
CARD_VALUES = (BLANK, 1, 2, 3, 4, 5, 7, 8, 9, 11, 13, *GEMS)


def cards_in_words(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count) if count else _("no cards")
