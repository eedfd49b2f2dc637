"""A mapping says what each of a table's columns holds."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from assistant.engine.i18n import _
from assistant.transfer.formats.spreadsheet import headings
from assistant.transfer.formats.spreadsheet.table import Table
from assistant.transfer.formats.text_values import NO, TIE, YES

MARKS = YES | NO | TIE | {"d"}
ROLES = {
    "ignore": _("Not read"),
    "date": _("Date"),
    "game": _("Game"),
    "play": _("Play number"),
    "player": _("Players’ names"),
    "seat": _("One player"),
    "score": _("Score"),
    "line": _("Part of score"),
    "place": _("Place"),
    "winner": _("Winner"),
    "loser": _("Loser"),
    "players": _("List of players"),
    "team": _("Team"),
    "role": _("Role or faction"),
    "location": _("Location"),
    "minutes": _("Minutes"),
    "notes": _("Notes"),
}
# The other columns of our own export, which the preview does not offer.
ALL_ROLES = ROLES | {
    "quantity": _("Times played"),
    "cooperative": _("Co-operative"),
    "lowest": _("Lowest wins"),
    "ignored": _("Left out of statistics"),
    "typed": _("Score as typed"),
    "id": _("Player’s id"),
    "board": _("Board"),
    "expansions": _("Expansions"),
}


@dataclass
class SeatColumns:
    """The columns about one of a row's seats. `kind` is the role of the one that says who sat there."""

    at: int
    kind: str
    heading: str
    roles: dict[str, int] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)
    team: str = ""


