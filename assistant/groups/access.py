"""Who may do what. Pages, the API and streams all ask `authorise`."""

from dataclasses import dataclass
from enum import Enum

from django.core.exceptions import PermissionDenied
from django.http import Http404

from assistant.groups.models import LinkKind

_MEMBERS = (LinkKind.HOST, LinkKind.INVITATION)


class Right(Enum):
    """Each is the kinds of link that give it, and what to tell somebody who has another."""

    WATCH = (
        (*_MEMBERS, LinkKind.GUEST, LinkKind.SCREEN, LinkKind.WATCH),
        "Ask a player for this table's link.",
    )
    ADMIT_GUESTS = ((*_MEMBERS, LinkKind.GUEST, LinkKind.SCREEN), "Ask a player for the big screen's link.")
    PLAY = ((*_MEMBERS, LinkKind.GUEST), "This link only watches. Ask a player for the link to play.")
    START_SCORING = ((*_MEMBERS, LinkKind.SHEET), "Ask a member for the group's invitation.")
    MEMBER = (_MEMBERS, "Only the group's members can do that. Ask one for the invitation.")
    HOST = (
        (LinkKind.HOST,),
        "Only the host can do that. `tableside token` on the server shows the host link.",
    )

    def __init__(self, kinds: tuple[str, ...], advice: str) -> None:
        self.kinds = kinds
        self.advice = advice


@dataclass(frozen=True)
class Permit:
    kind: str
    group_id: str
    table_id: str = ""
    player_id: str | None = None


@dataclass(frozen=True)
class Visitor:
    """A phone or a program, with its permits, the latest first."""

    id: str = ""
    permits: tuple[Permit, ...] = ()
    is_program: bool = False

    def may(self, right: Right, group_id: str, table_id: str = "") -> bool:
        return any(permit.kind in right.kinds for permit in self.permits_for(group_id, table_id))

    def permits_for(self, group_id: str, table_id: str = "") -> list[Permit]:
        return [p for p in self.permits if p.group_id == group_id and p.table_id in ("", table_id)]

    def player_in(self, group_id: str) -> str | None:
        return next((p.player_id for p in self.permits if p.group_id == group_id and p.player_id), None)

    @property
    def group_ids(self) -> list[str]:
        """The groups of which this visitor is a member."""
        return list(dict.fromkeys(permit.group_id for permit in self.permits if permit.kind in _MEMBERS))


def authorise(visitor: Visitor, right: Right, group_id: str, table_id: str = "") -> None:
    """A stranger is not told that the thing exists."""
    if not visitor.permits_for(group_id, table_id):
        raise Http404
    if not visitor.may(right, group_id, table_id):
        raise PermissionDenied(right.advice)
