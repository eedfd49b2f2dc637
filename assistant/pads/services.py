"""Finding, saving and importing score pads. Each table holds its own copy, which is not affected."""

import unicodedata
from functools import cache
from itertools import count
from typing import Any

from django.utils.text import slugify

from assistant.engine import limits, registry
from assistant.engine.editions import Document, read_file
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.engine.pads.game import ready_made_pads
from assistant.engine.pads.pad import GAME, PLAIN, Layout, read_pad, write_pad
from assistant.engine.words import comma_list
from assistant.pads.models import SavedPad
from assistant.web.database import write_transaction
from assistant.web.languages import in_every_language

SLUG_LENGTH = 40
_RESERVED = (*Layout, "new", "preview")


def pad_game() -> Game[Any]:
    return registry.find(GAME)


@cache
def ready_made() -> tuple[SavedPad, ...]:
    return tuple(
        SavedPad(slug=slug, document=write_pad(pad)) for slug, pad in ready_made_pads(pad_game()).items()
    )


def pads_of(group_id: str | None) -> list[SavedPad]:
    """The group's pads, then the ready-made ones. If a later release reuses a slug, the group's pad wins."""
    ours = list(SavedPad.objects.filter(group=group_id)) if group_id else []
    taken = {pad.slug for pad in ours}
    starters = ready_made() if any(game.slug == GAME for game in registry.games()) else ()
    return [*ours, *(pad for pad in starters if pad.slug not in taken)]


def find(group_id: str | None, slug: object, field: str = "pad") -> SavedPad:
    found = pads_of(group_id)
    for pad in found:
        if pad.slug == slug:
            return pad
    known = comma_list([*PLAIN, *(pad.slug for pad in found)])
    raise Malformed(field, _("There is no such pad. Choose from: {known}.", known=known))


def pad_names(saved: SavedPad) -> list[str]:
    return [*in_every_language(saved.pad.name), *saved.pad.aliases]


def matching(pads: list[SavedPad], search: str) -> list[SavedPad]:
    """Those with the text in any of their names, whatever its case, accents and punctuation."""
    wanted = search_key(search)
    return [it for it in pads if any(wanted in search_key(name) for name in pad_names(it))]


def original_of(group_id: str | None, saved: SavedPad | None, slug: str) -> SavedPad | None:
    """What a pad is a copy of: if new, the pad with that slug, and once saved, its ready-made namesake."""
    if saved:
        return next(
            (
                it
                for it in ready_made()
                if search_key(saved.pad.name) in map(search_key, in_every_language(it.pad.name))
            ),
            None,
        )
    return next((it for it in pads_of(group_id) if it.slug == slug), None)


def add(group_id: str, document: Document) -> SavedPad:
    """Idempotent: adding an identical pad, as a retry or a second import does, returns the existing one."""
    pad = read_pad(document)
    normalised = write_pad(pad)
    with write_transaction():
        known = pads_of(group_id)
        ours = [each for each in known if not each.is_ready_made]
        if same := next((each for each in ours if each.document == normalised), None):
            return same
        if len(ours) >= limits.PADS:
            raise Refusal(
                "too_many", _("A group can keep at most {pads} pads. Delete one first.", pads=limits.PADS)
            )
        slug = _free_slug(pad.name, {*_RESERVED, *(each.slug for each in known)})
        return SavedPad.objects.create(group_id=group_id, slug=slug, document=normalised)


def change(saved: SavedPad, document: Document) -> SavedPad:
    """The pad keeps its slug, even if it is renamed."""
    normalised = write_pad(read_pad(document))
    with write_transaction():
        SavedPad.objects.filter(id=_editable(saved).id).update(document=normalised)
    return SavedPad(id=saved.id, group_id=saved.group_id, slug=saved.slug, document=normalised)


def delete(saved: SavedPad) -> None:
    with write_transaction():
        SavedPad.objects.filter(id=_editable(saved).id).delete()


def uploaded(file: Any) -> dict[str, Any]:
    if file is None:
        raise Malformed("file", _("Choose a pad's file."))
    return read_file(file.read(limits.BODY_BYTES + 1), _("A pad"))


def _editable(saved: SavedPad) -> SavedPad:
    if saved.is_ready_made:
        raise Refusal("ready_made", _("A ready-made pad cannot be changed. Copy it, and change the copy."))
    return saved


def search_key(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _free_slug(name: str, taken: set[str]) -> str:
    stem = slugify(name)[:SLUG_LENGTH].strip("-_") or "pad"
    return next(slug for n in count(1) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)
