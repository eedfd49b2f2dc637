"""What `TaughtGame` needs to know about Captain's Log."""

from assistant.engine.edit_actions import Learn
from assistant.games.saturn.edition import JOURNEY_PIECES
from assistant.games.saturn.pieces import COLOURS
from tests.engine.teaching import TaughtGame
from tests.games.saturn.table import GAME


def taught(seed, **options):
    return TaughtGame(GAME, seed, extra=next_piece, **options)


def next_piece(position, full):
    """The resources go by their colours, which in the house edition are those of their slots."""
    edition = position.state.edition
    for colour in COLOURS:
        if colour not in edition.known_resources:
            return Learn(f"resources.{colour}", {"name": colour.capitalize(), "colour": colour}).as_action(1)
    for piece in JOURNEY_PIECES:
        if piece not in edition.known_journeys:
            return Learn(f"journeys.{piece}", full.state.edition.known_journeys[piece]).as_action(1)
    return None
