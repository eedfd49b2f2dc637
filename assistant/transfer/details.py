"""Fills in the details that a file has and the group lacks, and takes them out again when it is undone.

Details are a title's id, player counts, time and scoring, and a play's board, expansions, roles and seat
order. Filling one in does not count as a change to the play, so `modified_at` stays.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.db.models import Q

from assistant.plays.models import FoundPlay, Import, Play, PlaySeat, Title
from assistant.transfer.bulk import batches
from assistant.transfer.duplicates import StoredPlay
from assistant.transfer.formats.records import Game, PlayRecord
from assistant.transfer.matching import PlayerMatcher, TitleMatcher

OF_A_TITLE = ("bgg_id", "min_players", "max_players", "minutes", "pad", "sides")
OF_A_PLAY = ("board", "expansions", "seats_in_order")
ROLES = "roles"  # Beside those, a list of [seat, player, role].

# Keys of `Import.changes`. Each holds values by field, by the row's id as text.
GIVEN_TITLES, FILLED_TITLES, FILLED_PLAYS = "given_titles", "filled_titles", "filled_plays"

Values = dict[str, Any]


class _StoredSeat(NamedTuple):
    number: int
    player: str | None
    name: str
    role: str


class DetailsPlan:
    """Only blanks are filled, and not one that an import has filled before: the group has emptied that."""

    def __init__(self, group_id: str, format: str) -> None:
        self.group_id, self.format = group_id, format
        self.given: dict[str, Values] = {}
        self.titles: dict[str, Values] = {}
        self.plays: dict[str, Values] = {}
        live = Import.objects.filter(group=group_id, undone_at=None)
        self._earlier = [record for record in live if GIVEN_TITLES in record.changes]

    @property
    def changes(self) -> dict[str, dict[str, Values]]:
        return {GIVEN_TITLES: self.given, FILLED_TITLES: self.titles, FILLED_PLAYS: self.plays}

    def add_games(self, games: Sequence[Game], titles: TitleMatcher, slugs: Mapping[str, str]) -> None:
        """`slugs` has the group's slug for each pad in the file."""
        for game in sorted(games, key=lambda game: bool(titles.row_of(game).merged_into_id)):
            title = titles.row_of(game) if game.merged_into else titles.of(game)
            given = {name: value for name in OF_A_TITLE if (value := getattr(game, name))}
            if game.pad:
                given["pad"] = slugs.get(game.pad, game.pad)
            blanks = self._blanks_of(title, game, given)
            self.given[title.id] = given | self.given.get(title.id, {})
            vars(title).update(blanks)
            if blanks and not title._state.adding:
                self.titles.setdefault(title.id, {}).update(blanks)

    def _blanks_of(self, title: Title, game: Game, given: Values) -> Values:
        if title.bgg_id and game.bgg_id and title.bgg_id != game.bgg_id:
            return {}  # Another game or edition with the same name.
        skipped = {
            name for record in self._earlier for name in record.changes[GIVEN_TITLES].get(title.id, ())
        }
        if game.lowest_wins != title.lowest_wins:
            skipped.add("pad")  # With a pad, the title's direction would count as chosen.
        fewest, most = title.min_players or game.min_players, title.max_players or game.max_players
        if fewest and most and fewest > most:
            skipped |= {"min_players", "max_players"}
        return {name: given[name] for name in given.keys() - skipped if not getattr(title, name)}

    def add_plays(self, found: Iterable[tuple[PlayRecord, StoredPlay]], people: PlayerMatcher) -> None:
        """Takes the file's plays that the group has, and that the file's copy does not replace."""
        detailed = [(play, ours) for play, ours in found if _has_details(play)]
        seen = self._first_seen() if detailed else {}
        for some in batches([pair for pair in detailed if not _is_edited(pair[1], seen.get(pair[1].id))]):
            seats = _seats_of([ours.id for _, ours in some])
            for play, ours in some:
                players = [people.id_of(seat.person) for seat in play.seats]
                if blanks := _blanks_of_play(play, players, ours, seats[ours.id]):
                    self.plays[str(ours.id)] = blanks

    def _first_seen(self) -> dict[int, datetime.datetime]:
        """When a file of this format first gave each play its details."""
        times = {record.id: record.created_at for record in self._earlier if record.format == self.format}
        found = FoundPlay.objects.filter(source__in=times).order_by("-id").values_list("play", "source")
        added = Play.objects.filter(source__in=times).order_by().values_list("id", "source")
        return {play_id: times[source] for play_id, source in (*found, *added)}

    def write(self) -> None:
        for title_id, values in self.titles.items():
            Title.with_merged.filter(id=title_id).update(**values)
        roles: dict[tuple[int, str], list[int]] = defaultdict(list)
        for play_id, values in self.plays.items():
            for number, _, role in values.get(ROLES, ()):
                roles[number, role].append(int(play_id))
        for (number, role), play_ids in roles.items():
            for some in batches(play_ids):
                PlaySeat.objects.filter(play__in=some, number=number).update(role=role)
        for name, value, ids in _by_value(self.plays):
            Play.objects.filter(id__in=ids).update(**{name: value})


