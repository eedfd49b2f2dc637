"""What every move has in common: whose turn it must be, and who plays next (R1, R3)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Move, Refusal, ReplyChance, limits
from assistant.engine.i18n import _
from assistant.games.shiprace.rules.state import Race, Ship


@dataclass(frozen=True)
class Play(Move[Race]):
    """The one thing that a player does on their turn."""

    def check(self, state: Race, seat: int) -> None:
        check_not_over(state)
        state.turns.check(seat, "R1")
        self.check_play(state, state.ship(seat))

    def apply(self, state: Race, seat: int) -> tuple[Race, Events]:
        if path := self.needs(state):
            return moved(state).after(self, seat, state, path), (self.waiting(state, seat),)
        race, events = self.play(moved(state), state.ship(seat))
        race, after = pass_on(race)
        return race.after(self, seat, state), (*events, *after)

    def needs(self, race: Race) -> str:
        """The path of an unknown value that decides what this move does."""
        return ""

    def waiting(self, race: Race, seat: int) -> Event:
        """Its line in the log, until that value is given."""
        raise NotImplementedError

    def check_play(self, race: Race, ship: Ship) -> None:
        """Raise Refusal unless the ship whose turn it is may do this."""

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        raise NotImplementedError


def check_not_over(race: Race) -> None:
    if winner := race.winner:
        raise Refusal("race_over", _("{name} has already reached the island.", name=winner.name), "R3")


def named_ship(race: Race, target: int, rule: str) -> Ship:
    limits.check_seat("args.target", target, len(race.ships))
    if target in race.turns.out:
        raise Refusal("target_left", _("{name} has left the race.", name=race.ship(target).name), rule)
    return race.ship(target)


def moved(race: Race) -> Race:
    """Call it on every move. It ends the replies and the meeting that the last move left open."""
    return replace(race, turns=race.turns.moved(), meeting=(), before_attack=None, last_move=None)


def offering(race: Race, *chances: ReplyChance) -> Race:
    return replace(race, turns=replace(race.turns, chances=chances))


def pass_on(race: Race) -> tuple[Race, Events]:
    return give_turn(race, race.turns.after(race.turns.seat)[0])


def give_turn(race: Race, seat: int) -> tuple[Race, Events]:
    """Logs why each turn is missed. The turn passes after a win too, in case the win is corrected."""
    turns, missed = race.turns.given_to(seat)
    race, events = replace(race, turns=turns), []
    for event in missed:
        ship = race.ship(event.seat or 0)
        events.append(
            Event(_("{name} misses a turn ({first})", name=ship.name, first=ship.rests[0]), ship.seat)
        )
        race = race.with_ship(replace(ship, rests=ship.rests[1:]))
    if winner := race.winner:
        return race, (Event(_("{name} reached the island", name=winner.name), winner.seat),)
    return race, tuple(events)
