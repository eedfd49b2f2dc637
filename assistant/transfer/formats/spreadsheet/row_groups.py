"""Groups rows into plays, in a spreadsheet with a row for each player."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from itertools import chain, pairwise

from assistant.engine.sums import show
from assistant.transfer.formats.records import Game, Seat
from assistant.transfer.formats.spreadsheet.grids import Row
from assistant.transfer.formats.text_values import line_of

LARGEST_TABLE = 10
A_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@dataclass(slots=True)
class Line:
    """A parsed row, with the fields that identify its play."""

    row: Row
    game: Game
    moment: datetime | None
    label: str  # The file's number or id for the play.
    seats: list[Seat]
    begins: bool = False  # It has a cell that the file fills only on a play's first row.
    problem: str = ""


def is_written_once(rows: list[Row], column: int, names: int) -> bool:
    """Whether the next player's row more often leaves that cell empty, or merged, than repeats it."""
    below = Counter(
        "empty" if not row.cell(column) else row.cell(column) == above.cell(column)
        for above, row in pairwise(rows)
        if above.cell(column) and row.cell(names) != above.cell(names)
    )
    return below["empty"] > below[True]


def grouped(lines: list[Line], rows_per_play: str) -> list[list[Line]]:
    """The rows of each play, in the order in which the plays begin."""
    if rows_per_play.isdecimal():
        return _cut(lines, range(0, len(lines), int(rows_per_play)))
    is_row_counter = len({line.label for line in lines}) == len(lines)
    # A form that each player fills in stamps every row with a time of its own.
    is_stamped = len({line.moment for line in lines}) == len(lines)
    sessions: dict[object, list[tuple[int, Line]]] = defaultdict(list)
    for index, line in enumerate(lines):
        is_id = A_UUID.fullmatch(line.label)
        if is_row_counter and not is_id:
            line.label = ""
        when = line.moment.date() if line.moment and is_stamped else line.moment
        sessions[line.label if is_id else (line.label, line.game, when)].append((index, line))
    plays = []
    for key, rows in sessions.items():
        session = [line for _, line in rows]
        found = [session] if isinstance(key, str) else _split(rows)
        if not rows_per_play and session[0].label and _has_a_scrap(found):
            found = [session]  # A name is in it twice, which is reported.
        if not rows_per_play and not session[0].label and any(map(_has_rival_winners, found)):
            found = next((tables for tables in _tables(session) if all(map(_is_one_play, tables))), found)
        plays += found
    return sorted(plays, key=lambda play: play[0].row.number)


def _split(rows: list[tuple[int, Line]]) -> list[list[Line]]:
    """One game on one date: a play ends where another game comes between, or a name comes again."""
    plays: list[list[Line]] = []
    seated: set[object] = set()
    for (before, _), (index, line) in zip(chain([(-2, rows[0][1])], rows), rows, strict=False):
        if line.begins or index > before + 1 or _who(line) in seated:
            plays.append([])
            seated = set()
        plays[-1].append(line)
        seated.add(_who(line))
    alone = sum(len(play) == 1 for play in plays)
    is_scattered = rows[-1][0] - rows[0][0] >= len(rows)
    first = rows[0][1]
    if first.begins or (alone + is_scattered < 2 and not (is_scattered and first.label)):
        return plays
    # The rows are sorted by something else, so each player's second row belongs to the second play.
    turns: Counter[object] = Counter()
    by_turn: dict[int, list[Line]] = defaultdict(list)
    for _, line in rows:
        turns[_who(line)] += 1
        by_turn[turns[_who(line)]].append(line)
    return list(by_turn.values())


def with_rounds_added(plays: list[list[Line]], column: int) -> list[list[Line]]:
    """Joins the rounds of each numbered play. Each becomes a line of its players' scores."""
    joined: list[list[Line]] = []
    for lines in plays:
        if not joined or lines[0].label not in ("", joined[-1][0].label):
            joined.append([])
        joined[-1] += lines
    for lines in joined:
        seats: dict[str, Seat] = {}
        rounds: dict[str, int] = {}
        for line in lines:
            label = line_of(line.row.cell(column)[:80], "round")
            for seat in line.seats:
                total = seats.setdefault(seat.name, replace(seat, score=None))
                if seat.score is not None:
                    total.lines = [
                        *total.lines,
                        score_line(f"round-{rounds.setdefault(label, len(rounds) + 1)}", label, seat.score),
                    ]
                    total.score = (total.score or 0) + seat.score
                    total.typed = show(total.score)
            line.seats = []
        lines[0].seats = list(seats.values())
    return joined


def score_line(field: str, label: str, value: Decimal) -> dict[str, str]:
    return {"field": field, "label": label, "value": show(value), "detail": ""}


def _tables(lines: list[Line]) -> Iterator[list[list[Line]]]:
    """Ways to part rows that no date or number tells apart: by count, or where a winner is listed."""
    for size in range(2, LARGEST_TABLE + 1):
        if len(lines) % size == 0:
            yield _cut(lines, range(0, len(lines), size))
    yield _cut(lines, [0, *(at for at, line in enumerate(lines) if at and winners(line.seats))])


def _cut(lines: list[Line], starts: Iterable[int]) -> list[list[Line]]:
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def winners(seats: Iterable[Seat]) -> list[Seat]:
    """Those whom the file marks as winning or as first."""
    return [seat for seat in seats if seat.winner or (seat.winner is None and seat.place == 1)]


def _has_a_scrap(plays: list[list[Line]]) -> bool:
    """Whether only some have one player, or only some have a winner."""
    return len({(len(play) > 1, any(winners(line.seats) for line in play)) for play in plays}) > 1


def _has_rival_winners(play: list[Line]) -> bool:
    return len({seat.score for line in play for seat in winners(line.seats) if not seat.team}) > 1


def _is_one_play(play: list[Line]) -> bool:
    seats = [seat for line in play for seat in line.seats]
    best = max((seat.score for seat in seats if seat.score is not None), default=None)
    return 1 < len(play) == len(set(map(_who, play))) and {seat.score for seat in winners(seats)} == {best}


def _who(line: Line) -> object:
    return (line.seats[0].person or line.row.number) if line.seats else None
