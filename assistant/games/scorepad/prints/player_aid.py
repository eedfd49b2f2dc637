"""The player aid: how one pad is scored, or how to keep score of any game."""

from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.pad import Layout, Pad, SideKind, Wins, read_pad
from assistant.engine.paper import PrintOrder
from assistant.engine.paper.player_aid import Panel, PlayerAid, panel, point, table
from assistant.games.scorepad.prints.sheet import SLUG, row_hint

_PADS = panel(
    _("Choose a pad"),
    point("finish", _("Final scores."), _("One total each, when the game is over.")),
    point(
        "history",
        _("Rounds."),
        _(
            "A line a round. It ends after a set number, or with the round in which somebody reaches the "
            "target."
        ),
    ),
    point("plus", _("Running tally."), _("Add and take away as you play.")),
    point(
        "log",
        _("Categories."),
        _("A row for each way of scoring. Enter what you count, and the pad works out the points."),
    ),
    point("points", _("Winner only."), _("No points: mark who won.")),
)
_SUMS = table(
    _("In any box"),
    (2, 3),
    (_("Write"), _("It counts as")),
    ("3+6+2", "11"),
    ("4*5-2", "18"),
    ("-7", _("7 below zero")),
    ("12.5", _("12 and a half")),
    ("0", _("A score of 0")),
    (_("Nothing"), _("No score: last, and no win")),
)
_PLACES = panel(
    _("Who wins"),
    point("points", _("The highest total,"), _("or the lowest if you chose that.")),
    point(
        "exchange",
        _("Ties"),
        _("go to the pad's tie-breaks. Those still level share a place, and the next is skipped: 1, 1, 3."),
    ),
    point("people", _("A team"), _("has one score. Partners sit opposite each other.")),
    point("flag", _("Co-op or solo:"), _("one score for all. Say whether you beat the game.")),
)
_EXAMPLE = table(
    _("For example"),
    (1, 1, 1.6),
    (_("Player"), _("Total"), _("Place")),
    ("Ana", "58", _("1, and wins")),
    ("Ben", "58", _("1, and wins")),
    ("Cy", "0", "3"),
    ("Di", _("No score"), "4"),
)
_TABLE = panel(
    _("Round the table"),
    point("tool-first", _("The deal"), _("passes to the next seat every round.")),
    point("plus", _("A latecomer"), _("plays from the next round, and can be given a starting score.")),
    point("back", _("A leaver"), _("keeps their score, and places after those who stay.")),
    point("undo", _("A slip?"), _("Undo it, or write over it.")),
)


def _who_wins(pad: Pad) -> str:
    if pad.wins is Wins.LOWEST:
        return _("After that, the lowest total wins.") if pad.ranked_by else _("The lowest total wins.")
    return _("After that, the highest total wins.") if pad.ranked_by else _("The highest total wins.")


def aid(order: PrintOrder) -> PlayerAid:
    if not order.edition:
        return PlayerAid(
            SLUG,
            _("Score pad"),
            _("How to keep score of any game"),
            (_PADS, _SUMS, _PLACES, _EXAMPLE, _TABLE),
        )
    pad = read_pad(order.edition)
    rows = [
        point("", format_lazy("{}.", row.label), row_hint(pad, row) or _("Its points."))
        for row in pad.rows
        if row.is_shown
    ]
    result = [point("log", format_lazy("{}.", pad.summary), pad.small_print)]
    if pad.kind is not Layout.WINNER and pad.sides is not SideKind.TOGETHER:
        result.append(point("points", _who_wins(pad), _("Those still level share a place: 1, 1, 3.")))
    scoring = [Panel(_("Scoring"), tuple(rows))] if rows else []
    return PlayerAid(
        SLUG, pad.name, _("How it is scored"), (*scoring, Panel(_("The result"), tuple(result)), _TABLE)
    )
