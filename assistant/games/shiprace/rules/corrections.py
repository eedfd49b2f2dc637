"""The values that players can correct. A correction triggers no Extra Wind, meeting or bonus."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce

from assistant.engine import NONE, Correctable, Corrections, Events
from assistant.engine.i18n import _
from assistant.games.shiprace.edition import DOCK
from assistant.games.shiprace.pieces import SAVE_FOR, ProofCard
from assistant.games.shiprace.rules import turn
from assistant.games.shiprace.rules.state import Race, Rest, Ship

TROUBLES = {NONE: _("None")} | {card: card.printed for card in SAVE_FOR}
PROOFS = {card: card.printed for card in ProofCard}
MOST_OWED = 6
SHIP, TURNS = _("The ship"), _("Turns")

Values = Iterator[Correctable[Race]]


def correctable(race: Race, ship: Ship) -> list[Correctable[Race]]:
    return [*_ship(race, ship), *_turns(race, ship)]


def _save(race: Race, ship: Ship) -> tuple[Race, Events]:
    return turn.moved(race).with_ship(ship), ()


def _ship(race: Race, ship: Ship) -> Values:
    def save_move(moved: Ship) -> tuple[Race, Events]:
        placed, events = _save(race, replace(moved, wake=(ship.space, moved.space)))
        return placed.logged(ship.seat, race.turns.number - 1), events

    def showing(proofs: tuple[ProofCard, ...]) -> Ship:
        return reduce(Ship.showing, proofs, replace(ship, proofs=()))

    move = Corrections(ship, save_move, chapter=SHIP)
    yield move.count("space", _("Space"), range(DOCK, race.edition.island + 1))
    edit = Corrections(ship, partial(_save, race), chapter=SHIP)
    yield edit.yes_no("wind", _("First Wind played"), field="has_wind")
    yield edit.one_of("trouble", _("Trouble"), TROUBLES)
    yield edit.some_of("proofs", _("Proofs"), PROOFS, change=showing)
    yield edit.yes_no("new_tide", _("New Tide used"), field="used_new_tide")


def _turns(race: Race, ship: Ship) -> Values:
    def seasick(is_seasick: bool) -> Ship:
        others = tuple(rest for rest in ship.rests if rest is not Rest.SEASICK)
        return replace(ship, rests=(*others, Rest.SEASICK) if is_seasick else others)

    def owing(turns: int) -> Ship:
        return replace(ship, rests=(*ship.rests, *[Rest.CORRECTED] * turns)[:turns])

    edit, owed = Corrections(ship, partial(_save, race), chapter=TURNS), len(ship.rests)
    yield edit.yes_no("seasick", _("Seasick"), Rest.SEASICK in ship.rests, seasick)
    yield edit.count("missed_turns", _("Turns to miss"), range(max(MOST_OWED, owed) + 1), owed, owing)
    yield race.turns.correction(lambda turns: (replace(turn.moved(race), turns=turns), ()), TURNS)
