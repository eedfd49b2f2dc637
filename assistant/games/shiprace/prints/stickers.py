"""Ship tokens for the printed track."""

from assistant.engine import house_notice
from assistant.engine.i18n import _
from assistant.engine.paper import Labels, PrintOrder, tokens
from assistant.engine.paper.tokens import Token
from assistant.games.shiprace.edition import FLEETS, read_edition

SHIP = 20  # Millimetres, on plain paper.
# The players' colours on screen, in seat order, each with the class of its token.
SAILS = (
    ("c23f2a", "red"),
    ("2461b8", "blue"),
    ("2a7a4b", "green"),
    ("8a44b8", "purple"),
    ("9a5b00", "orange"),
    ("b32d6e", "pink"),
    ("0b7285", "teal"),
    ("56616c", "grey"),
)


def draw(order: PrintOrder) -> Labels:
    sails = SAILS[: read_edition(order.edition).ships or FLEETS[-1]]
    fleet = [
        Token(("game-shiprace",), (), f"{kind} heavy", str(number), colour)
        for number, (colour, kind) in enumerate(sails, 1)
        for _ in range(2)
    ]
    advice = _("Stick them on card or coins. Race one, and keep its twin in front of you.")
    return tokens.labels(fleet, tokens.side_for(order, SHIP), house_notice(order.edition), advice)
