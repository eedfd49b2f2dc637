"""The result of an import, as the command and the API report it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from assistant.engine.errors import Rejection
from assistant.transfer.formats.import_context import FileRejection, Problem, ReadColumn


@dataclass(frozen=True)
class Outcome:
    group: str | None  # None if the group has not been created.
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    problems: Sequence[Problem] = ()
    id: str | None = None  # The id of the `Import`, if anything was written.
    columns: Sequence[ReadColumn] = ()  # How a spreadsheet was read.

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def problems_of(error: Rejection) -> Sequence[Problem]:
    return error.problems if isinstance(error, FileRejection) else [Problem("file", error.message)]


def columns_of(error: Rejection) -> Sequence[ReadColumn]:
    return error.context.columns if isinstance(error, FileRejection) and error.context else ()
