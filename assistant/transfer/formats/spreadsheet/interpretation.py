"""What a mapping needs besides roles: what the cells hold, and what rounds and single results mean."""

from collections import Counter
from itertools import groupby
from operator import itemgetter

from assistant.engine.i18n import _
from assistant.transfer.formats.import_context import ImportContext, Question
from assistant.transfer.formats.spreadsheet import cells, headings
from assistant.transfer.formats.spreadsheet.grids import Row
from assistant.transfer.formats.spreadsheet.mapping import MARKS, Mapping
from assistant.transfer.formats.spreadsheet.patterns import is_ranking, share
from assistant.transfer.formats.spreadsheet.table import SAMPLE_ROWS, filled_on, word_in
from assistant.transfer.formats.text_values import LOST, TOOK_PART, WON, YES, quoted

CELLS = [
    ("scores", "scores"),
    ("places", "places"),
    ("nonzero", _("scores, with 0 for absent")),
    ("roles", "roles"),
    ("ticks", _("ticks for who played")),
]
ROUNDS = [("add", _("parts of one play")), ("plays", _("separate plays"))]
RESULT_OF = [("first", _("the first player’s")), ("everybody", _("everybody’s, as in a co-operative game"))]


def choose_cells(mapping: Mapping, rows: list[Row], context: ImportContext) -> None:
    """Decides what the cells under players' names hold, or the numbers beside them."""
    words = [[word_in(row, at) for at in mapping.columns["seat"]] for row in rows[:SAMPLE_ROWS]]
    if not mapping.columns["seat"]:
        listing = mapping.columns["player"] or mapping.columns["players"]
        found = [
            [one for at in listing for one in cells.results_in(row.cell(at))] for row in rows[:SAMPLE_ROWS]
        ]
        if mapping.columns["score"] or share(one for row in found for one in row) < 0.9:
            return
        words, mapping.has_scored_names = found, True
        context.notice(_("The number beside each name is read as that player’s result."))
    likely, is_sure = _likely_cells(words, has_winner=bool(mapping.columns["winner"]))
    given, asked = context.answers.cells, _("What is written under the players’ names?")
    mapping.cells = given or likely
    if likely != "scores" and is_sure and not given:
        context.notice(
            _("The cells under the players’ names are read as {meaning}.", meaning=dict(CELLS)[likely])
        )
    context.questions.append(
        Question("cells", asked, CELLS, given, is_sure, default=likely if is_sure else "")
    )


def _likely_cells(rows: list[list[str]], *, has_winner: bool) -> tuple[str, bool]:
    words = Counter(word for row in rows for word in row)
    filled = words.keys() - {""}
    if filled and all(cells.is_name(word) and not cells.is_result(word) for word in filled):
        return "roles", False
    are_ticks = all(map(cells.is_flag, filled)) and not filled <= TOOK_PART
    if has_winner and are_ticks and any(sum(word in YES for word in row) > 1 for row in rows):
        return "ticks", True
    places = [[cells.place_of(word) or 0 for word in row if word not in ("", "0")] for row in rows]
    places = [row for row in places if row[1:] and any(row)]
    ranked = [tuple(row) for row in places if is_ranking(row) and max(row) > 1]
    most = max(map(len, ranked), default=0)
    is_varied = len(set(ranked)) > 1 and (len(ranked) > 2 or most > 2)
    if len(ranked) > len(places) / 2 and is_varied and not any(map(cells.AN_ORDINAL.fullmatch, filled)):
        # 2 to 1 is also a common score, and so is 0.
        return "places", len(ranked) >= max(3, 0.85 * len(places)) and most > 2 and not words["0"]
    is_gap = len(rows) > 4 and len(rows[0]) > 2 and not words[""] and words["1"] + words["2"] < words["0"] / 4
    # Whoever went out in a game of penalties has 0 too, but there is one of them in each row.
    if is_gap and words["0"] > words.total() / 6 and any(row.count("0") > 1 for row in rows):
        return "nonzero", False
    return "scores", True


def choose_rounds(mapping: Mapping, context: ImportContext) -> None:
    """Looks for a column that starts afresh in each numbered play, as rounds or parts of a score do."""
    play = mapping.first("play")
    if play is None or not mapping.seats:
        return
    labels = filled_on(mapping.table.columns[play].cells)
    runs = [[at for at, _ in run] for _, run in groupby(enumerate(labels), itemgetter(1))]
    for column in (mapping.table.columns[at] for at in mapping.columns["ignore"]):
        is_named = headings.plain(column.heading) in headings.ROUND
        if runs[1:] and (is_named or (mapping.columns["seat"] and column.mostly(cells.is_name))):
            starts = Counter(
                column.cells[run[0]] for run in runs if len({column.cells[at] for at in run}) > 1
            )
            if max(starts.values(), default=0) >= 0.9 * len(runs):
                asked = _(
                    "Each play has a row for each {quoted}. What are those rows?",
                    quoted=quoted(column.heading),
                )
                context.questions.append(Question("rounds", asked, ROUNDS, context.answers.rounds))
                mapping.rounds = None if context.answers.rounds == "plays" else column.at
                return


def choose_result(mapping: Mapping, context: ImportContext) -> None:
    """One W for two players is the first one's win, unless they play together."""
    if [seat.kind for seat in mapping.seats] != ["player"] * 2 or len(mapping.columns["winner"]) != 1:
        return
    result, given = mapping.table.columns[mapping.columns["winner"][0]], context.answers.result_of
    mapping.is_first_players_result = given == "first" or result.mostly(cells.DUELS.__contains__)
    if mapping.has_marks or (
        result.mostly(lambda word: word in MARKS or word == "0.5") and "2" not in result.words
    ):
        names = {word for seat in mapping.seats for word in mapping.table.columns[seat.at].words}
        is_asked = len(names) > 3 or not result.words.keys() <= WON | LOST | {"yes", "no"}
        asked = _("Whose result is under {quoted}?", quoted=quoted(result.heading))
        default = "" if is_asked else "everybody"
        context.questions.append(
            Question("result_of", asked, RESULT_OF, given, not is_asked, default=default)
        )
        mapping.is_first_players_result = (given or default) != "everybody"
