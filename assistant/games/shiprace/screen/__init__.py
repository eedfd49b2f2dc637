"""ShipRace's screen. Nothing is hidden, so every phone and the big screen show the same board."""

from assistant.games.shiprace.screen.boards import board
from assistant.games.shiprace.screen.chart import recap
from assistant.games.shiprace.screen.questions import question

__all__ = ["board", "question", "recap"]
