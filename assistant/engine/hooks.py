"""The optional parts of `Game`, by subject. Each has a default, so a game overrides only what it needs."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, Protocol

from assistant.engine.actions import Action, Events, Move, S, Seat
from assistant.engine.corrections import Correctable
from assistant.engine.editions import Components, Document
from assistant.engine.errors import Refusal
from assistant.engine.guide import Guide
from assistant.engine.i18n import _
from assistant.engine.insights import Insights
from assistant.engine.options import Options
from assistant.engine.paper import Drawing, Pages, Printable, PrintOrder
from assistant.engine.ranking import Number, Row, rank
from assistant.engine.serialization import from_json, to_full_json
from assistant.engine.ui.boards import Board, Details
from assistant.engine.ui.controls import Button, Prompt
from assistant.engine.ui.forms import EntryForm


class MoveHooks(Generic[S]):
    """How actions are checked, applied and undone, and whose decision is next."""

    move_types: tuple[type[Move[S]], ...]

    @cached_property
    def move_named(self) -> Mapping[str, type[Move[S]]]:
        return {kind.type: kind for kind in self.move_types}

    def read_move(self, action: Action) -> Move[S]:
        return from_json(self.move_named[action.type], action.args, "args")

    def check(self, state: S, action: Action) -> None:
        self.read_move(action).check(state, action.seat or 0)

    def apply(self, state: S, action: Action) -> tuple[S, Events]:
        return self.read_move(action).apply(state, action.seat or 0)

    def awaited(self, state: S) -> int | None:
        """The one seat whose decision the table is waiting for, in a game played in turns."""
        return None

    def step(self, state: S, seat: int | None) -> str | None:
        """An id for the decision that `seat` faces. A move sent with another id is refused as stale."""
        return None

    def can_undo(self, state: S, action: Action, later: Sequence[Action]) -> bool:
        """Whether a move may be undone though `later` actions follow it. By default, only the last move."""
        return not any(other.type in self.move_named for other in later)


class SeatingRules(Protocol[S]):
    """A `TurnSeating`, or a game's own `rules/seating.py` module with these four functions."""

    def join(self, state: S, seat: Seat, /) -> tuple[S, Events]:
        """Add a latecomer, or raise Refusal."""

    def leave(self, state: S, seat: int, /) -> tuple[S, Events]:
        """Stop waiting for `seat`."""

    def rejoin(self, state: S, seat: int, /) -> tuple[S, Events]:
        """Wait for `seat` again, or raise Refusal."""

    def pass_for(self, state: S, seat: int, /) -> tuple[S, Events]:
        """Go on without the decision that `seat` faces."""


class SeatingHooks(Generic[S]):
    """Players who arrive late, leave, come back or pass. Set `seating_rules`, or override the methods."""

    name: str
    seating_rules: SeatingRules[S] | None = None

    def join(self, state: S, seat: Seat) -> tuple[S, Events]:
        if not self.seating_rules:
            raise Refusal("no_late_join", _("{name} cannot be joined once it has begun.", name=self.name))
        return self.seating_rules.join(state, seat)

    def leave(self, state: S, seat: int) -> tuple[S, Events]:
        """Stop waiting for `seat`."""
        return self.seating_rules.leave(state, seat) if self.seating_rules else (state, ())

    def rejoin(self, state: S, seat: int) -> tuple[S, Events]:
        """Wait for `seat` again. A game that overrides `leave` alone cannot reverse it, so it refuses."""
        if self.seating_rules:
            return self.seating_rules.rejoin(state, seat)
        if type(self).leave is not SeatingHooks.leave:
            raise Refusal(
                "no_rejoin", _("{name} cannot take a player back once play has moved on.", name=self.name)
            )
        return state, ()

    def can_pass(self, state: S, seat: int) -> bool:
        """Whether the table is waiting for `seat`."""
        return False

    def pass_for(self, state: S, seat: int) -> tuple[S, Events]:
        return self.seating_rules.pass_for(state, seat) if self.seating_rules else (state, ())


