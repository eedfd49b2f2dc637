"""Proposes a mapping from a table's headings and from what its cells hold. It asks where it cannot tell."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, islice, pairwise

from assistant.engine.i18n import _
from assistant.engine.words import comma_list
from assistant.transfer.formats import text_values
from assistant.transfer.formats.dates import is_date
from assistant.transfer.formats.import_context import Question
from assistant.transfer.formats.scores import value_of
from assistant.transfer.formats.spreadsheet import cells, headings
from assistant.transfer.formats.spreadsheet.checks import ask_about
from assistant.transfer.formats.spreadsheet.mapping import Mapping, has_letters
from assistant.transfer.formats.spreadsheet.patterns import (
    MOST_COLUMNS,
    agreement,
    follows,
    is_counter,
    is_ranking,
    numbers_plays,
    parts_of,
    share,
)
from assistant.transfer.formats.spreadsheet.table import Column, Table, filled_on, is_plainly_a_date
from assistant.transfer.formats.text_values import fold, quoted


def propose(table: Table, chosen: dict[int, str]) -> tuple[Mapping, list[Question]]:
    proposal = _Proposal(table, chosen)
    proposal.read_headings()
    if proposal.having("id") and proposal.having("typed"):  # Our own export.
        for role in ("board", "expansions"):
            proposal.give([column for column in table.columns if fold(column.heading) == role], role)
    else:
        proposal.read_cells()
    return proposal.mapping(), proposal.questions


class _Proposal:
    def __init__(self, table: Table, chosen: dict[int, str]) -> None:
        self.table, self.chosen = table, chosen
        self.roles = {table.columns[at]: role for at, role in chosen.items()}
        self.questions: list[Question] = []
        free = [column for column in table.columns if column.at not in chosen]
        self._numbers = [column for column in free if column.mostly(cells.is_result, 1 / 3)]
        self._names = [c for c in free if c not in self._numbers and c.mostly(cells.is_name, 0.8)]

    def having(self, *roles: str) -> list[Column]:
        return [column for column in self.table.columns if self.roles.get(column) in roles]

    def give(self, columns: Iterable[Column], role: str) -> None:
        self.roles |= {column: role for column in columns if column.at not in self.chosen}

    def take_back(self, columns: Iterable[Column]) -> None:
        for column in columns:
            if column.at not in self.chosen:
                del self.roles[column]

    @property
    def numbers(self) -> list[Column]:
        return [column for column in self._numbers if column not in self.roles]

    @property
    def names(self) -> list[Column]:
        return [column for column in self._names if column not in self.roles][:MOST_COLUMNS]

    def ask(self, text: str, options: Iterable[tuple[Column, str]]) -> None:
        self.questions.append(ask_about(self.table, text, [(column.at, role) for column, role in options]))

    def read_headings(self) -> None:
        columns = [column for column in self.table.columns if column not in self.roles]
        for column in sorted(columns, key=lambda column: headings.plain(column.heading) in headings.VAGUE):
            role = _fitting_role(column)
            is_repeated = self.table.label(column.at) != column.heading or headings.number_in(column.heading)
            is_open = not self.having(role) or (is_repeated and role in headings.OF_A_SEAT)
            if role == "ignore" or (role not in ("", "total") and is_open):
                self.roles[column] = role

    def read_cells(self) -> None:
        if not self.having("date"):
            free = (column for column in self.table.columns if column not in self.roles)
            self.give([column for column in free if column.mostly(is_plainly_a_date, 1 / 2)][:1], "date")
        self._tell_numbers_from_names()
        if not self.having("seat"):
            self._find_teams()
            self._find_name_columns()
        if self.having("seat") and not self.having("player"):
            self.give(self._named_columns(), "seat")
            self._find_parts(self.having("seat"))
        elif not self.having("player", "loser") and not self.having("team")[1:]:
            self._find_players()
        players = self.having("player", "loser") or self.having("team")[1:]
        if players and self.mapping().is_row_per_player:
            self._find_results(players[0])
        elif players:
            self._pair_results()
        elif self.having("seat"):
            self._find_winner_among_headings()
        elif self.having("players"):  # Where there is a Winner column too, one score may be anybody's.
            self.take_back(
                self.having("score")
                if self.having("winner") and self.having("players")[0] not in self._numbers
                else ()
            )

    def mapping(self) -> Mapping:
        roles = [self.roles.get(column, "ignore") for column in self.table.columns]
        return Mapping(self.table, roles, set(self.chosen))

    def _tell_numbers_from_names(self) -> None:
        players = self.having("player")
        is_winner_among = any(agreement(column, players) > 0.9 for column in self.having("winner"))
        if (
            players
            and not self.having("score")
            and not is_winner_among
            and set(players) <= set(self._numbers)
        ):
            if players[1:]:  # "Player 1" over a column of scores is somebody's name.
                self.take_back(players)
            elif not self._is_one_of_each(players[0]):  # "Spieler" is also the plural, and may be a count.
                self.give(players, "players")
        if not self.having("player"):
            self.give(self.having("id"), "player")
        if not self.having("player", "players"):
            self.give(
                [c for c in self.table.columns if c not in self.roles and self._lists_players(c)][:1],
                "players",
            )
        for column in self.having("players"):
            least = 0.7 if self._is_one_of_each(column) else 1
            is_single = column.mostly(lambda word: has_letters(word) and not cells.names_in(word)[1:], least)
            if is_single and not self.having("player"):
                self.give([column], "player")

    def _lists_players(self, column: Column) -> bool:
        """Whether its cells list names: ranked as in "Ana > Ben", with scores, or including the winner."""
        lists = [[name.strip() for name in cells.names_in(word)] for word in column.cells]
        pairs = (pair for winner in self.having("winner") for pair in zip(winner.cells, lists, strict=True))
        is_ranked = column.mostly(lambda word: re.search(r"[^\W\d] ?> ?[^\W\d]", word))
        is_scored = column.mostly(lambda word: len(found := cells.results_in(word)) > 1 and all(found))
        return is_ranked or is_scored or share(won in names and names[1:] for won, names in pairs) >= 0.8

    def _find_teams(self) -> None:
        """Red 1, Red 2 and Red score, where the same names move between a side's columns."""
        pool = [c for c in self.table.columns if c.mostly(cells.is_name, 0.8)][:MOST_COLUMNS]
        scores = [column for column in self._numbers if headings.hint_of(column.heading) == "score"]
        teams = {s: [c for c in pool if headings.is_about(c.heading, s.heading)] for s in scores}
        teams = {s: team for s, team in teams.items() if team[1:] and team[0].words & team[1].words}
        members = [column for team in teams.values() for column in team]
        given = {self.roles[column] for column in members if column in self.roles}
        words = {word for column in members for word in headings.plain(column.heading).split()}
        if len(teams) < 2 or given - {"player", "winner", "loser"} or "role" in map(headings.role_of, words):
            return
        self.give([column for column in members if column not in self.roles], "player")
        self.give(teams, "score")
        # "Red defence" is a player, but "Ana's opening 1" is not.
        if not given and len({word for word in words if has_letters(word)} - {"player"}) > len(teams):
            asked = _("Are the names under {quoted} players, in a team?", quoted=quoted(members[0].heading))
            self.ask(asked, [(members[0], "player"), (members[0], "ignore")])

    def _find_name_columns(self) -> None:
        """A play in each row: several columns draw on the same names, and never agree with each other."""
        ranked = [column for column in self.names if headings.place_in(column.heading)]
        self.give(
            ranked if any(headings.place_in(column.heading) == 2 for column in ranked) else [], "player"
        )
        if len(players := self.having("player")) == 1:
            for column in self.names:
                # Where both players have a row, each names the other.
                is_opponent = headings.plain(column.heading) in headings.OPPONENT
                mirrors = (
                    word in players[0].cells[max(at - 1, 0) : at + 2] for at, word in enumerate(column.cells)
                )
                self.give([column] if is_opponent and share(mirrors) < 0.95 else [], "player")
            if self._is_one_of_each(players[0]):
                return
        titles = {word for column in self._numbers for word in headings.plain(column.heading).split()}
        names = [
            column
            for column in self.names
            if self.having("player") or not titles & {*column.words, *headings.plain(column.heading).split()}
            if headings.hint_of(column.heading) in ("", "player")
        ]
        hinted = [column for column in self.names if headings.hint_of(column.heading) == "player"]
        for first in [self.having("player")] if self.having("player") else [[column] for column in names]:
            family = list(first)
            for column in names:
                is_kin = any(len(column.words.keys() & other.words.keys()) > 1 for other in family)
                if is_kin and all(agreement(column, [other]) < 0.1 for other in family):
                    family.append(column)
            if family[1:] and not any(
                agreement(c, family) < 0.1 for c in self.having("winner") if c in self._names
            ):
                self.give(family, "player")
                return
        if hinted[1:] and not self.having("player", "winner"):
            self.give(hinted, "player")

    def _find_players(self) -> None:
        """Either one column has the names, in a row for each player, or the names are headings."""
        counts = (c for c in self.numbers if any(numbers_plays(c, names) for names in self.names))
        self.give(counted := [] if self.having("play") else list(islice(counts, 1)), "play")
        winners = [c for c in self.having("winner") if c.mostly(cells.is_name, 1 / 2)]
        ticks = [c for c in self.table.columns if c not in self.roles and c.mostly(cells.is_flag, 1)]
        if any(fold(column.heading) in winner.words for column in ticks for winner in winners):
            self._numbers += [column for column in ticks if column not in self._numbers]
        seats = self._named_columns()
        titles = {fold(headings.player_in(column.heading)) for column in seats}
        if not any(column.words.keys() & titles for column in winners):
            if winners and self._find_those_who_win(winners[0]):
                return
            about = tuple(f"{headings.plain(title)} " for title in titles)  # As "Ana's faction" is.
            names = [
                c
                for c in self.names
                if not c.words.keys() & titles and not headings.plain(c.heading).startswith(about)
            ]
            listing = [
                c for c in names if "total" not in map(headings.role_of, c.words) and self._is_one_of_each(c)
            ]
            listing.sort(key=lambda c: (not self._winners_among(c), headings.hint_of(c.heading) != "player"))
            is_scored = self.having("score", "place") or counted or len(seats) < 2 or self._total_among(seats)
            if listing and (is_scored or self._winners_among(listing[0])):
                self.give(listing[:1], "player")
                if listing[1:] and not self._winners_among(listing[0]):
                    self.ask(_("Which column has the players’ names?"), [(c, "player") for c in listing[:5]])
                return
            is_settled = "ignore" in self.chosen.values()
            if winners and self.table.rows[1:]:
                if seats[1:] and not is_settled:
                    asked = _(
                        "No winner heads a column. Is {quoted} a player?", quoted=quoted(seats[0].heading)
                    )
                    self.ask(asked, [(seats[0], "ignore"), (seats[0], "seat")])
                return
            is_bare = not self.having("game", "winner", "play") and not is_settled
            strange = [column for column in names if column.heading] if is_bare else []
            if seats and (unread := listing or strange):
                who = comma_list(quoted(column.heading) for column in seats[:3])
                asked = _(
                    "If {who} are players, what is in {quoted}?", who=who, quoted=quoted(unread[0].heading)
                )
                asked = (
                    asked if listing else _("This is not a file of plays that we know. {asked}", asked=asked)
                )
                self.ask(asked, [(unread[0], role) for role in ("player", "game", "winner", "ignore")])
        if len(seats) > (not self.having("date", "game", "winner")):
            self.give(seats, "seat")
            self.take_back(self.having("score", "place", "role"))
            self._find_parts(seats)

    def _find_those_who_win(self, winner: Column) -> bool:
        """The winner is in one of several columns. They list the players, or each is one player's role."""
        columns = [column for column in self.names if agreement(winner, [column]) > 0]
        if len(columns) < 2 or agreement(winner, columns) < 0.7:
            return False
        span = [column for column in self.names if columns[0].at <= column.at <= columns[-1].at]
        rows = zip(*(column.cells for column in span), strict=True)
        has_gaps = share(any(b and not a for a, b in pairwise(row)) for row in rows) > 0.3
        words = [word for column in columns for word in column.words]
        if has_gaps or len(set(words)) == len(words) >= 2 * len(
            columns
        ):  # People change seats, roles less so.
            self.give([column for column in self.names if column.heading], "seat")
        else:
            self.give(columns, "player")
        return True

    def _named_columns(self) -> list[Column]:
        """The columns of results whose headings may be names."""
        columns = [
            column
            for column in self.numbers
            if column.heading and headings.role_of(column.heading) in ("", "player")
            if not headings.is_statistic(column.heading) and not is_counter(column)
        ]
        names: dict[str, Column] = {}
        for column in sorted(columns, key=_seat_preference):
            names.setdefault(headings.plain(headings.player_in(column.heading)), column)
        # "Ana eggs" and "Ben eggs" are about Ana and Ben. "Sam B" is somebody other than Sam.
        rests = {name: _without(name, names) for name in names}
        shared = {rest for rest, count in Counter(rests.values()).items() if rest and count > 1}
        return sorted((names[name] for name in names if rests[name] not in shared), key=lambda c: c.at)

    def _find_parts(self, seats: list[Column]) -> None:
        for seat in seats:
            name = f" {headings.plain(headings.player_in(seat.heading))} "
            own = [
                c
                for c in self.table.columns
                if c not in self.roles and name in f" {headings.plain(c.heading)} "
            ]
            self.give(parts_of(seat, [column for column in own if column in self._numbers]), "line")
            for role in ("role", "place"):
                self.give([column for column in own if headings.hint_of(column.heading) == role], role)
        if len(self.table.rows) > 3 and (total := self._total_among(seats)):
            asked = _("{quoted} is the sum of other columns. Is it a player?", quoted=quoted(total.heading))
            self.ask(asked, [(total, "ignore"), (total, "seat")])

    def _find_winner_among_headings(self) -> None:
        """A column that names whoever has the best score. One that names the host or dealer does not."""
        seats = {fold(headings.player_in(column.heading)): column for column in self.having("seat")}
        for column in self.names if len(self.table.rows) > 3 else ():
            best = [
                seats[word].numbers[at] == max(seat.numbers[at] or 0 for seat in seats.values())
                for at, word in enumerate(column.cells)
                if word in seats
            ]
            if not self.having("winner") and len(best) > 3 and share(best) >= 0.9:
                self.give([column], "winner")

    def _pair_results(self) -> None:
        """A play in each row, with several columns of names. Each needs a result of its own."""
        if not self.having("winner", "loser"):
            players = self.having("player")
            found = [c for c in self.names if agreement(c, players) >= 0.9 and c.words.total() > 1]
            hinted = [column for column in found if headings.hint_of(column.heading) == "winner"]
            self.give((hinted or found)[:1], "winner")
        seats = [self.table.columns[s.at] for s in self.mapping().seats]
        for role, pool in (("score", self._numbers), ("place", self._numbers), ("role", self._names)):
            alike = [c for c in pool if self.roles.get(c, role) == role == headings.hint_of(c.heading)]
            if len(self.having(role)) < len(seats) == len(alike):
                self.give(alike, role)
            if (
                len(self.having(role)) == 1
                and not self.having("loser")
                and self.having("winner")[:1] != seats[:1]
                and (self.having("winner") or not self.having(role)[0].mostly(cells.BOTH_SCORES.fullmatch))
            ):
                self.take_back(self.having(role))  # It does not say whose it is.
        seats.sort(key=lambda column: column.at)
        runs = [[c for c in self.numbers if a.at < c.at < b.at] for a, b in pairwise(seats)]
        runs.append(
            [column for column in self.numbers if column.at > seats[-1].at][: len(runs[0]) if runs else 0]
        )
        if not self.having("score"):
            found = [total for run in runs if (total := run[0] if len(run) == 1 else self._total_among(run))]
            before = [column for column in self.numbers if column.at + 1 in [seat.at for seat in seats]]
            stems = [{re.sub("[0-9]", "", column.heading) for column in run} for run in (before, found)]
            if len(before) == len(seats) and (len(found) < len(seats) or len(stems[0]) < len(stems[1])):
                found = found if is_counter(before[0]) else before
            if not found and not self.having("place", "winner") and len(self.numbers) == len(seats):
                found = self.numbers
            if len(found) == len(seats):
                rows = [
                    [n for c in found if (n := c.numbers[at]) is not None]
                    for at in range(len(found[0].cells))
                ]
                is_ranked = len(rows) > 2 and all(map(is_ranking, filter(None, rows)))
                self.give(found, "place" if is_ranked else "score")
        for score in self.having("score"):
            self.give(
                next(
                    filter(None, (parts_of(score, [c for c in run if c not in self.roles]) for run in runs)),
                    [],
                ),
                "line",
            )
        is_ranked = any(headings.place_in(column.heading) for column in seats)
        is_guess = any(not headings.role_of(c.heading) and c.at not in self.chosen for c in seats)
        unread = [*self.numbers, *self.names, *(seats if is_guess else ())]
        if (
            unread
            and not is_ranked
            and not self.having("score", "place", "winner")
            and seats[0].at not in self.chosen
        ):
            asked = _("No column is read as a result. Does one of these say who won?")
            self.ask(asked, [*((column, "winner") for column in unread[:5]), (seats[0], "player")])

    def _find_results(self, player: Column) -> None:
        """A row for each player."""
        if not self.having("play"):
            free = (c for c in self.table.columns if self.roles.get(c, "ignore") == "ignore")
            self.give([column for column in free if numbers_plays(column, player)][:1], "play")
        plays = self._plays(player)
        if not self.having("winner"):
            self.give(self._winners_among(player)[:1], "winner")
        self.take_back(self.having("score")[1:] + self.having("place")[1:])
        varying = [c for c in self.numbers if any(len({c.cells[at] for at in play}) > 1 for play in plays)]
        marks = [column for column in varying if column.mostly(cells.is_flag, 1)]
        ranks = [
            column
            for column in varying
            if column not in marks
            and share(is_ranking([column.numbers[at] or 0 for at in play]) for play in plays) >= 0.9
        ]
        self._find_score([c for c in self.numbers if c not in marks + ranks], varying, ranks, player)
        for score in self.having("score"):
            self.give(parts_of(score, self.numbers), "line")
        if not self.having("score", "place", "winner", "line"):
            options = [(column, "place") for column in ranks] + [(column, "winner") for column in marks]
            if options:
                self.ask(_("Which column has the result?"), [*options[:5], (options[0][0], "ignore")])
        elif self.having("score") and not self.having("place", "winner") and len(plays) > 3:
            # These break ties. A turn order looks the same, but does not follow the scores.
            score = self.having("score")[0]
            for role, columns in (("place", ranks), ("winner", marks)):
                self.give(
                    [c for c in columns if follows(score, plays, [n == 1 for n in c.numbers])][:1], role
                )

    def _find_score(
        self, numbers: list[Column], varying: list[Column], ranks: list[Column], player: Column
    ) -> None:
        plays = self._plays(player)
        scores, hinted = self.having("score"), [c for c in numbers if headings.hint_of(c.heading) == "score"]
        totals = [column for column in numbers if headings.role_of(column.heading) == "total"]
        if scores:
            if (
                totals
                and scores[0].at not in self.chosen
                and scores[0] in parts_of(totals[0], [*scores, *numbers])
            ):
                self.take_back(scores)
                self.give(totals[:1], "score")
            return
        numbers = [column for column in numbers if column in varying and not is_counter(column)]
        total = self._total_among(self.numbers)
        found = totals[:1] or ([total] if total else hinted or numbers)
        if stated := self.having("winner", "place"):
            won = [w in text_values.YES or w == n for w, n in zip(stated[0].cells, player.cells, strict=True)]
            if found[1:] or not (totals or total or hinted):
                found = [column for column in found if follows(column, plays, won)]
        if self.having("line") and not totals and not total:  # The score is then their sum.
            self.give(numbers, "line")
            return
        self.give(found[:1], "score")
        # A number that we only guess to be the score may be a rating, beside the places.
        places = ranks[:2] if found and not (stated or totals or total or hinted) else []
        if found[1:] or any(not follows(found[0], plays, [n == 1 for n in c.numbers]) for c in places):
            asked = _("Which column has the result? Parts of a score are added up.")
            options = [*((c, "score") for c in found[:5]), *((c, "place") for c in places)]
            self.ask(asked, [*options, (found[0], "line")])

    def _total_among(self, columns: Sequence[Column]) -> Column | None:
        """The column that the most others add up to."""
        parts = {column: len(parts_of(column, columns)) for column in columns[:MOST_COLUMNS]}
        return max((column for column in parts if parts[column]), key=parts.__getitem__, default=None)

    def _sessions(self) -> list[list[int]]:
        """Runs of rows with the same date, game and number."""
        keys = [filled_on(c.cells) for c in self.having("date", "game", "play")]
        rows = range(len(self.table.columns[0].cells))
        return [list(run) for _, run in groupby(rows, lambda at: [key[at] for key in keys])]

    def _plays(self, player: Column) -> list[list[int]]:
        """The sample's rows, roughly grouped into plays of two or more."""
        plays: list[list[int]] = []
        for session in self._sessions():
            seated: set[str] = set()
            for at in session:
                if not seated or player.cells[at] in seated:
                    plays.append([])
                    seated = set()
                plays[-1].append(at)
                seated.add(player.cells[at])
        return [play for play in plays if play[1:]]

    def _is_one_of_each(self, column: Column) -> bool:
        """Whether it goes through a few names again and again, once in each play."""
        repeats = share(a == b for a, b in pairwise(column.cells))
        is_grouped = sum(map(len, self._plays(column))) >= 0.9 * len(column.cells)
        is_cycle = len(column.words) < column.words.total() or len(column.cells) < 7
        return is_grouped and is_cycle and repeats < 0.2 and share(column.cells) >= 0.8

    def _winners_among(self, player: Column) -> list[Column]:
        """The columns whose value is always one of the play's players."""
        plays = self._plays(player)
        return [
            column
            for column in (*self.having("winner"), *self.names)
            if share(
                len(named := {column.cells[at] for at in play} - {""}) == 1
                and named <= {player.cells[at] for at in play}
                for play in plays
            )
            >= 0.8
        ]


