"""What the sheets and cards deal in: goods, bundles of them, and the effects that ports and lines have."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations_with_replacement

from assistant.engine import Malformed
from assistant.engine.i18n import TextChoices, _, join, ngettext
from assistant.engine.limits import check_range

MOST_IN_A_BUNDLE = 99
MOST_TO_CHOOSE = 4


class Resource(TextChoices):
    FRUIT = "fruit", _("fruit")
    SPICE = "spice", _("spice")
    GOLD = "gold", _("gold")


GOODS = ("fruit", "spice", "gold", "petan")
GOOD_NAMES = {**{resource.value: resource.label for resource in Resource}, "petan": _("petan")}
Picks = tuple[Resource, ...]


@dataclass(frozen=True)
class Bundle:
    """Goods and points. `any` counts resources of the player's choice."""

    fruit: int = 0
    spice: int = 0
    gold: int = 0
    petan: int = 0
    points: int = 0
    any: int = 0

    def __getitem__(self, kind: str) -> int:
        amount: int = vars(self)[kind]
        return amount

    def __iter__(self) -> Iterator[tuple[str, int]]:
        return ((kind, amount) for kind, amount in vars(self).items() if amount)

    def __bool__(self) -> bool:
        return self != NOTHING

    def __add__(self, other: "Bundle") -> "Bundle":
        return Bundle(*(mine + other[kind] for kind, mine in vars(self).items()))

    def __sub__(self, other: "Bundle") -> "Bundle":
        return Bundle(*(mine - other[kind] for kind, mine in vars(self).items()))

    def __str__(self) -> str:
        return join(_(" and "), (amount_of(kind, amount) for kind, amount in self)) or _("nothing")

    def covers(self, price: "Bundle") -> bool:
        return all(self[kind] >= amount for kind, amount in price)

    def choices(self) -> Iterable[Picks]:
        """Every way to name this bundle's "any" resources."""
        return combinations_with_replacement(Resource, self.any)

    def named(self, picks: Picks) -> "Bundle":
        if not self.any:
            return self
        return replace(self, any=0) + Bundle(*(picks.count(resource) for resource in Resource))

    def check_printable(self, field: str) -> None:
        """A bundle on a component is small and never negative."""
        for kind, amount in self:
            most = MOST_TO_CHOOSE if kind == "any" else MOST_IN_A_BUNDLE
            check_range(f"{field}.{kind}", amount, 0, most)


NOTHING = Bundle()


def amount_of(kind: str, amount: int) -> str:
    if kind == "points":
        return ngettext("{count} point", "{count} points", amount)
    if kind == "any":
        return ngettext("{count} resource", "{count} resources", amount)
    return _("{amount} {good}", amount=amount, good=GOOD_NAMES[kind])


class Special(StrEnum):
    SLOT = "slot"
    FREE_ROUTE = "free_route"
    INVEST_ANYWHERE = "invest_anywhere"
    IDLE_PORTS_PAY = "idle_ports_pay"

    @property
    def icon(self) -> str:
        return self.replace("_", "-")


SPECIAL_WORDS = {
    Special.SLOT: _("one more income slot"),
    Special.FREE_ROUTE: _("the 4th and 5th ports are free"),
    Special.INVEST_ANYWHERE: _("invest in any connected port"),
    Special.IDLE_PORTS_PAY: _("ports with no income pay 1 resource"),
}
SHORT_WORDS = {
    Special.FREE_ROUTE: _("No fares"),
    Special.INVEST_ANYWHERE: _("Invest anywhere"),
    Special.IDLE_PORTS_PAY: _("Idle ports pay"),
}


@dataclass(frozen=True)
class Effect:
    """Nothing, a gain, an exchange of `pay` for `gain`, or something special."""

    gain: Bundle = NOTHING
    pay: Bundle = NOTHING
    special: Special | None = None

    def __post_init__(self) -> None:
        self.gain.check_printable("gain")
        self.pay.check_printable("pay")
        if self.pay and not self.gain:
            raise Malformed("gain", _("An exchange must give something for what it takes."))
        if self.special and self.gain:
            raise Malformed("special", _("An effect is either special or a gain, not both."))

    def __bool__(self) -> bool:
        return bool(self.gain or self.special)

    def __str__(self) -> str:
        if self.special:
            return SPECIAL_WORDS[self.special]
        return _("exchange {pay} for {gain}", pay=self.pay, gain=self.gain) if self.pay else str(self.gain)

    @property
    def holds_a_choice(self) -> bool:
        return bool(self.pay or self.gain.any)

    @property
    def is_lasting(self) -> bool:
        """Whether it changes a rule while it is in an income slot. Anywhere else it does nothing."""
        return self.special not in (None, Special.SLOT)


NO_EFFECT = Effect()
