"""Works out what importing a file would change. It reads from a snapshot, and writes nothing."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Count, Sum

from assistant.engine.i18n import _, format_lazy, localize, ngettext
from assistant.groups.models import Group, Player
from assistant.groups.services import check_room_for_players
from assistant.history.periods import format_day
from assistant.playlog.services import player_labels
from assistant.plays.manual_entry import today_in
from assistant.plays.models import Play, Revision, Title
from assistant.plays.validators import EARLIEST
from assistant.tables.models import Table
from assistant.transfer.archive_import import ArchiveImport
from assistant.transfer.details import DetailsPlan
from assistant.transfer.duplicates import Fingerprint, StoredPlay, StoredPlays, fingerprint_of
from assistant.transfer.formats.import_context import ImportContext, Problem, Question
from assistant.transfer.formats.records import History, Person, PlayRecord
from assistant.transfer.formats.scores import rank_seats
from assistant.transfer.formats.text_values import fold
from assistant.transfer.matching import NEW, Match, PlayerMatcher, TitleMatcher
from assistant.transfer.outcomes import Outcome


@dataclass(frozen=True)
class Update:
    play: PlayRecord
    stored: StoredPlay


def revision_of(group_id: str) -> int | None:
    return Revision.objects.filter(group=group_id).values_list("number", flat=True).first()


def state_of(group: Group, history: History) -> object:
    """A version stamp of the group. A plan is still valid if this is unchanged under the write lock."""
    tables = Table.objects.filter(group=group.id)
    return (
        revision_of(group.id),
        Player.with_merged.filter(group=group.id).count(),
        history.is_whole_group and tables.aggregate(Count("id"), Sum("version")),
    )


class ImportPlan:
    """Sorts a file's plays into additions, updates and unchanged ones, and matches its names."""

    def __init__(self, group: Group, history: History, context: ImportContext) -> None:
        self.group, self.history, self.context = group, history, context
        self.state = state_of(group, history)
        self.people = PlayerMatcher(group, history.people, context.answers.players)
        self.titles = TitleMatcher(group, history)
        for person in history.people if history.is_whole_group else ():
            self.people.use(person)
        self.archive = ArchiveImport(group, history, self.people)
        self.additions: list[PlayRecord] = []
        self.updates: list[Update] = []
        self.unchanged = 0
        self.found: list[tuple[PlayRecord, StoredPlay]] = []  # The file's plays that the group already has.
        self._recognised: list[PlayRecord] = []  # Matched by result. Their names get aliases too.
        self._corrected: list[PlayRecord] = []
        self._repeated: list[PlayRecord] = []
        self._lowest = self._won_by_lowest()
        wanted = set(map(fold, context.answers.lowest_wins))
        self.marked = {self.titles.of(game) for game in history.games if fold(game.name) in wanted}
        self._classify_plays()
        self._use_names()
        self.details = self._missing_details()
        if newcomers := len(self.people.index.made):
            check_room_for_players(Player.with_merged.filter(group=group.id).count() + newcomers)
        self._clashes = self.people.clashes(self._seatings())

    @property
    def written(self) -> list[PlayRecord]:
        return [*self.additions, *(update.play for update in self.updates)]

    @property
    def matches(self) -> list[Match]:
        return [m for m in self.people.matches.values() if m.is_used and not m.person.merged_into]

    @property
    def questions(self) -> list[Question]:
        unsure = (match for match in self.matches if match.candidates and match.person not in self._clashes)
        clashing = (self._who_else_is(*pair) for pair in self._clashes.values())
        return [*self.context.questions, *map(self._who_is, unsure), *clashing]

    @property
    def is_empty(self) -> bool:
        made = self.people.index.made or self.titles.index.made
        filled = self.details.titles or self.details.plays
        return not (self.additions or self.updates or made or filled or any(self.archive.changes.values()))

    @property
    def writes_nothing(self) -> bool:
        return self.is_empty and not self._recognised

    @property
    def outcome(self) -> Outcome:
        filled = sum(play.is_active for play, ours in self.found if str(ours.id) in self.details.plays)
        return Outcome(
            None if self.group._state.adding else self.group.id,
            sum(play.is_active for play in self.additions),
            len(self.updates) + filled,
            self.unchanged - filled,
            [*self.context.notices, *self.archive.notices, *self._warnings(), *self._about_details()],
            columns=self.context.columns,
        )

    def is_marked(self, title: Title) -> bool:
        return title.lowest_wins or title.id in self._lowest

    def lowest_wins(self, play: PlayRecord) -> bool:
        if play.lowest_wins is not None:
            return play.lowest_wins
        title = self.titles.of(play.game)
        return self.is_marked(title) or title in self.marked

    def places(self, play: PlayRecord) -> list[tuple[int | None, bool]]:
        if play.is_placed:
            return [(seat.place, bool(seat.winner)) for seat in play.seats]
        return rank_seats(play.seats, lowest_wins=self.lowest_wins(play))

    def _classify_plays(self) -> None:
        stored, unknown = StoredPlays(self.group.id), []
        for play in self.history.plays:
            table_id = self.archive.table_ids[play.table] if play.table else ""
            ours = stored.by_table.get(table_id) or stored.by_uuid.get(play.id)
            if play.table and ours and ours.table_id not in (None, table_id):
                # Another table's play has this id. Every finished table needs a play, so make an id.
                play, ours = replace(play, id=UUID(table_id * 2)), None
            if ours and not stored.claim(ours) and not (play.table and play.table in self.archive.advanced):
                self.unchanged += play.is_active  # The file has it twice, under ids from two apps.
            elif play.table and play.table not in self.archive.in_sync:
                self.unchanged += play.is_active
            elif ours is None:
                unknown.append(play)
            else:
                self._note_found(play, ours, replaces=self._replaces(play, ours, stored))
        self._recognise(unknown, stored)

    def _note_found(self, play: PlayRecord, ours: StoredPlay, *, replaces: bool) -> None:
        self.found.append((play, ours))
        if replaces:
            self.updates.append(Update(play, ours))
        else:
            self.unchanged += play.is_active

    def _replaces(self, play: PlayRecord, ours: StoredPlay, stored: StoredPlays) -> bool:
        if play.table in self.archive.advanced:
            return True
        if ours.table_id and not play.table:  # A tracked play follows its table's log.
            return False
        return bool(play.modified and play.modified > stored.last_change(ours, play.id))

    def _recognise(self, plays: list[PlayRecord], stored: StoredPlays) -> None:
        """Matches plays with unknown ids to stored ones with the same game, date, players and scores."""
        days = {(self.titles.of(play.game).id, play.date) for play in plays}
        candidates = stored.candidates(days, self.context.format, self.history.distinct_up_to)
        for play in plays:
            if candidates and play.is_active and (ours := candidates.take(self._fingerprint(play), play)):
                self._recognised.append(play)
                # A fuller record replaces a bare row, so the order of two imports does not matter.
                is_fuller = bool(play.modified) or play.quantity > ours.quantity
                replaces = bool(play.table) or (is_fuller and not ours.modified_at and not ours.table_id)
                copy = self._completed(play, ours, stored) if replaces else play
                self._note_found(copy, ours, replaces=replaces)
            else:
                self.additions.append(play)
        for play in self.additions if candidates else ():
            if play.is_active and play.date and play.seats and not play.table:
                if candidates.has_same_result(fingerprint := self._fingerprint(play)):
                    self._repeated.append(play)
                elif candidates.has_same_players(fingerprint):
                    self._corrected.append(play)

    def _completed(self, play: PlayRecord, ours: StoredPlay, stored: StoredPlays) -> PlayRecord:
        """The file's copy of a matched play, with its blanks filled in from the stored one."""
        seats = [
            replace(seat, role=seat.role or stored.roles.get((ours.id, self.people.id_of(seat.person)), ""))
            for seat in play.seats
        ]
        return replace(
            play,
            seats=seats,
            notes=play.notes or ours.notes,
            location=play.location or ours.location,
            minutes=play.minutes or ours.minutes,
            board=play.board or ours.board,
            expansions=play.expansions or ours.expansions,
            quantity=max(play.quantity, ours.quantity),
            deleted=ours.deleted_at,
        )

    def _missing_details(self) -> DetailsPlan:
        details, replaced = (
            DetailsPlan(self.group.id, self.context.format),
            {u.stored.id for u in self.updates},
        )
        details.add_games(self.history.games, self.titles, self.archive.slugs)
        details.add_plays((pair for pair in self.found if pair[1].id not in replaced), self.people)
        return details

    def _about_details(self) -> Iterator[Problem]:
        """Explains an import that adds no play, and would seem to do nothing."""
        if self.details.titles and not self.additions:
            games = ngettext("{count} game", "{count} games", len(self.details.titles))
            yield Problem(
                "file",
                _(
                    "This file fills in missing details of {games}, such as the number of players.",
                    games=games,
                ),
            )

    def _fingerprint(self, play: PlayRecord) -> Fingerprint:
        seats = zip(play.seats, self.places(play), strict=True)
        results = ((self.people.id_of(seat.person), seat.score, won) for seat, (_, won) in seats)
        return fingerprint_of(self.titles.of(play.game).id, play.date, results)

    def _warnings(self) -> Iterator[Problem]:
        """Notices about plays that are imported as they are, but are probably mistakes."""
        tomorrow = today_in(self.group) + datetime.timedelta(days=1)
        misdated = [play for play in self.written if play.date and not EARLIEST <= play.date <= tomorrow]
        doubled = [] if self._clashes else [play for play in self.written if self._seats_a_player_twice(play)]
        for plays, warning in (
            (
                misdated,
                _("Dated in the future, or before {year}: {{plays}}. Check the year.", year=EARLIEST.year),
            ),
            (
                self._corrected,
                _(
                    "Added beside a play with the same day and players but another result: {plays}. "
                    "If it is a correction, delete the old play."
                ),
            ),
            (
                self._repeated,
                _(
                    "Added beside a play with the same day, the same players and the same result: {plays}. "
                    "If it was logged twice, delete one."
                ),
            ),
            (doubled, _("One player has two seats in {plays}. The second is kept as a guest's.")),
        ):
            if plays:
                more = _(" and {count} more", count=localize(f"{len(plays) - 1:,}")) if plays[1:] else ""
                yield Problem(
                    "file",
                    warning.format(
                        plays=_("{game} on {day}", game=plays[0].game.name, day=format_day(plays[0].date))
                        + more
                    ),
                )

    def _use_names(self) -> None:
        """Adds only the players and titles in imported plays, unless the file is a whole group's export."""
        plays, is_whole = [*self.written, *self._recognised], self.history.is_whole_group
        seated = {seat.person for play in plays for seat in play.seats}
        for person in self.history.people:
            if person in seated:
                self.people.use(person)
        for game in self.history.games if is_whole else (play.game for play in plays):
            self.titles.use(game)

    def _won_by_lowest(self) -> set[str]:
        """The ids of the titles whose latest tracked play was won by the lowest score."""
        played = Play.objects.filter(group=self.group.id, table_id__isnull=False).standing().order_by("id")
        return {title for title, lowest in dict(played.values_list("title", "lowest_wins")).items() if lowest}

    def _seatings(self) -> Iterator[Iterable[Person | None]]:
        for play in self.written:
            yield (seat.person for seat in play.seats)
        for log in self.archive.advanced:
            yield (person for _, person in log.seats)

    def _seats_a_player_twice(self, play: PlayRecord) -> bool:
        players = [self.people.id_of(seat.person) for seat in play.seats if seat.person]
        return len(set(players)) < len(players)

    def _who_else_is(self, match: Match, other: Match) -> Question:
        namesakes = [
            player for player in self.people.index.called(match.person.name) if player != other.player
        ]
        asked = _(
            "{label} and {match} are in one play, so they cannot both be {player}. Who is the file's "
            "{match}?",
            label=other.label,
            match=match.label,
            player=other.player,
        )
        return Question("player", asked, _choices(namesakes), about=match.label)

    def _who_is(self, match: Match) -> Question:
        asked = _("Who is the file's {label}?", label=match.label)
        return Question("player", asked, _choices(match.candidates), match.answer, about=match.label)


def _choices(players: Sequence[Player]) -> list[tuple[str, str]]:
    names = player_labels(players)
    return [
        *(
            (player.id, format_lazy("{}, {}", names[player.id], _describe_last_play(player)))
            for player in players
        ),
        (NEW, _("somebody new")),
    ]


def _describe_last_play(player: Player) -> str:
    """Helps the user to tell two players with the same name apart."""
    plays = Play.objects.filter(seats__player=player).standing()
    if not (last := plays.select_related("title").first()):
        return _("with no plays")
    if not last.date:
        return _("who last played {title}", title=last.title)
    return _("who last played {title} on {day}", title=last.title, day=format_day(last.date))
