"""A table as this phone knows it: the server's log so far, and then the taps that are still in the outbox."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from assistant.engine import limits
from assistant.engine.actions import Action, read_action, starting_seats
from assistant.engine.common_actions import Join
from assistant.engine.editions import HOUSE
from assistant.engine.errors import Rejection
from assistant.engine.i18n import translate
from assistant.engine.position import PLAYING, Position
from assistant.engine.timeline import UNDO, Timeline
from assistant.engine.ui.frame import Viewer, frame
from assistant.offline.phone.renderer import load_game, render
from assistant.tables import dialog_content
from assistant.tables.dialog_content import Dialog, Logged
from assistant.tables.forms import action_from

THIS_PHONE = "this"

Json = Mapping[str, Any]


@dataclass(frozen=True)
class _Step:
    key: object
    logged: Logged
    timeline: Timeline


class LocalTable:
    """Caches the timeline after each action, so that a late tap costs no more than an early one."""

    def __init__(self, copy: Json) -> None:
        seats = starting_seats(copy["seats"], copy.get("roles", ()))
        game = load_game(copy["game"])
        self.start = Position.start(game, copy["mode"], seats, copy["options"], copy["edition"])
        self.copy = copy
        self.refused: dict[str, Rejection] = {}
        self._steps: list[_Step] = []
        self._reached = 0

    @property
    def timeline(self) -> Timeline:
        return self._steps[self._reached - 1].timeline if self._reached else Timeline(self.start)

    @property
    def position(self) -> Position:
        return self.timeline.position

    def catch_up(self, copy: Json, taps: Sequence[Json]) -> None:
        """Applies the log, then the queued taps. An illegal tap is skipped, for the server to judge."""
        self.copy, self.refused, self._reached = copy, {}, 0
        for data in copy["actions"]:
            if not self._reuse_step(data["id"], is_logged=True):
                action = read_action(data, data["phone"])
                at = datetime.fromisoformat(data["at"])
                self._add_step(Logged(action, at, *data["owner"]), is_logged=True)
        logged = {data["id"] for data in copy["actions"]}
        for tap in taps:
            if tap["id"] not in logged and not self._reuse_step(tap["id"], is_logged=False):
                try:
                    self._add_step(self._admitted(tap), is_logged=False)
                except Rejection as rejection:
                    self.refused[tap["id"]] = rejection
        del self._steps[self._reached :]

    def screen(self, query: Json, latest: str) -> dict[str, Any]:
        """The screen's HTML, the `latest` tap's refusal if it has one, and a summary of each queued tap."""
        problem = self.refused.get(latest)
        shown = frame(self.timeline, self._viewer(query))
        waiting = self._steps[len(self.copy["actions"]) :]
        return {
            "html": render("tables/screen.html", frame=shown, problem=problem, is_local=True),
            "problem": problem and {"status": problem.status, "refused": translate(problem.user_message)},
            "played": {step.logged.action.id: _summary(step) for step in waiting},
        }

    def dialog(self, name: str, query: Json) -> str | None:
        viewer = self._viewer(query)
        if not (found := self._dialog_named(name, query, viewer.seat)):
            return None
        return render("tables/dialog.html", **found.full_context(self.position, viewer))

    def _dialog_named(self, name: str, query: Json, seat: int | None) -> Dialog | None:
        position = self.position
        is_kept = self.copy["is_member"] and self.copy["options"]["edition"] != HOUSE
        match name:
            case "log":
                return dialog_content.log(
                    dialog_content.log_lines(self.start, [s.logged for s in self._steps], seat)
                )
            case "players":
                return dialog_content.players(self.timeline, self._own_seat())
            case "details":
                return dialog_content.details(position, seat)
            case "move":
                return dialog_content.move(position, seat, query.get("type", ""))
            case "correct":
                return dialog_content.correct(position, seat, query.get("field", ""))
            case "box":
                return dialog_content.box(position)
            case "learn":
                return dialog_content.learn(position, query.get("path", ""), is_kept=is_kept, seat=seat)
        return None

    def _own_seat(self) -> int | None:
        return dialog_content.seat_of(self.position, self.copy["player"])

    def _viewer(self, query: Json) -> Viewer:
        copy = self.copy
        shows_history = copy["is_member"] and self.position.status != PLAYING
        return Viewer(
            path=copy["id"],
            rules_path=copy["rules_path"],
            print_path=copy["print_path"],
            seat=dialog_content.seat_on_show(self.position, query.get("seat", ""), self._own_seat()),
            phone=THIS_PHONE,
            history_path=f"/g/{copy['group']}/history" if shows_history else "",
            has_server=False,
        )

    def _admitted(self, tap: Json) -> Logged:
        action = read_action(action_from(tap["fields"], self.position), THIS_PHONE)
        action = self.timeline.admit(self._with_player(action) if action.type == Join.type else action)
        own_seat = self._own_seat()
        owner = (self.copy["player"], self.position.name(own_seat)) if own_seat else (None, "")
        return Logged(action, datetime.fromisoformat(tap["at"]), *owner)

    def _with_player(self, join: Action) -> Action:
        """Gives a latecomer a temporary player id. The server will find the real player by name."""
        name = limits.clean_name(join.args.get("name"), "args.name")
        seated = (seat.player for seat in self.position.seats if seat.name.casefold() == name.casefold())
        return replace(join, args={"name": name, "player": next(seated, f"new {name}")})

    def _reuse_step(self, action_id: str, *, is_logged: bool) -> bool:
        step = self._steps[self._reached] if self._reached < len(self._steps) else None
        is_known = bool(step and step.key == _key(action_id, step.logged.action, is_logged))
        self._reached += is_known
        return is_known

    def _add_step(self, logged: Logged, *, is_logged: bool) -> None:
        step = _Step(
            _key(logged.action.id, logged.action, is_logged), logged, self.timeline.after(logged.action)
        )
        self._steps[self._reached :] = [step]
        self._reached += 1


def _key(action_id: str, action: Action, is_logged: bool) -> object:
    """A cached step stays valid once its tap is logged, except a join, whose player id the server sets."""
    return action_id, is_logged and action.type == Join.type


def _summary(step: _Step) -> dict[str, Any]:
    action, news = step.logged.action, step.timeline.news
    label = {"label": news[0].told_to(action.seat)} if news else {}
    return label | ({"undoes": action.args["action"]} if action.type == UNDO else {})


_latest: dict[str, LocalTable] = {}


def table_for(copy: Json, taps: Sequence[Json]) -> LocalTable:
    """The table, brought up to date. A worker serves one page, so only the latest table is cached."""
    set_up = json.dumps([copy["id"], copy["seats"]])
    if set_up not in _latest:
        _latest.clear()
        _latest[set_up] = LocalTable(copy)
    _latest[set_up].catch_up(copy, taps)
    return _latest[set_up]
