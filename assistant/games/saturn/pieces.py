"""What is in the box and changes hands: resource cards, crew, generators and shields."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from assistant.engine import Malformed
from assistant.engine.i18n import TextChoices, _, format_lazy, ngettext
from assistant.engine.words import comma_list


class Colour(TextChoices):
    """The four resources, by their colours in the house edition. Another edition may rename them."""

    RED = "red", _("red")
    BLUE = "blue", _("blue")
    GREEN = "green", _("green")
    YELLOW = "yellow", _("yellow")


COLOURS = tuple(Colour)


class Device(TextChoices):
    GENERATOR = "generator", _("generator")
    SHIELD = "shield", _("shield")

    @property
    def plural(self) -> str:
        return _("Generators") if self is Device.GENERATOR else _("Shields")

    def counted(self, resource: str, count: int) -> str:
        if self is Device.GENERATOR:
            return ngettext(
                "{count} {resource} generator", "{count} {resource} generators", count, resource=resource
            )
        return ngettext("{count} {resource} shield", "{count} {resource} shields", count, resource=resource)

    def of(self, resource: str) -> str:
        return (
            _("{resource} generator", resource=resource)
            if self is Device.GENERATOR
            else _("{resource} shield", resource=resource)
        )


@dataclass(frozen=True)
class Cards:
    """A count for each colour."""

    red: int = 0
    blue: int = 0
    green: int = 0
    yellow: int = 0

    def __post_init__(self) -> None:
        if min(self.counts) < 0:
            raise Malformed(COLOURS[self.counts.index(min(self.counts))], _("Cannot be less than 0."))

    @staticmethod
    @lru_cache(maxsize=256)
    def of(colour: Colour, count: int = 1) -> "Cards":
        return Cards(**{colour.value: count})

    @classmethod
    def each(cls, count: int) -> "Cards":
        return cls(count, count, count, count)

    @classmethod
    def counting(cls, colours: Iterable[Colour]) -> "Cards":
        return cls(*map(tuple(colours).count, COLOURS))

    @property
    def counts(self) -> tuple[int, int, int, int]:
        return self.red, self.blue, self.green, self.yellow

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def colours(self) -> list[Colour]:
        return [colour for colour, _ in self]

    @property
    def one_by_one(self) -> list[Colour]:
        return [colour for colour, count in self for _ in range(count)]

    @property
    def words(self) -> str:
        """For a move's label, which has no edition to name the colours."""
        return comma_list(format_lazy("{} {}", count, colour) for colour, count in self)

    def __getitem__(self, colour: Colour) -> int:
        count: int = getattr(self, colour)
        return count

    def __iter__(self) -> Iterator[tuple[Colour, int]]:
        """Skips colours whose count is 0."""
        return ((colour, count) for colour, count in zip(COLOURS, self.counts, strict=True) if count)

    def __bool__(self) -> bool:
        return any(self.counts)

    def __add__(self, other: "Cards") -> "Cards":
        return Cards(*map(int.__add__, self.counts, other.counts)) if other else self

    def __sub__(self, other: "Cards") -> "Cards":
        """No count goes below 0, so `price - hand` is what is still needed."""
        if not other:
            return self
        return Cards(*(max(0, left) for left in map(int.__sub__, self.counts, other.counts)))

    def covers(self, other: "Cards") -> bool:
        return all(map(int.__ge__, self.counts, other.counts))

    def up_to(self, other: "Cards") -> "Cards":
        return Cards(*map(min, self.counts, other.counts))


NO_CARDS = Cards()


@dataclass(frozen=True)
class Stock:
    """What a captain or the bank holds, or what passes between two of them."""

    cards: Cards = NO_CARDS
    crew: int = 0
    generators: Cards = NO_CARDS
    shields: Cards = NO_CARDS

    @classmethod
    def of(cls, device: Device, colour: Colour, count: int = 1) -> "Stock":
        cards = Cards.of(colour, count)
        return cls(generators=cards) if device is Device.GENERATOR else cls(shields=cards)

    def devices(self, device: Device) -> Cards:
        return self.generators if device is Device.GENERATOR else self.shields

    def __bool__(self) -> bool:
        return bool(self.cards or self.crew or self.generators or self.shields)

    def __add__(self, other: "Stock") -> "Stock":
        return Stock(
            self.cards + other.cards,
            self.crew + other.crew,
            self.generators + other.generators,
            self.shields + other.shields,
        )

    def __sub__(self, other: "Stock") -> "Stock":
        return Stock(
            self.cards - other.cards,
            self.crew - other.crew,
            self.generators - other.generators,
            self.shields - other.shields,
        )

    def covers(self, other: "Stock") -> bool:
        return (
            self.cards.covers(other.cards)
            and self.crew >= other.crew
            and self.generators.covers(other.generators)
            and self.shields.covers(other.shields)
        )


NOTHING = Stock()
