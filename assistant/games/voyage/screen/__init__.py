"""Era of Voyage's screen: a player's own sheet on their phone, and everybody's on the big screen."""

from assistant.games.voyage.screen.boards import board, details
from assistant.games.voyage.screen.questions import question
from assistant.games.voyage.screen.score_map import explain

__all__ = ["board", "details", "explain", "question"]
