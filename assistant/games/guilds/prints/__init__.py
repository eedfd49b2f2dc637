"""What Space Guilds prints."""

from assistant.engine.i18n import _
from assistant.engine.paper import STICKERS, Printable, sheet_for_players
from assistant.engine.paper.player_aid import reference
from assistant.games.guilds.prints import player_aid, sheet, stickers
from assistant.games.guilds.prints.sheet import filled

__all__ = ["PRINTS", "filled"]

PRINTS = (
    sheet_for_players(
        _("Guild sheet"), _("One for each guild: its ships, the damage table and its manifest."), sheet.draw
    ),
    Printable(STICKERS, _("Tokens"), _("Mods and damage. One set for the table."), stickers.draw),
    reference(player_aid.aid),
)
