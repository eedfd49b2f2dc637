"""A pad's score sheet: its rows or rounds down the side, and a column for each player."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from assistant.engine import limits, listed
from assistant.engine.i18n import _, format_lazy, join, translate
from assistant.engine.pads.categories import Category
from assistant.engine.pads.pad import Layout, Pad, SideKind, read_pad
from assistant.engine.pads.rounds import rounds_for
from assistant.engine.paper import (
    FULL_WIDTH,
    PLAYER_COLUMNS,
    Entry,
    Pages,
    Printable,
    PrintOrder,
    ScoreGrid,
    ScoreLabel,
)
from assistant.engine.paper.score_grid import round_label
from assistant.engine.words import comma_list, sentences, shortened, team_name
from assistant.games.scorepad.rules.tally import TOTAL

SLUG = "scorepad"
COLUMNS = {SideKind.PLAYERS: PLAYER_COLUMNS, SideKind.TEAMS: 4, SideKind.TOGETHER: 4}
OPEN_ROUNDS = 20
FEWEST_PLAYERS = 3  # A blank sheet has rounds enough for so few.
MOST_PARTS = 7  # Boxes side by side in a cell. With more in a round, each gets a line of its own.
FINAL = _("Final")  # Where to write what a tally's counters end on.


def pad_sheet(plain: Printable) -> Printable:
    """The `plain` sheet, unless the order comes with a pad."""
    return replace(plain, draw=lambda order: _draw(order) if order.edition else plain.draw(order))


def row_hint(pad: Pad, row: Category) -> str:
    """How the row scores, in words. A formula with no hint is described only by the rows that it uses."""
    used = dict.fromkeys(it.label for it in pad.rows_in(row.formula or row.points_formula) if it is not row)
    source = _("From {items}", items=listed(list(used))) if used and not row.hint else ""
    variants = {variant.id: variant.label for variant in pad.variants}
    only = _("Only with {variants}", variants=variants[row.only_with]) if row.only_with else ""
    never = _("Not with {variants}", variants=variants[row.not_with]) if row.not_with else ""
    aside = (
        ""
        if row.scores or row.choices or pad.is_per_round(row) or pad.kind is Layout.WINNER
        else _("Not in the total")
    )
    return sentences(
        translate(part).rstrip(".。") for part in (row.hint, source, row.rule, only, never, aside) if part
    )


def _draw(order: PrintOrder) -> Pages:
    pad = read_pad(order.edition)
    grid = _grid(pad, order)
    order = replace(order, names=_headings(pad, order.names))
    pages = grid.draw(order) if order.page.width >= FULL_WIDTH or not grid.parts else None
    if pages and (order.page.width >= FULL_WIDTH or not pad.rows):
        return pages
    # On a small page, leave out the hints if that saves a page.
    aside = _(" Rows in italics are not in the total.") * any("aside" in row.kind for row in grid.rows)
    rows = tuple(replace(row, hint="") for row in grid.rows)
    terse = replace(
        grid, rows=rows, note=_("The pad's reference says how each row scores.{aside}", aside=aside)
    ).draw(order)
    return pages if pages and len(pages.drawings) <= len(terse.drawings) else terse


def _headings(pad: Pad, names: Sequence[str]) -> tuple[str, ...]:
    if not names:
        return pad.teams if pad.sides is SideKind.TEAMS else ()
    return tuple(shortened(team_name(column), limits.NAME_LENGTH) for column in pad.columns_for(names))


def _grid(pad: Pad, order: PrintOrder) -> ScoreGrid:
    """The pad's note is left off, since it is written for the screen."""
    repeated = [row for row in pad.rows if _is_repeated(pad, row)]
    parts = [_label(row) for row in repeated if row.is_entered or row.shown]
    parts += [ScoreLabel(_("Score"), "score", entry=Entry.TOTAL)] if parts and pad.has_rounds else []
    count = rounds_for(pad, len(order.names) or FEWEST_PLAYERS) if pad.has_rounds else 0
    is_open = count is None or pad.kind is Layout.TALLY
    across = count or int(order.by_width(MOST_PARTS, 5, 3))
    if len(parts) > MOST_PARTS >= across > 1:  # The rounds go side by side instead.
        lines = [replace(part, kind=f"{part.kind} round") for part in parts]
        parts = [
            replace(round_label(n + 1, is_read=pad.has_rounds), text=_("Round {n}", n=n + 1))
            for n in range(across)
        ]
        parts[-1:] = parts[-1:] if pad.has_rounds else [ScoreLabel(FINAL, entry=Entry.NUMBER)]
        is_open = False
    elif len(parts) > MOST_PARTS:
        numbers = range(1, min(across, OPEN_ROUNDS) + 1)
        lines = [
            replace(it, text=format_lazy("{} · {}", n, it.text), round=n) for n in numbers for it in parts
        ]
        parts, is_open = [], False
    else:
        lines = [round_label(number + 1) for number in range(count or 0)]
        if parts and not pad.has_rounds:
            lines.append(
                replace(parts[0], text=FINAL, kind="figure round", field="" if parts[1:] else parts[0].field)
            )
    lines += [
        replace(
            _label(it, is_read=bool(order.names) or not it.role or pad.sides is SideKind.PLAYERS),
            hint=row_hint(pad, it),
        )
        for it in pad.rows
        if it.is_shown and it not in repeated
    ]
    summary = [] if pad.kind is Layout.CATEGORIES else [format_lazy("{}.", pad.summary)]
    is_shared = len(pad.columns_for(order.names)) < len(order.names) or not order.names
    return ScoreGrid(
        pad.name,
        SLUG,
        (*lines, *_last_lines(pad)),
        OPEN_ROUNDS if is_open else 0,
        _("Team") if pad.sides is SideKind.TEAMS and (is_shared or order.names == pad.teams) else _("Player"),
        columns=1 if order.one_game and pad.sides is SideKind.TOGETHER else COLUMNS[pad.sides],
        note=join(" ", filter(None, (*summary, *_key(pad, repeated), pad.ranking_in_words))),
        parts=tuple(parts) if len(parts) > 1 else (),
        reads_rounds=pad.has_rounds,
    )


