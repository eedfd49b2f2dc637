"""Replacing links, and managing API tokens. An old one loses access at once, even on open streams."""

from django.http import Http404
from django.utils import timezone

from assistant.engine import limits
from assistant.engine.errors import Refusal
from assistant.engine.game import SCORE
from assistant.engine.i18n import _
from assistant.groups.access import Right
from assistant.groups.authentication import create_token
from assistant.groups.models import Grant, Group, Link, LinkKind, Token
from assistant.tables import pubsub
from assistant.tables.models import Table
from assistant.tables.setup import rematch_key
from assistant.web.database import write_transaction

ALL = "all"
GROUP_KINDS = (LinkKind.INVITATION, LinkKind.SHEET, LinkKind.HOST)
TABLE_KINDS = (LinkKind.GUEST, LinkKind.SCREEN, LinkKind.WATCH)


def replaced_with(kind: str, table_id: str = "") -> tuple[LinkKind, ...]:
    """The kinds of link that are replaced along with `kind`. Empty if the table or group has no such kind."""
    offered = TABLE_KINDS if table_id else GROUP_KINDS
    if kind == LinkKind.GUEST and table_id:
        # Every guest is shown the big screen's link, and could read the new guest link from that screen.
        return LinkKind.GUEST, LinkKind.SCREEN
    return tuple(each for each in offered if kind in (ALL, each))


def replace_link(group_id: str, kind: str, table_id: str = "", *, host: str = "") -> None:
    """`ALL` is every link of the table; with no table, every link of the group and of all its tables.

    `host` is the id of the requesting device, which stays a host.
    """
    if not (kinds := replaced_with(kind, table_id)):
        raise Http404
    with write_transaction():
        links = Link.objects.filter(group=group_id)
        kept = Grant.objects.filter(device=host, link__in=links.filter(kind=LinkKind.HOST)).first()
        if kind == LinkKind.SHEET:
            _expire_sheet_guests(group_id)
        (links if kind == ALL and not table_id else links.filter(kind__in=kinds, table_id=table_id)).delete()
        for each in kinds:
            Link.objects.create(group_id=group_id, kind=each, table_id=table_id, replaced_at=timezone.now())
        if kept and LinkKind.HOST in kinds:
            Grant.objects.create(device_id=host, link=links.get(kind=LinkKind.HOST), player_id=kept.player_id)
        pubsub.access_changed(group_id)


def _expire_sheet_guests(group_id: str) -> None:
    """Ends guest access to tables started from a printed sheet's link, which would otherwise outlast it.

    The tables are marked rather than the phones, since a guest can pass a table's link to another phone.
    """
    grants = Grant.objects.filter(link__group=group_id)
    members = grants.filter(link__kind__in=Right.MEMBER.kinds).values("device")
    holders = grants.filter(link__kind=LinkKind.SHEET).exclude(device__in=members).values("device")
    unmarked = Table.objects.filter(group=group_id, mode=SCORE, sheet_link_replaced=False)
    tables = unmarked.filter(id__in=grants.filter(device__in=holders).values("link__table_id"))
    while rematches := [rematch_key(table) for table in tables]:
        tables.update(sheet_link_replaced=True)
        tables = unmarked.filter(key__in=rematches)


def make_token(group: Group, name: object = None) -> tuple[Token, str]:
    purpose = "" if name in (None, "") else limits.clean_name(name, "name")
    with write_transaction():
        if group.tokens.count() >= limits.TOKENS_A_GROUP:
            raise Refusal(
                "too_many",
                _(
                    "A group can have at most {tokens_a_group} API tokens. Revoke one first.",
                    tokens_a_group=limits.TOKENS_A_GROUP,
                ),
            )
        return create_token(group, purpose)


def revoke_token(group: Group, key: str) -> Token:
    with write_transaction():
        if not (token := next((token for token in group.tokens.all() if token.key == key), None)):
            raise Http404
        group.tokens.filter(id=token.id).delete()
        pubsub.access_changed(group.id)
    return token


def replace_token(group: Group, key: str) -> tuple[Token, str]:
    with write_transaction():
        return create_token(group, revoke_token(group, key).name)