class EditHooks(Generic[S]):
    """Corrections to tracked state, and the values printed on a box's components (its edition)."""

    components: Components | None = None  # None for a game that needs no values from its box.

    def correctable(self, state: S, seat: int) -> Sequence[Correctable[S]]:
        """Every tracked value of that seat's, and of the table's."""
        return ()

    def needs(self, state: S) -> Sequence[str]:
        """The paths of the edition's missing values that play is waiting for. No move is taken meanwhile."""
        return ()

    def asks(self, state: S, seat: int) -> Sequence[str]:
        """The paths of missing values that `seat` must give before its next move. The others play on."""
        return ()

    def score_needs(self, state: S, seat: int) -> Sequence[str]:
        """The paths of missing values that the seat's total leaves out. An ended game asks for them."""
        return ()

    def question(self, state: S, seat: int, path: str) -> Prompt | None:
        """How a path from the three hooks above is asked in place. With None, a key opens its form."""
        return None

    def with_edition(self, state: S, edition: Document) -> tuple[S, Events]:
        """The state after an edition value is entered or corrected. It may refuse one that does not fit."""
        return state, ()

    def house_edition(self) -> Document:
        """The edition that comes with Tableside, as JSON. Empty for a game that needs none."""
        return self.components.house if self.components else {}


class ScreenHooks(Generic[S]):
    """What a game shows besides its board."""

    legend_template = ""  # Explains the game's pictures, on its rules page and when one is tapped.
    guide: Guide[S] | None = None  # How to play, and Try a round.

    def details(self, state: S, seat: int) -> Details | None:
        """A dialog with more about `seat` than the board has room for."""
        return None

    def entry(self, state: S, seat: int, move_type: str) -> tuple[str, EntryForm] | None:
        """The title and form for a move too open-ended for buttons, such as a trade. It gives the `args`."""
        return None

    def ending(self, state: S) -> Button | None:
        """What the menu offers in place of `finish`, while there is something to enter before scoring."""
        return None

    def explain(self, state: S, seat: int) -> Drawing | None:
        """A picture of how the seat's score arose, for the result page."""
        return None

    def recap(self, state: S) -> Drawing | None:
        """A picture of how the game went, shown once for the whole table on the result page."""
        return None


class ScoringHooks(Generic[S]):
    """How scores are entered in Score only, ranked and announced."""

    score_label = _("Total")
    lines_add_up = True  # If not, `rank_figures` must also set each row's score.

    def lowest_wins(self, options: Options) -> bool:
        return False

    def is_cooperative(self, options: Options) -> bool:
        return False

    def rank_figures(self, rows: Sequence[Row], options: Options) -> tuple[Row, ...]:
        """Rank the rows of Score only, whose scores are the sums of their lines."""
        return rank(rows, lowest_wins=self.lowest_wins(options))

    def score_screen(self, rows: Sequence[Row], grid: Board) -> Board:
        """The board of Score only, where the game has a quicker way to enter its figures than the `grid`."""
        return grid

    def headline(self, rows: Sequence[Row]) -> str:
        """Who won, from the rows in order of place, where "Ana wins with 58" would not do."""
        return ""

    def verdict(self, state: S) -> str:
        """The headline where the rows cannot tell it, as when the players lose to the game."""
        return ""

    def accolade(self, score: Number) -> str:
        """The title that the game gives a player with this score."""
        return ""


class OutputHooks(Generic[S]):
    """What a game gives to paper, the history and the API."""

    prints: tuple[Printable, ...] = ()
    insights: Insights[S] = Insights()  # The charts on its page in a group's history.

    def filled_sheet(self, state: S, seats: Sequence[int], order: PrintOrder) -> Pages | None:
        """Those seats' sheets as a tracked game stands. With None, the table's score lines are printed."""
        return None

    def describe(self, state: S) -> dict[str, Any]:
        """The state as JSON, for the API. To show only a part of it, use `json_object`."""
        described: dict[str, Any] = to_full_json(state)
        return described
