"""The view model of Score only: a grid of cells that open the keypad."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, TypeVar

from assistant.engine.game import Game, ScoreField
from assistant.engine.i18n import _, format_lazy
from assistant.engine.options import Options
from assistant.engine.pads.game import table_title
from assistant.engine.people import Person, people
from assistant.engine.ranking import Row
from assistant.engine.sums import Figure, show
from assistant.engine.ui.boards import Board
from assistant.engine.ui.controls import empty_boxes, finish_button

T = TypeVar("T")

COLUMNS = 4  # More players than this go on in another block below, since nothing scrolls sideways.


@dataclass(frozen=True)
class Cell:
    who: Person
    field: ScoreField
    typed: str
    shown: str


@dataclass(frozen=True)
class Column:
    who: Person
    cells: tuple[Cell, ...]
    total: str
    accolade: str
    leads: bool


@dataclass(frozen=True)
class Block:
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    score_label: str


@dataclass(frozen=True)
class Grid:
    blocks: tuple[Block, ...]
    one_field: bool


def score_board(
    game: Game[Any], options: Options, rows: Sequence[Row], figures: Mapping[tuple[int, str], Figure]
) -> Board:
    seated = people(tuple(row.name for row in rows))
    columns = [_column(game, seated[row.seat - 1], row, figures) for row in rows]
    blocks = tuple(_block(part, game.score_label) for part in in_even_blocks(columns, COLUMNS))
    needed = [field.name for field in game.score_fields if not field.optional]
    spared = {
        (row.seat, field.instead_of)
        for row in rows
        for field in game.score_fields
        if (row.seat, field.name) in figures
    }
    empty = len({(row.seat, name) for row in rows for name in needed} - figures.keys() - spared)
    wins = _("lowest wins") if game.lowest_wins(options) else _("highest wins")
    ranking = format_lazy(" · {}", wins) if game.lines_add_up else ""
    heading = (
        _("Score only") if table_title(game, options) == game.name and len(game.modes) > 1 else game.name
    )
    return Board(
        template="tables/score_grid.html",
        view=Grid(blocks, one_field=len(game.score_fields) == 1),
        subtitle=heading + ranking,
        prompt=_("Tap a box to enter a score.") if empty else _("Every score is in."),
        hint=_("{empty} still empty.", empty=empty) if empty and figures else "",
        buttons=(finish_button(empty_boxes(empty)),) if figures else (),
        shared=True,
    )


def in_even_blocks(columns: Sequence[T], most: int) -> list[Sequence[T]]:
    """Splits columns into blocks of nearly equal size: five become three and two, not four and one."""
    size = ceil(len(columns) / ceil(len(columns) / most))
    return [columns[at : at + size] for at in range(0, len(columns), size)]


def _column(game: Game[Any], who: Person, row: Row, figures: Mapping[tuple[int, str], Figure]) -> Column:
    cells = tuple(_cell(who, field, figures.get((row.seat, field.name))) for field in game.score_fields)
    accolade = row.note or ("" if row.score is None else game.accolade(row.score))
    return Column(who, cells, show(row.score), accolade, row.winner)


def _cell(who: Person, field: ScoreField, figure: Figure | None) -> Cell:
    return Cell(who, field, figure.typed if figure else "", show(figure.value if figure else None))


def _block(columns: Sequence[Column], score_label: str) -> Block:
    return Block(tuple(columns), tuple(zip(*(column.cells for column in columns), strict=True)), score_label)
