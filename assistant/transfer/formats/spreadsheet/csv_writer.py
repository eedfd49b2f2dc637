"""Writes the CSV export, which `rows_to_plays` can read back."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence

from assistant.engine.sums import show
from assistant.transfer.formats import text_values
from assistant.transfer.formats.records import History, PlayRecord, Seat
from assistant.transfer.formats.spreadsheet.rows_to_plays import ANONYMOUS_ID

HEADER = (
    "Date,Game,Player,Score,Place,Winner,Team,Score as typed,Quantity,Co-operative,Lowest wins,Ignored,"
    "Location,Minutes,Notes,Play ID,Player ID"
)
# These follow, if any play has them.
DETAILS: dict[str, Callable[[PlayRecord, Seat | None], str]] = {
    "Role": lambda _, seat: seat.role if seat else "",
    "Board": lambda play, _: play.board,
    "Expansions": lambda play, _: "; ".join(one["name"] for one in play.expansions),
}


def write(history: History) -> Iterator[str]:
    plays = [play for play in history.plays if play.is_active]
    details = {
        heading: read
        for heading, read in DETAILS.items()
        if any(read(play, seat) for play in plays for seat in _seats(play))
    }
    header = ",".join([HEADER, *details])
    yield f"\ufeff{header}\r\n"  # Excel needs the byte order mark to read it as UTF-8.
    for play in plays:
        writer = csv.writer(text := io.StringIO())
        for seat in _seats(play):
            more = [text_values.escape_formula(read(play, seat)) for read in details.values()]
            writer.writerow(_row(play, seat) + more)
        yield text.getvalue()


def _seats(play: PlayRecord) -> Sequence[Seat | None]:
    """A play with no players still has a row."""
    seats: Sequence[Seat | None] = play.seats
    return seats or [None]


def _row(play: PlayRecord, seat: Seat | None) -> list[object]:
    about_seat: list[object] = [""] * 6
    player_id = ""
    if seat:
        score = "" if seat.score is None else show(seat.score)
        name = text_values.escape_formula(seat.person.name if seat.person else seat.name)
        typed = "" if seat.typed == score else text_values.escape_formula(seat.typed)
        about_seat = [
            name,
            score,
            seat.place,
            _yes(seat.winner),
            text_values.escape_formula(seat.team),
            typed,
        ]
        player_id = seat.person.key if seat.person else ANONYMOUS_ID
    return [
        play.date,
        text_values.escape_formula(play.game.name),
        *about_seat,
        play.quantity,
        *map(_yes, (play.cooperative, play.lowest_wins, play.ignored)),
        text_values.escape_formula(play.location),
        play.minutes,
        text_values.escape_formula(play.notes),
        play.id,
        player_id,
    ]


def _yes(flag: bool | None) -> str:
    return "yes" if flag else "no"
