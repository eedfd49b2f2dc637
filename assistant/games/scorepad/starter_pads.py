"""The pads that come with Tableside, and the one that a table plays."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from assistant.engine import Document, Malformed, Options
from assistant.engine.i18n import _
from assistant.engine.pads.pad import PLAIN, Layout, Pad, read_pad
from assistant.engine.pads.translation import as_played, translatable
from assistant.engine.words import comma_list


@cache
def starters() -> Mapping[str, Pad]:
    found = {
        slug: read_pad(translatable(json.loads(file.read_text(encoding="utf-8")), slug))
        for file in files(__package__).joinpath("starters").iterdir()
        if (slug := file.name.removesuffix(".json")) != file.name
    }
    return dict(sorted(found.items(), key=lambda item: item[1].name.casefold()))


def pad_for(options: Options, copy: Document) -> Pad:
    """A table keeps its own `copy` of any pad but a plain one, so that later edits do not affect it."""
    slug = options["pad"]
    if copy:
        return read_pad(as_played(copy, slug, starters()))
    if slug in PLAIN:
        return Pad(_("Score pad"), Layout(slug))
    if slug not in starters():
        raise Malformed("options.pad", _("Must be one of: {items}.", items=comma_list([*PLAIN, *starters()])))
    return starters()[slug]
