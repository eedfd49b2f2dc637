"""Permissions. Pages, the API and streams all check them with `authorise`."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from django.core.exceptions import PermissionDenied
from django.http import Http404

from assistant.engine.i18n import _
from assistant.groups.models import LinkKind

AN_EVENING = timedelta(hours=6)  # How long a table counts as tonight's.

_MEMBERS = (LinkKind.HOST, LinkKind.INVITATION)


class Stage(Enum):
    """A table's age and status, which limit what its guests and big screens may still do."""

    TONIGHT = auto()  # Within its evening, whether or not it has ended.
    OVERTIME = auto()  # Past its evening, and still being played.
    CLOSED = auto()  # Past its evening, and ended or reopened long after its result.


class Expired(PermissionDenied):
    """The visitor's link gave that right at an earlier stage of the table."""


class Right(Enum):
    """A permission: the kinds of link that grant it, and the message for somebody who lacks it."""

    WATCH = (
        (*_MEMBERS, LinkKind.GUEST, LinkKind.SCREEN, LinkKind.WATCH),
        _("Ask a player for this table's link."),
    )
    ADMIT_GUESTS = (
        (*_MEMBERS, LinkKind.GUEST, LinkKind.SCREEN),
        _("Ask a player for the big screen's link."),
    )
    PLAY = ((*_MEMBERS, LinkKind.GUEST), _("This link only watches. Ask a player for the link to play."))
    # Printing the table, reading its records, and learning whether a tap was applied.
    REVIEW = ((*_MEMBERS, LinkKind.GUEST), _("This link only watches. Ask a player for the guest link."))
    REMATCH = ((*_MEMBERS, LinkKind.GUEST), _("This link only watches. Ask a player to start the rematch."))
    FOLLOW = ((*_MEMBERS, LinkKind.GUEST, LinkKind.SCREEN), _("Ask a player for the next game's link."))
    START_SCORING = ((*_MEMBERS, LinkKind.SHEET), _("Ask a member for the group's invitation."))
    MEMBER = (_MEMBERS, _("Only the group's members can do that. Ask one for the invitation."))
    HOST = (
        (LinkKind.HOST,),
        _("Only the host can do that. `tableside token` on the server shows the host link."),
    )

    def __init__(self, kinds: tuple[str, ...], advice: str) -> None:
        self.kinds = kinds
        self.advice = advice


# The rights that only members keep at each stage, and the message for anybody else.
_NO_NEXT_GAME = dict.fromkeys(
    (Right.REMATCH, Right.FOLLOW),
    _("Guests can no longer go on from this game. Ask a member for a new link."),
)
_NO_CHANGES = dict.fromkeys(
    (Right.PLAY, Right.ADMIT_GUESTS), _("Guests can no longer change this game. A member of the group can.")
)
_EXPIRED: dict[Stage, dict[Right, str]] = {
    Stage.TONIGHT: {},
    Stage.OVERTIME: _NO_NEXT_GAME,
    Stage.CLOSED: _NO_NEXT_GAME | _NO_CHANGES,
}


@dataclass(frozen=True)
class Permit:
    """The access that one link or token gives, to a group or to one of its tables."""

    kind: str
    group_id: str
    table_id: str = ""
    player_id: str | None = None


@dataclass(frozen=True)
class Visitor:
    """A phone or an API client, with its permits, newest first."""

    id: str = ""
    permits: tuple[Permit, ...] = ()
    is_program: bool = False

    def may(self, right: Right, group_id: str, table_id: str = "", stage: Stage = Stage.TONIGHT) -> bool:
        kinds = _MEMBERS if right in _EXPIRED[stage] else right.kinds
        return any(permit.kind in kinds for permit in self.permits_for(group_id, table_id))

    def permits_for(self, group_id: str, table_id: str = "") -> list[Permit]:
        return [p for p in self.permits if p.group_id == group_id and p.table_id in ("", table_id)]

    def player_in(self, group_id: str) -> str | None:
        return next((p.player_id for p in self.permits if p.group_id == group_id and p.player_id), None)

    @property
    def guest_table_ids(self) -> list[str]:
        return [permit.table_id for permit in self.permits if permit.kind == LinkKind.GUEST]

    @property
    def group_ids(self) -> list[str]:
        """The groups of which this visitor is a member."""
        return list(dict.fromkeys(permit.group_id for permit in self.permits if permit.kind in _MEMBERS))


def authorise(
    visitor: Visitor, right: Right, group_id: str, table_id: str = "", stage: Stage = Stage.TONIGHT
) -> None:
    """Raises 403, or 404 for a stranger so as to reveal nothing. With a `table_id`, pass its `stage` too."""
    if not visitor.permits_for(group_id, table_id):
        raise Http404
    if not visitor.may(right, group_id, table_id):
        raise PermissionDenied(right.advice)
    if not visitor.may(right, group_id, table_id, stage):
        raise Expired(_EXPIRED[stage][right])
