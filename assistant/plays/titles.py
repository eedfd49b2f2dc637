"""Finds, changes and merges a group's titles."""

from collections.abc import Mapping
from dataclasses import dataclass

from assistant.engine import limits, registry
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.i18n import _, translate
from assistant.engine.pads.game import takes_pad
from assistant.engine.pads.pad import PLAIN, SideKind, Wins
from assistant.engine.words import comma_list
from assistant.pads import services as pads
from assistant.plays import validators
from assistant.plays.models import Play, PlayQuerySet, PlaySeat, Title
from assistant.plays.ranking import Finish, reverse_ranking
from assistant.plays.services import changed
from assistant.plays.shelf import scoring_options
from assistant.plays.title_lookup import PadFinder, TitleFinder
from assistant.web.database import write_transaction
from assistant.web.languages import in_english

BATCH_SIZE = 500
FLAGS = ("retired", "lowest_wins", "past_plays")
# With the largest value of each. Any of them can be unknown.
NUMBERS = {
    "bgg_id": limits.LARGEST_BGG_ID,
    "min_players": limits.PLAYERS_ON_A_BOX,
    "max_players": limits.PLAYERS_ON_A_BOX,
    "minutes": validators.MOST_MINUTES,
}
FIELDS = ("name", *FLAGS, "pad", "sides", *NUMBERS)


@dataclass(frozen=True)
class TitleMerge:
    """What merging `title` into `into` will do."""

    title: Title
    into: Title
    plays: int
    plays_after: int
    mixes_directions: bool  # The lowest score won some of the plays, and the highest others.


def title_named(group_id: str, name: object, *, lowest_wins: bool = False) -> Title:
    """The title of the game with that name, or else a new one. Call it in a write transaction."""
    titles = TitleFinder(group_id)
    if isinstance(name, str) and (known := titles.called(name)):  # An imported name can be too long to type.
        return known
    name = in_english(limits.clean_name(name, "game"), (game.name for game in registry.games()))
    if known := titles.find(name):
        return known
    slug = next((game.slug for game in registry.games() if game.name.casefold() == name.casefold()), "")
    return Title.objects.create(
        group_id=group_id, name=name, game=slug, lowest_wins=lowest_wins, bgg_id=titles.pads.bgg_id_of(name)
    )


def change_title(title: Title, data: Mapping[str, object]) -> None:
    """A new `pad` brings its own direction and sides, unless those are given too.

    With `past_plays`, the plays that were typed in or imported are re-ranked by `lowest_wins`.
    """
    validators.check_fields(data, FIELDS)
    flags = {name: validators.read_flag(value, name) for name, value in data.items() if name in FLAGS}
    with write_transaction():
        title.refresh_from_db()
        if data.get("name", title.name) not in (title.name, translate(title.label)):
            _rename(title, limits.clean_name(data["name"], "name"))
        _set_numbers(title, data)
        if "pad" in data:
            _set_pad(title, data["pad"])
        if "sides" in data:
            title.sides = _read_sides(data["sides"])
        title.retired = flags.get("retired", title.retired)
        title.lowest_wins = flags.get("lowest_wins", title.lowest_wins)
        if flags.get("past_plays"):
            _rerank_plays(title)
        if flags.get("lowest_wins") is False and (options := scoring_options(title))["wins"] == Wins.LOWEST:
            title.pad = options["pad"]  # Only with a pad does "highest" overrule its plays or its pad.
        title.save()
        changed(title.group_id)


def likely_duplicates(title: Title) -> list[Title]:
    """Other titles that have its id or another of its pad's names. Only the group may merge them."""
    alike = TitleFinder(title.group_id).same_game(title.name, title.bgg_id)
    return [other for other in dict.fromkeys(alike) if other != title]


def other_names(title: Title) -> list[Title]:
    found = Title.with_merged.filter(merged_into=title).order_by("name")
    return [other for other in found if other.name.casefold() != title.name.casefold()]


def forget_name(title: Title, other_id: str) -> None:
    """Frees an old name for another game."""
    with write_transaction():
        for other in other_names(title):
            if other.id == other_id:
                other.delete()
                id_of = PadFinder(title.group_id).bgg_id_of
                if id_of(other.name) == title.bgg_id != id_of(title.name):  # It would lead back here.
                    Title.objects.filter(id=title.id).update(bgg_id=None)
        changed(title.group_id)


def typed_plays(title: Title) -> PlayQuerySet:
    return Play.objects.filter(title=title, table_id=None, cooperative=False)


def preview_merge(title: Title, into: Title) -> TitleMerge:
    if title == into:
        raise Malformed("into", _("Choose another game to merge it into."))
    both = Play.objects.filter(title__in=[title, into]).standing().order_by()
    directions = both.filter(cooperative=False).values("lowest_wins").distinct()
    moving = both.filter(title=title).times_played()
    return TitleMerge(title, into, moving, both.times_played(), len(directions) > 1)


