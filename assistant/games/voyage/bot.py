"""A player for the demo."""

from assistant.engine import chance
from assistant.engine.actions import Move
from assistant.engine.chance import Seed
from assistant.games.voyage.rules import choices
from assistant.games.voyage.rules.state import Voyage


def choose(voyage: Voyage, seat: int, seed: Seed) -> Move[Voyage] | None:
    moves = choices.legal_moves(voyage, seat)
    return chance.choose(moves, seed) if moves else None
