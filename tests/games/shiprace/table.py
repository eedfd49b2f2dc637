"""A race on the test board, with its ships put where a test wants them."""

import pytest

from assistant.engine import referee, registry
from assistant.engine.errors import Refusal
from tests.engine.sitting import Sitting

GAME = registry.find("shiprace")
ANA, BEN, CY, DI = 1, 2, 3, 4
TEST_BOARD = {
    "format": 1,
    "game": "shiprace",
    "name": "Test board",
    "spaces": 40,
    "harbour": [0],
    "extra_wind": [9, 22],
    "floats": [15, 30],
    "sails": [1, 2, 3, 5, 7, 10, 12],
}


class Table(Sitting):
    def __init__(self, players=3, board=None, document=TEST_BOARD, **options):
        super().__init__(GAME, players=players, document=document | (board or {}), **options)

    @property
    def race(self):
        return self.position.state

    @property
    def turn(self):
        return self.race.turns.seat

    @property
    def spaces(self):
        return [ship.space for ship in self.race.ships]

    def ship(self, seat):
        return self.race.ship(seat)

    def put(self, seat, **values):
        for field, value in values.items():
            self.do("correct", seat, field=field, value=value)
        return self

    def play(self, type, **args):
        """For whoever is to play."""
        self.do(type, self.turn, **args)
        return self

    def sail(self, knots):
        return self.play("sail", knots=knots)

    def attack(self, card, target):
        return self.play("attack", card=card, target=target)

    def dump_until(self, seat):
        while self.turn != seat:
            self.play("dump")
        return self

    def turns_taken(self, count):
        """Who plays each of the next turns, if they all dump."""
        return [(self.turn, self.play("dump"))[0] for _ in range(count)]

    def offered(self, seat):
        return [(move.type, *move.args.values()) for move in referee.moves(self.position, seat)]

    def forbids(self, type, seat=None, **args):
        """The rule and the code of the refusal, which must have changed nothing."""
        before = self.timeline
        with pytest.raises(Refusal) as caught:
            self.do(type, seat or self.turn, **args)
        assert self.timeline is before
        return caught.value.rule, caught.value.code


def racing(*spaces, board=None, **options):
    """Each ship has Wind, and Ana is to play."""
    table = Table(len(spaces), board, **options)
    for seat, space in enumerate(spaces, 1):
        table.put(seat, space=space, wind="yes")
    return table
