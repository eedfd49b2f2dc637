"""Everything that a group can start, as tiles: its own games, the tracked games and the score pads."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from django.db.models import QuerySet
from django.urls import reverse

from assistant.engine import limits, registry
from assistant.engine.game import Game
from assistant.engine.i18n import _, format_lazy, join, translate
from assistant.engine.pads.game import takes_pad
from assistant.engine.pads.pad import GAME
from assistant.groups.models import Group
from assistant.history.periods import format_day
from assistant.pads.models import SavedPad
from assistant.pads.services import pad_names, search_key
from assistant.plays.models import Title
from assistant.plays.set_up_links import set_up_url, tracked_game
from assistant.plays.title_lookup import PadFinder

ACCENTS = ("teal", "violet", "blue", "rust", "green", "rose")


@dataclass(frozen=True)
class Tile:
    name: str
    url: str  # Of its set-up.
    note: str = ""
    tracked: Game[Any] | None = None

    @property
    def accent(self) -> str:
        return self.tracked.accent if self.tracked else ACCENTS[crc32(self.name.encode()) % len(ACCENTS)]

    @property
    def initial(self) -> str:
        return "".join(limits.characters(translate(self.name).removeprefix("The "))[:1]).upper()


def on_shelf(titles: QuerySet[Title]) -> QuerySet[Title]:
    """Without the retired ones, and the one that holds the plays of unnamed score pads."""
    return titles.filter(retired=False).exclude(name=registry.find(GAME).name)


def title_tile(
    title: Title, last_played: datetime.date | None, facts: Sequence[str] = (), players: Sequence[str] = ()
) -> Tile:
    day = format_day(last_played).replace(" ", "\N{NO-BREAK SPACE}")
    played = [_("Last played {day}", day=day)] if last_played else []
    return Tile(title.label, set_up_url(title, players), join(" · ", [*facts, *played]), tracked_game(title))


def other_names(titles: Iterable[Title], pads: PadFinder) -> dict[str, list[str]]:
    """By each title's id: the names that it once had, and those of the pads made for its game."""
    names = {}
    for title in titles:
        of_pads = (name for pad in pads.made_for(title.name, title.bgg_id) for name in pad_names(pad))
        names[title.id] = list(dict.fromkeys([*pads.old_names.get(title.id, ()), *of_pads]))
    return names


def unplayed(group: Group, titles: Sequence[Title], pads: PadFinder) -> list[tuple[Tile, list[str]]]:
    """The tracked games and pads that none of the titles stands for, each with all its names."""
    played = {tracked_game(title) for title in titles}
    used = pads_in_use(titles, pads)
    games = [
        (Tile(game.name, reverse("new_table", args=[group.id, game.slug]), game.blurb, game), [game.name])
        for game in registry.games()
        if game not in played and not takes_pad(game)
    ]
    return games + [
        (_pad_tile(group, pad), pad_names(pad)) for pad in pads.by_slug.values() if pad.slug not in used
    ]


def pads_in_use(titles: Iterable[Title], pads: PadFinder) -> set[str]:
    """The slugs of the pads that are reached through the title of their own game."""
    return {
        pad.slug
        for title in titles
        for pad in pads.made_for(title.name, title.bgg_id)
        if pad.slug == pads.slug_of(title)
    }


def closeness(query: str, names: Iterable[str]) -> int:
    """3 if one of the names is the query, 2 if one starts with it, 1 if one has all its words, or else 0."""
    whole, words = search_key(query), [word for word in map(search_key, query.split()) if word]
    if not whole:
        return int(any(query in name for name in names))
    return max(
        (name == whole) + name.startswith(whole) + all(word in name for word in words)
        for name in map(search_key, names)
    )


def _pad_tile(group: Group, saved: SavedPad) -> Tile:
    url = reverse("new_table", args=[group.id, GAME], query={"pad": saved.slug})
    kind = _("Ready-made pad") if saved.is_ready_made else _("Your pad")
    return Tile(saved.pad.name, url, format_lazy("{} · {}", kind, saved.pad.summary))
