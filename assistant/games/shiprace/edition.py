"""What is printed on the board and the sail cards, as validated data."""

from dataclasses import dataclass
from typing import TypeVar

from assistant.engine import Document, Malformed, from_json, load_house, pieces_of, read_values
from assistant.engine.editions import check_number, partial_of
from assistant.engine.i18n import _

DOCK = 0
LENGTHS = range(20, 151)
KNOTS = range(1, 21)
MOST_SAIL_CARDS = 14  # Two rows on a phone.
NAMED_SAIL_CARDS = (1, 7, 10, 12)  # Those that the manual mentions.
FLEETS = range(2, 9)
NEAR_THE_DOCK = 12  # Further out, nobody needs to ask whether a ship is in the harbour.
MARKINGS = ("harbour", "extra_wind", "floats")

Numbers = tuple[int, ...]
T = TypeVar("T", bound=int)


@dataclass(frozen=True)
class Edition:
    """A value is None until it has been entered as a whole."""

    spaces: int | None = None
    harbour: Numbers | None = None
    extra_wind: Numbers | None = None
    floats: Numbers | None = None
    sails: Numbers | None = None
    ships: int | None = None

    def __post_init__(self) -> None:
        check_number("spaces", self.spaces, LENGTHS)
        check_number("ships", self.ships, FLEETS)
        _check_numbers("harbour", self.harbour, range(DOCK, self.island))
        _check_numbers("extra_wind", self.extra_wind, range(DOCK + 1, self.island))
        _check_numbers("floats", self.floats, range(DOCK + 1, self.island))
        _check_numbers("sails", self.sails, KNOTS)
        if self.sails is not None and 1 not in self.sails:
            raise Malformed("sails", _("Must include the 1, which a ship in a Typhoon sails with."))
        if len(self.sail_cards) > MOST_SAIL_CARDS:
            raise Malformed(
                "sails",
                _("There can be at most {most_sail_cards} different cards.", most_sail_cards=MOST_SAIL_CARDS),
            )

    @property
    def island(self) -> int:
        """The last space. Until that is known, it is the last of the longest track that there can be."""
        return self.spaces or LENGTHS[-1]

    @property
    def sail_cards(self) -> Numbers:
        """Those that are known so far."""
        return tuple(sorted(self.sails or NAMED_SAIL_CARDS))

    @property
    def other_sail_cards(self) -> Numbers:
        """The numbers that may yet turn up on a card."""
        is_complete = self.sails is not None or len(self.sail_cards) == MOST_SAIL_CARDS
        return () if is_complete else tuple(knots for knots in KNOTS if knots not in self.sail_cards)

    @property
    def known_winds(self) -> Numbers:
        return self.extra_wind or ()

    @property
    def known_floats(self) -> Numbers:
        return self.floats or ()

    @property
    def furthest_mark(self) -> int:
        return max((DOCK, *(self.harbour or ()), *self.known_winds, *self.known_floats))

    @property
    def missing(self) -> list[str]:
        """The values that play can need, and that are not yet whole."""
        return [path for path in ("spaces", *MARKINGS, "sails") if getattr(self, path) is None]

    def in_harbour(self, space: int) -> bool:
        return space == DOCK or space in (self.harbour or ())

    def may_be_harbour(self, space: int) -> bool:
        return self.harbour is None and DOCK < space <= NEAR_THE_DOCK

    def has_extra_wind(self, space: int) -> bool:
        return space in self.known_winds

    def float_behind(self, space: int) -> int:
        """The nearest known log float at or behind that space, or else the dock."""
        return max((log for log in self.known_floats if log <= space), default=DOCK)

    def drifts(self, space: int) -> Numbers:
        """Where a Broken Mast could send a ship on that space, nearest first. One space, if it is known."""
        furthest = self.float_behind(space)
        return (*filter(self._may_be_float, range(space, furthest, -1)), furthest)

    def _may_be_float(self, space: int) -> bool:
        return self.floats is None


@dataclass(frozen=True)
class PartialEdition(Edition):
    """With what games have shown of the lists that are not yet whole."""

    seen_winds: Numbers = ()
    seen_sails: Numbers = ()
    seen_drifts: tuple[tuple[int, int], ...] = ()  # A ship's space, and where its Broken Mast took it.

    def __post_init__(self) -> None:
        super().__post_init__()
        for space in self.seen_winds:
            check_number(f"extra_wind.{space}", space, range(DOCK + 1, self.island))
        for start, end in self.seen_drifts:
            check_number(f"floats.{start}", start, range(DOCK + 1, self.island))
            if not DOCK <= end <= start or end != self.float_behind(start):
                raise Malformed(
                    f"floats.{start}", _("Must be the nearest log float at or behind that space.")
                )

    @property
    def sail_cards(self) -> Numbers:
        return tuple(sorted({*super().sail_cards, *self.seen_sails}))

    @property
    def known_winds(self) -> Numbers:
        return self.extra_wind or self.seen_winds

    @property
    def known_floats(self) -> Numbers:
        return self.floats or tuple(sorted({end for _, end in self.seen_drifts} - {DOCK}))

    def _may_be_float(self, space: int) -> bool:
        return self.floats is None and not any(end < space <= start for start, end in self.seen_drifts)


def _check_numbers(field: str, numbers: Numbers | None, allowed: range) -> None:
    for index, number in enumerate(numbers or ()):
        check_number(f"{field}.{index}", number, allowed)
    if numbers and len(set(numbers)) < len(numbers):
        raise Malformed(field, _("Lists a number twice."))


def read_edition(document: Document) -> Edition:
    whole = read_values(Edition, document, HOUSE)
    if not partial_of(document):
        return whole
    winds, sails = (
        tuple(number for number, is_so in _pieces(bool, document, path) if is_so)
        for path in ("extra_wind", "sails")
    )
    drifts = _pieces(int, document, "floats")
    return PartialEdition(**vars(whole), seen_winds=winds, seen_sails=sails, seen_drifts=drifts)


def _pieces(kind: type[T], document: Document, path: str) -> tuple[tuple[int, T], ...]:
    pieces = pieces_of(document, path).items()
    return tuple(sorted((int(name), from_json(kind, value, f"{path}.{name}")) for name, value in pieces))


HOUSE = load_house(__package__)
