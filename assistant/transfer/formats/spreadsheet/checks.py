"""Checks a reading against itself. A contradiction is a question, until the user has chosen its columns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from assistant.engine.i18n import _, format_lazy, join, localize, lowercase
from assistant.engine.words import comma_list
from assistant.transfer.formats.import_context import ImportContext, Question
from assistant.transfer.formats.records import Game, PlayRecord, Seat
from assistant.transfer.formats.spreadsheet import cells, headings
from assistant.transfer.formats.spreadsheet.mapping import ALL_ROLES, Mapping
from assistant.transfer.formats.spreadsheet.patterns import share
from assistant.transfer.formats.spreadsheet.row_groups import LARGEST_TABLE, winners
from assistant.transfer.formats.spreadsheet.table import Table
from assistant.transfer.formats.text_values import fold, quoted


def ask_about(table: Table, text: str, options: Iterable[tuple[int, str]]) -> Question:
    labelled = [(table.label(at), role) for at, role in options]
    choices = [
        (f"{label}={role}", format_lazy("{}: {}", label, lowercase(ALL_ROLES[role])))
        for label, role in labelled
    ]
    return Question("column", text, choices)


def check(mapping: Mapping, plays: list[PlayRecord], context: ImportContext) -> None:
    def doubt(text: str, options: Sequence[tuple[int, str]]) -> None:
        if options and not mapping.chosen & {at for at, _ in options}:
            context.questions.append(ask_about(mapping.table, text, options))
        else:
            context.notice(text)

    def keep_or_drop(role: str) -> list[tuple[int, str]]:
        return [(at, choice) for at in mapping.columns[role][:1] for choice in ("ignore", role)]

    both = [p for p in plays if any(s.winner for s in p.seats) and any(s.place == 1 for s in p.seats)]
    apart = sum(not any(seat.winner and seat.place == 1 for seat in play.seats) for play in both)
    fitting, scored = _fit_scores(plays, context)
    if unlikely := _unlikely_players(mapping, plays, is_misfit=fitting < 0.9 * scored):
        for at in unlikely:
            text = _(
                "{quoted} is read as a player, but does not look like one.",
                quoted=quoted(mapping.table.headings[at]),
            )
            doubt(text, [(at, "ignore"), (at, "seat")])
    elif apart and apart >= len(both) / 3:
        doubt(
            _(
                "The winner is not in first place in {apart} of {count} plays.",
                apart=localize(f"{apart:,}"),
                count=localize(f"{len(both):,}"),
            ),
            keep_or_drop("place") or keep_or_drop("winner"),
        )
    elif scored > (2 if fitting else 1) and fitting < 0.7 * scored:
        text = _(
            "Whoever won does not have the best score in {scored} of {other} plays.",
            scored=localize(f"{scored - fitting:,}"),
            other=localize(f"{scored:,}"),
        )
        options = keep_or_drop("winner") or keep_or_drop("place")
        is_guess = any(at not in mapping.chosen for at in mapping.columns["place"] + mapping.columns["score"])
        doubt(text, options if fitting < scored / 2 or (is_guess and mapping.columns["place"]) else [])
    if (listing := _list_of_strangers(mapping)) is not None:
        text = _(
            "Nobody under {quoted} heads a column. Are those the players?",
            quoted=quoted(mapping.table.label(listing)),
        )
        doubt(text, [(listing, "player"), (listing, "ignore")])
    if mapping.is_row_per_player and not mapping.columns["team"]:
        _check_sizes(mapping, plays, context)
    if text := _shared_scores(mapping):
        is_named = all(
            headings.is_about(seat.heading, mapping.table.headings[seat.roles["score"]])
            if seat.team
            else False
            for seat in mapping.seats
        )
        is_decided = mapping.columns["winner"] or mapping.columns["place"] or mapping.places
        doubt(text, [] if is_named or is_decided else keep_or_drop("score"))
    empty = sum(
        not any(s.typed or s.place or s.winner is not None for s in p.seats) for p in plays if p.seats[1:]
    )
    if not any(seat.typed or seat.place or seat.winner for play in plays for seat in play.seats):
        for at, role in _overlooked(mapping)[:1]:
            text = _("No result is read. What is under {quoted}?", quoted=quoted(mapping.table.label(at)))
            doubt(text, [(at, role), (at, "ignore")])
    if 0 < empty < len(plays):
        context.notice(
            _(
                "No result is given for {empty} of {count} plays. They still count as played.",
                empty=localize(f"{empty:,}"),
                count=localize(f"{len(plays):,}"),
            )
        )


def _list_of_strangers(mapping: Mapping) -> int | None:
    """A column that lists players, none of whom is among the headings that were taken for players."""
    seated = {fold(headings.player_in(seat.heading)) for seat in mapping.seats if seat.kind == "seat"}
    if not seated or (at := mapping.first("players")) is None:
        return None
    column = mapping.table.columns[at]
    listed = {name.strip() for word in column.words for name in cells.names_in(word)}
    return at if column.mostly(cells.is_name) and not listed & seated else None


def _overlooked(mapping: Mapping) -> list[tuple[int, str]]:
    """Unread columns that seem to list the players, or to hold both players' scores."""
    found = []
    for column in (mapping.table.columns[at] for at in mapping.columns["ignore"] if at not in mapping.chosen):
        if len(mapping.seats) == 2:
            if column.mostly(cells.BOTH_SCORES.fullmatch) and not column.mostly(cells.A_TIME.fullmatch, 1):
                found.append((column.at, "score"))
        elif not mapping.seats and not mapping.columns["players"]:
            names = [name.strip() for word in column.words for name in cells.names_in(word)]
            if share(map(cells.is_name, names)) > 0.9 and len(set(names)) < 0.7 * len(names):
                found.append((column.at, "players"))
    return found


