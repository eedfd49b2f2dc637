"""Replays a finished game on the table's screens, one move at a time. Undone moves are left out."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from assistant.engine.i18n import _, format_lazy
from assistant.engine.timeline import Timeline
from assistant.engine.ui.frame import Viewer, frame
from assistant.groups.access import Right
from assistant.groups.authentication import group_for
from assistant.playlog.lookups import table_of
from assistant.plays.models import Play
from assistant.tables import timeline_cache


@dataclass(frozen=True)
class ReplayStep:
    """The game after `step` of its `last` moves."""

    play: Play
    timeline: Timeline
    step: int
    last: int
    followed: int | None  # The seat whose screen is shown. If None, that of whoever moved last.

    @property
    def seat(self) -> int:
        mover = (entry.action.seat for entry in self.timeline.entries() if entry.action.seat)
        return self.followed or next(mover, 1)

    def url(self, step: int, followed: int | None) -> str:
        path = reverse("replay", args=[self.play.group_id, self.play.uuid])
        return f"{path}?step={min(max(step, 0), self.last)}" + (f"&seat={followed}" if followed else "")


@require_safe
def replay(request: HttpRequest, group_id: str, play_id: UUID) -> HttpResponse:
    at = _load_step(request, group_id, play_id, _int_param(request, "step"), _int_param(request, "seat"))
    # A board links to PATH + "details", which must show the details as of this step.
    path = reverse("replay_details", args=[group_id, play_id, at.step, at.seat]).removesuffix("details")
    screen = frame(at.timeline, Viewer(path, seat=at.seat, may_play=False))
    chips = [
        replace(chip, href=at.url(at.step, None if chip.who.seat == at.followed else chip.who.seat))
        for chip in screen.chips
    ]
    context = {
        "at": at,
        "game": at.timeline.position.game,
        "frame": screen,
        "chips": chips,
        "said": screen.announcement or _label(at.timeline),
        "back": at.url(at.step - 1, at.followed),
        "next": at.url(at.step + 1, at.followed),
    }
    return render(request, "playlog/replay.html", context)


@require_safe
def details(request: HttpRequest, group_id: str, play_id: UUID, step: int, seat: int) -> HttpResponse:
    at = _load_step(request, group_id, play_id, step, seat)
    position = at.timeline.position
    if not (found := position.rules.details(position.state, at.seat)):
        raise Http404
    context = {"game": position.game, "dialog": found, "back": at.url(at.step, at.followed)}
    return render(request, "playlog/replay_details.html", context)


def _load_step(request: HttpRequest, group_id: str, play_id: UUID, step: int, seat: int) -> ReplayStep:
    play = get_object_or_404(group_for(request, group_id, Right.MEMBER).plays, uuid=play_id)
    if not (table := table_of(play)):
        raise Http404
    whole = timeline_cache.timeline_of(table)
    entries = list(whole.entries())[::-1]  # Oldest first. Each holds the position before its move.
    step = min(step, len(entries))
    position = entries[step].before if step < len(entries) else whole.position
    latest = entries[step - 1] if step else None
    timeline = Timeline(position, step, latest, latest.events if latest else ())
    return ReplayStep(play, timeline, step, len(entries), seat if position.has_seat(seat) else None)


def _label(timeline: Timeline) -> str:
    """A caption for a move that has no announcement."""
    if not (entry := timeline.latest):
        return _("The start")
    action, position = entry.action, entry.before
    if action.type not in position.rules.move_named:
        return ""
    who = format_lazy("{}: ", position.name(action.seat)) if action.seat else ""
    return who + position.rules.read_move(action).label()


def _int_param(request: HttpRequest, name: str) -> int:
    typed = request.GET.get(name, "")
    return int(typed[:9]) if typed.isdecimal() else 0
