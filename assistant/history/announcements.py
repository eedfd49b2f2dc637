"""What the result page announces about a play: records, streaks, a new champion and rating changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from assistant.engine.i18n import _
from assistant.engine.sums import show
from assistant.engine.words import listed
from assistant.history.cache import GroupHistory
from assistant.history.champions import champions_around
from assistant.history.ratings import PROVISIONAL_UNDER
from assistant.history.results import Result, Scope
from assistant.history.stats import BestScore, Snapshot, Stats

MIN_STREAK = 3


@dataclass(frozen=True)
class Highlight:
    headline: str
    detail: str = ""
    is_for_guests: bool = False  # True if the headline reveals nothing from other tables.


@dataclass(frozen=True)
class RatingChange:
    name: str
    rating: int
    change: int
    plays: int
    provisional: bool


@dataclass(frozen=True)
class Announcements:
    highlights: tuple[Highlight, ...]
    ratings: tuple[tuple[RatingChange, RatingChange], ...]  # Each player's in this game, and overall.
    plays: int  # Of this game, up to this one.

    @property
    def is_provisional(self) -> bool:
        return any(here.provisional for here, _ in self.ratings)

    def for_guests(self) -> "Announcements":
        """Without the old records, ratings and counts, which come from other tables."""
        headlines = tuple(Highlight(it.headline) for it in self.highlights if it.is_for_guests)
        return Announcements(headlines, (), 0)


def announce(
    history: GroupHistory, result: Result, names: Mapping[int, str], retired: frozenset[str] = frozenset()
) -> Announcements:
    """`names` maps seat numbers to names."""
    scope = Scope().of_title(result.title)
    overall, game = history.stats(Scope()), history.stats(scope)
    plays = game.plays - sum(later.quantity for later in history.within(scope, after=result))
    highlights = [*_records(game, result, names), *_new_champion(game, result, names, retired)]
    ratings = []
    for entrant in sorted(result.entrants, key=lambda one: one.rank) if result.is_contest else ():
        if player := entrant.player:
            name = names[entrant.seat]
            _, here = _rating_change(game, player, result, name)
            snapshot, everywhere = _rating_change(overall, player, result, name)
            ratings.append((here, everywhere))
            highlights += _streak(snapshot, name)
    return Announcements(tuple(highlights), tuple(ratings), plays)


def _rating_change(stats: Stats, player: str, result: Result, name: str) -> tuple[Snapshot, RatingChange]:
    totals = stats.players[player]
    since, snapshot = next((at, it) for at, it in enumerate(totals.snapshots()) if it.result.id == result.id)
    plays = totals.rated_plays - since
    return snapshot, RatingChange(name, snapshot.rating, snapshot.change, plays, plays < PROVISIONAL_UNDER)


def _beaten_in(result: Result, best: BestScore | None) -> tuple[BestScore, BestScore] | None:
    """The best score that this play set, and the one that it beat. None for a first score."""
    ours = next((it for it in best.backwards() if it.result.id == result.id), None) if best else None
    return (ours, ours.earlier) if ours and ours.earlier else None


def _records(game: Stats, result: Result, names: Mapping[int, str]) -> Iterator[Highlight]:
    pool, holders = (result.title, *result.pool), set()
    if beaten := _beaten_in(result, game.records.get(pool)):
        new, old = beaten
        holders = set(new.holders)
        who = listed([names[one.seat] for one in new.holders])
        yield Highlight(
            _("New record: {score} by {who}", score=show(new.score), who=who),
            _("It was {score}.", score=show(old.score)),
            is_for_guests=True,
        )
    for one in result.entrants:
        best = game.personal_bests.get((one.player, pool)) if one.player and one not in holders else None
        if beaten := _beaten_in(result, best):
            new, old = beaten
            headline = _("Personal best: {score} by {names}", score=show(new.score), names=names[one.seat])
            yield Highlight(headline, _("It was {score}.", score=show(old.score)), is_for_guests=True)


def _new_champion(
    game: Stats, result: Result, names: Mapping[int, str], retired: frozenset[str]
) -> Iterator[Highlight]:
    before, after = champions_around(game, result, retired)
    champions = [names[one.seat] for one in result.entrants if one.player in after]
    if len(after) == 1 and after != before and champions:
        yield Highlight(_("New champion: {first}", first=champions[0]))


def _streak(snapshot: Snapshot, name: str) -> Iterator[Highlight]:
    if snapshot.streak >= MIN_STREAK:
        is_longest = snapshot.earlier and snapshot.streak > snapshot.earlier.longest_streak
        yield Highlight(
            _("{name} has won {streak} in a row", name=name, streak=snapshot.streak),
            _("That is their longest run.") if is_longest else "",
        )