def _shared_scores(mapping: Mapping) -> str:
    """What to tell the user where there are fewer columns of scores than of names."""
    teams = defaultdict(list)
    for seat in mapping.seats:
        teams[seat.team].append(quoted(mapping.table.label(seat.at)))
    if len(teams) > 1:
        sides = join(_(" against "), (join(_(" and "), team) for team in teams.values()))
        return _("These are read as teams: {sides}.", sides=sides)
    scores = [mapping.table.columns[at] for at in mapping.columns["score"]]
    unscored = [s.at for s in mapping.seats if s.kind == "player" and "score" not in s.roles]
    unscored = [at for at in unscored if mapping.table.columns[at].words]
    if unscored and scores and not scores[0].mostly(cells.BOTH_SCORES.fullmatch):
        return _(
            "The players under {quoted} have no column of scores.",
            quoted=quoted(mapping.table.label(unscored[0])),
        )
    return ""


def _fit_scores(plays: list[PlayRecord], context: ImportContext) -> tuple[int, int]:
    """Marks the games whose winners score least. Counts the plays won by the best score, and by any."""
    ends: dict[Game, list[tuple[bool, bool, int]]] = defaultdict(list)
    for play in plays:
        scores = {seat.score for seat in play.seats if seat.score is not None}
        if len(scores) > 1 and (won := {seat.score for seat in winners(play.seats)} - {None}):
            ends[play.game].append((max(scores) in won, min(scores) in won, len(scores)))
    fitting, lowest = 0, set()
    for game, results in ends.items():
        high, low, seats = map(sum, zip(*results, strict=True))
        fitting += max(high, low)
        if low >= 0.85 * len(results) and high <= 0.15 * len(results) and seats > 2:
            lowest.add(game)
    for play in plays:
        if play.game in lowest and play.lowest_wins is None:
            play.lowest_wins = play.game.lowest_wins = True
    if lowest:
        names = comma_list(sorted(quoted(game.name) for game in lowest)[:5])
        context.notice(
            _("The winners have the lowest scores in {names}, so the lowest score wins there.", names=names)
        )
    return fitting, sum(map(len, ends.values()))


def _unlikely_players(mapping: Mapping, plays: list[PlayRecord], *, is_misfit: bool) -> list[int]:
    """Players' columns that seem to hold something else, such as the year or the best score."""
    columns = {at: mapping.table.columns[at] for at in mapping.columns["seat"]}
    seats = {at: [n for n in column.numbers if n is not None] for at, column in columns.items()}
    ranges = {at: (min(values), max(values)) for at, values in seats.items() if len(values) > 4}
    rows = [
        [n for n in row if n is not None] for row in zip(*(c.numbers for c in columns.values()), strict=True)
    ]
    won = {seat.name for play in plays for seat in winners(play.seats)}
    best = Counter(max(play.seats, key=lambda seat: seat.score or 0).name for play in plays if play.seats)

    def is_unlikely(at: int) -> bool:
        name = headings.player_in(columns[at].heading)
        if "_" in name or (is_misfit and name not in won and best[name] > max(2, len(plays) / 10)):
            return True
        if at not in ranges or len(ranges) < 3:
            return False
        own = [(n, row) for n, row in zip(columns[at].numbers, rows, strict=True) if n is not None]
        return (
            all(
                0 < 4 * high < ranges[at][0] or 0 < 4 * ranges[at][1] < low
                for other, (low, high) in ranges.items()
                if other != at
            )
            or all(row.count(n) > 1 and n == max(row) > 10 for n, row in own)
            or all(n == len(row) - 1 for n, row in own)
        )

    return [at for at in columns if at not in mapping.chosen and is_unlikely(at)]


def _check_sizes(mapping: Mapping, plays: list[PlayRecord], context: ImportContext) -> None:
    def is_several(seats: list[Seat], is_dated: bool) -> bool:
        won = winners(seats)
        are_rivals = len({seat.score for seat in won}) > 1 and not is_dated
        return len(won) > 1 and (len(seats) > LARGEST_TABLE or are_rivals)

    odd = next((play.seats for play in plays if is_several(play.seats, bool(play.date))), None)
    given = context.answers.rows_per_play
    if given or (odd and not mapping.columns["play"]):
        found = (
            _(
                "One play has {count} players and {winners} winners. ",
                count=len(odd),
                winners=len(winners(odd)),
            )
            if odd
            else ""
        )
        sizes = [(size, size) for size in dict.fromkeys([*"23456", given or "any", "any"])]
        context.questions.append(
            Question("rows_per_play", _("{found}How many rows make a play?", found=found), sizes, given)
        )
    elif not mapping.columns["play"] and any(map(_may_end_sooner, pairwise(plays))):
        context.notice(_("No column numbers the plays, so each ends where a name comes again. Check them."))
    elif (most := max((len(play.seats) for play in plays), default=0)) > LARGEST_TABLE:
        context.notice(
            _("One play has {most} players. If that is several plays, number them in a column.", most=most)
        )
    if 0 < (alone := sum(len(play.seats) == 1 for play in plays)) < len(plays):
        context.notice(
            _(
                "Only one player is in {alone} of {count} plays. Check their rows.",
                alone=localize(f"{alone:,}"),
                count=localize(f"{len(plays):,}"),
            )
        )


def _may_end_sooner(pair: tuple[PlayRecord, PlayRecord]) -> bool:
    """Whether the last player of one play could as well be the first of the next."""
    one, other = pair
    is_next = (one.date, one.game) == (other.date, other.game) and len(one.seats) > 2
    return is_next and all(seat.person is not one.seats[-1].person for seat in other.seats)
