"""The screen of Captain's Log: a captain's bridge on their phone, and the fleet on the big screen."""

from assistant.games.saturn.screen.boards import board, details
from assistant.games.saturn.screen.forms import entry
from assistant.games.saturn.screen.questions import question

__all__ = ["board", "details", "entry", "question"]
