"""What set-up offers from earlier games: their names, the options that each fills in, and their roles."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.engine import limits
from assistant.engine.game import Game
from assistant.engine.i18n import translate
from assistant.engine.options import Options
from assistant.engine.pads.pad import PLAIN
from assistant.groups.models import Group
from assistant.pads import services
from assistant.pads.models import SavedPad
from assistant.pads.views import pad_list_url
from assistant.pages import catalogue, recent
from assistant.plays.models import Title
from assistant.plays.set_up_links import tracked_game
from assistant.plays.shelf import roles_by_title, scoring_options, scoring_options_by_id
from assistant.plays.title_lookup import PadFinder, TitleFinder
from assistant.web.languages import in_every_language

RECENT_TABLES = 100

Roles = dict[str, list[str]]  # By the title's id.


@dataclass(frozen=True)
class Suggestion:
    options: Options
    pad: SavedPad | None = None  # None for a plain pad.
    other_names: Sequence[str] = ()
    played_roles: Sequence[str] = ()

    @property
    def roles(self) -> list[str]:
        """Those of earlier plays, then the rest of the pad's."""
        row = self.pad.pad.role_row if self.pad else None
        played = {role.casefold() for role in self.played_roles}
        labels = (choice.label for choice in row.choices) if row else ()
        # A play stores the English of a role that can be translated.
        known = {label: label for label in labels}
        return [
            *(known.get(role, role) for role in self.played_roles),
            *(label for label in known if label.casefold() not in played),
        ]

    def is_called(self, name: str) -> bool:
        return name.casefold() in map(
            str.casefold, (*in_every_language(self.options["name"]), *self.other_names)
        )

    def as_json(self) -> dict[str, Any]:
        pad = {"pad": translate(self.pad.pad.name), "kind": self.pad.pad.kind} if self.pad else {}
        english, name = self.options["name"], translate(self.options["name"])
        others = (
            [it for it in (english, *self.other_names) if it != name] if name != english else self.other_names
        )
        data = {
            "options": {**self.options, "name": name},
            **pad,
            "otherNames": others,
            "roles": [*map(translate, self.roles)],
        }
        return {name: value for name, value in data.items() if value}


def pad_choice_context(
    game: Game[Any], group: Group | None, slug: str, name: str, *, is_member: bool
) -> dict[str, Any]:
    """The context for `pads/choice.html`. It selects the pad with that slug, or else the named game's."""
    ours = group if is_member else None
    roles = _roles_by_title(ours)
    offered = _suggestions(game, ours, roles) if ours else [_of_pad(pad) for pad in services.ready_made()]
    saved = next((each for each in services.pads_of(group.id if group else None) if each.slug == slug), None)
    named = _named(ours, name or (saved.pad.name if saved else ""), offered, roles)
    chosen = _of_pad(saved) if saved else Suggestion({}) if slug else named
    return {
        "suggestions": json.dumps(
            [each.as_json() for each in offered], separators=(",", ":"), ensure_ascii=False
        ),
        "chosen": chosen.pad,
        "defaults": chosen.options,
        "roles": replace(chosen, played_roles=named.played_roles).roles,
        "plain": PLAIN,
        "list_url": pad_list_url(ours.id if ours else None) if is_member else "",
    }


def roles_in_game(group: Group, game: Game[Any]) -> list[str]:
    """Those of earlier plays of a tracked game."""
    roles = _roles_by_title(group)
    titles = [title for title in group.titles.filter(id__in=list(roles)) if tracked_game(title) is game]
    return [role for title in titles for role in roles[title.id]]


def _suggestions(game: Game[Any], group: Group, roles: Roles) -> list[Suggestion]:
    """The group's games, likeliest first, then its own pads, its unfinished tables and ready-made pads."""
    pads, weights = PadFinder(group.id), recent.title_weights(group)
    titles = [title for title in catalogue.on_shelf(group.titles.all()) if not tracked_game(title)]
    titles.sort(key=lambda title: (-weights.get(title.id, 0), title.name))
    names, used = catalogue.other_names(titles, pads), catalogue.pads_in_use(titles, pads)
    played = [
        Suggestion(options, pads.by_slug.get(options["pad"]), names.get(title, ()), roles.get(title, ()))
        for title, options in scoring_options_by_id(titles, pads).items()
    ]
    spare = [pad for pad in pads.by_slug.values() if pad.slug not in used]
    return [
        *played,
        *(_of_pad(pad) for pad in reversed(spare) if not pad.is_ready_made),
        *_of_tables(game, group),
        *(_of_pad(pad) for pad in spare if pad.is_ready_made),
    ]


def _named(group: Group | None, name: str, offered: Sequence[Suggestion], roles: Roles) -> Suggestion:
    """What the name stands for. A retired game is not offered, but its page can still start it."""
    if not (name := name.strip()):
        return Suggestion({})
    if group and (title := (finder := TitleFinder(group.id)).find(name)):
        options = scoring_options(title, finder.pads)
        pad = finder.pads.by_slug.get(options["pad"])
        return Suggestion(options, pad, played_roles=roles.get(title.id, ()))
    return next((each for each in offered if each.is_called(name)), Suggestion({"name": name}))


def _of_pad(saved: SavedPad) -> Suggestion:
    return Suggestion(saved.pad.options | {"pad": saved.slug}, saved, saved.pad.aliases)


def _of_tables(game: Game[Any], group: Group) -> list[Suggestion]:
    """The games on plain pads that have no title, because no table of theirs has a result yet."""
    taken = {name.casefold() for name in Title.with_merged.filter(group=group).values_list("name", flat=True)}
    tables = group.tables.filter(game=game.slug).order_by("-created_at")[:RECENT_TABLES]
    found = []
    for options in tables.values_list("options", flat=True):
        if options["name"] and options["pad"] in PLAIN and options["name"].casefold() not in taken:
            taken.add(options["name"].casefold())
            found.append(Suggestion({it.name: options.get(it.name, it.default) for it in game.options}))
    return found


def _roles_by_title(group: Group | None) -> Roles:
    """Without any imported role that is too long for a table."""
    found = roles_by_title(group.id) if group else {}
    return {title: [it for it in roles if len(it) <= limits.NAME_LENGTH] for title, roles in found.items()}
