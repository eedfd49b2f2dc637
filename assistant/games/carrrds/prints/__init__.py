"""What Carrrds prints."""

from assistant.engine.i18n import _
from assistant.engine.paper import sheet_for_players
from assistant.engine.paper.player_aid import reference
from assistant.games.carrrds.prints import player_aid, sheet
from assistant.games.carrrds.prints.sheet import filled

__all__ = ["PRINTS", "filled"]

PRINTS = (
    sheet_for_players(
        _("Treasure sheet"), _("The maps, and a column for each player. One for the table."), sheet.draw
    ),
    reference(player_aid.aid),
)
