"""Plays a table with no people at it, for the demo, the tests and the benchmarks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import TypeVar

from assistant.engine import chance, edit_actions, referee
from assistant.engine.actions import Action
from assistant.engine.chance import Seed
from assistant.engine.common_actions import Finish
from assistant.engine.position import PLAYING, Position

M = TypeVar("M")
Bot = Callable[[Position, Seed], Action]


def of_type(moves: Iterable[object], kind: type[M]) -> list[M]:
    """The moves of one class, for a game's bot to choose among."""
    return [move for move in moves if isinstance(move, kind)]


def sensible(position: Position, seed: Seed) -> Action:
    """A move by the game's own bot, for any seat that has one. If none has, it finishes the game."""
    if position.needs:
        return edit_actions.samples(position)[0].as_action(None)
    rules, state, seats = position.rules, position.state, position.seats
    for asked in seats:
        if samples := edit_actions.samples(position, asked.number):
            return samples[0].as_action(asked.number)
    first = chance.draw(seed, "seat") % len(seats)
    for seat in (*seats[first:], *seats[:first]):
        if seat.number not in position.left and (move := rules.bot(state, seat.number, seed)):
            return move.as_action(seat.number, rules.step(state, seat.number))
    return Finish().as_action(None)


def aimless(position: Position, seed: Seed) -> Action:
    """A random legal move, for any seat."""
    return chance.choose(
        [move for seat in position.seats for move in referee.moves(position, seat.number)], seed
    )


def aimless_at_first(moves: int = 400) -> Bot:
    """Random for that many moves and then sensible, since random play can take very long to end a game."""
    made = count()
    return lambda position, seed: (aimless if next(made) < moves else sensible)(position, seed)


def play_out(position: Position, bot: Bot, seed: Seed) -> Iterator[tuple[Action, Position]]:
    """Each action to the end of the game, with the position after it."""
    for number in count(1):
        if position.status != PLAYING:
            return
        action = replace(bot(position, f"{seed}/{number}"), id=f"bot-{number}")
        position, _ = referee.apply(position, action)
        yield action, position
