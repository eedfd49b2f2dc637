"""What the statistics pages show for a group's filtered plays: standings, champions and the rating chart."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count

from django.utils import timezone

from assistant.engine.i18n import _, translate
from assistant.engine.insights import Bar, BarChart
from assistant.engine.words import listed
from assistant.groups.models import Group, Player
from assistant.history import charts, periods
from assistant.history.cache import history_of
from assistant.history.champions import WINS_NEEDED, Reign, champions_among, reign
from assistant.history.forms import StatsFilterForm
from assistant.history.results import Entrant, Kind, Result
from assistant.history.standings import RankKey, Standing, matching_titles, minimum_plays, rows_of
from assistant.history.stats import BestScore, Count, Stats
from assistant.playlog.services import player_labels
from assistant.plays.models import Title

ANONYMOUS = _("A guest")


@dataclass(frozen=True)
class Champion:
    names: str
    players: tuple[str, ...]  # More than one if they are tied.
    contests: Count  # The first one's.
    find_reign: Callable[[], Reign | None]

    @property
    def is_shared(self) -> bool:
        return len(self.players) > 1

    @property
    def since(self) -> Result | None:
        held = self.find_reign()
        return held.since if held else None


@dataclass(frozen=True)
class GameRow:
    """Its `stats` are calculated only if they are used, since a list of games needs none of them."""

    title: Title
    plays: int
    champion: Champion | None
    find_stats: Callable[[], Stats]

    @property
    def stats(self) -> Stats:
        return self.find_stats()

    @property
    def why_no_champion(self) -> str:
        players = self.stats.players.values()
        if not any(totals.contests.plays for totals in players):
            if any(totals.cooperative.plays for totals in players):
                return "co-operative"
            if any(totals.solo.plays for totals in players):
                return _("solo")
        records = [totals.contests for totals in players if totals.contests.plays]
        is_level = len(records) > 1 and len(set(records)) == 1 and records[0].wins >= WINS_NEEDED
        return _("all level") if is_level else _("no champion yet")


@dataclass(frozen=True)
class RankedRow:
    place: int | None
    row: Standing
    bar: charts.BarLayout
    has_few_plays: bool  # Ranked below somebody with a lower win rate, for having too few plays.


class Summary:
    """A group's statistics for the plays that a query string selects. A `title` overrides its game."""

    def __init__(self, group: Group, query: Mapping[str, str], title: Title | None = None) -> None:
        self.group, self.history = group, history_of(group.id)
        self.players: dict[str, Player] = group.players.in_bulk()
        self.labels = player_labels(self.players.values())
        self.titles: dict[str, Title] = group.titles.in_bulk()
        self.retired = frozenset(id for id, player in self.players.items() if player.retired)
        self.today = timezone.localdate(timezone=group.zone)
        self.filters = StatsFilterForm({**query, "game": title.id} if title else query, self.today)
        self.scope, self.game = self.filters.scope, self.filters.cleaned_data["game"]
        self.chosen = matching_titles(self.titles.values(), self.game) if self.game else []
        if self.game:
            self.scope = replace(self.scope, titles=frozenset(title.id for title in self.chosen))
        self.stats = self.history.stats(self.scope)

    # Labels and choices for the filters

    @property
    def period(self) -> str:
        return periods.period_in_words(self.scope)

    @property
    def games(self) -> str:
        return (
            (listed([title.label for title in self.chosen]) or _("No such game"))
            if self.game
            else _("All games")
        )

    @property
    def period_choices(self) -> list[tuple[str, str]]:
        recent = [(key, label) for key, (label, _) in periods.RECENT_PERIODS.items()]
        return [("", _("All time")), *recent, *((str(year), str(year)) for year in self.history.years)]

    @property
    def kind_choices(self) -> list[tuple[str, str]]:
        return [("", _("All kinds")), *((kind.value, kind.label) for kind in Kind)]

    @property
    def title_choices(self) -> list[Title]:
        played = (self.titles[id] for id in self.history.titles if id in self.titles)
        return sorted(played, key=lambda title: translate(title.label).casefold())

    # The statistics

    @cached_property
    def minimum_plays(self) -> int:
        players = self.stats.players.items()
        return minimum_plays(it.contests.plays for id, it in players if id not in self.retired)

    @cached_property
    def rows(self) -> list[Standing]:
        """The best first, and those with no contest last. People who share a name are numbered."""
        rows = [replace(row, name=self.name(row.id)) for row in rows_of(self.stats, self.players)]
        rows.sort(key=lambda row: (-row.shown.wins, -row.shown.plays, row.name.casefold()))
        return sorted(rows, key=lambda it: (it.contests > 0, it.rank_key(self.minimum_plays)), reverse=True)

    @cached_property
    def placed(self) -> list[RankedRow]:
        """Tied players share a place. Retired players, and those with no contest, have none."""
        rates = [Bar(row.name, row.shown.win_rate, row.shown.plays) for row in self.rows]
        bars = charts.bar_chart(BarChart("", "", rates), reaching=1).bars
        places: dict[RankKey, int] = {}
        placed, numbers, lowest_rate = [], count(1), 1.0
        for row, bar in zip(self.rows, bars, strict=True):
            if row.retired or not row.contests:
                placed.append(RankedRow(None, row, bar, has_few_plays=False))
                continue
            place = places.setdefault(row.rank_key(self.minimum_plays), next(numbers))
            placed.append(RankedRow(place, row, bar, has_few_plays=row.shown.win_rate > lowest_rate))
            lowest_rate = min(lowest_rate, row.shown.win_rate)
        return placed

    @property
    def has_uncounted_plays(self) -> bool:
        return any(0 < row.contests < row.plays for row in self.rows)

    @property
    def active(self) -> list[RankedRow]:
        return [it for it in self.placed if not it.row.retired]

    @property
    def former(self) -> list[RankedRow]:
        return [it for it in self.placed if it.row.retired]

    @cached_property
    def champion(self) -> Champion | None:
        players = self.stats.players.items()
        return self._champion({id: it.contests for id, it in players if it.latest}, lambda: self.stats)

    @cached_property
    def game_rows(self) -> list[GameRow]:
        """The most played first."""
        rows = []
        for id, contests in self.stats.derived("contests by title", self.stats.contests_by_title).items():
            if title := self.titles.get(id):
                stats = partial(self.history.stats, self.scope.of_title(id))
                rows.append(
                    GameRow(title, self.stats.plays_by_title[id], self._champion(contests, stats), stats)
                )
        return sorted(rows, key=lambda row: (-row.plays, row.title.name.casefold()))

    @cached_property
    def rating_chart(self) -> charts.LineChart | None:
        """Of the active players with the most rated plays, in the order of the standings."""
        active = [row for row in self.rows if not row.retired]
        regulars = sorted(active, key=lambda row: -row.rated_plays)[: charts.MAX_LINES]
        return charts.rating_chart(self.stats, {row.id: row.name for row in active if row in regulars})

    def name(self, player: str | None) -> str:
        return self.labels.get(player or "", ANONYMOUS)

    def names(self, entrants: Iterable[Entrant]) -> str:
        return listed([self.name(one.player) for one in entrants])

    def side_of(self, entrant: Entrant, result: Result) -> str:
        """The names of the entrant and of the team-mates who share their score."""
        together = result.kind is Kind.COOPERATIVE
        mates = (one for one in result.entrants if together or one.side == entrant.side)
        return self.names(one for one in mates if one.score == entrant.score)

    def _champion(self, contests: Mapping[str, Count], stats: Callable[[], Stats]) -> Champion | None:
        players = champions_among({id: it for id, it in contests.items() if id not in self.retired})
        if not players or players[0] not in self.players:
            return None
        names = listed([self.name(id) for id in players])
        return Champion(names, players, contests[players[0]], lambda: reign(stats(), self.retired))


def main_record(bests: Iterable[BestScore]) -> BestScore | None:
    """The one to show if a title has several pools of scores: competitive first, then the latest."""
    return max(bests, key=lambda it: (it.result.kind is Kind.COMPETITIVE, it.result.order), default=None)
