"""The score pad's `Game` class. It tracks a plain tally itself; other pads have their rules in `kinds.py`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from assistant.engine import Choice, Document, Game, Options
from assistant.engine.game import SCORE
from assistant.engine.i18n import _
from assistant.engine.pads.pad import Layout, SideKind
from assistant.engine.paper import SHEET, Printable, score_sheet
from assistant.games.scorepad import options as chosen
from assistant.games.scorepad.insights import PadInsights
from assistant.games.scorepad.kinds import BOT_CHANGES, RULES, RULES_WITH_ROWS, TallyRules
from assistant.games.scorepad.prints import PRINTS, pad_sheet
from assistant.games.scorepad.reference import REFERENCE
from assistant.games.scorepad.rules.tally import TOTAL
from assistant.games.scorepad.starter_pads import pad_for, starters

__all__ = ["BOT_CHANGES", "ScorePad"]


class ScorePad(TallyRules):
    slug = "scorepad"
    blurb = _("Any other game: totals, rounds, a tally or its own pad.")
    accent = "violet"
    modes = (SCORE,)
    pads = starters()
    options = chosen.offered(Choice(slug, pad.name) for slug, pad in starters().items())
    score_fields = (TOTAL,)
    reference = REFERENCE
    prints = PRINTS
    insights = PadInsights()

    @cached_property
    def printables(self) -> Mapping[str, Printable]:
        plain = dict(super().printables)
        if self.score_fields == (TOTAL,):  # A subclass may have fields of its own.
            plain[SHEET] = score_sheet(self.name, self.slug, [TOTAL.label], reads_rounds=True)
        return {**plain, SHEET: pad_sheet(plain[SHEET])}

    def is_tracked(self, mode: str, options: Options) -> bool:
        return options["pad"] == Layout.TALLY and chosen.side_kind(options) is SideKind.PLAYERS

    def pad_rules(self, options: Options, pad: Document) -> Game[Any] | None:
        played = pad_for(options, pad)
        if played.rows:
            return RULES_WITH_ROWS[played.kind]
        is_alone = chosen.side_kind(options) is SideKind.PLAYERS and not played.moderator
        return None if played.kind is Layout.TOTAL and is_alone else RULES[played.kind]

    def is_cooperative(self, options: Options) -> bool:
        return chosen.side_kind(options) is SideKind.TOGETHER

    def title(self, options: Options) -> str:
        starter = starters().get(options["pad"])
        return starter.name if starter and starter.name == options["name"] else options["name"] or self.name

    def lowest_wins(self, options: Options) -> bool:
        return chosen.lowest_wins(options)

    def demo_options(self) -> tuple[Options, ...]:
        return (
            {"name": "Orchard Lane"},
            {"name": "Hot Potato", "pad": "tally", "wins": "lowest"},
            {"pad": "7-wonders"},
            {"name": "Four Winds", "pad": "rounds", "sides": "teams", "rounds": 4},
            {"name": "Lighthouse", "pad": "rounds", "sides": "together", "rounds": 3},
        )
