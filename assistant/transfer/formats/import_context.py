"""The state of one import: the user's answers, and the questions, notices and errors found in the file."""

import datetime
import shlex
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Self, TypedDict, TypeVar
from zoneinfo import ZoneInfo

from assistant.engine.errors import Malformed, Rejection
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.words import comma_list

T = TypeVar("T")

MOST_PROBLEMS = 100
PROGRESS_STEP = 1000

Progress = Callable[[str, int, int], None]  # The stage, how much of it is done, and of how much.


@dataclass(frozen=True)
class Answers:
    """What the user has said about how to read the file."""

    game: str = ""
    date: datetime.date | None = None
    date_order: str = ""
    decimal: str = ""
    sheet: str = ""
    encoding: str = ""
    skip_columns: Sequence[str] = ()
    lowest_wins: Sequence[str] = ()
    players: Mapping[str, str] = field(default_factory=dict)  # A name in the file, and who that is.
    columns: Sequence[tuple[str, str]] = ()  # A heading or #number, and its role.
    only_columns: bool = False
    cells: str = ""
    plays_in: str = ""
    header_row: int | None = None
    rows_per_play: str = ""
    odd_rows: str = ""
    result_of: str = ""
    rounds: str = ""
    winners: str = ""


class Remembered(TypedDict):
    """How a spreadsheet was read, as it is stored. Headings are folded."""

    sheet: str
    plays_in: str
    header_row: int | None
    headings: list[str]
    rows: list[str]  # Digests of its first rows.
    roles: dict[str, str]
    chosen: list[str]
    answers: dict[str, str]


@dataclass(frozen=True)
class ReadColumn:
    number: int
    heading: str
    role: str


@dataclass(frozen=True)
class SheetPreview:
    cells: list[list[str]]  # The first few of each column.
    given: set[int]  # The columns whose roles are among the answers.
    header_row: int
    is_remembered: bool


@dataclass(frozen=True)
class Question:
    """An ambiguity in the file. It stays listed once answered, so that the page can offer to change it."""

    field: str
    text: str
    choices: Sequence[tuple[str, str]] = ()  # Each value, and what it means.
    answer: str = ""
    is_optional: bool = False
    about: str = ""  # The name in the file, for a question about a player.
    default: str = ""  # The choice that holds if there is no answer.

    @property
    def is_open(self) -> bool:
        return not self.answer and not self.is_optional

    def advice(self, *, as_flag: bool) -> str:
        lead = f"--{self.field.replace('_', '-')} " if as_flag else f"{self.field}="
        about = f"{self.about}=" if self.about else ""
        ways = [
            lead
            + (shlex.quote if as_flag else str)(about + value)
            + (f" ({meaning})" if meaning != value and self.field != "column" else "")
            for value, meaning in self.choices
        ]
        if self.field == "game":
            ways = [f"{lead}NAME", "--column HEADING=game" if as_flag else "column=HEADING=game"]
        return f"{self.text} Give {' or '.join(ways) or lead + 'NAME'}."


@dataclass(frozen=True)
class Problem:
    where: str
    message: str

    def __str__(self) -> str:
        return self.message if self.where == "file" else format_lazy("{}: {}", self.where, self.message)


class FileRejection(Rejection):
    problems: Sequence[Problem]
    context: "ImportContext | None" = None  # How far the reading got.

    def after(self, context: "ImportContext") -> Self:
        self.context = context
        return self


class Unreadable(FileRejection):
    """The file, or some of its rows, cannot be parsed. An answer to `question` may get round that."""

    def __init__(
        self, problems: Sequence[Problem], question: Question | None = None, *, as_flags: bool = False
    ) -> None:
        others = comma_list(problem.where for problem in problems[1:6]) + ("…" if problems[6:] else "")
        more = _("Also unreadable: {others}", others=others) + ("" if problems[6:] else ".") if others else ""
        advice = question.advice(as_flag=as_flags) if question else ""
        said = (str(problems[0]), more, _("Nothing was imported."), advice)
        super().__init__("unreadable", join(" ", filter(None, said)))
        self.problems, self.question = problems, question


class Unclear(FileRejection):
    """The file cannot be imported until these questions are answered."""

    def __init__(self, questions: Sequence[Question], *, as_flags: bool = False) -> None:
        self.questions = questions
        self.problems = [Problem(question.field, question.advice(as_flag=as_flags)) for question in questions]
        super().__init__("unclear", join(" ", (problem.message for problem in self.problems[:5])))


def unreadable(message: str, where: str = "file") -> Unreadable:
    return Unreadable([Problem(where, message)])


@dataclass
class ImportContext:
    """Passed to every reader, which takes its answers from it and reports to it."""

    answers: Answers = field(default_factory=Answers)
    zone: ZoneInfo | None = None
    progress: Progress | None = None
    format: str = ""
    questions: list[Question] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # Any one of them stops the import.
    notices: list[Problem] = field(default_factory=list)
    columns: list[ReadColumn] = field(default_factory=list)
    sheet: SheetPreview | None = None
    remembered: Sequence[Remembered] = ()  # From the group's earlier imports, latest first.
    earlier: Mapping[str, str] = field(default_factory=dict)  # The answers for an earlier copy of this file.
    to_remember: Remembered | None = None

    def notice(self, message: str) -> None:
        self.notices.append(Problem("file", message))

    @contextmanager
    def collecting_errors(self, where: str) -> Iterator[None]:
        """Records a `Malformed` error and continues, so that one attempt reports every bad row."""
        try:
            yield
        except Malformed as error:
            self.problems.append(Problem(where, error.message))
            if len(self.problems) >= MOST_PROBLEMS:
                self.raise_if_problems()

    def raise_if_problems(self) -> None:
        if self.problems:
            raise Unreadable(self.problems)

    def with_progress(self, stage: str, things: Iterable[T], total: int) -> Iterator[T]:
        for done, thing in enumerate(things, 1):
            yield thing
            if self.progress and (done % PROGRESS_STEP == 0 or done == total):
                self.progress(stage, done, total)
