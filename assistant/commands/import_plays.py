import json
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from assistant.commands import address
from assistant.commands.output import say
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.limits import clean_name
from assistant.groups.models import Group
from assistant.groups.services import find_group
from assistant.transfer import importer
from assistant.transfer.answers import OPTIONS, read_answers
from assistant.transfer.formats import limits, text_values
from assistant.transfer.formats.import_context import PROGRESS_STEP, ReadColumn, Unclear, Unreadable
from assistant.transfer.outcomes import Outcome, columns_of, problems_of

SECONDS_BETWEEN_LINES = 2


def run(args: Namespace) -> int:
    group, file = _group(args.group), Path(args.file)
    is_new = group._state.adding
    try:
        outcome = _import(args, group, file)
    except Rejection as error:
        refusal = _with_flag_names(error)
        if args.json:
            outcome = Outcome(
                None if is_new else group.id, problems=problems_of(refusal), columns=columns_of(error)
            )
            print(json.dumps(outcome.as_json()))
        else:
            _say_columns(columns_of(error))
        raise refusal from None
    if args.json:
        print(json.dumps(outcome.as_json()))
        return 0
    counts = f"{outcome.added:,} added, {outcome.updated:,} updated, {outcome.unchanged:,} unchanged"
    say(f"Plays in “{group}”: {counts}." + " This was a dry run: nothing was written." * args.dry_run)
    _say_columns(outcome.columns)
    for notice in outcome.problems:
        say(f"Notice: {notice}")
    if is_new and outcome.group:
        say(f"The group is new. With `tableside serve` running, open {address.host_link(group)}")
    return 0


def _say_columns(columns: Sequence[ReadColumn]) -> None:
    if columns:
        roles = (
            f"{text_values.line_of(one.heading[:80], 'heading') or f'#{one.number}'}={one.role}"
            for one in columns
        )
        say(f"Columns: {', '.join(roles)}.")


def _import(args: Namespace, group: Group, file: Path) -> Outcome:
    answers = read_answers({name: _as_list(getattr(args, name)) for name in OPTIONS})
    limits.check_size(file.stat().st_size)
    with file.open("rb") as stream:
        content = stream.read(limits.IMPORT_BYTES + 1)
    progress = _Progress()
    try:
        return importer.import_file(
            group, content, file.name, answers, dry_run=args.dry_run, progress=progress.show
        )
    finally:
        progress.clear()


def _as_list(value: str | bool | list[str] | None) -> list[str]:
    if isinstance(value, bool):
        return ["yes"] * value
    return [value] if isinstance(value, str) else value or []


def _group(name_or_id: str) -> Group:
    """The group with that name or id, or an unsaved one, which the import saves with its plays."""
    name = clean_name(name_or_id, "--group")
    if any(name == group.id or name.casefold() == str(group).casefold() for group in Group.objects.all()):
        return find_group(name)
    return Group(name=name)


def _with_flag_names(error: Rejection) -> Rejection:
    """The same error, naming command-line flags rather than API fields."""
    if isinstance(error, Unclear):
        return Unclear(error.questions, as_flags=True)
    if isinstance(error, Unreadable):
        return Unreadable(error.problems, error.question, as_flags=True)
    if isinstance(error, Malformed) and error.field in OPTIONS:
        return Malformed(f"--{error.field.replace('_', '-')}", error.problem)
    return error


class _Progress:
    """Redraws one line on a terminal. Otherwise prints a line now and then, and none for a small import."""

    def __init__(self) -> None:
        self.is_terminal = sys.stderr.isatty()
        self.printed_at = time.monotonic()

    def show(self, stage: str, done: int, total: int) -> None:
        line = f"{stage}: {done:,} of {total:,}"
        is_due = time.monotonic() > self.printed_at + SECONDS_BETWEEN_LINES
        if self.is_terminal:
            print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
        elif is_due or (stage == importer.SAVING and total >= PROGRESS_STEP // 2):
            print(line, file=sys.stderr, flush=True)
            self.printed_at = time.monotonic()

    def clear(self) -> None:
        if self.is_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
