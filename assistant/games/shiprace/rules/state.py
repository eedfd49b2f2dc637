"""The state of a race. The cards in the players' hands are not tracked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from assistant.engine import Move, Turns, with_item
from assistant.engine.i18n import TextChoices, _
from assistant.games.shiprace.edition import DOCK, Edition
from assistant.games.shiprace.pieces import PROOF_FOR, SAVE_FOR, AttackCard, ProofCard, SaveCard

HAND, DUET_HAND = 6, 7
NOT_IN_A_DUET = (10, 12)
LINES_A_PAGE = 32


@dataclass(frozen=True, slots=True)
class Sighting:
    """Where a ship was after a move, or after an attack on it."""

    turn: int
    seat: int
    space: int
    attack: AttackCard | None = None


@dataclass(frozen=True)
class Logbook:
    """The history of the race. Successive states share the full pages, so appending stays cheap."""

    full_pages: tuple[tuple[Sighting, ...], ...] = ()
    page: tuple[Sighting, ...] = ()

    def noting(self, sighting: Sighting) -> "Logbook":
        if len(self.page) == LINES_A_PAGE:
            return Logbook((*self.full_pages, self.page), (sighting,))
        return Logbook(self.full_pages, (*self.page, sighting))

    def __iter__(self) -> Iterator[Sighting]:
        return chain(*self.full_pages, self.page)


class Rest(TextChoices):
    """Why a turn is to be missed."""

    SEASICK = "Seasick", _("Seasick")
    NEW_TIDE = "New Tide", _("New Tide")
    MAYDAY = "Mayday", _("Mayday")
    CORRECTED = "as corrected", _("as corrected")


@dataclass(frozen=True)
class Ship:
    seat: int
    name: str
    space: int = DOCK
    has_wind: bool = False  # Its first Wind. Stop Wind is a trouble, and does not take that away.
    trouble: AttackCard | None = None  # Stop Wind, Pirates or Typhoon.
    proofs: tuple[ProofCard, ...] = ()
    rests: tuple[Rest, ...] = ()  # A reason for each turn that it must miss, oldest first.
    used_new_tide: bool = False
    wake: tuple[int, ...] = ()  # Its last move: the start, each stop on Extra Wind, and the end.

    @property
    def under_attack(self) -> AttackCard | None:
        return self.trouble or (AttackCard.SEASICK if Rest.SEASICK in self.rests else None)

    @property
    def needs(self) -> SaveCard | None:
        """The save card that would help it."""
        if self.trouble:
            return SAVE_FOR[self.trouble]
        return None if self.has_wind else SaveCard.WIND

    def saved(self) -> "Ship":
        """R14: once an attack is over, no new Wind is needed."""
        return replace(self, trouble=None, has_wind=self.has_wind or self.needs is SaveCard.WIND)

    def showing(self, proof: ProofCard) -> "Ship":
        """A proof ends its own attack (R14), and Eternal Wind is a first Wind too (R4)."""
        is_freed = self.trouble is not None and PROOF_FOR[self.trouble] is proof
        return replace(
            self,
            proofs=tuple(card for card in ProofCard if card is proof or card in self.proofs),
            trouble=None if is_freed else self.trouble,
            has_wind=self.has_wind or proof is ProofCard.ETERNAL_WIND,
        )


@dataclass(frozen=True)
class LastMove:
    """It is kept while the board is only partly known, since what it runs into can still change it."""

    move: "Move[Race]"
    seat: int
    before: "Race" = field(compare=False, repr=False)
    needs: str = ""  # The path of a value without which it cannot be made yet.


@dataclass(frozen=True)
class Race:
    edition: Edition
    ships: tuple[Ship, ...]
    turns: Turns
    bonus_turn: bool
    friendly: bool
    windy: bool
    logbook: Logbook = field(default_factory=Logbook)
    # These last only until the next move.
    meeting: tuple[int, ...] = ()  # R7: the seat that must say Friend or Foe, then those that it has met.
    before_attack: "Race | None" = None  # R13: the state that the bonus restores.
    last_move: LastMove | None = None

    def ship(self, seat: int) -> Ship:
        return self.ships[seat - 1]

    def rivals(self, seat: int) -> list[Ship]:
        """The other ships that are still racing."""
        return [ship for ship in self.ships if ship.seat != seat and ship.seat not in self.turns.out]

    def to_go(self, ship: Ship) -> int:
        return self.edition.island - ship.space

    @cached_property
    def winner(self) -> Ship | None:
        return next((ship for ship in self.ships if ship.space >= self.edition.island), None)

    @property
    def is_duet(self) -> bool:
        return len(self.ships) == 2

    @property
    def hand(self) -> int:
        return DUET_HAND if self.is_duet else HAND

    def after(self, move: "Move[Race]", seat: int, before: "Race", needs: str = "") -> "Race":
        if not self.edition.missing:
            return self
        return replace(self, last_move=LastMove(move, seat, replace(before, last_move=None), needs))

    def with_ship(self, ship: Ship) -> "Race":
        """Also keeps `turns.owed` in step with the ship's rests."""
        ships = with_item(self.ships, ship.seat - 1, ship)
        return replace(self, ships=ships, turns=self.turns.owing(ship.seat, len(ship.rests)))

    def resting(self, seat: int, why: Rest) -> "Race":
        """R16: missed turns add up, whatever their cause."""
        return self.with_ship(replace(self.ship(seat), rests=(*self.ship(seat).rests, why)))

    def logged(self, seat: int, turn: int, attack: AttackCard | None = None) -> "Race":
        return replace(self, logbook=self.logbook.noting(Sighting(turn, seat, self.ship(seat).space, attack)))
