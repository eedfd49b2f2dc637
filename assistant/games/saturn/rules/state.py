"""The state of a race."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import partial

from assistant.engine import Event, Events, Seed, Turns, with_item
from assistant.engine.i18n import _
from assistant.games.saturn.edition import Anomaly, Edition
from assistant.games.saturn.pieces import NOTHING, Cards, Colour, Stock

BANK = 0  # In place of a seat.
STARTING_CREW = 5


class Ring(IntEnum):
    """Its value is the number of journeys that it takes to get there."""

    OUTER = 0
    MIDDLE = 1
    INNER = 2
    SATURN = 3

    @property
    def label(self) -> str:
        return (_("Outer"), _("Middle"), _("Inner"), _("Saturn"))[self]

    @property
    def words(self) -> str:
        return (_("the outer ring"), _("the middle ring"), _("the inner ring"), _("Saturn"))[self]

    @property
    def purchases(self) -> int:
        return self + 1

    @property
    def anomalies(self) -> int:
        return self + 1


class Step(StrEnum):
    # Before the first turn
    TOKENS = "tokens"
    FIRST = "first"
    # A turn. Generate has four parts, and Trade lasts until the first purchase.
    LAND = "land"
    EVENT = "event"
    PIRACY = "piracy"
    GENERATORS = "generators"
    TRADE = "trade"
    SPEND = "spend"
    HIRE = "hire"
    ANOMALIES = "anomalies"
    DISCARD = "discard"
    END = "end"
    # Duties, which interrupt a turn and may fall to any captain
    HAND_OVER = "hand_over"
    ANSWER = "answer"
    STRUCK = "struck"
    PAY = "pay"
    FORFEIT = "forfeit"
    # After the last turn
    CONTEST = "contest"
    OVER = "over"


@dataclass(frozen=True)
class Duty:
    """Something that `seat` must settle before play goes on. `other` is the other captain involved."""

    step: Step
    seat: int
    other: int = BANK
    anomaly: Anomaly = Anomaly()  # noqa: RUF009 (frozen)
    gives: Stock = NOTHING  # In a trade, as `seat` sees it.
    gets: Stock = NOTHING


@dataclass(frozen=True)
class Captain:
    seat: int
    name: str
    stock: Stock = NOTHING
    ring: Ring = Ring.OUTER
    rockets_lost: int = 0
    had_last_turn: bool = False
    left: bool = False

    @property
    def hand(self) -> Cards:
        return self.stock.cards

    @property
    def crew(self) -> int:
        return self.stock.crew

    @property
    def has_arrived(self) -> bool:
        return self.ring is Ring.SATURN

    @property
    def is_in_flight(self) -> bool:
        return not self.left and not self.has_arrived

    @property
    def takes_turns(self) -> bool:
        return self.is_in_flight and not self.had_last_turn


@dataclass(frozen=True)
class Variants:
    prime_prices: bool = False
    price_by_total: bool = False
    open_hands: bool = False
    victim_names_card: bool = False


@dataclass(frozen=True)
class Race:
    edition: Edition
    variants: Variants
    seed: Seed
    turns: Turns
    bank: Stock
    captains: tuple[Captain, ...] = ()
    tokens: tuple[Colour, ...] = ()  # As they were drawn, so the outer journey's come first.
    step: Step = Step.FIRST
    landed: Colour = Colour.RED
    purchases: int = 0
    anomalies_faced: int = 0
    duties: tuple[Duty, ...] = ()
    arrivals: tuple[int, ...] = ()  # Earliest first.
    fallen: tuple[int, ...] = ()  # Out of the survival contest, earliest first.
    contest_stopped: bool = False
    untold: Events = ()  # Lines for the log, collected during a move. Empty between moves.
    left_with: tuple[tuple[int, Stock], ...] = ()  # Each leaver's seat, and what they gave the bank.

    def captain(self, seat: int) -> Captain:
        return self.captains[seat - 1]

    @property
    def mover(self) -> Captain:
        return self.captain(self.turns.seat)

    @property
    def awaited(self) -> Captain:
        return self.captain(self.duties[0].seat) if self.duties else self.mover

    @property
    def now(self) -> Step:
        """The decision that the table is waiting for."""
        if self.step is not Step.OVER and self.lacks_tokens:
            return Step.TOKENS
        return self.duties[0].step if self.duties else self.step

    @property
    def lacks_tokens(self) -> bool:
        return not self.edition.journeys or len(self.tokens) < sum(self.edition.journeys)

    def fare(self, ring: Ring) -> Cards:
        """What the journey from that ring costs."""
        return self.edition.fare(self.tokens, ring)

    def rivals(self, captain: Captain) -> list[Captain]:
        """The others who are still in flight, clockwise."""
        others = self.captains[captain.seat :] + self.captains[: captain.seat - 1]
        return [other for other in others if other.is_in_flight]

    def at(self, step: Step) -> "Race":
        return replace(self, step=step)

    def with_captain(self, captain: Captain) -> "Race":
        return replace(self, captains=with_item(self.captains, captain.seat - 1, captain))

    def handing(self, stock: Stock, giver: int, taker: int) -> "Race":
        """Moves stock between captains, or to or from the BANK. Every transfer goes through here."""
        race = self._holding(giver, self._held_by(giver) - stock)
        return race._holding(taker, race._held_by(taker) + stock)

    def _held_by(self, seat: int) -> Stock:
        return self.bank if seat == BANK else self.captain(seat).stock

    def _holding(self, seat: int, stock: Stock) -> "Race":
        if seat == BANK:
            return replace(self, bank=stock)
        return self.with_captain(replace(self.captain(seat), stock=stock))

    def owing(self, duty: Duty) -> "Race":
        return replace(self, duties=(duty, *self.duties))

    def duty_done(self) -> "Race":
        return replace(self, duties=self.duties[1:])

    def saying(self, text: str, seat: int | None = None) -> "Race":
        return self.announcing(Event(text, seat))

    def saying_privately(
        self, text: str, seat: int, *unnamed: Stock, witness: int | None = None, **stocks: Stock
    ) -> "Race":
        """Fills in stocks whose colours only `seat` ({name}) and `witness` ({other}) may know."""

        def worded(*, hidden: bool) -> str:
            words = partial(self.edition.words, hidden=hidden)
            named = {key: words(stock) for key, stock in stocks.items()}
            other = self.captain(witness).name if witness else ""
            return text.format(*map(words, unnamed), **named, name=self.captain(seat).name, other=other)

        public = worded(hidden=not self.variants.open_hands)
        return self.announcing(Event(public, seat, worded(hidden=False), witness))

    # The released forms of those two, which put the captain's name before a fragment.
    def telling(self, captain: Captain, deed: str) -> "Race":
        return self.saying(f"{captain.name} {deed}", captain.seat)

    def confiding(self, captain: Captain, deed: str, *stocks: Stock, witness: int | None = None) -> "Race":
        return self.saying_privately("{name} " + deed, captain.seat, *stocks, witness=witness)

    def announcing(self, event: Event) -> "Race":
        return replace(self, untold=(*self.untold, event))

    def told(self) -> tuple["Race", Events]:
        return replace(self, untold=()), self.untold
