"""A table's log, replayed: the actions that have not been undone, each with the position that it was made in.

Undo is one more action in the log. It names the action that it cancels, and the position becomes the replay
of those that are left. Keeping each earlier position lets that replay start at the cancelled action.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from assistant.engine import referee
from assistant.engine.actions import Action, Event, Events
from assistant.engine.common_actions import COMMON, Abandon, BreakTie, Finish, Join, Pass, Reopen, SwitchMode
from assistant.engine.edit_actions import Correct, Learn
from assistant.engine.errors import Refusal, Rejection
from assistant.engine.i18n import _, format_lazy
from assistant.engine.position import PLAYING, Position
from assistant.engine.serialization import from_json

UNDO = "undo"
ENDINGS = (Finish.type, Abandon.type, BreakTie.type)  # Reopening cancels them.


class UndoBlocked(Refusal):
    """An undo would change later moves. The players can correct `seat`'s values instead."""

    def __init__(self, message: str, seat: int | None) -> None:
        super().__init__("built_on", message)
        self.seat = seat


@dataclass(frozen=True)
class UndoArgs:
    action: str | None = None


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class LogEntry:
    action: Action
    before: Position
    events: Events
    earlier: "LogEntry | None"

    @property
    def is_permanent(self) -> bool:
        """A value from the box cannot be undone, unless it was a quick answer, which may be a slip."""
        return self.action.type == Learn.type and not (self.action.args.get("answer") and self.events)


@dataclass(frozen=True)
class Timeline:
    position: Position
    version: int = 0  # The number of actions in the log, undone ones included.
    latest: LogEntry | None = None
    news: Events = ()  # What the last action in the log caused.
    undone: Mapping[int, Event] = field(default_factory=dict)  # By seat, until that seat acts again.
    undone_by: str | None = None  # The phone that sent the last action in the log, if that is an undo.

    def entries(self) -> Iterator[LogEntry]:
        """The actions that have not been undone, newest first."""
        entry = self.latest
        while entry:
            yield entry
            entry = entry.earlier

    def admit(self, action: Action, *, is_new: bool = True) -> Action:
        """Check `action`, and return it as the log should hold it: an undo names what it cancels.

        An undo from an imported log need only leave a legal game, since an older release allowed more.
        """
        if action.type != UNDO:
            referee.check(self.position, action)
            return action
        referee.check_seat(self.position, action.seat, needed=False)
        wanted = from_json(UndoArgs, action.args, "args").action
        entry, later = self._find(wanted, action.seat)
        if entry.is_permanent:
            raise Refusal(
                "learnt", _("A value from the box stays once it is entered. Correct it if it is wrong.")
            )
        if is_new and not self.may_undo(entry, [each.action for each in later]):
            raise self._blocked(entry)
        self._check_later(entry, later, must_match=is_new)
        return replace(action, args={"action": entry.action.id})

    def after(self, action: Action) -> "Timeline":
        """The timeline with one more action in its log. Checks nothing, so that any old log can be read."""
        if action.type != UNDO:
            undone = {seat: event for seat, event in self.undone.items() if seat != action.seat}
            return replace(self._extended(action), version=self.version + 1, undone=undone)
        entry, later = self._find(action.args["action"], None)
        timeline = Timeline(entry.before, latest=entry.earlier)
        for kept in later:
            timeline = timeline._extended(kept.action)
        said, seat = _undo_event(entry), entry.action.seat
        undone = {**self.undone, seat: said} if seat else {**self.undone}
        return replace(
            timeline, version=self.version + 1, news=(said,), undone=undone, undone_by=action.phone
        )

    def replay(self, actions: Iterable[Action]) -> "Timeline":
        timeline = self
        for action in actions:
            timeline = timeline.after(action)
        return timeline

    def may_undo(self, entry: LogEntry, later: Sequence[Action]) -> bool:
        """The part of the check on an undo that needs no replay. It also enables the Undo button."""
        position, action = self.position, entry.action
        has_same_rules = entry.before.rules is position.rules
        if _is_declared_over(later):
            return False
        if action.type == Join.type:  # Later arrivals would get other seat numbers.
            arrival = len(entry.before.seats) + 1
            return all(other.type != Join.type and other.seat != arrival for other in later)
        if action.type == SwitchMode.type:
            return not any(other.type in (*position.rules.move_named, Correct.type) for other in later)
        if action.type in (Finish.type, Abandon.type, Reopen.type):
            return all(other.type == Learn.type for other in later)
        if action.type in COMMON and action.type != Pass.type:  # A pass is a turn, so the game decides.
            return has_same_rules
        return has_same_rules and position.rules.can_undo(position.state, action, later)

    def _extended(self, action: Action) -> "Timeline":
        position, events = referee.apply(self.position, action)
        return Timeline(position, self.version, LogEntry(action, self.position, events, self.latest), events)

    def _find(self, wanted: str | None, seat: int | None) -> tuple[LogEntry, list[LogEntry]]:
        """The action with that id, or else the seat's last, or else the table's; and those after it."""
        later: list[LogEntry] = []
        for entry in self.entries():
            action = entry.action
            is_candidate = action.type != Learn.type and seat in (None, action.seat)
            if is_candidate if wanted is None else action.id == wanted:
                return entry, later[::-1]
            later.append(entry)
        if wanted is not None:
            raise Refusal("not_in_log", _("That move has already been taken back, or was never made."))
        raise Refusal("nothing_to_undo", _("There is nothing to undo."))

    def _check_later(self, undone: LogEntry, later: Sequence[LogEntry], *, must_match: bool) -> None:
        """Every later action must be legal without the `undone` one, and turn out as it did."""
        position, reopened = undone.before, _last_reopening([entry.action for entry in later])
        led_to = [*(entry.before for entry in later), self.position][1:]
        for index, (entry, was) in enumerate(zip(later, led_to, strict=True)):
            action = entry.action
            is_cancelled = index <= reopened and action.type in (*ENDINGS, Reopen.type)
            # Earlier releases asked again for values that we now keep, so an old `learn` may replace one.
            # And an answer that completed a total stays, though that total may no longer be final.
            is_trusted = action.type == Learn.type and (not must_match or entry.before.status != PLAYING)
            if not (is_cancelled or is_trusted or _is_legal(position, action)):
                raise self._blocked(undone)
            position, events = referee.apply(position, action)
            ends_early = was.status == PLAYING and position.status != PLAYING
            # A value is the same value, whether or not a move is still waiting for it.
            is_same = action.type == Learn.type or _same_events(entry.events, events, undone.action)
            if must_match and (ends_early or not is_same):
                raise UndoBlocked(
                    _("Undoing that would change how a later move turned out."), undone.action.seat
                )

    def _blocked(self, entry: LogEntry) -> Refusal:
        if self.position.status != PLAYING:
            return Refusal("ended", _("This game has ended. Reopen it to go on."))
        return UndoBlocked(
            _("That can no longer be undone, because later moves depend on it."), entry.action.seat
        )


