"""What ShipRace prints."""

from assistant.engine.i18n import _
from assistant.engine.paper import STICKERS, Printable, sheet_for_players
from assistant.engine.paper.player_aid import reference
from assistant.games.shiprace.prints import player_aid, sheet, stickers, track
from assistant.games.shiprace.prints.sheet import filled

__all__ = ["PRINTS", "filled"]

PRINTS = (
    sheet_for_players(
        _("Race sheet"), _("The track, and a column for each ship. One for the table."), sheet.draw
    ),
    Printable("track", _("Track"), _("A board to race on, with room for the ships."), track.draw),
    Printable(
        STICKERS, _("Ships"), _("Two of each: one to race, and one to show whose it is."), stickers.draw
    ),
    reference(player_aid.aid),
)
