"""Renders a table's screen for one visitor. It needs no request, so a stream can push it too."""

from django.template import Context, Engine

from assistant.engine.position import PLAYING, Position
from assistant.engine.timeline import Timeline
from assistant.engine.ui.frame import Frame, frame
from assistant.tables import dialogs
from assistant.tables.visits import WHO, Visit, may_join


def context_for(visit: Visit, timeline: Timeline) -> dict[str, object]:
    view = frame(timeline, visit.viewer(timeline.position))
    context = {"frame": view, "has_expired": visit.has_expired} | _seat_prompt(visit, view, timeline.position)
    if timeline.position.status != PLAYING:
        context["unkept"] = dialogs.unkept_for(visit, timeline)
        context["box_file"] = dialogs.shareable_for(visit, timeline)
    return context


def render_screen(context: dict[str, object]) -> str:
    return Engine.get_default().get_template("tables/screen.html").render(Context(context, use_l10n=False))


def _seat_prompt(visit: Visit, view: Frame, position: Position) -> dict[str, object]:
    """Context for asking a phone with no seat who it is. A shared board can be played without answering."""
    viewer = view.viewer
    if viewer.seat or not (viewer.may_play and view.board):
        return {}
    player = visit.unseated_player(position)
    return {
        "asks_who": visit.asked_seat == WHO,
        "offers_who": view.board.shared and view.in_turns,
        "known_as": player and player.name,
        "may_join": player and may_join(position, player),
    }
