"""A group's own games: how each is scored, how often it is played, and which fit an evening."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet, Sum

from assistant.engine.options import Options
from assistant.engine.pads.pad import GAME, Layout, SideKind, Wins
from assistant.plays.models import Play, PlayQuerySet, PlaySeat, Title
from assistant.plays.title_lookup import PadFinder, short_name

RECENT_PLAYS = 9
MOST_ROLES = 60


def titles_of(group_id: str, *, players: int | None = None, minutes: int | None = None) -> QuerySet[Title]:
    """Each with `times_played` and `last_played`. The filters keep only those that are known to fit."""
    titles = Title.objects.filter(group=group_id)
    if players is not None:
        titles = titles.filter(min_players__lte=players, max_players__gte=players)
    if minutes is not None:
        titles = titles.filter(minutes__lte=minutes)
    standing = Q(plays__withdrawn=False, plays__deleted_at=None)
    return titles.annotate(
        times_played=Sum("plays__quantity", filter=standing, default=0),
        last_played=Max("plays__date", filter=standing),
    )


class _Scored(NamedTuple):
    """How one play was scored."""

    table_id: str | None
    lowest_wins: bool
    cooperative: bool
    has_seats: bool
    has_teams: bool
    has_winner: bool
    has_scores: bool


def scoring_options(title: Title, pads: PadFinder | None = None) -> Options:
    """The score pad's options for a table of this game.

    They come from what the title remembers, or else from its pad, or else from how its plays were scored.
    """
    return scoring_options_by_id([title], pads or PadFinder(title.group_id))[title.id]


def scoring_options_by_id(titles: Sequence[Title], pads: PadFinder) -> dict[str, Options]:
    """The `scoring_options` of any number of a group's titles, without a query for each."""
    if not titles:
        return {}
    group = titles[0].group
    plays = _scored(titles[0].plays.standing() if len(titles) == 1 else group.plays.standing())
    latest = {
        title.id: next((play.table_id for play in plays[title.id] if play.table_id), "") for title in titles
    }
    tables = group.tables.filter(game=GAME).only("group", "options").in_bulk(set(latest.values()))
    last = {title: tables[table].options for title, table in latest.items() if table in tables}
    return {title.id: _options(title, pads, plays[title.id], last.get(title.id, {})) for title in titles}


def _options(title: Title, pads: PadFinder, plays: Sequence[_Scored], last: Options) -> Options:
    options = _as_played(plays)
    if pads.is_known(last.get("pad", "")):
        options["pad"] = last["pad"]
    options["pad"] = pads.slug_of(title) or options["pad"]
    if saved := pads.by_slug.get(options["pad"]):
        options |= {name: value for name, value in saved.pad.options.items() if value != ""}
    if last.get("pad") == options["pad"]:
        for name in last.keys() & {"wins", "sides", "rounds", "target"}:
            if last[name] != "" or name in options:  # An empty one matters only if it overrules the pad's.
                options[name] = last[name]
    if title.lowest_wins or title.pad:  # Without a pad, "highest" may be only the default.
        options["wins"] = _wins(title.lowest_wins)
    return options | {"name": short_name(title.label), "sides": title.sides or options["sides"]}


def _scored(plays: PlayQuerySet) -> dict[str, list[_Scored]]:
    """By title, newest first."""
    seats = PlaySeat.objects.filter(play=OuterRef("id"))
    rows = plays.annotate(
        has_seats=Exists(seats),
        has_teams=Exists(seats.exclude(team="")),
        has_winner=Exists(seats.filter(winner=True)),
        has_scores=Exists(seats.exclude(score=None)),
    )
    by_title = defaultdict(list)
    for title_id, *row in rows.values_list("title", *_Scored._fields):
        by_title[title_id].append(_Scored(*row))
    return by_title


def roles_by_title(group_id: str) -> dict[str, list[str]]:
    """The roles that each title's plays have had, commonest first."""
    seats = PlaySeat.objects.filter(play__in=Play.objects.filter(group=group_id).standing()).exclude(role="")
    rows = seats.values_list("play__title", "role").annotate(times=Count("id")).order_by("-times", "role")
    roles: dict[str, dict[str, str]] = defaultdict(dict)
    for title_id, role, _ in rows:
        roles[title_id].setdefault(role.casefold(), role)
    return {title_id: list(theirs.values())[:MOST_ROLES] for title_id, theirs in roles.items()}


def _as_played(scored: Sequence[_Scored]) -> dict[str, Any]:
    """What most of its recent plays have in common, so that one odd play does not decide."""
    plays = [play for play in scored[:RECENT_PLAYS] if play.has_seats]
    has_no_points = any(play.has_winner for play in plays) and not any(play.has_scores for play in plays)
    return {
        "pad": (Layout.WINNER if has_no_points else Layout.TOTAL).value,
        "wins": _commonest([_wins(play.lowest_wins) for play in plays], Wins.HIGHEST.value),
        "sides": _commonest([_sides(play).value for play in plays], SideKind.PLAYERS.value),
    }


def _commonest(values: Sequence[str], default: str) -> str:
    return Counter(values).most_common(1)[0][0] if values else default


def _wins(lowest: bool) -> str:
    return (Wins.LOWEST if lowest else Wins.HIGHEST).value


def _sides(play: _Scored) -> SideKind:
    if play.cooperative:
        return SideKind.TOGETHER
    return SideKind.TEAMS if play.has_teams else SideKind.PLAYERS
