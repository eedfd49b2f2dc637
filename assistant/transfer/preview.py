"""The preview page's view model, which lets the user check that a file was read correctly."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from assistant.engine.i18n import _
from assistant.engine.sums import show
from assistant.history.templatetags.figures import counted
from assistant.playlog.services import player_labels
from assistant.transfer.formats.import_context import FileRejection, ImportContext, Question, Unreadable
from assistant.transfer.formats.records import PlayRecord
from assistant.transfer.formats.spreadsheet.mapping import ALL_ROLES, ROLES
from assistant.transfer.import_plan import ImportPlan
from assistant.transfer.matching import NEW, Match

PLAYS_SHOWN = 3
COLUMNS_SHOWN = 8
NAMES_SHOWN = 200  # Django limits the number of fields in a form.


@dataclass(frozen=True)
class SamplePlay:
    game: str
    date: datetime.date | None
    cooperative: bool
    seats: list[tuple[str, str, bool]]  # Each name and score, and whether they won.


@dataclass(frozen=True)
class CooperativeGame:
    """The number of co-operative plays of one game."""

    game: str
    plays: int
    is_inferred: bool  # Inferred from the results, since the file does not say.


@dataclass(frozen=True)
class PlayerChoice:
    label: str
    plays: int
    usual: str  # The default match, used if there is no answer.
    others: list[tuple[str, str]]
    answer: str


@dataclass(frozen=True)
class ColumnChoice:
    number: int
    heading: str
    cells: list[str]
    role: str
    is_given: bool

    @property
    def options(self) -> list[tuple[str, str, bool]]:
        """The proposed role has no value, so it follows what is chosen for the other columns."""
        return [
            (f"#{self.number}={role}" if self.is_given or role != self.role else "", name, role == self.role)
            for role, name in (ROLES | {self.role: ALL_ROLES[self.role]}).items()
        ]


class Reading:
    """The questions about a file, and a spreadsheet's columns. A file that is rejected has only this."""

    def __init__(
        self, context: ImportContext, questions: Sequence[Question], rejection: FileRejection | None = None
    ) -> None:
        self.format, self.sheet, self.answers = context.format, context.sheet, context.answers
        self.problems = rejection.problems if isinstance(rejection, Unreadable) else []
        self.needed = [one for one in questions if not one.is_optional or one.field == "winners"]
        self.optional = [one for one in questions if one not in self.needed]
        self.is_open = bool(rejection) or any(question.is_open for question in self.needed)
        columns = [
            ColumnChoice(one.number, one.heading, self.sheet.cells[at], one.role, at in self.sheet.given)
            for at, one in enumerate(context.columns)
            if self.sheet and (one.heading or self.sheet.cells[at])
        ]
        # A wide sheet shows the columns that decide the result, and folds the rest away.
        is_wide = len(columns) > COLUMNS_SHOWN and not self.problems
        self.folded = [
            one for one in columns if is_wide and one.role in ("ignore", "line") and not one.is_given
        ]
        self.columns = [one for one in columns if one not in self.folded]


class Preview(Reading):
    def __init__(self, plan: ImportPlan) -> None:
        questions = plan.questions
        super().__init__(plan.context, questions)
        self.outcome, self.is_empty = plan.outcome, plan.is_empty
        plays = [play for play in plan.written if play.is_active]
        dates = [play.date for play in plays if play.date]
        self.span = sorted({min(dates), max(dates)}) if dates else []
        self.extras = _extras(plan, plays)
        self.samples = [_sample(plan, play) for play in plays[-PLAYS_SHOWN:][::-1]]
        self.cooperative = _cooperative(plan, plays)

        counts = Counter(seat.person for play in plays for seat in play.seats)
        asked, ours = {question.about for question in questions}, _players(plan)
        matches = [match for match in plan.matches if match.label not in asked]
        matches.sort(key=lambda match: -counts[match.person])
        self.people = [_player_choice(match, counts[match.person], ours) for match in matches[:NAMES_SHOWN]]
        self.more_people = len(matches[NAMES_SHOWN:])
        self.newcomers = sum(match.is_new for match in matches)
        self.matched = len(matches) - self.newcomers

        # The games that are won on scores, and whether by the lowest.
        self.directions = _directions(plan, plays)[:NAMES_SHOWN]

    @property
    def is_adjusted(self) -> bool:
        return any(is_on for _, is_on in self.directions)

    @property
    def infers_cooperative(self) -> bool:
        return any(one.is_inferred for one in self.cooperative)


def _extras(plan: ImportPlan, plays: list[PlayRecord]) -> list[str]:
    counts = {"game": len({play.game for play in plays})}
    counts |= {kind: len(plan.archive.changes[f"{kind}s"]) for kind in ("table", "edition", "pad")}
    return [counted(count, kind) for kind, count in counts.items() if count]


def _players(plan: ImportPlan) -> dict[str, str]:
    rows = plan.people.index.by_id.values()
    labels = player_labels(row for row in rows if not row.merged_into_id and not row._state.adding)
    return dict(islice(labels.items(), NAMES_SHOWN))


def _player_choice(match: Match, plays: int, ours: dict[str, str]) -> PlayerChoice:
    choices = {NEW: _("New player"), **ours}
    if match.answer:
        return PlayerChoice(match.label, plays, "", list(choices.items()), match.answer)
    chosen = NEW if match.is_new else match.player.merged_into_id or match.player.id
    return PlayerChoice(match.label, plays, choices.pop(chosen, match.player.name), list(choices.items()), "")


def _sample(plan: ImportPlan, play: PlayRecord) -> SamplePlay:
    seats = [
        (seat.name, "" if seat.score is None else show(seat.score), won)
        for seat, (_, won) in zip(play.seats, plan.places(play), strict=True)
    ]
    return SamplePlay(plan.titles.of(play.game).name, play.date, play.cooperative, seats)


def _cooperative(plan: ImportPlan, plays: list[PlayRecord]) -> list[CooperativeGame]:
    """The inferred ones first, since they are the ones to check."""
    counts = Counter((plan.titles.of(p.game).name, p.seems_cooperative) for p in plays if p.cooperative)
    games = (CooperativeGame(name, count, is_inferred) for (name, is_inferred), count in counts.items())
    return sorted(games, key=lambda one: (not one.is_inferred, one.game.casefold()))


def _directions(plan: ImportPlan, plays: list[PlayRecord]) -> list[tuple[str, bool]]:
    by_score = {
        play.game: plan.titles.of(play.game)
        for play in plays
        if play.lowest_wins is None
        and any(seat.score is not None and seat.winner is None for seat in play.seats)
    }
    return sorted(
        (game.name, title in plan.marked) for game, title in by_score.items() if not plan.is_marked(title)
    )
