"""Access links: creating them, preparing them for display, and finding one by its short code."""

import re
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.urls import reverse

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _
from assistant.groups.access import Right
from assistant.groups.authentication import grant_link, visitor_of
from assistant.groups.models import Link, LinkKind
from assistant.web import addresses
from assistant.web.database import write_transaction
from assistant.web.prepared_queries import PreparedQuery
from assistant.web.ratelimit import RateLimit

WRONG_CODES_ALLOWED = 20
WRONG_CODE_SECONDS = 10 * 60
WRONG_CODES_A_PHONE = RateLimit("wrong-codes-a-phone", WRONG_CODES_ALLOWED, WRONG_CODE_SECONDS)
WRONG_CODES_AN_ADDRESS = RateLimit("wrong-codes", 500, WRONG_CODE_SECONDS)

PURPOSES: dict[str, tuple[str, str]] = {
    LinkKind.INVITATION: (_("Join the group"), _("Plays now, and is remembered next time.")),
    LinkKind.GUEST: (
        _("Play as a guest"),
        _("Plays at this table only, and can mend its result that evening."),
    ),
    LinkKind.SCREEN: (_("Big screen"), _("For a tablet or TV. It shows the guests' code too.")),
    LinkKind.WATCH: (_("Watch"), _("Sees this table, and cannot tap.")),
    LinkKind.SHEET: (_("Enter scores"), _("Starts Score only games in this group, and nothing else.")),
    LinkKind.HOST: (_("Host"), _("Can also rename, delete and replace links. Keep it to yourself.")),
}

_link = PreparedQuery(lambda group, kind, table: Link.objects.filter(group=group, kind=kind, table_id=table))


@dataclass(frozen=True)
class ShownLink:
    heading: str
    purpose: str
    url: str
    code: str
    origin: str
    replace_path: str = ""


class TooManyGuesses(Rejection):
    status = 429

    def __init__(self) -> None:
        super().__init__(
            "too_many_guesses", _("Too many wrong codes. Scan the QR code, or wait ten minutes.")
        )


def link_for(group_id: str, kind: LinkKind, table_id: str = "") -> Link:
    """The only link of that kind, which is created on first use."""
    if link := _link.first(group_id, kind, table_id):
        return link
    with write_transaction():
        return Link.objects.get_or_create(group_id=group_id, kind=kind, table_id=table_id)[0]


def admit_to_table(
    request: HttpRequest, group_id: str, table_id: str, kind: LinkKind = LinkKind.GUEST
) -> None:
    """Grants this phone a table's link. If the host has replaced that link, it must already have access."""
    link = link_for(group_id, kind, table_id)
    right = Right.PLAY if kind == LinkKind.GUEST else Right.ADMIT_GUESTS
    if link.replaced_at and not visitor_of(request).may(right, group_id, table_id):
        raise PermissionDenied(_("The host has replaced that game's link. Ask a player for the new one."))
    grant_link(request, link)


def link_with_code(typed: str, address: str, phone: str = "") -> Link | None:
    """Wrong codes are rate-limited by IP address, since codes are short enough to guess in time.

    A whole hall can share an address, so each phone also has a much lower limit of its own.
    """
    counted = ((WRONG_CODES_A_PHONE, f"{address}:{phone}"), (WRONG_CODES_AN_ADDRESS, address))
    if any(allowance.is_spent(who) for allowance, who in counted):
        raise TooManyGuesses
    link = Link.objects.filter(code=re.sub(r"[^0-9A-Z]", "", typed.upper())).first()
    if not link:
        for allowance, who in counted:
            allowance.spend(who)
    return link


def link_for_display(request: HttpRequest, link: Link, table_id: str = "") -> ShownLink:
    """A link with the URL that other phones can reach. With `table_id`, a group's link opens that table."""
    origin = addresses.origin_for_phones(request)
    query = f"?t={table_id}" if table_id and not link.table_id else ""
    url = origin + link.path + query
    return ShownLink(*PURPOSES[link.kind], url, link.spaced_code, origin, _replace_path(request, link))


def _replace_path(request: HttpRequest, link: Link) -> str:
    if not visitor_of(request).may(Right.HOST, link.group_id):
        return ""
    if link.table_id:
        return reverse("replace_table_link", args=[link.table_id, link.kind])
    return reverse("replace_link", args=[link.group_id, link.kind])
