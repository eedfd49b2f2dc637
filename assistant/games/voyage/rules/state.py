"""The state of a game: the cards turned up, and each player's sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from assistant.engine import Seed, with_item
from assistant.engine.i18n import TextChoices, _, format_lazy, pgettext
from assistant.games.voyage.edition import BASE, Cell, Edition, Port, Side
from assistant.games.voyage.pieces import NOTHING, Bundle, Effect, Resource, Special

ROUNDS = 8
CARDS_A_ROUND = 3
STARTING_SLOTS = 3
UNKNOWN_PORT = Port(0, NOTHING)  # A placeholder until the port's values are entered.


class Phase(StrEnum):
    DESTINATION = "destination"
    ADVENTURE = "adventure"
    PLACE = "place"
    ROUTE = "route"
    INVEST = "invest"
    PAY = "pay"
    COVER = "cover"
    DONE = "done"


class Source(TextChoices):
    CARD = "card", pgettext("source of income", "card")
    LINE = "line", _("line")
    SLOT = "slot", _("slot")
    PORT = "port", _("port")


@dataclass(frozen=True)
class Offer:
    """An income that has come up and is not yet taken or declined."""

    source: Source
    name: str  # A port's letter, or a line's name.
    effect: Effect
    ask: bool = False  # Ask even though it is a plain gain.
    needs: str = ""  # The path of its effect, while that is unknown.

    @property
    def key(self) -> str:
        return format_lazy("{} {}", self.source, self.name)


@dataclass(frozen=True)
class TrackCorrection:
    """The marks that a correction of the goods held added to a track. Negative if it erased some."""

    round: int = 0
    circled: int = 0
    crossed: int = 0


@dataclass(frozen=True)
class Sheet:
    seat: int
    name: str
    ports: Mapping[Cell, str]
    phase: Phase = Phase.DESTINATION
    circled: Bundle = NOTHING
    crossed: Bundle = NOTHING
    discovery_points: int = 0
    earned: Mapping[str, int] = field(default_factory=dict)  # Points gained in play, by port or other source.
    discovered: tuple[int, ...] = ()  # Lines that have paid, by their index.
    invested: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()  # The ports whose effect stickers are uncovered.
    slot_count: int = STARTING_SLOTS
    slots_earned: int = 0  # They open next round.
    working: tuple[str, ...] = ()  # The slots as the round began, which are the effects that count in it.
    route: tuple[str, ...] = (BASE,)
    picked: tuple[str, ...] = ()
    investing: str = ""  # The port being paid for, or whose sticker needs a slot.
    offers: tuple[Offer, ...] = ()  # These come before whatever `phase` asks.
    moves_made: int = 0
    left: bool = False
    sailed: tuple[tuple[str, ...], ...] = ()  # Each round's route, which is empty if it was sat out.
    left_in: int = 0  # The round in which its player left.
    amended: Mapping[str, TrackCorrection] = field(default_factory=dict)  # By good.
    excused: bool = False  # Its player was passed, so its questions about the box wait for the next round.

    @cached_property
    def held(self) -> Bundle:
        """V18: what is circled and not crossed out."""
        return self.circled - self.crossed

    @property
    def unplaced(self) -> tuple[str, ...]:
        return tuple(letter for letter in self.picked if not self.has(letter))

    @property
    def ship_at(self) -> str:
        """A route that is still being planned has not moved the ship."""
        return self.route[0 if self.phase is Phase.ROUTE else -1]

    @property
    def most_held(self) -> Resource:
        return max(Resource, key=lambda resource: self.held[resource])

    @property
    def is_done(self) -> bool:
        return self.left or (self.phase is Phase.DONE and (self.excused or not self.offers))

    def crediting(self, source: str, points: int) -> "Sheet":
        """Records where points came from. It does not add them to `circled`."""
        if not points:
            return self
        return replace(self, earned={**self.earned, source: self.earned.get(source, 0) + points})

    def has(self, letter: str) -> bool:
        return letter in self.ports.values()

    def cell_of(self, letter: str) -> Cell:
        return next(cell for cell, port in self.ports.items() if port == letter)


@dataclass(frozen=True)
class Voyage:
    edition: Edition
    side_name: str
    seed: Seed
    dealt: bool
    lowest_track_only: bool
    sheets: tuple[Sheet, ...]
    round: int = 0  # Round 0 is the choice of destinations.
    turned: tuple[tuple[str, ...], ...] = ((),)  # Each round's cards.
    over: bool = False
    advisor: bool = False

    @property
    def side(self) -> Side:
        return self.edition.sides[self.side_name]

    @property
    def cards(self) -> tuple[str, ...]:
        return self.turned[self.round]

    @property
    def awaits_cards(self) -> bool:
        return len(self.cards) < CARDS_A_ROUND

    def port(self, letter: str) -> Port:
        return self.edition.port(letter)

    def sheet(self, seat: int) -> Sheet:
        return self.sheets[seat - 1]

    def with_sheet(self, sheet: Sheet) -> "Voyage":
        return replace(self, sheets=with_item(self.sheets, sheet.seat - 1, sheet))

    def enjoys(self, sheet: Sheet, special: Special) -> bool:
        """V15, V17: whether that special effect works for the player in this round."""
        return any(self.port(letter).effect.special is special for letter in sheet.working)
