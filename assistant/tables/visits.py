"""One request to a table: the visitor's rights there, and which seat they are shown."""

from dataclasses import dataclass, replace
from functools import lru_cache

from django.http import Http404, HttpRequest
from django.urls import reverse

from assistant.engine import referee, registry
from assistant.engine.actions import Action
from assistant.engine.common_actions import Join
from assistant.engine.editions import HOUSE
from assistant.engine.errors import Rejection
from assistant.engine.pads.game import ready_made_pads
from assistant.engine.pads.pad import PLAIN
from assistant.engine.position import PLAYING, Position
from assistant.engine.timeline import Timeline
from assistant.engine.ui.frame import Viewer
from assistant.groups.access import Right, Visitor, authorise
from assistant.groups.authentication import visitor_of
from assistant.groups.models import Player
from assistant.tables import timeline_cache
from assistant.tables.dialog_content import seat_of, seat_on_show
from assistant.tables.models import Table
from assistant.web.prepared_queries import PreparedQuery

WHO = "who"  # A `?seat=` value that asks the phone who it is, even on a shared board.

_table = PreparedQuery(lambda table: Table.objects.filter(id=table))


@dataclass(frozen=True)
class Visit:
    table: Table
    visitor: Visitor
    asked_seat: str
    only_watching: bool = False

    @classmethod
    def of(cls, request: HttpRequest, table_id: str, right: Right) -> "Visit":
        if not (table := find_table(table_id)):
            raise Http404
        visitor = visitor_of(request)
        authorise(visitor, right, table.group_id, table.id, table.stage)
        return cls(table, visitor, request.GET.get("seat", ""), "watch" in request.GET)

    @property
    def timeline(self) -> Timeline:
        return timeline_cache.timeline_of(self.table)

    @property
    def position(self) -> Position:
        return self.timeline.position

    def watching(self) -> "Visit":
        return replace(self, only_watching=True)

    def may(self, right: Right) -> bool:
        return not self.only_watching and self.has_right(right)

    def has_right(self, right: Right) -> bool:
        """Like `may`, but ignores that the phone has chosen only to watch."""
        return self.visitor.may(right, self.table.group_id, self.table.id, self.table.stage)

    @property
    def has_expired(self) -> bool:
        """Whether this is a guest whose right to play has ended."""
        return not self.may(Right.PLAY) and self.may(Right.REVIEW)

    def own_seat(self, position: Position) -> int | None:
        return seat_of(position, self.visitor.player_in(self.table.group_id))

    def unseated_player(self, position: Position) -> Player | None:
        """This phone's player, if it has said who it is and they are not in this game."""
        player_id = self.visitor.player_in(self.table.group_id)
        if not player_id or self.own_seat(position):
            return None
        return Player.objects.filter(id=player_id).first()

    def viewer(self, position: Position) -> Viewer:
        table, may_play = self.table, self.may(Right.PLAY)
        seat = seat_on_show(position, self.asked_seat, self.own_seat(position))
        shows_history = position.status != PLAYING and self.may(Right.MEMBER)
        return Viewer(
            path=_url("table", table.id),
            rules_path=_url("rules", table.game),
            print_path=self._print_path(),
            seat=seat if may_play else None,
            phone=self.visitor.id,
            may_play=may_play,
            history_path=reverse("history", args=[table.group_id]) if shows_history else "",
            minutes=round((table.updated_at - table.created_at).total_seconds() / 60),
        )

    def _print_path(self) -> str:
        table, key = self.table, self.table.options["edition"]
        if self.has_expired:
            return f"{table.get_absolute_url()}print"
        if (pad := table.options.get("pad")) and pad not in PLAIN:
            ours = f"&group={table.group_id}" if self.may(Right.MEMBER) else ""
            is_known = ours or pad in ready_made_pads(registry.find(table.game))
            return _url("print", table.game) + (f"?pad={pad}{ours}" if is_known else "")
        is_ours = key != HOUSE and self.may(Right.MEMBER)
        return _url("print", table.game) + (f"?group={table.group_id}&edition={key}" if is_ours else "")


def find_table(table_id: str) -> Table | None:
    return _table.first(table_id)


def may_join(position: Position, player: Player) -> bool:
    try:
        referee.check(position, Action(Join.type, args={"name": player.name, "player": player.id}))
    except Rejection:
        return False
    return True


def pick_seat_url(table: Table) -> str:
    """The table's URL, with a prompt to pick a seat if the phone has none."""
    return f"{table.get_absolute_url()}?seat={WHO}"


@lru_cache(maxsize=1024)
def _url(name: str, argument: str) -> str:
    return reverse(name, args=[argument])
