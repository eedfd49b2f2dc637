"""The numbers on the ship cards, and the optional prices and band note, as validated data."""

from dataclasses import dataclass, field

from assistant.engine import Document, Malformed, from_json, load_house, read_values
from assistant.engine.editions import check_keys, check_number
from assistant.engine.i18n import _
from assistant.engine.limits import clean_name
from assistant.engine.ui import NumberField
from assistant.games.guilds.pieces import SHIP_CARDS, Mod, ShipCard, Size

REPAIR = "repair"
PRICED = (REPAIR, *(mod.value for mod in Mod))
PRICES = range(21)
MOST_SLOTS = 6
SHIP_FIELDS = (
    NumberField("slots", _("Mod slots"), range(MOST_SLOTS + 1)),
    NumberField("cargo", _("Cargo"), range(21)),
    NumberField("hull", _("Hull"), range(1, 15)),
    NumberField("second_band", _("Second band begins at"), range(1, 15)),
    NumberField("green", _("Green fire"), range(21)),
    NumberField("red", _("Red fire"), range(21)),
    NumberField("attack", _("Boarding attack"), range(21)),
    NumberField("defence", _("Boarding defence"), range(21)),
)
ALLOWED = {number.name: number.allowed for number in SHIP_FIELDS}


@dataclass(frozen=True)
class Values:
    """The numbers on one ship's card."""

    slots: int
    cargo: int
    hull: int
    second_band: int  # The damage at which it begins.
    green: int
    red: int
    attack: int  # This and the next are for boarding.
    defence: int

    def __post_init__(self) -> None:
        for name, allowed in ALLOWED.items():
            check_number(name, getattr(self, name), allowed)
        if self.second_band > self.hull:
            raise Malformed("second_band", _("Cannot begin beyond the hull of {hull}.", hull=self.hull))


@dataclass(frozen=True)
class Edition:
    """Play waits for the three sizes. The rest is optional."""

    sizes: dict[Size, Values] = field(default_factory=dict)
    ships: dict[str, Values] = field(default_factory=dict)  # Those that differ from others of their size.
    prices: dict[str, int] = field(default_factory=dict)  # In cards. A repair's is for 1 damage.
    band_note: str | None = None

    def __post_init__(self) -> None:
        check_keys("ships", self.ships, SHIP_CARDS)
        check_keys("prices", self.prices, PRICED)
        for item, price in self.prices.items():
            check_number(f"prices.{item}", price, PRICES)
        if self.band_note is not None:
            clean_name(self.band_note, "band_note")

    @property
    def missing(self) -> list[str]:
        return [f"sizes.{size}" for size in Size if size not in self.sizes]

    @property
    def starting_limit(self) -> int:
        """G3: the cargo of a whole fleet with no mods."""
        return sum(self.of_size(size).cargo for size in Size)

    def of_size(self, size: Size) -> Values:
        return self.sizes.get(size, AS_READ[size])

    def of_ship(self, card: ShipCard) -> Values:
        return self.ships.get(card.id, self.of_size(card.size))


def read_edition(document: Document) -> Edition:
    return read_values(Edition, document, HOUSE)


HOUSE = load_house(__package__)
# The house edition's ships are our reading of the cards. They are the defaults until an edition has its own.
AS_READ = from_json(dict[Size, Values], HOUSE["sizes"])
