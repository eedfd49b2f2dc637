"""Optimistic concurrency for scores: a write says which value its sender saw, and fails if that changed."""

from dataclasses import dataclass, replace

from assistant.engine.actions import Move, S
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.i18n import _
from assistant.engine.serialization import to_json
from assistant.engine.sums import Figure, read_figure, show
from assistant.engine.ui.controls import Tap


class WriteConflict(Rejection):
    """Somebody else wrote there first. `retry` is the same write, with their value marked as seen."""

    status = 409

    def __init__(self, message: str, move: Move[S], seat: int) -> None:
        super().__init__("clash", message)
        self.retry = Tap.action(move.type, seat, **to_json(move))


@dataclass(frozen=True)
class WriteFigure(Move[S]):
    type = "score"
    field: str
    value: Figure | None
    seen: str | None = None  # The box's text, or "" if it was empty. With None, anything is replaced.

    def label(self) -> str:
        return (
            _("Set {field} to {typed}", field=self.field, typed=self.value.typed)
            if self.value
            else _("Clear {field}", field=self.field)
        )

    def check_clash(self, seat: int, box: str, held: Figure | None) -> None:
        """Raise WriteConflict, unless the box is empty, or holds the value seen or the new value."""
        if held and has_changed(self.seen, held, self.value):
            taken = show(held.value)
            if self.value:
                message = _(
                    "{box} is already {taken}, so {value} was not written.",
                    box=box,
                    taken=taken,
                    value=show(self.value.value),
                )
            else:
                message = _("{box} is already {taken}, so it was not cleared.", box=box, taken=taken)
            raise WriteConflict(message, replace(self, seen=show(held.value)), seat)


def has_changed(seen: str | None, held: Figure, value: Figure | None) -> bool:
    """Whether writing `value` would replace a figure that its sender has not `seen`."""
    if seen in (None, held.typed) or (value and value.value == held.value):
        return False
    try:
        return read_figure(seen, "").value != held.value
    except Malformed:  # It may be an entry that is still queued on the phone, and not a valid figure.
        return True
