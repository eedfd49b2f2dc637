"""A table's whole state at one moment: its game, seats, options, edition, status and game state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from assistant.engine.actions import Seat
from assistant.engine.editions import Document, Part
from assistant.engine.game import Game, ScoreField
from assistant.engine.options import Options
from assistant.engine.pads.game import PadGame, is_tracked, table_title
from assistant.engine.people import Person, people
from assistant.engine.ranking import Row, break_ties, leavers_last
from assistant.engine.score_only import ScoreOnly

PLAYING = "playing"
FINISHED = "finished"
ABANDONED = "abandoned"
STATUSES = (PLAYING, FINISHED, ABANDONED)


@dataclass(frozen=True)
class Position:
    game: Game[Any]
    rules: Game[Any]  # The game itself while it is tracked, and otherwise ScoreOnly or a pad's rules.
    mode: str
    options: Options
    seats: tuple[Seat, ...]
    state: Any
    edition: Document  # Including the values entered and corrected during play.
    left: frozenset[int] = frozenset()
    status: str = PLAYING
    tie_breaks: tuple[int, ...] = ()  # The seats that have won one, in order.

    @classmethod
    def start(
        cls, game: Game[Any], mode: str, seats: tuple[Seat, ...], options: Options, edition: Document
    ) -> "Position":
        rules = _rules_for(game, mode, options, edition)
        state = rules.start(seats, options, edition, options["seed"])
        return cls(game, rules, mode, options, seats, state, edition)

    @property
    def is_tracked(self) -> bool:
        return self.rules is self.game

    @property
    def title(self) -> str:
        return table_title(self.game, self.options)

    @cached_property
    def result(self) -> tuple[Row, ...]:
        rows = break_ties(leavers_last(self.rules.result(self.state), self.left), self.tie_breaks)
        return tuple(
            replace(row, waiting=True) if self.rules.score_needs(self.state, row.seat) else row
            for row in map(self._with_role, rows)
        )

    def _with_role(self, row: Row) -> Row:
        """A role from set-up stands, unless the rules report another or the pad has taken it over."""
        role = self.seats[row.seat - 1].role
        if (
            row.role
            or not role
            or (isinstance(self.rules, PadGame) and self.rules.has_role(self.state, role))
        ):
            return row
        return replace(row, role=role)

    @property
    def players_result(self) -> tuple[Row, ...]:
        """The result without any moderator, as the history records it."""
        return tuple(row for row in self.result if not row.moderates)

    @property
    def options_in_play(self) -> Options:
        """What a rematch is set up with."""
        rules = self.rules
        return rules.options_in_play(self.state, self.options) if isinstance(rules, PadGame) else self.options

    @cached_property
    def people(self) -> tuple[Person, ...]:
        return people(tuple(seat.name for seat in self.seats))

    @cached_property
    def needs(self) -> tuple[str, ...]:
        return tuple(self.rules.needs(self.state)) if self.status == PLAYING else ()

    def asks(self, seat: int | None) -> tuple[str, ...]:
        """The paths that `seat` is asked for. Once the game is finished, anybody may complete any total."""
        if self.status == FINISHED:
            needed = (path for one in self.seats for path in self.rules.score_needs(self.state, one.number))
            return tuple(dict.fromkeys(needed))
        if not seat or seat in self.left or self.status != PLAYING or self.needs:
            return ()
        return tuple(self.rules.asks(self.state, seat))

    @cached_property
    def parts(self) -> Sequence[Part]:
        """The values of the edition in use."""
        return self.rules.components.parts(self.edition) if self.rules.components else ()

    @property
    def score_fields(self) -> Sequence[ScoreField]:
        on_pad = self.rules.pad_fields(self.state) if isinstance(self.rules, PadGame) else ()
        return on_pad or self.game.score_fields

    def is_tied(self, seat: int) -> bool:
        row = self.result[seat - 1]
        rivals = (other for other in self.result if other.side != row.side)
        return row.score is not None and any(other.place == row.place for other in rivals)

    def name(self, seat: int) -> str:
        return self.seats[seat - 1].name

    def who(self, seat: int) -> Person:
        return self.people[seat - 1]

    def has_seat(self, seat: int | None) -> bool:
        return seat is not None and 1 <= seat <= len(self.seats)

    def moved_to(self, state: Any) -> "Position":
        """A tracked game finishes by itself on its last move."""
        ends = self.rules.is_over(state) and not self.rules.is_over(self.state)
        return replace(self, state=state, status=FINISHED if ends else self.status)


def _rules_for(game: Game[Any], mode: str, options: Options, edition: Document) -> Game[Any]:
    if is_tracked(game, mode, options):
        return game
    pad_rules = game.pad_rules(options, edition) if isinstance(game, PadGame) else None
    return pad_rules or ScoreOnly(game)
