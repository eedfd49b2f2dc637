"""A calendar year in figures, for a group or for one of its players."""

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from django.utils.dates import MONTHS, MONTHS_3

from assistant.engine.i18n import _, format_lazy, join, ngettext
from assistant.engine.words import comma_list, listed
from assistant.groups.models import Group, Player
from assistant.history.cache import history_of
from assistant.history.careers import MIN_NEMESIS_PLAYS, Rivalry, career
from assistant.history.results import Result
from assistant.history.standings import MINIMUM_PLAYS_FROM, Standing, rank_key
from assistant.history.stats import Count
from assistant.history.summaries import Summary
from assistant.plays.manual_entry import today_in
from assistant.plays.models import Play, Title
from assistant.sharing.timing import TimePlayed, timings
from assistant.sharing.words import in_sentence, sentences, total

MOST_PLAYED = 5


@dataclass(frozen=True)
class Month:
    name: str
    short_name: str
    plays: int
    percent: int  # Of the busiest month's plays.
    is_busiest: bool


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    detail: str


class Year:
    """With no `player`, it is the whole group's."""

    template = "sharing/pictures/year.html"

    def __init__(self, group: Group, number: int, player: Player | None = None) -> None:
        self.group, self.number, self.player = group, number, player
        self.summary = Summary(group, {"period": str(number)})
        self._results = self._own(self.summary.history.within(self.summary.scope))
        self.plays = sum(result.quantity for result in self._results)

    def _own(self, results: Iterable[Result]) -> list[Result]:
        return [result for result in results if _includes(result, self.player)]

    @property
    def name(self) -> str:
        return self.summary.name(self.player.id) if self.player else str(self.group)

    @property
    def title(self) -> str:
        return f"{self.name} {self.number}"

    @property
    def accent(self) -> str:
        return "rose" if self.player else "teal"

    @property
    def is_under_way(self) -> bool:
        return self.number == self.summary.today.year

    @cached_property
    def time(self) -> TimePlayed:
        def read_minutes() -> dict[int, int | None]:
            plays = Play.objects.filter(group=self.group, date__year=self.number).counted()
            return {timing.play_id: timing.minutes for timing in timings(plays)}

        # The cached stats do not depend on minutes, so they can outlive a change to them.
        key = ("minutes", self.summary.history.revision)
        return TimePlayed.of(self._results, self.summary.stats.derived(key, read_minutes))

    @cached_property
    def games(self) -> list[tuple[Title, int]]:
        """Each with its plays, the most played first."""
        plays: Counter[str] = Counter()
        for result in self._results:
            plays[result.title] += result.quantity
        titles = self.summary.titles
        games = [(titles[id], number) for id, number in plays.items() if id in titles]
        return sorted(games, key=lambda game: (-game[1], game[0].name.casefold()))

    @property
    def most_played(self) -> list[tuple[Title, int, int]]:
        """Each with its plays, and those as a percentage of the first's."""
        return [(title, plays, 100 * plays // self.games[0][1]) for title, plays in self.games[:MOST_PLAYED]]

    @cached_property
    def new_games(self) -> list[Title]:
        """Those with no earlier play in the history. A play with no date counts as earlier."""
        new_year = datetime.date(self.number, 1, 1)
        earlier = takewhile(lambda it: not it.date or it.date < new_year, self.summary.history.results)
        known = {result.title for result in self._own(earlier)}
        return [title for title, _ in self.games if title.id not in known]

    @cached_property
    def months(self) -> list[Month]:
        plays: Counter[int] = Counter()
        for result in self._results:
            plays[result.date.month if result.date else 0] += result.quantity
        most = max(plays.values(), default=1)
        return [
            Month(
                str(name),
                str(MONTHS_3[at]).capitalize(),
                plays[at],
                100 * plays[at] // most,
                plays[at] == most,
            )
            for at, name in MONTHS.items()
        ]

    @cached_property
    def players(self) -> list[Standing]:
        """Everybody in the group who played that year, the keenest first."""
        return sorted(self.summary.rows, key=lambda row: -row.plays)

    @property
    def totals(self) -> list[tuple[str, str]]:
        games, new = len(self.games), len(self.new_games)
        return [
            total(self.plays, ngettext("play", "plays", self.plays)),
            *self.time.totals,
            total(games, ngettext("game", "games", games)),
            total(new, ngettext("new game", "new games", new)),
        ]

    @cached_property
    def facts(self) -> list[Fact]:
        if not self.plays:
            return []
        if self.player:
            facts = (self._wins(self.player), self._best_game(self.player), self._closest_rival(self.player))
        else:
            facts = (self._leader(), self._top_game(), self._closest_rivals())
        return [fact for fact in (*facts, self._busiest_month()) if fact]

    @property
    def text(self) -> str:
        figures = [join(" ", it) for it in self.totals]
        facts = (format_lazy("{}: {}", fact.label, fact.value) for fact in self.facts)
        return sentences(
            format_lazy("{}, {}: {}", in_sentence(self.name), self.number, comma_list(figures)), *facts
        )

    def _busiest_month(self) -> Fact:
        busiest = [month for month in self.months if month.is_busiest]
        names, plays = (
            listed([month.name for month in busiest]),
            ngettext("{count} play", "{count} plays", busiest[0].plays),
        )
        return (
            Fact(_("Busiest months"), names, _("{plays} each", plays=plays))
            if busiest[1:]
            else Fact(_("Busiest month"), names, plays)
        )

    # The group's

    def _leader(self) -> Fact | None:
        if not (champion := self.summary.champion):
            return None
        names, record = listed([self._name(id) for id in champion.players]), champion.contests
        if champion.is_shared:
            return Fact(
                _("Top of the standings"),
                names,
                _("Each won {wins} of {plays}", wins=record.wins, plays=record.plays),
            )
        return Fact(
            _("Top of the standings"), names, _("Won {wins} of {plays}", wins=record.wins, plays=record.plays)
        )

    def _top_game(self) -> Fact | None:
        most = self.games[0][1] if self.games else 0
        if not (names := [title.label for title, plays in self.games if plays == most]):
            return None
        if names[1:]:
            return Fact(
                _("Games of the year"),
                listed(names),
                _("{amount} each", amount=ngettext("{count} play", "{count} plays", most)),
            )
        return Fact(_("Game of the year"), names[0], ngettext("{count} play", "{count} plays", most))

    def _closest_rivals(self) -> Fact | None:
        stats = self.summary.stats

        def closest_pair() -> tuple[str, Rivalry] | None:
            pairs = ((id, it) for id in stats.players for it in self._rivalries(id) if it.ahead >= it.behind)
            return min(pairs, key=lambda pair: _distance(pair[1]), default=None)

        if not (pair := stats.derived("closest rivals", closest_pair)):
            return None
        first, rivalry = pair
        detail = _(
            "{ahead} to {behind} in {amount}",
            ahead=rivalry.ahead,
            behind=rivalry.behind,
            amount=ngettext("{count} play", "{count} plays", rivalry.plays),
        )
        return Fact(_("Closest rivals"), listed([self._name(first), self._name(rivalry.rival)]), detail)

    # A player's

    def _wins(self, player: Player) -> Fact | None:
        plays, wins = self.summary.stats.players[player.id].contests
        return (
            Fact(
                _("Wins"),
                str(wins),
                _(
                    "In {amount}",
                    amount=ngettext("{count} competitive play", "{count} competitive plays", plays),
                ),
            )
            if plays
            else None
        )

    def _best_game(self, player: Player) -> Fact | None:
        """Ranked like the best games on their page. It takes at least one win."""
        records = {title.id: Count() for title, _ in self.games}
        for it in self.summary.stats.players[player.id].snapshots():
            if it.result.title in records:
                records[it.result.title] = records[it.result.title].after(
                    it.result.quantity, it.entrant.winner
                )
        won = [(id, record) for id, record in records.items() if record.wins]
        if not won:
            return None
        id, best = max(won, key=lambda it: rank_key(it[1].plays, it[1].wins, MINIMUM_PLAYS_FROM))
        return Fact(
            _("Best game"),
            self.summary.titles[id].label,
            _("Won {wins} of {plays}", wins=best.wins, plays=best.plays),
        )

    def _closest_rival(self, player: Player) -> Fact | None:
        if not (it := min(self._rivalries(player.id), key=_distance, default=None)):
            return None
        detail = _("Ahead in {ahead}, behind in {behind}", ahead=it.ahead, behind=it.behind)
        return Fact(_("Closest rival"), self._name(it.rival), detail)

    def _rivalries(self, player_id: str) -> list[Rivalry]:
        theirs = career(self.summary.stats.players[player_id])
        return [it for it in theirs.rivalries if it.plays >= MIN_NEMESIS_PLAYS] if theirs else []

    def _name(self, player_id: str) -> str:
        return in_sentence(self.summary.name(player_id))


def latest_year(group: Group, player: Player | None = None) -> int:
    """The latest with a play: on New Year's Day, that is the one to look back on."""
    now, results = today_in(group).year, reversed(history_of(group.id).results)
    years = (result.date.year for result in results if result.date and _includes(result, player))
    return next((year for year in years if year <= now), now)


def _includes(result: Result, player: Player | None) -> bool:
    return not player or any(one.player == player.id for one in result.entrants)


def _distance(rivalry: Rivalry) -> float:
    """Lower is closer. Adding 1 makes 20 to 19 closer than 2 to 2."""
    return (abs(rivalry.ahead - rivalry.behind) + 1) / rivalry.plays
