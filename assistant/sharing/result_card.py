"""What is shared of one play: who won, each side's place and score, and any records."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import ordinal

from assistant.engine import registry
from assistant.engine.i18n import ENGLISH, _, format_lazy, join, language, translate
from assistant.engine.sums import show
from assistant.engine.words import comma_list, listed, shortened, team_name
from assistant.history.announcements import Highlight, announce
from assistant.history.periods import format_day
from assistant.history.results import Kind, StoredSeat, result_of
from assistant.history.summaries import Summary
from assistant.plays.models import GUEST, Play, PlaySeat
from assistant.sharing.words import in_sentence, sentences

MAX_HIGHLIGHTS = 3
MAX_SIDES_IN_TEXT = 6
MAX_SIDES_IN_ONE_COLUMN = 10
DETAIL_LENGTH = 60


@dataclass(frozen=True)
class Side:
    """A player, or a team."""

    names: tuple[str, ...]
    place: int | None
    score: str  # Empty if there is none, or if team-mates' scores differ.
    winner: bool
    note: str

    @property
    def name(self) -> str:
        return team_name(self.names)

    @property
    def short_name(self) -> str:
        names = [in_sentence(name) for name in self.names]
        return team_name(names) if len(names) <= 3 else listed(names)


class ResultCard:
    """Give it a play that was read with `in_full`, and the unfiltered summary of its group."""

    template = "sharing/pictures/result.html"

    def __init__(self, play: Play, summary: Summary) -> None:
        self.play, self.group, self._summary = play, summary.group, summary
        self._seats = {seat.number: seat for seat in play.seats.all()}
        stored = [
            StoredSeat(seat.number, seat.player_id, seat.team, seat.score, seat.place, seat.winner)
            for seat in self._seats.values()
        ]
        # Not from the history's cache, which lacks the plays that are left out of the statistics.
        self._result = result_of(
            play.id,
            play.uuid,
            play.title_id,
            play.date,
            play.quantity,
            play.lowest_wins,
            play.cooperative,
            stored,
        )

    @property
    def title(self) -> str:
        return f"{self.play.title} {self.play.date or ''}".strip()

    @property
    def accent(self) -> str:
        return next((game.accent for game in registry.games() if game.slug == self.play.title.game), "teal")

    @property
    def details(self) -> list[str]:
        play = self.play
        details = (
            shortened(play.location, DETAIL_LENGTH),
            shortened(play.board, DETAIL_LENGTH),
            _("Played {quantity} times", quantity=play.quantity) if play.quantity > 1 else "",
            _("Lowest wins") if play.lowest_wins and self.is_ranked else "",
        )
        return list(filter(None, details))

    @property
    def is_ranked(self) -> bool:
        return any(side.place for side in self.sides)

    @property
    def columns(self) -> list[list[Side]]:
        """Split here, because WeasyPrint is slow to balance columns."""
        sides, half = self.sides, (len(self.sides) + 1) // 2
        return [sides[:half], sides[half:]] if len(sides) > MAX_SIDES_IN_ONE_COLUMN else [sides]

    @cached_property
    def sides(self) -> list[Side]:
        """In finishing order. In a co-operative play, each player is listed alone and has no place."""
        result, seats = self._result, defaultdict(list)
        is_competitive = result.kind is Kind.COMPETITIVE
        for one in result.entrants:
            seats[(one.rank, one.side) if is_competitive else (0, one.seat)].append(self._seats[one.seat])
        return [
            self._side(team, rank + 1 if is_competitive and self._has_place(team) else None)
            for (rank, _), team in sorted(seats.items())
        ]

    def _has_place(self, team: Sequence[PlaySeat]) -> bool:
        """With no winner, scores alone do not say which way they count."""
        is_scored = self._result.is_contest and any(seat.score is not None for seat in team)
        return is_scored or any(seat.place or seat.winner for seat in team)

    def _side(self, team: Sequence[PlaySeat], place: int | None) -> Side:
        score = _shared_score(team)
        notes = [shortened(self.play.title.term(seat.role), DETAIL_LENGTH) for seat in team if seat.role]
        if not score:
            notes += [
                format_lazy("{} {}", in_sentence(self._name(it)), it.shown_score)
                for it in team
                if it.score is not None
            ]
        return Side(tuple(map(self._name, team)), place, score, team[0].winner, join(" · ", notes))

    def _name(self, seat: PlaySeat) -> str:
        return self._summary.labels.get(seat.player_id or "") or seat.name.strip() or GUEST

    @cached_property
    def headline(self) -> str:
        winners = [side for side in self.sides if side.winner]
        if self._result.kind is Kind.SOLO:
            [side] = self.sides
            plain, scored = (
                _("{names} wins") if winners else _("{names} plays solo"),
                _("{names} scores {score}"),
            )
            return (scored if side.score else plain).format(names=side.short_name, score=side.score)
        if self._result.kind is Kind.COOPERATIVE and len(winners) in (0, len(self.sides)):
            plain, scored = _("Lost against the game"), _("Lost against the game with {score}")
            if winners:
                plain, scored = _("Won against the game"), _("Won against the game with {score}")
        elif not winners:
            return _("No winner was recorded")
        elif len(winners) > 1:
            plain, scored = _("{names} share the win"), _("{names} share the win with {score}")
        elif len(winners[0].names) > 1:
            plain, scored = _("{names} win"), _("{names} win with {score}")
        else:
            plain, scored = _("{names} wins"), _("{names} wins with {score}")
        score = _shared_score([seat for seat in self._seats.values() if seat.winner or not winners])
        names = listed([side.short_name for side in winners])
        return (scored if score else plain).format(names=names, score=score)

    @cached_property
    def highlights(self) -> tuple[Highlight, ...]:
        history = self._summary.history
        if not (counted := history.find(self.play.id)):
            return ()
        # The play may have been corrected since its seats were read.
        names = defaultdict(
            lambda: GUEST, {at: in_sentence(self._name(it)) for at, it in self._seats.items()}
        )
        return announce(history, counted, names, self._summary.retired).highlights[:MAX_HIGHLIGHTS]

    @property
    def text(self) -> str:
        play, sides = self.play, self.sides
        game = format_lazy("{}, {}", play.title, format_day(play.date)) if play.date else str(play.title)
        placed = _entries([side for side in sides if side.place])
        others = _entries([side for side in sides if not side.place]) if len(sides) > 1 else ""
        if others:
            others = (
                _("Also played: {others}", others=others)
                if placed
                else _("Played by {others}", others=others)
            )
        records = (highlight.headline for highlight in self.highlights)
        return sentences(format_lazy("{}: {}", game, self.headline), placed, others, *records)


def _shared_score(seats: Sequence[PlaySeat]) -> str:
    """The score that they all have, if there is one."""
    scores = {seat.score for seat in seats}
    return show(scores.pop()) if len(scores) == 1 and None not in scores else ""


def _entries(sides: Sequence[Side]) -> str:
    entries, rest = comma_list(map(_entry, sides[:MAX_SIDES_IN_TEXT])), len(sides) - MAX_SIDES_IN_TEXT
    return _("{entries} and {rest} more", entries=entries, rest=rest) if rest > 0 else entries


def _entry(side: Side) -> str:
    entry = f"{side.short_name} ({translate(side.score)})" if side.score else side.short_name
    if not side.place:
        return entry
    return (
        f"{ordinal(side.place)} {entry}"
        if language() == ENGLISH
        else _("{place}. {entry}", place=side.place, entry=entry)
    )
