"""One evening across all of a group's tables and typed-in plays."""

import datetime
from functools import cached_property

from django.utils import timezone

from assistant.engine.i18n import _, ngettext
from assistant.engine.position import PLAYING
from assistant.engine.words import listed
from assistant.groups.models import Group
from assistant.history.announcements import Highlight
from assistant.history.periods import format_day
from assistant.history.results import Scope
from assistant.history.standings import Standing, rows_of
from assistant.history.stats import Stats
from assistant.history.summaries import Summary
from assistant.plays.models import Play, PlayQuerySet
from assistant.sharing.result_card import ResultCard
from assistant.sharing.timing import EVENING_ENDS, TimePlayed, evening_at, timings
from assistant.sharing.words import in_sentence, sentences, total

DAY = datetime.timedelta(days=1)
MAX_PLAYS_LISTED = 50  # An import can put hundreds on one date. They all count in the figures.


class Evening:
    """With no `date`, it is tonight."""

    template = "sharing/pictures/evening.html"
    accent = "night"

    def __init__(self, group: Group, date: datetime.date | None = None) -> None:
        tonight = evening_at(timezone.now(), group.zone)
        self.group, self.date = group, date or tonight
        self.is_tonight = self.date == tonight
        self._summary = Summary(group, {})
        self._plays = Play.objects.filter(group=group).counted()
        either_day = timings(self._plays.filter(date__range=(self.date, self.date + DAY)))
        self._timings = {it.play_id: it for it in either_day if it.evening(group.zone) == self.date}
        nearby = self._summary.history.within(Scope(first_day=self.date, last_day=self.date + DAY))
        self._results = [result for result in nearby if result.id in self._timings]
        self._stats = Stats().after(self._results)
        self.plays, self.entries = self._stats.plays, self._stats.entries

    @property
    def title(self) -> str:
        return f"{self.group} {self.date}"

    @property
    def time(self) -> TimePlayed:
        return TimePlayed.of(self._results, {id: timing.minutes for id, timing in self._timings.items()})

    @cached_property
    def cards(self) -> list[ResultCard]:
        """In the order that they were recorded."""
        plays = self._plays.filter(id__in=sorted(self._timings)[:MAX_PLAYS_LISTED]).order_by("id")
        return [ResultCard(play, self._summary) for play in plays.in_full()]

    @property
    def totals(self) -> list[tuple[str, str]]:
        games, players = len(self._stats.plays_by_title), len(self.players)
        return [
            total(self.plays, ngettext("play", "plays", self.plays)),
            total(games, ngettext("game", "games", games)),
            *([total(players, ngettext("player", "players", players))] if players else []),
            *self.time.totals,
        ]

    @cached_property
    def players(self) -> list[tuple[str, Standing]]:
        """Most wins first, of any kind; then whoever needed fewer plays for them."""
        rows = rows_of(self._stats, self._summary.players)
        rows.sort(key=lambda row: (-row.wins, row.plays, row.name.casefold()))
        return [(self._summary.name(row.id), row) for row in rows]

    @property
    def headline(self) -> str:
        """Empty if nobody won more than anybody else."""
        most = max((row.wins for __, row in self.players), default=0)
        best = [in_sentence(name) for name, row in self.players if row.wins == most]
        if len(best) == len(self.players):
            return ""
        sentence = (
            _("Most wins: {names}, with {wins} each") if best[1:] else _("Most wins: {names}, with {wins}")
        )
        return sentence.format(names=listed(best), wins=most)

    @cached_property
    def highlights(self) -> list[tuple[str, Highlight]]:
        """Each with its game's name."""
        return [(card.play.title.label, it) for card in self.cards for it in card.highlights]

    @property
    def text(self) -> str:
        titles = self._summary.titles
        games = listed([titles[id].label for id in self._stats.plays_by_title if id in titles], most=5)
        played = _(
            "{group}, {day}: {amount} of {games}",
            group=self.group,
            day=format_day(self.date),
            amount=ngettext("{count} play", "{count} plays", self.plays),
            games=games,
        )
        return sentences(played, self.headline)

    @cached_property
    def tables_under_way(self) -> int:
        began = datetime.datetime.combine(self.date, EVENING_ENDS, self.group.zone)
        tables = self.group.tables.filter(status=PLAYING, created_at__gte=began)
        return tables.count() if self.is_tonight else 0

    @cached_property
    def earlier(self) -> datetime.date | None:
        """The last evening before this one that has a play."""
        evenings = self._first_evenings(self._plays.filter(date__lte=self.date).order_by("-date"))
        return max((date for date in evenings if date < self.date), default=None)

    @cached_property
    def later(self) -> datetime.date | None:
        evenings = self._first_evenings(self._plays.filter(date__gt=self.date).order_by("date"))
        return min((date for date in evenings if date > self.date), default=None)

    def _first_evenings(self, plays: PlayQuerySet) -> set[datetime.date]:
        """Those of the first two dates, since all the plays of the first may belong to this evening."""
        dates = list(plays.values_list("date", flat=True).distinct()[:2])
        return {date for it in timings(plays.filter(date__in=dates)) if (date := it.evening(self.group.zone))}
