"""A table's log, replayed: the actions that stand, each with the position that it was made in.

Undo is one more action in the log. It names the action that it cancels, and the position becomes the replay
of those that are left. Keeping each earlier position lets that replay start at the cancelled action.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.engine import referee, shapes
from assistant.engine.actions import Action, Event, Events
from assistant.engine.amendments import Correct, Learn
from assistant.engine.common import COMMON, Abandon, Finish, Join, Pass, Reopen
from assistant.engine.errors import Refusal, Rejection
from assistant.engine.position import PLAYING, Position

UNDO = "undo"


@dataclass(frozen=True)
class UndoArgs:
    action: str | None = None


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Entry:
    action: Action
    before: Position
    events: Events
    earlier: "Entry | None"


@dataclass(frozen=True)
class Timeline:
    position: Position
    version: int = 0  # The number of actions in the log, undone ones included.
    latest: Entry | None = None
    news: Events = ()  # What the last action in the log caused.

    def entries(self) -> Iterator[Entry]:
        """The actions that stand, newest first."""
        entry = self.latest
        while entry:
            yield entry
            entry = entry.earlier

    def admit(self, action: Action) -> Action:
        """Check `action`, and return it as the log should hold it: an undo names what it cancels."""
        if action.type != UNDO:
            referee.check(self.position, action)
            return action
        referee.check_seat(self.position, action.seat, needed=False)
        wanted = shapes.read(UndoArgs, action.args, "args").action
        entry, later = self._find(wanted, action.seat)
        if entry.action.type == Learn.type:
            raise Refusal(
                "learnt", "A value from the box stays once it is entered. Correct it if it is wrong."
            )
        if not self.may_undo(entry, later) or not _still_legal(entry.before, later):
            raise self._built_on()
        return replace(action, args={"action": entry.action.id})

    def after(self, action: Action) -> "Timeline":
        """The timeline with one more action in its log. Checks nothing, so that any old log can be read."""
        if action.type != UNDO:
            return replace(self._extended(action), version=self.version + 1)
        entry, later = self._find(action.args["action"], None)
        timeline = Timeline(entry.before, latest=entry.earlier)
        for kept in later:
            timeline = timeline._extended(kept)
        return replace(timeline, version=self.version + 1, news=(_taken_back(entry),))

    def replay(self, actions: Iterable[Action]) -> "Timeline":
        timeline = self
        for action in actions:
            timeline = timeline.after(action)
        return timeline

    def may_undo(self, entry: Entry, later: Sequence[Action]) -> bool:
        """The quick half of the check on an undo, which also decides whether the button is lit."""
        position, action = self.position, entry.action
        if position.status != PLAYING and any(other.type in (Finish.type, Abandon.type) for other in later):
            return False
        if action.type == Correct.type:
            return entry.before.rules is position.rules
        if action.type == Join.type:  # Later arrivals would slide into other seats.
            return all(other.type != Join.type for other in later)
        if action.type in COMMON and action.type != Pass.type:  # A pass is a turn, so the game decides.
            return not COMMON[action.type].for_table or all(other.type == Learn.type for other in later)
        return entry.before.rules is position.rules and position.rules.can_undo(position.state, action, later)

    def _extended(self, action: Action) -> "Timeline":
        position, events = referee.apply(self.position, action)
        return Timeline(position, self.version, Entry(action, self.position, events, self.latest), events)

    def _find(self, wanted: str | None, seat: int | None) -> tuple[Entry, list[Action]]:
        """The action with that id, or else the seat's last, or else the table's; and those after it."""
        later: list[Action] = []
        for entry in self.entries():
            action = entry.action
            is_a_step = action.type != Learn.type and seat in (None, action.seat)
            if is_a_step if wanted is None else action.id == wanted:
                return entry, later[::-1]
            later.append(action)
        if wanted is not None:
            raise Refusal("not_in_log", "That move has already been taken back, or was never made.")
        raise Refusal("nothing_to_undo", "There is nothing to undo.")

    def _built_on(self) -> Refusal:
        if self.position.status != PLAYING:
            return Refusal("ended", "This game has ended. Reopen it to go on.")
        return Refusal("built_on", "That can no longer be undone, because later moves depend on it.")


def _still_legal(position: Position, later: Sequence[Action]) -> bool:
    """Whether every later action could have been made without the one that is being undone."""
    for action in later:
        try:
            if action.type != Reopen.type:  # Harmless if the game now never ended.
                referee.check(position, replace(action, step=None))
        except Rejection:
            return False
        position, _ = referee.apply(position, action)
    return True


def _taken_back(entry: Entry) -> Event:
    action, position = entry.action, entry.before
    if entry.events:
        first = entry.events[0]
        return replace(
            first, text=f"Undone: {first.text}", private=first.private and f"Undone: {first.private}"
        )
    who = f"{position.name(action.seat)}: " if action.seat else ""
    return Event(f"Undone: {who}{position.rules.read_move(action).label()}", action.seat)