def _last_reopening(actions: Sequence[Action]) -> int:
    return max((index for index, action in enumerate(actions) if action.type == Reopen.type), default=-1)


def _is_declared_over(actions: Sequence[Action]) -> bool:
    since = actions[_last_reopening(actions) + 1 :]
    return any(action.type in (Finish.type, Abandon.type) for action in since)


def _is_legal(position: Position, action: Action) -> bool:
    try:
        referee.check(position, replace(action, step=None))
    except Rejection:
        return False
    return True


def _same_events(was: Events, now: Events, undone: Action) -> bool:
    """Whether a later action causes the same events without the `undone` one."""
    if undone.type == SwitchMode.type:  # Only seating actions follow it; a tracked game adds events.
        return now[: len(was)] == was
    if undone.type == Correct.type:
        return now == was
    # In simultaneous play the last mover also caused the table's events, such as a new round. Those may go.
    return was[: len(now)] == now and all(event.seat is None for event in was[len(now) :])


def _undo_event(entry: LogEntry) -> Event:
    action, position = entry.action, entry.before
    if entry.events:
        first = entry.events[0]
        return replace(
            first,
            text=_("Undone: {text}", text=first.text),
            private=first.private and _("Undone: {private}", private=first.private),
        )
    who = format_lazy("{}: ", position.name(action.seat)) if action.seat else ""
    return Event(
        _("Undone: {who}{label}", who=who, label=position.rules.read_move(action).label()), action.seat
    )
