"""The boards: a captain's bridge, and the overview of the whole fleet."""

from dataclasses import dataclass

from assistant.engine.i18n import _
from assistant.engine.ui import Badge, Board, Details, Taps, TurnSteps
from assistant.engine.ui.frame import ROOMY_CHIPS
from assistant.games.saturn.pieces import Stock
from assistant.games.saturn.rules.moves import is_to_act, legal_moves
from assistant.games.saturn.rules.state import Race, Step
from assistant.games.saturn.screen import controls
from assistant.games.saturn.screen.console import Console, Rival, console, rival, turn_steps
from assistant.games.saturn.screen.marks import Marks, of_stock
from assistant.games.saturn.screen.rings import Rings, rings


@dataclass(frozen=True)
class Bridge:
    steps: TurnSteps | None
    rings: Rings
    console: Console
    rivals: tuple[Rival, ...]
    is_to_act: bool


@dataclass(frozen=True)
class Fleet:
    consoles: tuple[Console, ...]
    awaited: int
    bank: Marks  # Its resource piles are left out: with two captains, they would give away the other hand.


@dataclass(frozen=True)
class Overview:
    steps: TurnSteps | None
    rings: Rings
    fleet: Fleet


def board(race: Race, seat: int | None) -> Board:
    subtitle, badges, steps = _subtitle(race), _badges(race), turn_steps(race.step)
    if seat is None:
        overview = Overview(steps, rings(race, None), _fleet(race, None))
        return Board.asking(controls.waiting(race), "saturn/overview.html", overview, subtitle, badges)
    captain, moves = race.captain(seat), legal_moves(race, seat)
    prompt = controls.prompt(race, Taps(moves)) if moves else controls.waiting(race)
    rivals = tuple(rival(race, other) for other in race.captains if other is not captain and not other.left)
    bridge = Bridge(steps, rings(race, captain), console(race, captain, seat), rivals, bool(moves))
    return Board.asking(prompt, "saturn/bridge.html", bridge, subtitle, badges)


def details(race: Race, seat: int) -> Details:
    return Details(_("The fleet"), "saturn/fleet.html", _fleet(race, seat))


def _fleet(race: Race, seat: int | None) -> Fleet:
    bank = Stock(crew=max(0, race.bank.crew), generators=race.bank.generators, shields=race.bank.shields)
    return Fleet(
        tuple(console(race, captain, seat) for captain in race.captains),
        race.awaited.seat,
        of_stock(race.edition, bank),
    )


def _subtitle(race: Race) -> str:
    if race.step is Step.FIRST:
        return _("Setting out")
    if race.step is Step.OVER:
        return _("The race is over")
    if race.step is Step.CONTEST:
        return _("Survival contest")
    return (
        _("{name}'s last turn", name=race.mover.name)
        if race.arrivals
        else _("{name}'s turn", name=race.mover.name)
    )


def _badges(race: Race) -> dict[int, Badge]:
    figure = _("{crew} crew") if len(race.captains) <= ROOMY_CHIPS else "{crew}"
    return {
        captain.seat: Badge(
            "" if captain.left else figure.format(crew=captain.crew),
            done=captain.has_arrived and not captain.left,
            awaited=is_to_act(race, captain.seat),
        )
        for captain in race.captains
    }
