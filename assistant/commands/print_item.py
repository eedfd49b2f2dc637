import json
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.utils import translation

from assistant.commands import address
from assistant.commands.output import say, write_atomically
from assistant.editions.services import components_of
from assistant.engine import limits, registry
from assistant.engine.editions import read_file
from assistant.engine.errors import Malformed
from assistant.engine.game import Game
from assistant.engine.i18n import ENGLISH
from assistant.engine.pads.game import takes_pad
from assistant.engine.pads.pad import PLAIN, Layout, Pad, read_pad, write_pad
from assistant.groups.models import Group
from assistant.groups.services import find_group
from assistant.pads import services as pads
from assistant.printing import jobs, offset, sources, topics
from assistant.printing.choices import read_int
from assistant.printing.pdf_queue import RenderedFile
from assistant.printing.sources import Source
from assistant.printing.topics import Topic
from assistant.tables.models import Table

BAR_WIDTH = 30


def run(args: Namespace) -> int:
    choices = vars(args)
    if args.list:
        return _list()
    if choices.get("remember_offset") and not args.game:
        return _remember_offset(choices)
    if not args.item:
        raise Malformed("", "Name a game and an item. `tableside print --list` shows them.")
    source, document = _source(args.game, choices)
    language = _language(choices.get("language") or ENGLISH)
    with translation.override(language):
        job = source.job(args.item, choices)
    if not args.output:
        raise Malformed("-o", "Name the PDF file to write.")
    if choices.get("name") and not job.names:
        raise Malformed("--name", f"{job.title} has no place for names.")
    job = job if document is None else replace(job, edition=document)
    with translation.override(language):
        made = _make(job, choices.get("preview"))
    write_atomically(Path(args.output), [made.content])
    if boxes := choices.get("boxes"):
        write_atomically(Path(boxes), [json.dumps(jobs.list_boxes(job), indent=1).encode()])
    for warning in filter(None, (source.warning(job), jobs.font_warning(made))):
        print(f"tableside: {warning}", file=sys.stderr)
    return _remember_offset(choices) if choices.get("remember_offset") else 0


def _language(code: str) -> str:
    known = dict(settings.LANGUAGES)
    if code not in known:
        raise Malformed("--language", f"Must be one of: {', '.join(known)}.")
    return code


def _list() -> int:
    everything: list[Game[Any] | Topic] = [*registry.games(), topics.FOR_THE_PRINTER]
    for game in everything:
        for item in game.printables.values():
            say(f"{f'{game.slug} {item.name}':<20}  {item.title}. {item.description}")
    return 0


def _remember_offset(choices: dict[str, Any]) -> int:
    chosen = offset.read_offset(choices, offset.remembered())
    offset.remember(chosen)
    print(f"The printer's offset is now {chosen.left:g} mm left, {chosen.top:g} mm top.", file=sys.stderr)
    return 0


def _source(slug: str, choices: dict[str, Any]) -> tuple[Source, dict[str, Any] | None]:
    """Also returns the edition's or pad's document, if it is not one stored in the data folder."""
    group = find_group(choices["group"]) if choices.get("group") else None
    table = _table(choices["table"], group) if choices.get("table") else None
    edition, pad = choices.get("edition"), choices.get("pad")
    stored = {
        "edition": edition if group and edition and not Path(edition).is_file() else None,
        "pad": pad if pad and pad not in PLAIN and not Path(pad).is_file() else None,
    }
    source = sources.find(slug, choices | stored, group, table, address.origin() if group else "")
    game = source.game
    if isinstance(game, Topic):
        if edition or pad:
            raise Malformed("--edition" if edition else "--pad", f"`{slug}` takes none.")
        return source, None
    document = _read_edition(Path(edition), game) if edition is not None and not source.edition else None
    return source, _read_pad(pad, game) if pad is not None and not source.pad else document


def _table(named: str, group: Group | None) -> Table:
    """Finds a table by its id or, within a group, by its `key`, which is its id in the API."""
    named = limits.clean_id(named, "--table")
    found = group.tables.filter(Q(id=named) | Q(key=named)) if group else Table.objects.filter(id=named)
    if not (table := found.first()):
        raise Malformed("--table", "There is no such table. Its id follows /t/ in its address.")
    return table


def _make(job: jobs.Job, preview: str | None) -> RenderedFile:
    if preview:
        return jobs.preview(job, read_int({"--preview": preview}, "--preview", len(job.run.order)))
    if not sys.stderr.isatty():
        return jobs.make(job)
    try:
        return jobs.make(job, _show_progress)
    finally:
        print("\r" + " " * (BAR_WIDTH + 8) + "\r", end="", file=sys.stderr, flush=True)


def _show_progress(done: float) -> None:
    print(
        f"\r[{'#' * round(BAR_WIDTH * done):<{BAR_WIDTH}}] {done:4.0%}", end="", file=sys.stderr, flush=True
    )


def _read_edition(file: Path, game: Game[Any]) -> dict[str, Any]:
    components = components_of(game, "--edition")
    with file.open("rb") as stream:
        content = stream.read(limits.BODY_BYTES + 1)
    try:
        edition = read_file(content)
        components.check(edition)
    except Malformed as error:
        raise Malformed(str(file), error.message) from None
    return edition


def _read_pad(named: str, game: Game[Any]) -> dict[str, Any]:
    if not takes_pad(game):
        raise Malformed("--pad", f"{game.name} has no pads.")
    if named in PLAIN:
        return write_pad(Pad(game.name, Layout(named)))
    if not Path(named).is_file():
        return dict(pads.find(None, named, "--pad").document)
    try:
        with Path(named).open("rb") as stream:
            return write_pad(read_pad(pads.uploaded(stream)))
    except Malformed as error:
        raise Malformed(named, error.message) from None
