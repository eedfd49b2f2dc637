"""The actions that every table accepts. Undo works on the log, so it is in `timeline.py`."""

from dataclasses import dataclass, replace

from assistant.engine import limits
from assistant.engine.actions import Event, Events, Move, Seat
from assistant.engine.edit_actions import Correct, Learn
from assistant.engine.errors import Refusal
from assistant.engine.game import SCORE
from assistant.engine.i18n import _
from assistant.engine.position import ABANDONED, FINISHED, PLAYING, Position
from assistant.engine.score_only import ScoreOnly


@dataclass(frozen=True)
class Finish(Move[Position]):
    type = "finish"
    for_table = True

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        return replace(state, status=FINISHED), (Event(_("The game was ended and scored")),)


@dataclass(frozen=True)
class Abandon(Move[Position]):
    type = "abandon"
    for_table = True

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        return replace(state, status=ABANDONED), (Event(_("The game was abandoned")),)


@dataclass(frozen=True)
class Reopen(Move[Position]):
    type = "reopen"
    for_table = True

    def check(self, state: Position, seat: int) -> None:
        if state.status == PLAYING:
            raise Refusal("not_ended", _("This game is still being played."))

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        return replace(state, status=PLAYING, tie_breaks=()), (Event(_("The game was reopened")),)


@dataclass(frozen=True)
class BreakTie(Move[Position]):
    """Put the seat ahead of those that it is tied with. The players decide why."""

    type = "break_tie"

    def check(self, state: Position, seat: int) -> None:
        if state.status != FINISHED:
            raise Refusal("not_finished", _("A tie can be broken only once the game is finished."))
        if not state.is_tied(seat):
            raise Refusal("not_tied", _("{name} is not tied with anybody.", name=state.name(seat)))

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        broken = replace(state, tie_breaks=(*state.tie_breaks, seat))
        return broken, (Event(_("{name} won a tie-break", name=state.name(seat)), seat),)


@dataclass(frozen=True)
class SwitchMode(Move[Position]):
    type = "switch_mode"
    for_table = True

    def check(self, state: Position, seat: int) -> None:
        if state.mode == SCORE:
            raise Refusal("score_only", _("This table is already Score only."))

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        switched = replace(state, mode=SCORE)
        if state.is_tracked:
            rules = ScoreOnly(state.game)
            scores = rules.carry_over(state.seats, state.options, state.result)
            switched = replace(switched, rules=rules, state=scores)
        return switched, (Event(_("Switched to Score only, keeping the figures so far")),)


@dataclass(frozen=True)
class Join(Move[Position]):
    type = "join"
    for_table = True
    name: str
    player: str | None = None

    def check(self, state: Position, seat: int) -> None:
        name = limits.clean_name(self.name, "args.name")
        if len(state.seats) >= state.game.max_players:
            raise Refusal(
                "table_full",
                _("This table seats at most {max_players} players.", max_players=state.game.max_players),
            )
        if self.player and any(other.player == self.player for other in state.seats):
            raise Refusal("already_seated", _("{name} already has a seat at this table.", name=name))
        self.apply(state, seat)  # A game that takes no latecomers refuses here.

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        arrival = Seat(len(state.seats) + 1, self.name, self.player)
        joined, events = state.rules.join(state.state, arrival)
        seated = replace(state.moved_to(joined), seats=(*state.seats, arrival))
        return seated, (Event(_("{name} joined", name=self.name), arrival.number), *events)


@dataclass(frozen=True)
class Leave(Move[Position]):
    type = "leave"

    def check(self, state: Position, seat: int) -> None:
        if len(state.left) + 1 == len(state.seats):
            raise Refusal(
                "last_player", _("{name} is the last player. End the game instead.", name=state.name(seat))
            )

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        without, events = state.rules.leave(state.state, seat)
        gone = replace(state.moved_to(without), left=state.left | {seat})
        return gone, (Event(_("{name} left the game", name=state.name(seat)), seat), *events)


@dataclass(frozen=True)
class Rejoin(Move[Position]):
    """A player who left comes back. Moves made in their absence are kept."""

    type = "rejoin"

    def check(self, state: Position, seat: int) -> None:
        if seat not in state.left:
            raise Refusal("not_left", _("{name} has not left the game.", name=state.name(seat)))
        self.apply(state, seat)  # A game that takes nobody back refuses here.

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        restored, events = state.rules.rejoin(state.state, seat)
        back = replace(state.moved_to(restored), left=state.left - {seat})
        return back, (Event(_("{name} came back", name=state.name(seat)), seat), *events)


@dataclass(frozen=True)
class Pass(Move[Position]):
    type = "pass"

    def check(self, state: Position, seat: int) -> None:
        if not state.rules.can_pass(state.state, seat):
            raise Refusal("not_awaited", _("Nobody is waiting for {name}.", name=state.name(seat)))

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        passed, events = state.rules.pass_for(state.state, seat)
        return state.moved_to(passed), (Event(_("{name} passed", name=state.name(seat)), seat), *events)


COMMON: dict[str, type[Move[Position]]] = {
    kind.type: kind
    for kind in (Finish, Abandon, Reopen, BreakTie, SwitchMode, Join, Leave, Rejoin, Pass, Learn, Correct)
}