def _fitting_role(column: Column) -> str:
    """The role that the heading suggests, unless the cells say otherwise."""
    role, words = headings.role_of(column.heading), column.words
    if not words:
        return role
    if role == "game" and all(re.fullmatch(r"#? ?[0-9]{1,3}(?:\.0)?", word) for word in words):
        return "play" if any(value_of(word.lstrip("#")) == 1 for word in words) or len(words) > 5 else role
    if role == "place" and not column.mostly(cells.place_of, 1 / 2):
        return "" if headings.place_in(column.heading) else "location"
    if role == "winner" and column.mostly(value_of, 1 / 2) and sum(map(bool, map(value_of, words))) > 2:
        return "" if headings.plain(column.heading) in headings.VAGUE else role
    if role == "date" and headings.plain(column.heading) in headings.VAGUE:
        return role if column.mostly(is_date, 1 / 3) else ""
    return role


def _seat_preference(column: Column) -> tuple[bool, bool, bool]:
    """Of "Ana", "Ana score", "Ana total" and "Ana place", the earliest that there is has her result."""
    words = headings.plain(column.heading).split()
    is_place = headings.hint_of(column.heading) == "place"
    return headings.player_in(column.heading) != column.heading, is_place, "total" in words


def _without(name: str, names: Iterable[str]) -> str:
    """What is left of a heading that holds another whole."""
    held = (other for other in names if other != name and f" {other} " in f" {name} ")
    return next((f" {name} ".replace(f" {other} ", " ").strip() for other in held), "")
