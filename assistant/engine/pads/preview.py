"""A pad as it will look at a table, with example figures in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from assistant.engine import bots, referee
from assistant.engine.actions import Action, Seat
from assistant.engine.game import SCORE, Game
from assistant.engine.i18n import _, format_lazy, translate
from assistant.engine.options import read_options
from assistant.engine.pads.calculation import CalculatedBox
from assistant.engine.pads.categories import Category, Kind
from assistant.engine.pads.pad import Layout, Pad, SideKind, write_pad
from assistant.engine.pads.trials import USUAL_FIGURES, ExampleRow, Trial, column_count, try_out
from assistant.engine.position import PLAYING, Position
from assistant.engine.sums import show
from assistant.engine.ui.boards import Board
from assistant.engine.words import comma_list, listed

NAMES = (_("You"), _("Rival"), _("Partner"), _("Fourth"))
EXAMPLES = USUAL_FIGURES[:2]  # For the first two players.
BOT_MOVES = 5


@dataclass(frozen=True)
class Preview:
    board: Board
    outcomes: Mapping[str, str]  # The points for the first player's example, in words, by row.
    columns: Sequence[str] = ()  # Their names.
    examples: Sequence[ExampleRow] = ()
    failed_checks: Sequence[str] = ()


def preview(game: Game[Any], pad: Pad, examples: Mapping[str, str], trial: Trial | None = None) -> Preview:
    """`examples` holds the trial figures typed in the builder, as `try_out` takes them."""
    trial = trial or Trial()
    trial = replace(trial, variants=trial.variants & {variant.id for variant in pad.variants})
    position, tried = _start(game, pad, trial), try_out(pad, trial, examples)
    for each in tried.rows:
        for seat, box in enumerate(each.boxes, 1):
            if box.figure:
                action = Action("score", seat, {"field": each.field, "value": box.figure.typed})
                position, _ = referee.apply(position, action)
    columns = _column_names(pad, trial)
    return Preview(
        _board(position) if tried.rows else _board_after_bot_moves(position),
        {id: _outcome(pad.row_named[id], box) for id, box in tried.first_column.items()},
        columns,
        tried.rows,
        [
            _failure(pad.checks[check].message, number, [columns[at] for at in failing], len(columns))
            for number, check, failing in tried.failed_checks
        ],
    )


def _start(game: Game[Any], pad: Pad, trial: Trial) -> Position:
    names = tuple(map(translate, NAMES if pad.sides is SideKind.TEAMS else NAMES[: trial.players]))
    seats = tuple(Seat(number, name) for number, name in enumerate(names, 1))
    chosen = pad.options | {"pad": Layout.CATEGORIES.value, "variants": sorted(trial.variants)}
    return Position.start(game, SCORE, seats, read_options(game.options, chosen, 1), write_pad(pad))


def _column_names(pad: Pad, trial: Trial) -> Sequence[str]:
    teams = (*pad.teams, *(_("Your team"), _("Rivals"))[len(pad.teams) :])
    names = {SideKind.TOGETHER: (_("Everybody"),), SideKind.TEAMS: teams}.get(pad.sides, NAMES)
    return names[: column_count(pad, trial)]


def _board_after_bot_moves(position: Position) -> Board:
    for __, after in islice(bots.play_out(position, bots.sensible, 1), BOT_MOVES):
        if after.status == PLAYING:
            position = after
    return _board(position)


def _board(position: Position) -> Board:
    return position.rules.screen(position.state, None)


def _failure(message: str, number: int, names: Sequence[str], columns: int) -> str:
    where = [_("Round {number}", number=number)] * bool(number) + [listed(names)] * (len(names) < columns)
    return format_lazy("{}: {}", comma_list(where), message) if where else message


def _outcome(row: Category, box: CalculatedBox) -> str:
    if box.trouble:
        return _("With these figures it has no answer: {trouble}.", trouble=box.trouble)
    if row.is_entered and box.figure is None and not row.is_tick:
        return _("It can stay empty")
    if row.is_entered and not row.is_in_total and row.kind in (Kind.NUMBER, Kind.CHOICE):
        return _("Not in the total")
    points = show(box.points or 0)
    if not row.scores:
        points = _("{points}, not in the total", points=points)
    if row.is_tick:
        return (
            _("A tick gives {points}", points=points)
            if box.figure
            else _("No tick gives {points}", points=points)
        )
    if row.choices and box.figure:
        return _("{label} gives {points}", label=row.choice_at(box.figure).label, points=points)
    return (
        _("{figure} gives {points}", figure=show(box.figure), points=points)
        if row.is_entered
        else _("The examples give {points}", points=points)
    )
