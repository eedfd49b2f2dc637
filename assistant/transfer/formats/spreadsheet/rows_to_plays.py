"""Turns a table's rows into plays, as its mapping says."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from uuid import UUID

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, localize, ngettext
from assistant.engine.limits import LARGEST_NUMBER
from assistant.engine.sums import show
from assistant.engine.words import comma_list
from assistant.transfer.formats import limits, team_results, text_values
from assistant.transfer.formats.dates import Dates, ask_for_missing
from assistant.transfer.formats.import_context import (
    MOST_PROBLEMS,
    ImportContext,
    Problem,
    Question,
    Unreadable,
)
from assistant.transfer.formats.records import Game, History, Person, PlayRecord, Seat, derived_id
from assistant.transfer.formats.scores import Scores
from assistant.transfer.formats.spreadsheet import cells, headings
from assistant.transfer.formats.spreadsheet.grids import Row
from assistant.transfer.formats.spreadsheet.mapping import Mapping, SeatColumns, has_letters
from assistant.transfer.formats.spreadsheet.row_groups import (
    A_UUID,
    Line,
    grouped,
    is_written_once,
    score_line,
    with_rounds_added,
)
from assistant.transfer.formats.spreadsheet.table import word_in
from assistant.transfer.formats.text_values import fold, quoted

ANONYMOUS_ID = "anonymous"
ROWS_NAMED = 5
ABSENT = {"places": {"0"}, "nonzero": {"0", "0.0"}, "ticks": text_values.NO}
ODD_ROWS = [("skip", _("leave those plays out")), ("numbers", _("take the numbers in them"))]


def read(mapping: Mapping, rows: list[Row], context: ImportContext) -> History:
    if not mapping.is_row_per_player:
        limits.check_count(len(rows), limits.PLAYS, "plays")
    return _Reader(mapping, rows, context).history()


def listed(numbers: Sequence[int]) -> str:
    more = (
        _(" and {count} more", count=localize(f"{len(numbers[ROWS_NAMED:]):,}"))
        if numbers[ROWS_NAMED:]
        else ""
    )
    rows = comma_list(map(str, numbers[:ROWS_NAMED]))
    return ngettext("row {rows}", "rows {rows}", len(numbers), rows=rows) + more


class _Reader:
    def __init__(self, mapping: Mapping, rows: list[Row], context: ImportContext) -> None:
        self.mapping, self.rows, self.context = mapping, rows, context
        self.dates = Dates((self.cell(row, "date") for row in rows), context)
        scored = [at for role in ("seat", "score") for at in mapping.columns[role]]
        self.scores = Scores(
            (r.cell(at) for at in scored for r in rows), context, point_is_decimal=mapping.is_ours
        )
        self.labels = [text_values.line_of(heading[:80], "heading") for heading in mapping.table.headings]
        self.people: dict[tuple[str, str], Person] = {}
        self.games: dict[str, Game] = {}
        self.alike: Counter[UUID] = Counter()
        self.without_game: set[int] = set()
        self.mended: dict[int, None] = {}  # The rows from whose odd cells a number was taken.
        self.unclear_scores: int | None = None  # The column with results such as 121-98.
        self.contested: set[Game] = set()  # Games with a draw, or with a named winner.
        self.written_once = [
            at
            for role in ("date", "game", "play")
            for at in mapping.columns[role][:1]
            if mapping.is_row_per_player and is_written_once(rows, at, mapping.seats[0].at)
        ]

    def cell(self, row: Row, role: str) -> str:
        return row.cell(self.mapping.first(role))

    def history(self) -> History:
        lines: list[Line] = []
        for row in self.context.with_progress(_("Reading"), self.rows, len(self.rows)):
            lines.append(self._line(row, lines[-1] if lines else None))
        by_player, size = self.mapping.is_row_per_player, self.context.answers.rows_per_play
        groups = grouped(lines, size) if by_player else [[line] for line in lines]
        if self.mapping.rounds is not None:
            groups = with_rounds_added(groups, self.mapping.rounds)
        limits.check_count(len(groups), limits.PLAYS, "plays")
        plays = []
        for group in groups:
            try:
                plays += [] if any(line.problem for line in group) else [self._play(group)]
            except Malformed as error:
                group[0].problem = error.message
        if unnamed := [group[0].row.number for group in groups if group[0].row.number in self.without_game]:
            some = _("Row {first}", first=unnamed[0]) if self.mapping.columns["game"] else _("The file")
            asked = _("{some} names no game. Which game is it?", some=some)
            self.context.questions.append(Question("game", asked, answer=self.context.answers.game))
        self._report_odd_rows([line for line in lines if line.problem])
        if self.unclear_scores is not None:
            heading = quoted(self.labels[self.unclear_scores])
            self.context.notice(_("Two scores in one cell under {heading} are not read.", heading=heading))
        self._note_undated([group[0].row.number for group in groups if not group[0].moment], len(groups))
        if not self.mapping.columns["cooperative"]:
            team_results.find_cooperative(plays, self.contested)
        return History(plays, list(self.people.values()), list(self.games.values()))

    def _report_odd_rows(self, odd: list[Line]) -> None:
        context, answer = self.context, self.context.answers.odd_rows
        question = Question(
            "odd_rows", _("What should become of the rows that cannot be read?"), ODD_ROWS, answer
        )
        context.questions += [question] if odd or self.mended else []
        problems = [
            Problem(_("row {number}", number=line.row.number), line.problem) for line in odd[:MOST_PROBLEMS]
        ]
        if odd and (not answer or len(odd) == len(self.rows)):
            raise Unreadable(problems, question if len(odd) < len(self.rows) else None)
        if odd:
            context.notice(
                _("The plays in {items} are left out.", items=listed([line.row.number for line in odd]))
            )
            context.notices += problems[:ROWS_NAMED]
        if self.mended:
            context.notice(
                _("Only the number is taken from odd cells in {items}.", items=listed(list(self.mended)))
            )

    def _note_undated(self, rows: list[int], plays: int) -> None:
        ask_for_missing(self.context, len(rows))
        if 0 < len(rows) < plays and not self.context.answers.date and not self.mapping.is_ours:
            self.context.notice(
                _("Left with no date: {items}. If the date above is meant, fill it down.", items=listed(rows))
            )

    def _line(self, row: Row, above: Line | None) -> Line:
        """A row with a problem still joins its play, so that the rest of that play is not imported alone."""
        line = Line(row, above.game if above else Game("?"), above.moment if above else None, "", [])
        try:
            if above and self.mapping.is_row_per_player and self._continues_play(row, above):
                line.label = above.label
            else:
                line.label, line.begins = fold(self.cell(row, "play")), any(map(row.cell, self.written_once))
                line.game = self._game(row)
                line.moment = self.dates.moment(self.cell(row, "date"))
            if len(row.cells) > len(self.mapping.roles):
                extra = quoted(row.cells[-1])
                raise Malformed(
                    "",
                    _("It has more cells than the header has columns: {extra} is under none.", extra=extra),
                )
            line.seats = [seat for columns in self.mapping.seats for seat in self._seats_in(row, columns)]
            if not line.seats and not self.cell(row, "players").isdecimal():
                line.seats = self._listed_seats(row)
        except Malformed as error:
            line.problem = error.message
            name = fold(self.cell(row, "player"))
            line.seats = [Seat(self.people.get(("", name)), name)]
        return line

    def _listed_seats(self, row: Row) -> list[Seat]:
        """In "Ana > Ben, Cy", Ana is first and the others share second place. Scores are a list too."""
        ranks, seats = self.cell(row, "players").split(">"), list[Seat]()
        for rank in ranks:
            place = len(seats) + 1 if ranks[1:] else None
            for name in cells.names_in(rank.replace("=", ";")):
                seats.append(seat := self._scored_seat(name, "", row))
                seat.place = place or seat.place
        if seats and (scores := cells.names_in(self.cell(row, "score"))):
            if len(scores) != len(seats):
                raise Malformed(
                    "", _("It does not have one score for each of its {count} players.", count=len(seats))
                )
            for seat, typed in zip(seats, scores, strict=True):
                self._read_result(seat, typed.strip(), row, "scores")
        return seats

    def _game(self, row: Row) -> Game:
        if not (name := self.cell(row, "game")):
            self.without_game.add(row.number)
        name = name or self.context.answers.game or "?"
        if fold(name) not in self.games:
            self.games[fold(name)] = Game(
                text_values.game_name(name), lowest_wins=bool(self._flag(row, "lowest"))
            )
        return self.games[fold(name)]

    def _continues_play(self, row: Row, above: Line) -> bool:
        """The date, game and number are often written, or merged, once for all of a play's rows."""
        date, game, label = (self.cell(row, role) for role in ("date", "game", "play"))
        if fold(label) not in ("", above.label):
            return False
        if not date and not game and self.mapping.columns["game"]:
            return True
        if not self.written_once or any(map(row.cell, self.written_once)):
            return False
        is_same_game = not game or self.games.get(fold(game)) is above.game
        return is_same_game and (not date or self.dates.moment(date) == above.moment)

    def _seats_in(self, row: Row, columns: SeatColumns) -> Iterator[Seat]:
        roles, kind, written = columns.roles, columns.kind, row.cell(columns.at)
        typed, key = row.cell(roles.get("score")), fold(row.cell(roles.get("id")))
        if kind == "seat":
            is_absent = fold(written) in text_values.BLANK | ABSENT.get(self.mapping.cells, set())
            names, typed = (
                [] if is_absent else [headings.player_in(columns.heading) or f"#{columns.at + 1}"],
                written,
            )
        elif kind == "player":
            names = [written] if written and (key or fold(written) not in ("-", "–", "n/a", "#n/a")) else []
            if not names and word_in(row, roles.get("score")) not in ("", "0"):
                raise Malformed("", _("The score {quoted} has no player's name.", quoted=quoted(typed)))
            seats, is_shared = self.mapping.seats, len(self.mapping.columns["score"]) == 1
            if (
                len(seats) == 2
                and is_shared
                and (both := cells.BOTH_SCORES.fullmatch(self.cell(row, "score")))
            ):
                typed = both[1 if columns is seats[0] else 2]
        else:
            names = [] if fold(written) in cells.FOR_EVERYBODY else cells.names_in(written)
            if cells.BOTH_SCORES.fullmatch(typed) and kind == "winner":
                typed, self.unclear_scores = "", roles["score"]
        for name in names:
            seat = self._scored_seat(name, key, row)
            self._read_result(seat, typed, row, self.mapping.cells if kind == "seat" else "scores")
            self._read_details(seat, row, columns)
            yield seat

    def _read_result(self, seat: Seat, typed: str, row: Row, holds: str) -> None:
        if (word := fold(typed)) in text_values.BLANK or holds == "ticks":
            return
        seat.typed = text_values.line_of(typed, "score")
        if holds == "roles":
            seat.typed, seat.role = "", seat.typed
        elif (holds == "places" or cells.AN_ORDINAL.fullmatch(word)) and (place := cells.place_of(word)):
            seat.typed, seat.place = "", place
        elif word in text_values.TOOK_PART:
            seat.winner = True if word in text_values.WON else False if word in text_values.LOST else None
        elif word in cells.DRAWN:
            seat.winner = True
        elif holds == "places":
            raise Malformed(
                "", _("{name}'s place, {quoted}, is not a place.", name=seat.name, quoted=quoted(typed))
            )
        else:
            seat.score = self._score(typed, seat.name, row)

    def _read_details(self, seat: Seat, row: Row, columns: SeatColumns) -> None:
        roles = columns.roles
        seat.typed = text_values.line_of(row.cell(roles.get("typed")), "score") or seat.typed
        seat.team = text_values.line_of(row.cell(roles.get("team")), "team") or columns.team
        if word_in(row, roles.get("role")):
            seat.role = text_values.line_of(row.cell(roles["role"]), "role")
        if columns.kind == "team":
            seat.team = f"Team {headings.number_in(columns.heading) or self.mapping.seats.index(columns) + 1}"
        if (place := word_in(row, roles.get("place"))) and place not in text_values.TOOK_PART:
            if (number := cells.place_of(place)) is None or number > limits.SEATS:
                raise Malformed(
                    "", _("{name}'s place, {quoted}, is not a place.", name=seat.name, quoted=quoted(place))
                )
            seat.place = number or seat.place
        seat.place = seat.place or self.mapping.places.get(columns.at)
        if columns.kind == "winner":
            seat.winner = True
        elif self._is_mark(mark := fold(row.cell(roles.get("winner")))):
            seat.winner = mark in text_values.YES
        parts = {at: value for at in columns.lines if (value := self.scores.value(row.cell(at))) is not None}
        if parts:
            seat.lines = [
                score_line(f"column-{at + 1}", self.labels[at], value) for at, value in parts.items()
            ]
        if columns.lines and columns.kind != "seat" and "score" not in roles:
            typed = [row.cell(at) for at in columns.lines if word_in(row, at)]
            seat.score = (
                sum((self._score(part, seat.name, row) for part in typed), Decimal(0)) if typed else None
            )
            seat.typed = "" if seat.score is None else show(seat.score)

    def _score(self, typed: str, name: str, row: Row) -> Decimal:
        score, numbers = self.scores.value(typed), cells.A_NUMBER.findall(typed)
        if score is None and self.context.answers.odd_rows == "numbers" and numbers:
            score = self.scores.value(numbers[0])
            self.mended[row.number] = None
        if score is None:
            limit = (
                _(" within {largest_number}", largest_number=localize(f"{LARGEST_NUMBER:,}"))
                if cells.TOO_LARGE.search(typed)
                else ""
            )
            raise Malformed(
                "",
                _(
                    "{name}'s score, {quoted}, is not a number{limit}.",
                    name=name,
                    quoted=quoted(typed),
                    limit=limit,
                ),
            )
        return -score if cells.TRAILING_MINUS.fullmatch(typed) else score

    def _scored_seat(self, name: str, key: str, row: Row) -> Seat:
        if not self.mapping.has_scored_names:
            return self._seat(name, key)
        name, typed = cells.split_result(name)
        if not has_letters(name) or "(" in name or ":" in name:
            raise Malformed("", _("{quoted} is not a name with a number beside it.", quoted=quoted(name)))
        self._read_result(seat := self._seat(name, key), typed, row, self.mapping.cells)
        return seat

    def _seat(self, name: str, key: str = "") -> Seat:
        folded = fold(name)
        if key == ANONYMOUS_ID or (not key and folded in text_values.NOBODY):
            return Seat(None, text_values.player_name(name))
        if (who := (key, "" if key else folded)) not in self.people:
            # Another file's player 7 is somebody else, so only a UUID is remembered.
            self.people[who] = Person(text_values.player_name(name), key if A_UUID.fullmatch(key) else "")
        return Seat(self.people[who], self.people[who].name)

    def _flag(self, row: Row, role: str) -> bool | None:
        return (
            text_values.flag(self.cell(row, role), _("{role} column", role=role))
            if self.mapping.columns[role]
            else None
        )

    def _play(self, group: list[Line]) -> PlayRecord:
        first, row = group[0], group[0].row
        seats = [seat for line in group for seat in line.seats]
        if len(seats) > limits.SEATS:
            raise Malformed(
                "", _("A play can have at most {seats} players. Add a Play ID column.", seats=limits.SEATS)
            )
        for line in group if len(self.mapping.columns["winner"]) == 1 else ():
            self._name_winners(line, seats)
        if any(fold(seat.typed) in cells.DRAWN for seat in seats):
            self.contested.add(first.game)
        _break_tie_by_star(seats)
        people = [seat.person for seat in seats if seat.person]
        if len(set(people)) < len(people) and not self.mapping.is_ours:
            twice = Counter(people).most_common(1)[0][0].name
            raise Malformed(
                "", _("{twice} is in this play twice. Add an initial to tell two people apart.", twice=twice)
            )
        notes = dict.fromkeys(line.row.cell(at) for line in group for at in self.mapping.columns["notes"])
        expansions = dict.fromkeys(filter(None, map(str.strip, self.cell(row, "expansions").split(";"))))
        if len(expansions) > limits.EXPANSIONS:
            raise Malformed(
                "", _("A play can have at most {expansions} expansions.", expansions=limits.EXPANSIONS)
            )
        play = PlayRecord(
            UUID(first.label) if A_UUID.fullmatch(first.label) else self._derived_id(first, seats),
            first.game,
            self.dates.day(first.moment),
            seats,
            quantity=text_values.whole(self.cell(row, "quantity"), "quantity", limits.QUANTITY) or 1,
            lowest_wins=self._flag(row, "lowest"),
            cooperative=bool(self._flag(row, "cooperative")),
            ignored=bool(self._flag(row, "ignored")),
            notes=text_values.text_of("\n".join(filter(None, notes)), "note"),
            location=text_values.line_of(self.cell(row, "location"), "location"),
            minutes=text_values.minutes(self.cell(row, "minutes")),
            board=text_values.line_of(self.cell(row, "board"), "board"),
            expansions=[{"name": text_values.game_name(name), "bgg_id": None} for name in expansions],
        )
        if not self.mapping.is_ours:
            team_results.share_results(play)
        return play

    def _name_winners(self, line: Line, seats: list[Seat]) -> None:
        """Applies a Winner column that has names, or one word for the whole play."""
        row, mapping = line.row, self.mapping
        written, word = self.cell(row, "winner"), word_in(row, mapping.first("winner"))
        seated = {fold(seat.name) for seat in seats} | {fold(seat.team) for seat in seats if seat.team}
        if not word or (mapping.is_row_per_player and self._is_mark(word)):
            return
        if mapping.is_first_players_result and seats:
            word = cells.DUELS.get(word, word)
            if cells.is_flag(word):
                self.contested.add(line.game)
                for seat in seats:
                    seat.winner = (word in text_values.YES) == (seat is seats[0])
                return
        if word not in seated and word in cells.FOR_EVERYBODY:
            if is_tie := word in cells.DRAWN:
                self.contested.add(line.game)
            for seat in seats:
                seat.winner = None if is_tie and seat.score is not None else is_tie or word in text_values.YES
            return
        self.contested.add(line.game)
        if any(columns.kind == "winner" for columns in mapping.seats):
            count = text_values.whole(self.cell(row, "players"), _("number of players"), limits.SEATS) or 0
            seats += [Seat(None, text_values.ANONYMOUS) for _ in range(count - len(seats))]
            return
        for name in [written] if word in seated else cells.names_in(written):
            if (folded := fold(name)) not in seated:
                folded = self._meant(name, row, seats)
            for seat in seats:
                seat.winner = seat.winner or folded in (fold(seat.name), fold(seat.team))

    def _is_mark(self, word: str) -> bool:
        """A 1 may also be a player's number."""
        return cells.is_flag(word) and (self.mapping.has_marks or not word.isdecimal())

    def _meant(self, name: str, row: Row, seats: list[Seat]) -> str:
        """A winner who has a column but no score, or is given by their role, or by their column's heading."""
        if len(named := [seat for seat in seats if fold(seat.role) == fold(name)]) == 1:
            return fold(named[0].name)
        for columns in self.mapping.seats:
            if columns.kind == "seat" and fold(name) == fold(headings.player_in(columns.heading)):
                seats.append(self._seat(name))
                return fold(name)
            is_meant = fold(name) in (fold(columns.heading), str(headings.number_in(columns.heading)))
            if columns.kind == "player" and is_meant and row.cell(columns.at):
                return fold(row.cell(columns.at))
        raise Malformed(
            "", _("The winner, {quoted}, is not one of this play's players.", quoted=quoted(name))
        )

    def _derived_id(self, line: Line, seats: list[Seat]) -> UUID:
        """An id that is the same for any spelling or layout of the play. Identical rows get distinct ids."""
        day = line.moment.date() if line.moment else self.context.answers.date
        is_scored = any(seat.score is not None for seat in seats)
        said = sorted(
            f"{fold(seat.name)}={show(seat.score) if is_scored else (bool(seat.winner), seat.place)}"
            for seat in seats
        )
        content = derived_id("row", str(day), fold(line.game.name), *said)
        self.alike[content] += 1
        return derived_id(str(content), str(self.alike[content]))


def _break_tie_by_star(seats: list[Seat]) -> None:
    """71* beats 71. Anywhere but in a tie for the highest score, a star is only a footnote."""
    scores = sorted(seat.score for seat in seats if seat.score is not None)
    for seat in seats if all(seat.winner is None and not seat.place for seat in seats) else ():
        is_tied = scores[-2:] == [seat.score] * 2
        if is_tied and seat.typed.endswith("*"):
            seat.winner = True
