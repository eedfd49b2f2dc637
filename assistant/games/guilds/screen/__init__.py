"""Space Guilds' screen: a guild's own fleet on its phone, and all the fleets on the big screen."""

from assistant.games.guilds.screen.boards import board, details
from assistant.games.guilds.screen.forms import entry
from assistant.games.guilds.screen.manifest import score_board
from assistant.games.guilds.screen.questions import question

__all__ = ["board", "details", "entry", "question", "score_board"]
