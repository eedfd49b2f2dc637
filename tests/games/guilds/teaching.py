"""What `TaughtGame` needs to know about Space Guilds."""

from assistant.engine.edit_actions import Learn
from assistant.games.guilds.rules.refit import Pay
from tests.engine.teaching import TaughtGame
from tests.games.guilds.table import GAME


def taught(seed, **options):
    return TaughtGame(GAME, seed, extra=pay, **{"rounds": "5"} | options)


def pay(position, full):
    """Pays what the box asks, and then says that it always costs that."""
    sector = position.state
    if not (bought := sector.purchase):
        return None
    price = full.state.edition.prices[bought.item]
    move = Pay(price * bought.amount) if sector.unpaid else Learn(f"prices.{bought.item}", price)
    return move.as_action(sector.mover.seat)