def merge_titles(title: Title, into: Title) -> None:
    """Each play keeps its own result. Idempotent."""
    with write_transaction():
        title.refresh_from_db()
        into.refresh_from_db()
        if title.merged_into_id == into.id:
            return
        if gone := next((each for each in (title, into) if each.merged_into), None):
            raise Refusal(
                "merged",
                _(
                    "{gone} has already been merged into {merged_into}.",
                    gone=gone,
                    merged_into=gone.merged_into,
                ),
            )
        preview_merge(title, into)
        Play.objects.filter(title=title).update(title=into)
        Title.with_merged.filter(merged_into=title).update(merged_into=into)
        Title.with_merged.filter(id=title.id).update(merged_into=into)
        own_rules = {game.slug for game in registry.games() if not takes_pad(game)}
        if not into.game or (title.game in own_rules and into.game not in own_rules):
            into.game = title.game
        into.retired = into.retired and title.retired
        _keep_details(title, into)
        into.save()
        changed(title.group_id)


def finish_of(seat: PlaySeat) -> Finish:
    return Finish(seat.score, seat.team, seat.place, seat.winner)


def _set_numbers(title: Title, data: Mapping[str, object]) -> None:
    for name, most in NUMBERS.items():
        if name in data:
            setattr(
                title, name, None if data[name] is None else validators.read_count(data[name], name, most)
            )
    if title.min_players and title.max_players and title.min_players > title.max_players:
        field = "min_players" if "min_players" in data else "max_players"
        raise Malformed(
            field,
            _(
                "A game cannot be for {min_players} to {max_players} players.",
                min_players=title.min_players,
                max_players=title.max_players,
            ),
        )


def _set_pad(title: Title, slug: object) -> None:
    if slug is None or slug in PLAIN:
        title.pad = str(slug or "")
    elif slug != title.pad:
        saved = pads.find(title.group_id, slug)
        title.pad, title.sides = saved.slug, saved.pad.sides.value
        title.lowest_wins = saved.pad.wins is Wins.LOWEST


def _read_sides(value: object) -> str:
    if value not in (None, *SideKind):
        raise Malformed("sides", _("Must be one of: {items}.", items=comma_list(SideKind)))
    return str(value or "")


def _keep_details(title: Title, into: Title) -> None:
    """Fills the survivor's blanks. A pad brings its direction along."""
    into.bgg_id, into.minutes = into.bgg_id or title.bgg_id, into.minutes or title.minutes
    fewest, most = into.min_players or title.min_players, into.max_players or title.max_players
    if not (fewest and most and fewest > most):
        into.min_players, into.max_players = fewest, most
    if title.pad and not into.pad:
        into.pad, into.lowest_wins = title.pad, into.lowest_wins or title.lowest_wins
    into.sides = into.sides or title.sides


def _find_by_name(group_id: str, name: str) -> Title | None:
    found = [
        each for each in Title.with_merged.filter(group=group_id) if each.name.casefold() == name.casefold()
    ]
    return min(found, key=lambda title: title.merged_into_id is not None, default=None)


def _rename(title: Title, name: str) -> None:
    """Keeps the old name as a merged title, because tables and pads still use it."""
    taken = _find_by_name(title.group_id, name)
    if taken and (owner := taken.merged_into or taken) != title:
        if owner == taken:
            raise Malformed(
                "name",
                _("There is already a game called {owner}. If they are one game, merge them.", owner=owner),
            )
        raise Malformed(
            "name",
            _("{name} is a name of {owner}. If they are one game, merge them.", name=name, owner=owner),
        )
    if name.casefold() != title.name.casefold():
        old_name = taken or Title(group_id=title.group_id, game=title.game, merged_into=title)
        old_name.name = title.name
        old_name.save()
    title.name = name


def _rerank_plays(title: Title) -> None:
    plays = typed_plays(title).exclude(lowest_wins=title.lowest_wins)
    moved = []
    for play in plays.prefetch_related("seats").iterator(BATCH_SIZE):
        seats = list(play.seats.all())
        finishes = reverse_ranking([finish_of(seat) for seat in seats], lowest_wins=title.lowest_wins)
        moved += [(seat.id, now) for seat, now in zip(seats, finishes, strict=True) if now != finish_of(seat)]
    for place, winner in {(now.place, now.winner) for __, now in moved}:
        ids = [seat for seat, now in moved if (now.place, now.winner) == (place, winner)]
        for start in range(0, len(ids), BATCH_SIZE):
            PlaySeat.objects.filter(id__in=ids[start : start + BATCH_SIZE]).update(place=place, winner=winner)
    plays.correct(lowest_wins=title.lowest_wins)
