"""What Era of Voyage prints."""

from functools import partial

from assistant.engine.i18n import _
from assistant.engine.paper import STICKERS, Printable, sheet_for_players
from assistant.engine.paper.player_aid import reference
from assistant.games.voyage.prints import player_aid, sheet, stickers
from assistant.games.voyage.prints.sheet import filled

__all__ = ["PRINTS", "filled"]

PRINTS = (
    sheet_for_players(_("Player sheet, front"), _("One for each player."), partial(sheet.draw, "front")),
    sheet_for_players(
        _("Player sheet, back"),
        _("The other map. All play the same side."),
        partial(sheet.draw, "back"),
        "sheet-back",
    ),
    Printable(
        STICKERS,
        _("Stickers"),
        _("Ports and effects. A set for each player."),
        stickers.draw,
        for_each_player=True,
    ),
    Printable("cards", _("Port cards"), _("One set, to play without the box."), stickers.cards),
    reference(player_aid.aid),
)
