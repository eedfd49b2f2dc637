"""Who has played and won how much."""

from dataclasses import dataclass

from django.db.models import Q, Sum

from assistant.groups.models import Group
from assistant.plays.models import Play, PlayQuerySet, PlaySeat


@dataclass(frozen=True)
class Standing:
    id: str
    name: str
    plays: int
    wins: int
    rating: float | None = None


def plays_of(group: Group, game: str = "") -> PlayQuerySet:
    """The plays in the history, newest first. `game` is a game's slug, or a title's name or id."""
    plays = Play.objects.filter(group=group).standing()
    if not game:
        return plays
    wanted = game.casefold()
    titles = [
        title for title in group.titles.all() if wanted in (title.id, title.game, title.name.casefold())
    ]
    return plays.filter(title__in=titles)


def standings(group: Group, game: str = "") -> list[Standing]:
    """Most wins first; then whoever needed fewer plays for them."""
    rows = (
        PlaySeat.objects.filter(play__in=plays_of(group, game).counted(), player__isnull=False)
        .values_list("player", "player__name")
        .annotate(plays=Sum("play__quantity"), wins=Sum("play__quantity", filter=Q(winner=True), default=0))
        .order_by()
    )
    return sorted(
        (Standing(*row) for row in rows), key=lambda row: (-row.wins, row.plays, row.name.casefold())
    )
