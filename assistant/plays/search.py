"""Finding plays by game, player and dates."""

from collections.abc import Mapping

from django.db.models import Exists, OuterRef, Q, TextField
from django.db.models.functions import Cast, Coalesce

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.groups.models import Player
from assistant.plays.models import Play, PlayQuerySet, PlaySeat, Title
from assistant.plays.validators import read_date

FILTERS = ("game", "player", "from", "to")
FEW_SEATS = 500


def find_plays(group_id: str, filters: Mapping[str, str], *, deleted: bool = False) -> PlayQuerySet:
    """Newest first, undated last. With `deleted`: deleted and withdrawn plays, latest removed first."""
    standing = Q(withdrawn=False, deleted_at=None)
    plays = Play.objects.filter(~standing if deleted else standing, group=group_id)
    if game := filters.get("game"):
        plays = plays.filter(title__in=match_titles(group_id, game))
    if player := filters.get("player"):
        plays = _played_by(plays, match_players(group_id, player))
    first, last = (read_date(filters[end], end) if filters.get(end) else None for end in ("from", "to"))
    if first and last and first > last:
        raise Malformed("from", _("The first date is after the last."))
    if first:
        plays = plays.filter(date__gte=first)
    if last:
        plays = plays.filter(date__lte=last)
    return plays.order_by(Coalesce("deleted_at", "modified_at").desc(), "-id") if deleted else plays


def match_titles(group_id: str, game: str) -> set[str]:
    """The ids of the titles with this id, slug or name. Merged titles resolve to their targets."""
    rows = Title.with_merged.filter(group=group_id).values_list("id", "merged_into", "name", "game")
    wanted = game.casefold()
    return {
        survivor or own
        for own, survivor, name, slug in rows
        if wanted in (own, name.casefold()) or (wanted == slug and not survivor)
    }


def match_players(group_id: str, player: str) -> set[str]:
    rows = Player.with_merged.filter(group=group_id).values_list("id", "merged_into", "name")
    return {survivor or own for own, survivor, name in rows if player.casefold() in (own, name.casefold())}


def _played_by(plays: PlayQuerySet, players: set[str]) -> PlayQuerySet:
    """Picks the faster query: from the seats for a rare player, or from the newest plays for a regular."""
    seats = PlaySeat.objects.filter(player__in=players).order_by()
    if seats[:FEW_SEATS].count() < FEW_SEATS:
        return plays.filter(id__in=seats.values("play"))
    # The cast stops SQLite from using the index on player, which would read all their seats for every play.
    at_this_play = PlaySeat.objects.filter(play=OuterRef("id")).alias(who=Cast("player", TextField()))
    return plays.filter(Exists(at_this_play.filter(who__in=players)))
