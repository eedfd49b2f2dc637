"""What `TaughtGame` needs to know about ShipRace."""

from assistant.engine.edit_actions import Learn
from assistant.games.shiprace.rules.questions import just_moved
from tests.engine.teaching import TaughtGame
from tests.games.shiprace.table import GAME


def taught(seed, **options):
    return TaughtGame(GAME, seed, form_taps=lambda path, value: 1, extra=mark, **options)


def mark(position, full):
    """The optional taps of a player who sees where the ship is on the real board."""
    race, board = position.state, full.state.edition
    if ship := just_moved(race):
        if ship.space >= board.island:
            return Learn("spaces", board.island).as_action(race.turns.seat)
        if board.has_extra_wind(ship.space):
            return Learn(f"extra_wind.{ship.space}", True).as_action(race.turns.seat)
    return None
