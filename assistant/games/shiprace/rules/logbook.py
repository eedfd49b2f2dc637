"""Where each ship was, turn by turn, for the chart of the race."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from assistant.games.shiprace.rules.cards import AttackCard

LINES_A_PAGE = 32


@dataclass(frozen=True, slots=True)
class Sighting:
    turn: int
    seat: int
    space: int
    attack: AttackCard | None = None


@dataclass(frozen=True)
class Logbook:
    """Every position of a table has one. They share the full pages, so a long race costs no more."""

    full_pages: tuple[tuple[Sighting, ...], ...] = ()
    page: tuple[Sighting, ...] = ()

    def noting(self, sighting: Sighting) -> "Logbook":
        if len(self.page) == LINES_A_PAGE:
            return Logbook((*self.full_pages, self.page), (sighting,))
        return Logbook(self.full_pages, (*self.page, sighting))

    def __iter__(self) -> Iterator[Sighting]:
        return chain(*self.full_pages, self.page)
