"""How a player is marked on screen: a letter and a colour, so that colour never stands alone."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.engine.limits import characters

COLOURS = 8


@dataclass(frozen=True)
class Person:
    seat: int
    name: str
    initial: str
    colour: int


@lru_cache(maxsize=4096)
def person(seat: int, name: str) -> Person:
    return Person(seat, name, characters(name)[0].upper(), (seat - 1) % COLOURS + 1)
