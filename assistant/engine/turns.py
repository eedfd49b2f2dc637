"""What games played in turns have in common: whose turn it is, missed turns, replies, seating and undo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

from assistant.engine.actions import Action, Event, Events, S, Seat
from assistant.engine.corrections import NONE, Correctable, OneOf
from assistant.engine.errors import Refusal
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.engine.people import Person, people
from assistant.engine.tuples import with_item


@dataclass(frozen=True)
class ReplyChance:
    """Something that a seat may do out of turn, until the next move is made."""

    seat: int
    kind: str


@dataclass(frozen=True)
class Turns:
    names: tuple[str, ...]
    owed: tuple[int, ...]  # For each seat, the turns that it has yet to miss.
    seat: int = 1
    number: int = 1  # Counts the turns that are played, by anybody.
    moves: int = 0  # Counts the moves, so that each decision has its own step.
    out: frozenset[int] = frozenset()  # Seats that take no more turns.
    chances: tuple[ReplyChance, ...] = ()

    @classmethod
    def among(cls, seats: Sequence[Seat]) -> "Turns":
        return cls(tuple(seat.name for seat in seats), (0,) * len(seats))

    def name(self, seat: int) -> str:
        return self.names[seat - 1]

    def who(self, seat: int) -> Person:
        return people(self.names)[seat - 1]

    def after(self, seat: int) -> list[int]:
        """Those still taking turns, clockwise from the next one round to `seat` itself."""
        clockwise = [(seat + step) % len(self.names) + 1 for step in range(len(self.names))]
        return [other for other in clockwise if other not in self.out]

    def check(self, seat: int, rule: str) -> None:
        if seat != self.seat:
            raise Refusal("not_your_turn", _("It is {name}'s turn.", name=self.name(self.seat)), rule)

    def moved(self, *chances: ReplyChance) -> "Turns":
        """Call it on every move. It closes the earlier reply windows, and opens these."""
        return replace(self, moves=self.moves + 1, chances=chances)

    def may_reply(self, seat: int, kind: str) -> bool:
        return ReplyChance(seat, kind) in self.chances and seat not in self.out

    def passed_on(self) -> tuple["Turns", Events]:
        """The next seat's turn. With nobody left to take one, nothing changes."""
        waiting = self.after(self.seat)
        return self.given_to(waiting[0]) if waiting else (self, ())

    def given_to(self, seat: int) -> tuple["Turns", Events]:
        """Jump to `seat`, or past it while seats owe turns. The seats jumped over still owe theirs."""
        turns, events = replace(self, seat=seat, number=self.number + 1), []
        while owed := turns.owed[turns.seat - 1]:
            events.append(Event(_("{name} misses a turn", name=turns.name(turns.seat)), turns.seat))
            turns = replace(turns.owing(turns.seat, owed - 1), seat=turns.after(turns.seat)[0])
        return turns, tuple(events)

    def owing(self, seat: int, turns: int) -> "Turns":
        return replace(self, owed=with_item(self.owed, seat - 1, turns))

    def missing_one_more(self, seat: int) -> "Turns":
        return self.owing(seat, self.owed[seat - 1] + 1)

    def without(self, seat: int) -> "Turns":
        """Take `seat` out of the turn order. If it is their turn, it stays so until it is passed on."""
        return replace(self, out=self.out | {seat})

    def including(self, seat: int) -> "Turns":
        return replace(self, out=self.out - {seat})

    def seating(self, seat: Seat) -> "Turns":
        return replace(self, names=(*self.names, seat.name), owed=(*self.owed, 0))

    def correction(self, put: Callable[["Turns"], tuple[S, Events]], chapter: str) -> Correctable[S]:
        """The correction for whose turn it is. The chosen seat plays next, even if it owes a turn."""
        return OneOf(
            "turn",
            _("Whose turn"),
            lambda seat: put(replace(self.moved(), seat=int(seat))),
            NONE if self.seat in self.out else str(self.seat),
            {str(seat): self.name(seat) for seat in sorted(self.after(self.seat))},
            chapter=chapter,
            for_table=True,
            open=bool(self.after(self.seat)),
        )


class TurnState(Protocol):
    """A game's state: a dataclass with a `turns` field."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def turns(self) -> Turns: ...


T = TypeVar("T", bound=TurnState)


def _moved(state: T) -> T:
    return replace(state, turns=state.turns.moved())


def _pass_on(state: T) -> tuple[T, Events]:
    turns, events = state.turns.passed_on()
    return replace(state, turns=turns), events


@dataclass(frozen=True)
class TurnSeating(Generic[T]):
    """Default `seating_rules`, which change only the state's `turns`.

    A game with more to do on every move, or when the turn passes, gives its own `moved` or `pass_on`.
    """

    moved: Callable[[T], T] = _moved
    pass_on: Callable[[T], tuple[T, Events]] = _pass_on

    def join(self, state: T, seat: Seat) -> tuple[T, Events]:
        """A latecomer plays after the last seat."""
        return self.moved(replace(state, turns=state.turns.seating(seat))), ()

    def leave(self, state: T, seat: int) -> tuple[T, Events]:
        state = self.moved(replace(state, turns=state.turns.without(seat)))
        return self.pass_on(state) if state.turns.seat == seat else (state, ())

    def rejoin(self, state: T, seat: int) -> tuple[T, Events]:
        """They play on when their turn comes round."""
        return self.moved(replace(state, turns=state.turns.including(seat))), ()

    def pass_for(self, state: T, seat: int) -> tuple[T, Events]:
        return self.pass_on(self.moved(state))


class TurnGame(Game[S]):
    """The table waits for one seat at a time, and any phone can undo the moves, last first."""

    def turns(self, state: S) -> Turns:
        """Override it if the state keeps its `Turns` under another name."""
        return cast(TurnState, state).turns

    def awaited(self, state: S) -> int | None:
        """Override it where a turn can wait for somebody else's decision."""
        return self.turns(state).seat

    def step(self, state: S, seat: int | None) -> str:
        return str(self.turns(state).moves)

    def can_pass(self, state: S, seat: int) -> bool:
        return seat == self.awaited(state) and not self.is_over(state)

    def can_undo(self, state: S, action: Action, later: Sequence[Action]) -> bool:
        return not any(other.type in (*self.move_named, "pass", "leave", "rejoin") for other in later)
