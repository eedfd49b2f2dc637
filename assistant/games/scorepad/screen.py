"""The tally on a phone: a row a player, with quick steps and the keypad for any other amount."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.engine.boards import FINISH, Board, Button, Tap
from assistant.engine.people import Person, person
from assistant.engine.sums import Figure, show
from assistant.games.scorepad.rules.tally import STEPS, Add, Tally


@dataclass(frozen=True)
class CounterRow:
    who: Person
    total: str
    leads: bool
    steps: tuple[Button, ...]


def board(tally: Tally) -> Board:
    begun = any(counter.changes for counter in tally.counters)
    rows = tuple(
        CounterRow(person(row.seat, row.name), show(row.score), begun and row.winner, _steps(row.seat))
        for row in tally.result()
    )
    return Board(
        template="scorepad/tally.html",
        view=rows,
        subtitle=f"Tally · {'lowest' if tally.lowest_wins else 'highest'} wins",
        prompt="Tap a total to add any amount.",
        buttons=(FINISH,) if begun else (),
        shared=True,
    )


@lru_cache(maxsize=64)
def _steps(seat: int) -> tuple[Button, ...]:
    return tuple(
        Button(Add(Figure.of(step)).label(), Tap.action(Add.type, seat, amount=step)) for step in STEPS
    )
