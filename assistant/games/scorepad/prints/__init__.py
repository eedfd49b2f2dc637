"""What the score pad prints. Its sheet depends on the pad, so `ScorePad.printables` adds that."""

from assistant.engine.i18n import _
from assistant.engine.paper.player_aid import reference
from assistant.games.scorepad.prints import player_aid
from assistant.games.scorepad.prints.sheet import pad_sheet

__all__ = ["PRINTS", "pad_sheet"]

PRINTS = (reference(player_aid.aid, _("How to keep score, or how a pad's rows are scored.")),)