def _has_details(play: PlayRecord) -> bool:
    return any(getattr(play, name) for name in OF_A_PLAY) or any(seat.role for seat in play.seats)


def _is_edited(play: StoredPlay, since: datetime.datetime | None) -> bool:
    """BG Stats' times are local, so they can be ahead of ours. Unlike ours, they are whole seconds."""
    return bool(since and play.modified_at and play.modified_at > since and play.modified_at.microsecond)


def _seats_of(play_ids: Sequence[int]) -> dict[int, list[_StoredSeat]]:
    seats = defaultdict(list)
    rows = PlaySeat.objects.filter(play__in=play_ids).values_list("play", *_StoredSeat._fields)
    for play_id, *seat in rows:
        seats[play_id].append(_StoredSeat(*seat))
    return seats


def _blanks_of_play(
    play: PlayRecord, players: Sequence[str | None], ours: StoredPlay, seats: Sequence[_StoredSeat]
) -> Values:
    blanks = {name: value for name in OF_A_PLAY if (value := getattr(play, name)) and not getattr(ours, name)}
    theirs = [player or seat.name for player, seat in zip(players, play.seats, strict=True)]
    here = [seat.player or seat.name for seat in seats]
    if theirs == here:
        roles = [seat.role for seat in play.seats]
    else:  # Guests cannot be told apart, and the stored order is not the file's.
        blanks.pop("seats_in_order", None)
        by_player = {player: seat.role for player, seat in zip(players, play.seats, strict=True) if player}
        roles = [by_player.get(seat.player or "", "") for seat in seats]
    missing = [
        [s.number, s.player, role] for s, role in zip(seats, roles, strict=True) if role and not s.role
    ]
    return blanks | ({ROLES: missing} if missing else {})


def _by_value(plays: Mapping[str, Values]) -> Iterator[tuple[str, Any, Sequence[str]]]:
    """Batches of plays with the same value in a field, since many share one."""
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for play_id, values in plays.items():
        for name in values.keys() - {ROLES}:
            alike[name, repr(values[name])].append(play_id)
    for (name, _), play_ids in alike.items():
        for ids in batches(play_ids):
            yield name, plays[ids[0]][name], ids


def empty_again(titles: Mapping[str, Values], plays: Mapping[str, Values]) -> None:
    """Empties what was filled in, except where somebody has changed it since."""
    for title_id, values in titles.items():
        for name, value in values.items():
            blank = "" if isinstance(value, str) else None
            Title.with_merged.filter(id=title_id, **{name: value}).update(**{name: blank})
    for name, value, ids in _by_value(plays):
        rows = Play.objects.filter(id__in=ids).values_list("id", name)
        same = [play_id for play_id, now in rows if now == value]
        Play.objects.filter(id__in=same).update(**{name: type(value)()})
    for play_id, values in plays.items():
        for number, player, role in values.get(ROLES, ()):
            # An edit may have moved the player to another seat, and a merge may have replaced them.
            theirs = Q(number=number) | Q(player=player) if player else Q(number=number)
            PlaySeat.objects.filter(theirs, play=int(play_id), role=role).update(role="")