@dataclass
class Mapping:
    table: Table
    roles: list[str]
    chosen: set[int]  # The columns whose roles the user gave, now or for an earlier copy.
    cells: str = "scores"  # What is in `seat` columns, or beside names.
    rounds: int | None = None  # The column that names each round, where a play's rows are added up.
    has_scored_names: bool = False  # Each name has its result beside it, as in "Ana (58)".
    is_first_players_result: bool = False  # A Winner column's W or L is not about everybody.

    @cached_property
    def columns(self) -> defaultdict[str, list[int]]:
        columns = defaultdict(list)
        for at, role in enumerate(self.roles):
            columns[role].append(at)
        return columns

    def first(self, role: str) -> int | None:
        return self.columns[role][0] if self.columns[role] else None

    @property
    def is_ours(self) -> bool:
        return bool(self.columns["id"] and self.columns["typed"])

    @cached_property
    def is_row_per_player(self) -> bool:
        return [seat.kind for seat in self.seats] == ["player"]

    @cached_property
    def seats(self) -> list[SeatColumns]:
        names = sorted(at for role in ("player", "seat", "loser") for at in self.columns[role])
        names = names or (self.columns["team"] if self.columns["team"][1:] else [])
        if self._is_winner_apart(names):
            names = sorted([*names, *self.columns["winner"]])
        seats = [SeatColumns(at, self.roles[at], self.table.headings[at]) for at in names]
        for number, (score, members) in enumerate(self._teams(seats), 1):
            for seat in members:
                seat.team, seat.roles["score"] = f"Team {number}", score
        for role in ("score", "place", "winner", "team", "role", "typed", "id", "line"):
            columns = [at for at in self.columns[role] if at not in names]
            if role == "winner" and len(columns) == 1 and len(seats) > 1:
                continue  # It is about the whole play.
            for at, seat in zip(columns, self._owners(columns, seats), strict=False):
                seat.lines.append(at) if role == "line" else seat.roles.setdefault(role, at)
        if all(seat.kind != "seat" and not seat.team and headings.number_in(seat.heading) for seat in seats):
            seats.sort(key=lambda seat: headings.number_in(seat.heading) or 0)
        return seats

    @property
    def spare(self) -> list[int]:
        """Columns whose role has no use, such as a second date, or a score that is nobody's."""
        used = {at for seat in self.seats for at in (seat.at, *seat.roles.values(), *seat.lines)}
        used |= set(self.columns["score"][:1] if not self.seats else ())
        spare = [at for role in ("date", "game", "play") for at in self.columns[role][1:]]
        return spare + [
            at for role in ("score", "place", "line", "role") for at in self.columns[role] if at not in used
        ]

    @cached_property
    def has_marks(self) -> bool:
        """Whether the Winner column says yes and no, rather than who."""
        columns = (self.table.columns[at] for at in self.columns["winner"])
        return any(
            c.mostly(MARKS.__contains__, 0.8) and ("0" in c.words or "2" not in c.words) for c in columns
        )

    @cached_property
    def places(self) -> dict[int, int | None]:
        """The places of those who are listed under headings such as 1st and 2nd."""
        places = {s.at: 1 if s.kind == "winner" else headings.place_in(s.heading) for s in self.seats}
        if len(places) < 2 or not all(places.values()):
            return {}
        # Under First may be whoever began.
        first = self.table.columns[min(places, key=lambda at: places[at] or 0)].cells
        winners = (zip(self.table.columns[at].cells, first, strict=True) for at in self.columns["winner"])
        others = sum(won not in ("", name) for rows in winners for won, name in rows)
        return places if others <= len(first) / 5 else {}

    def _is_winner_apart(self, names: list[int]) -> bool:
        """Whether the Winner column is a seat of its own, because the other columns list only the rest."""
        if not self.columns["winner"] or self.columns["seat"] or self.has_marks:
            return False
        if self.columns["loser"] or self.columns["winner"][1:]:
            return bool(self.columns["loser"])
        if not names:
            return not any(self.table.columns[at].mostly(has_letters, 0.5) for at in self.columns["players"])
        winner, others = (
            self.table.columns[self.columns["winner"][0]],
            [self.table.columns[at] for at in names],
        )
        if min(headings.place_in(other.heading) or 0 for other in others) == 2:
            return True
        is_seated = any(
            a == b != "" for other in others for a, b in zip(winner.cells, other.cells, strict=True)
        )
        return not is_seated and any(winner.words.keys() & other.words.keys() for other in others)

    def _teams(self, seats: list[SeatColumns]) -> list[tuple[int, list[SeatColumns]]]:
        """Where several seats share each score: those whose headings name its side, or else neighbours."""
        scores, titles = self.columns["score"], self.table.headings
        if not 1 < len(scores) < len(seats) or self.columns["team"] or self.columns["seat"]:
            return []
        named = [[seat for seat in seats if headings.is_about(seat.heading, titles[at])] for at in scores]
        if all(named) and sum(map(len, named)) == len(seats):
            return list(zip(scores, named, strict=True))
        size, rest = divmod(len(seats), len(scores))
        if rest or any(headings.place_in(seat.heading) for seat in seats):
            return []
        return [(at, seats[n * size : (n + 1) * size]) for n, at in enumerate(scores)]

    def _owners(self, columns: list[int], seats: list[SeatColumns]) -> list[SeatColumns]:
        """Pairs columns with seats by the name or number in their headings, or else from left to right."""
        titles = [self.table.headings[at] for at in columns]
        by_name = {f" {headings.plain(headings.player_in(s.heading))} ": s for s in seats if s.kind == "seat"}
        names = [
            max((n for n in by_name if n in f" {headings.plain(t)} "), key=len, default="") for t in titles
        ]
        if all(names):
            return [by_name[name] for name in names]
        by_number = {headings.number_in(seat.heading): seat for seat in seats}
        numbers = list(map(headings.number_in, titles))
        if None not in by_number and len(by_number) == len(seats) and by_number.keys() >= set(numbers):
            return [by_number[number] for number in numbers]
        each = max(1, -(-len(columns) // len(seats))) if seats else 0
        return [seat for seat in seats for _ in range(each)]


def has_letters(word: str) -> bool:
    return any(map(str.isalpha, word))