def _label(row: Category, *, is_read: bool = True) -> ScoreLabel:
    entry = Entry.TICK if row.is_tick else Entry.CHOICE if row.choices else Entry.NUMBER
    return ScoreLabel(row.label, _kind(row), "", row.id, entry if row.is_entered and is_read else None)


def _key(pad: Pad, rows: Sequence[Category]) -> list[str]:
    """The rows' hints, each said once."""
    labels = defaultdict(list)
    for row in rows:
        if row.is_shown and (hint := row_hint(pad, row)):
            labels[hint].append(row.label)
    return [format_lazy("{}: {}.", comma_list(labels[hint]), hint) for hint in labels]


def _is_repeated(pad: Pad, row: Category) -> bool:
    """Whether the row is in each round, or is a counter."""
    is_counter = pad.kind is Layout.TALLY and row.is_entered and not (row.is_tick or row.choices)
    return pad.is_per_round(row) or is_counter


def _last_lines(pad: Pad) -> tuple[ScoreLabel, ...]:
    if pad.kind is Layout.WINNER:
        return (ScoreLabel(_("Won"), "total tick", entry=Entry.WON),)
    total = ScoreLabel(_("Total"), "total", entry=Entry.TOTAL)
    if pad.kind is Layout.TOTAL or (pad.kind is Layout.TALLY and not pad.rows):
        total = replace(total, field=TOTAL.name, entry=Entry.NUMBER)
    won = ScoreLabel(_("Won"), "place tick", entry=Entry.WON)
    return total, won if pad.sides is SideKind.TOGETHER else ScoreLabel(_("Place"), "place")


def _kind(row: Category) -> str:
    return "figure" + " tick" * row.is_tick + " aside" * (not row.is_in_total)
