"""Finds a game's pad, and a group's title for a game, by BoardGameGeek id or by any of its names."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from assistant.engine import limits
from assistant.engine.pads.pad import PLAIN
from assistant.pads.models import SavedPad
from assistant.pads.services import pads_of
from assistant.plays.models import Title
from assistant.web.languages import in_every_language

KEPT_ENDING = 24  # Long names often differ only at the end, as a series' boxes do.


def short_name(name: str) -> str:
    """A name that a table can take. An imported one may be too long, and `TitleFinder` knows both."""
    letters = limits.characters(name) if len(name) > limits.NAME_LENGTH else []
    if len(letters) <= limits.NAME_LENGTH:
        return name
    return "".join([*letters[: limits.NAME_LENGTH - KEPT_ENDING - 1], "…", *letters[-KEPT_ENDING:]])


class PadFinder:
    """The pads of any number of a group's titles, in two queries."""

    def __init__(self, group_id: str) -> None:
        self.group_id = group_id
        pads = pads_of(group_id)
        self.by_slug = {pad.slug: pad for pad in pads}
        self._by_id: dict[int | None, list[SavedPad]] = defaultdict(list)
        self._by_name: dict[str, list[SavedPad]] = defaultdict(list)
        for pad in pads:
            if bgg_id := _bgg_id(pad):
                self._by_id[bgg_id].append(pad)
            for name in _names(pad):
                self._by_name[name].append(pad)

    def slug_of(self, title: Title) -> str | None:
        """The pad that the title remembers, which may be a plain one, or else the one made for its game."""
        if self.is_known(title.pad):
            return title.pad
        found = [*self._by_id.get(title.bgg_id, ())]
        for name in (title.name, *self.old_names.get(title.id, ())):
            found += self._by_name.get(_fold(name), ())
        ours = [pad for pad in found if not pad.is_ready_made]
        best = max(ours, key=lambda pad: pad.created_at) if ours else next(iter(found), None)
        return best.slug if best else None

    def pad_of(self, title: Title) -> SavedPad | None:
        """None also for a plain pad."""
        return self.by_slug.get(self.slug_of(title) or "")

    def is_known(self, slug: str) -> bool:
        return slug in PLAIN or slug in self.by_slug

    def made_for(self, name: str, bgg_id: int | None = None) -> list[SavedPad]:
        """The pads of this very game. One that has its name and another id is for another game."""
        named = self._by_name.get(_fold(name), ())
        agreeing = (pad for pad in named if not bgg_id or not _bgg_id(pad))
        return [*self._by_id.get(bgg_id, ()), *agreeing]

    def bgg_id_of(self, name: str) -> int | None:
        return next(filter(None, map(_bgg_id, self.made_for(name))), None)

    @cached_property
    def old_names(self) -> dict[str, list[str]]:
        merged = Title.with_merged.filter(group=self.group_id).exclude(merged_into=None).order_by("name")
        names = defaultdict(list)
        for survivor, name in merged.values_list("merged_into", "name"):
            names[survivor].append(name)
        return names


class TitleFinder:
    """A group's titles by name and by id. It never returns one that was merged, but the survivor."""

    def __init__(self, group_id: str, titles: Iterable[Title] | None = None) -> None:
        self.pads = PadFinder(group_id)
        rows = list(Title.with_merged.filter(group=group_id) if titles is None else titles)
        by_pk = {title.id: title for title in rows}
        self._by_id: dict[int, list[Title]] = defaultdict(list)
        self._by_name: dict[str, list[Title]] = defaultdict(list)
        for title in sorted(rows, key=lambda one: (bool(one.merged_into_id), one.retired, one.name)):
            self.add(title, by_pk[title.merged_into_id or title.id])

    def add(self, title: Title, survivor: Title) -> None:
        if title.bgg_id:
            self._by_id[title.bgg_id].append(survivor)
        for name in {*in_every_language(title.label), short_name(title.name)}:
            self._by_name[_fold(name)].append(survivor)

    def called(self, name: str) -> Title | None:
        alike = self._by_name.get(_fold(name), [])
        exact = (title for title in alike if title.name.casefold() == name.casefold())
        return next(exact, alike[0] if alike else None)

    def find(self, name: str) -> Title | None:
        """The title that has or once had the name, or else the same game under another."""
        return self.called(name) or next(self.same_game(name), None)

    def same_game(self, name: str, bgg_id: int | None = None) -> Iterator[Title]:
        """The titles with the game's id, and then those with any of its pad's names and no other id."""
        pads = self.pads.made_for(name, bgg_id)
        ids = [bgg_id] if bgg_id else list(filter(None, map(_bgg_id, pads)))
        for each in ids:
            yield from self._by_id.get(each, ())
        for other in (other for pad in pads for other in _names(pad)):
            named = self._by_name.get(other, ())
            yield from (title for title in named if not (ids and title.bgg_id) or title.bgg_id in ids)


# These read the document, because parsing every pad's formulas would be slow.


def _bgg_id(pad: SavedPad) -> int | None:
    bgg_id: int | None = pad.document.get("bgg_id")
    return bgg_id


def _names(pad: SavedPad) -> list[str]:
    return list(
        dict.fromkeys(
            map(_fold, (*in_every_language(pad.document["name"]), *pad.document.get("aliases", ())))
        )
    )


def _fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
