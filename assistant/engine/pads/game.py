"""The hooks that only a score pad needs, and functions that ask them of any game."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.engine.actions import S
from assistant.engine.editions import Document
from assistant.engine.game import TRACK, Game, ScoreField
from assistant.engine.options import Options
from assistant.engine.pads.pad import Pad


class PadGame(Game[S]):
    """A game whose title, rules and score fields depend on the pad that a table chooses."""

    pads: Mapping[str, Pad] | None = None  # Its ready-made pads, by slug, if its `pad` option takes one.

    def title(self, options: Options) -> str:
        """What the history calls a play of this table."""
        return self.name

    def is_tracked(self, mode: str, options: Options) -> bool:
        """Whether the table uses this class's own rules."""
        return mode == TRACK

    def pad_rules(self, options: Options, pad: Document) -> Game[Any] | None:
        """The rules for a table that is not tracked. With None, they are those of Score only."""
        return None

    def pad_fields(self, state: S) -> Sequence[ScoreField]:
        """What `score` can write now, where that is not the `score_fields`."""
        return ()

    def has_role(self, state: S, role: str) -> bool:
        """Whether a role from set-up is one of the pad's own, which players can change or clear there."""
        return False

    def options_in_play(self, state: S, options: Options) -> Options:
        """The table's `options`, with any that the players have changed since it began."""
        return options


def takes_pad(game: Game[Any]) -> bool:
    return isinstance(game, PadGame) and game.pads is not None


def ready_made_pads(game: Game[Any]) -> Mapping[str, Pad]:
    return (game.pads or {}) if isinstance(game, PadGame) else {}


def table_title(game: Game[Any], options: Options) -> str:
    return game.title(options) if isinstance(game, PadGame) else game.name


def is_tracked(game: Game[Any], mode: str, options: Options) -> bool:
    return game.is_tracked(mode, options) if isinstance(game, PadGame) else mode == TRACK
