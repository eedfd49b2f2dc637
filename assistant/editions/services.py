"""Finding, changing, copying and importing editions. Each table holds its own copy of its edition."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.dispatch import Signal

from assistant.editions.models import OWN_NAME, Edition
from assistant.engine import limits, registry
from assistant.engine.editions import HOUSE, OWN, Components, Document, Part, partial_of, read_file
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.game import Game
from assistant.engine.i18n import _, translate
from assistant.groups.access import Visitor
from assistant.web.database import write_transaction

# Sent with the `edition`, the `paths` and the `visitor`, after values are saved in the editor or imported.
values_entered = Signal()


def components_of(game: Game[Any], field: str) -> Components:
    if not game.components:
        raise Malformed(field, _("{name} has no editions.", name=game.name))
    return game.components


def editions_of(group_id: str, game: Game[Any]) -> list[Edition]:
    """The group's own edition, the house edition, and then any others."""
    if not game.components:
        return []
    saved = list(Edition.objects.filter(group=group_id, game=game.slug))
    blank = Edition(group_id=group_id, game=game.slug, own=True, document=game.components.blank(OWN_NAME))
    house = Edition(id=HOUSE, group_id=group_id, game=game.slug, document=game.components.house)
    own = next((edition for edition in saved if edition.own), blank)
    return [own, house, *(edition for edition in saved if not edition.own)]


def find(group_id: str, game: Game[Any], key: str, field: str = "edition") -> Edition:
    for edition in editions_of(group_id, game):
        if key in (edition.key, edition.id):
            return edition
    raise Malformed(
        field,
        _(
            "Must be {house}, {own}, or the id of one of this group's editions of the game.",
            house=HOUSE,
            own=OWN,
        ),
    )


def set_value(edition: Edition, path: str, value: Any, visitor: Visitor | None = None) -> None:
    """A `value` of None clears it, so that a table asks for it again."""
    with write_transaction():
        edition = _reload(edition)
        edition.components.part(edition.document, path, "path")
        _save(edition, edition.components.changed(edition.document, path, value))
    values_entered.send(None, edition=edition, paths=[path], visitor=visitor)


def rename(edition: Edition, name: object) -> None:
    with write_transaction():
        edition = _reload(edition)
        _save(edition, {**edition.document, "name": limits.clean_name(name, "name")})


def apply_table_change(edition: Edition, before: Document, after: Document, *, insist: bool = False) -> None:
    """Applies a change in a table's copy to the edition. Conflicting values stay, unless `insist` is set."""
    with write_transaction():
        edition = _reload(edition)
        components, incidental = edition.components, set[str]()
        # A piece that has been undone is no longer among the parts.
        for path in dict.fromkeys([*(part.path for part in components.parts(after)), *partial_of(before)]):
            old, new, ours = (components.stored(each, path) for each in (before, after, edition.document))
            if new == old:
                continue
            # `insist` does not apply to values that were trimmed or cleared as a side effect.
            incidental.update(components.trimmed(before, path, new), components.outdated(before, path, new))
            if new != ours and (ours in (None, old) or (insist and path not in incidental)):
                with suppress(Malformed):  # It conflicts with an edit made since the table began.
                    _save(edition, components.with_value_from(after, path, edition.document))


def unsaved_parts(edition: Edition, copies: Sequence[Document]) -> list[Part]:
    """A table's values that are not saved in the edition. `copies` are its copy's states, oldest first."""
    return edition.components.merged(edition.document, copies)[1]


def save_table_values(edition: Edition, copies: Sequence[Document]) -> None:
    """Saves the values entered or corrected at a table, except those that the group has since changed."""
    with write_transaction():
        edition = _reload(edition)
        document, parts = edition.components.merged(edition.document, copies)
        if parts:
            _save(edition, document)


def uploaded(file: Any) -> Document:
    if file is None:
        raise Malformed("file", _("Choose an edition's file."))
    return read_file(file.read(limits.BODY_BYTES + 1))


def add(group_id: str, document: Document, visitor: Visitor | None = None) -> Edition:
    """Imports an edition. It becomes the group's own if that is empty, unless it is a house variant."""
    game = registry.find(document.get("game"))
    components = components_of(game, "game")
    with write_transaction():
        own = find(group_id, game, OWN)
        if not own.is_empty or document.get("house"):
            return _create_variant(own, document)
        _save(own, document)
    paths = [part.path for part in components.parts(document)]
    values_entered.send(None, edition=own, paths=paths, visitor=visitor)
    return own


def copy(edition: Edition) -> Edition:
    taken = {str(other) for other in editions_of(edition.group_id, edition.rules)}
    name = next(
        name for n in range(1, len(taken) + 2) if (name := translate(_("Variant {n}", n=n))) not in taken
    )
    with write_transaction():
        return _create_variant(edition, {**edition.document, "name": name})


def delete(edition: Edition) -> None:
    with write_transaction():
        Edition.objects.filter(id=_reload(edition).id).delete()


def _create_variant(like: Edition, document: Document) -> Edition:
    if Edition.objects.filter(group=like.group_id, own=False).count() >= limits.EDITIONS:
        raise Refusal(
            "too_many",
            _("A group can keep at most {editions} editions. Delete one first.", editions=limits.EDITIONS),
        )
    return _save(Edition(group_id=like.group_id, game=like.game), document)


def _reload(edition: Edition) -> Edition:
    """Call this inside the write transaction, since several phones can be entering values at once."""
    if edition.is_house:
        raise Refusal(
            "house_edition", _("The house edition cannot be changed. Copy it, and change the copy.")
        )
    return find(edition.group_id, edition.rules, edition.key)


def _save(edition: Edition, document: Document) -> Edition:
    edition.components.check(document)
    edition.document = edition.components.with_pieces(document, partial_of(document))
    edition.save()
    return edition
