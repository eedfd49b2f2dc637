"""What Captain's Log prints."""

from assistant.engine.i18n import _
from assistant.engine.paper import STICKERS, Printable, sheet_for_players
from assistant.engine.paper.player_aid import reference
from assistant.games.saturn.prints import player_aid, sheet, stickers
from assistant.games.saturn.prints.sheet import filled

__all__ = ["PRINTS", "filled"]

PRINTS = (
    sheet_for_players(
        _("Captain's sheet"), _("One for each captain, with prices and a log of turns."), sheet.draw
    ),
    Printable(
        STICKERS, _("Tokens"), _("Resources, generators and shields. One set for the table."), stickers.draw
    ),
    reference(player_aid.aid),
)
