"""The words in which the tests play: a table, its players, and maps drawn as text."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from assistant.engine import referee
from assistant.engine.actions import Action, Seat
from assistant.engine.errors import Refusal
from assistant.engine.options import read_options
from assistant.engine.position import Position
from assistant.engine.timeline import Timeline
from assistant.games.voyage.edition import cell_at
from assistant.games.voyage.game import EraOfVoyage
from assistant.games.voyage.rules.state import Phase
from tests.games.voyage import sample
from tests.games.voyage.sample import goods

GAME = EraOfVoyage()
NAMES = ("Ana", "Ben", "Cy", *(f"Sailor {number}" for number in range(4, 51)))
NEW_MAP = """
    . . . W
    . . . .
    A . . .
"""


@contextmanager
def refused(code, rule=None):
    with pytest.raises(Refusal) as caught:
        yield
    assert (caught.value.code, caught.value.rule) == (code, rule)


def drawn(picture):
    rows = [row.split() for row in picture.strip().splitlines()]
    return {cell_at(x, y): port for y, row in enumerate(rows) for x, port in enumerate(row) if port != "."}


class Table:
    """Every action goes through the same checks as a phone's. Cards are entered unless said otherwise."""

    def __init__(self, players=1, mode="track", edition=None, **options):
        seats = tuple(Seat(number + 1, NAMES[number]) for number in range(players))
        options = read_options(GAME.options, {"cards": "entered"} | options, 1)
        self.timeline = Timeline(Position.start(GAME, mode, seats, options, edition or sample.edition()))
        self.log = []

    @property
    def position(self):
        return self.timeline.position

    @property
    def voyage(self):
        return self.position.state

    @property
    def players(self):
        return [Player(self, seat.number) for seat in self.position.seats]

    @property
    def news(self):
        return [event.text for event in self.timeline.news]

    def post(self, action):
        action = self.timeline.admit(replace(action, id=f"#{len(self.log)}"))
        self.timeline = self.timeline.after(action)
        self.log.append(action)
        return action.id

    def does(self, kind, **args):
        return self.post(Action(kind, None, args))

    def turns_up(self, letters=None):
        for letter in letters or "":
            self.does("turn_up", port=letter)
        while not letters and self.voyage.awaits_cards:
            self.post(GAME.moves(self.voyage, 1)[0].as_action(None))

    def seats(self, name):
        self.does("join", name=name)
        return self.players[-1]

    def arrange(self, voyage):
        self.timeline = Timeline(replace(self.position, state=voyage))


class Player:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    @property
    def sheet(self):
        return self.table.voyage.sheet(self.seat)

    @property
    def held(self):
        return self.sheet.held

    @property
    def row(self):
        return self.table.position.result[self.seat - 1]

    @property
    def lines(self):
        return {line.field: line.value for line in self.row.lines}

    @property
    def moves(self):
        return referee.moves(self.table.position, self.seat)

    def options(self, kind, arg):
        return {move.args[arg] for move in self.moves if move.type == kind}

    def does(self, kind, **args):
        return self.table.post(Action(kind, self.seat, args))

    def heads_for(self, port):
        return self.does("destination", port=port)

    def picks(self, port, on=None):
        self.does("pick", port=port)
        if on:
            self.places(port, on)

    def also_picks(self, port, paying="fruit"):
        self.does("second_port", port=port, pay=paying)

    def places(self, port, on):
        self.does("place", port=port, cell=on)

    def takes_instead(self, resource=None):
        return self.does("take_instead", resource=resource)

    def plans(self, route):
        assert route[0] == self.sheet.route[0], "A route starts where the ship is."
        for port in route[1:]:
            self.does("visit", port=port)

    def sails(self, route, ask=False):
        self.plans(route)
        return self.does("sail", ask=ask)

    def takes(self, offer, pay="", get=""):
        self.does("take", offer=offer, pay=pay.split(), get=get.split())

    def declines(self, offer):
        self.does("decline", offer=offer)

    def invests(self, ports):
        for port in ports:
            self.does("invest", port=port)

    def covers(self, port):
        self.does("cover", port=port)

    def passes(self):
        return self.does("pass")

    def undoes(self, action=None):
        self.does("undo", action=action)

    def goes_on(self):
        """Solo: end this round, and take 3 petan instead of a port in the next."""
        if not self.table.voyage.awaits_cards:
            self.does("end_round")
        self.table.turns_up()
        self.takes_instead()


def in_round(picture=NEW_MAP, *, players=1, number=1, cards="BGS", holding="", spent="", **given):
    """A table at the start of a round, at which every player has the same sheet."""
    table = Table(players, **{name: given.pop(name) for name in ("side", "track_scoring") if name in given})
    ports, slots = drawn(picture), tuple(given.pop("slots", ""))
    lines = table.voyage.side.lines
    changes = {
        "ports": ports,
        "phase": given.pop("phase", Phase.ADVENTURE),
        "circled": goods(holding) + goods(spent),
        "crossed": goods(spent),
        "discovered": tuple(at for at, line in enumerate(lines) if ports.keys() >= set(line.cells)),
        "invested": (*given.pop("invested", ""), *slots),
        "slots": slots,
        "working": slots,
        "route": (given.pop("at", "A"),),
    }
    sheets = tuple(replace(sheet, **changes, **given) for sheet in table.voyage.sheets)
    turned = (tuple("UVW"), *[()] * (number - 1), tuple(cards))
    table.arrange(replace(table.voyage, round=number, turned=turned, sheets=sheets))
    return table


def exploring(picture=NEW_MAP, **given):
    """A solo player about to pick a port."""
    return in_round(picture, **given).players[0]


def sailing(picture=NEW_MAP, **given):
    """A solo player about to plan a route."""
    return exploring(picture, phase=Phase.ROUTE, **given)
