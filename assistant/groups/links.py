"""Making links, showing them, and finding one by its short code."""

import re
from dataclasses import dataclass

from django.core.cache import cache
from django.http import HttpRequest

from assistant.engine.errors import Rejection
from assistant.groups.models import Link, LinkKind
from assistant.web import addresses
from assistant.web.database import writing
from assistant.web.prepared import Prepared

WRONG_CODES_ALLOWED = 20
WRONG_CODE_SECONDS = 10 * 60

PURPOSES: dict[str, tuple[str, str]] = {
    LinkKind.INVITATION: ("Join the group", "Plays now, and is remembered next time."),
    LinkKind.GUEST: ("Play as a guest", "Plays at this table only."),
    LinkKind.SCREEN: ("Big screen", "For a tablet or TV. It shows the guests' code too."),
    LinkKind.WATCH: ("Watch", "Sees this table, and cannot tap."),
    LinkKind.SHEET: ("Enter scores", "Starts Score only games in this group, and nothing else."),
    LinkKind.HOST: ("Host", "Can also rename and delete. Keep it to yourself."),
}

_link = Prepared(lambda group, kind, table: Link.objects.filter(group=group, kind=kind, table_id=table))


@dataclass(frozen=True)
class ShownLink:
    heading: str
    purpose: str
    url: str
    code: str
    origin: str


class TooManyGuesses(Rejection):
    status = 429

    def __init__(self) -> None:
        super().__init__("too_many_guesses", "Too many wrong codes. Scan the QR code, or wait ten minutes.")


def link_for(group_id: str, kind: LinkKind, table_id: str = "") -> Link:
    """The one link of that kind, made when it is first wanted."""
    if link := _link.first(group_id, kind, table_id):
        return link
    with writing():
        return Link.objects.get_or_create(group_id=group_id, kind=kind, table_id=table_id)[0]


def link_with_code(typed: str, address: str) -> Link | None:
    """Codes are short enough to guess in time, so each address may get only a few wrong."""
    key = f"wrong-codes:{address}"
    if cache.get(key, 0) >= WRONG_CODES_ALLOWED:
        raise TooManyGuesses
    link = Link.objects.filter(code=re.sub(r"[^0-9A-Z]", "", typed.upper())).first()
    if not link and not cache.add(key, 1, WRONG_CODE_SECONDS):
        cache.incr(key)
    return link


def shown(request: HttpRequest, link: Link, table_id: str = "") -> ShownLink:
    """A link as another phone should get it. Shown at a table, the group's link leads on to that table."""
    origin = addresses.origin_for_phones(request)
    onward = f"?t={table_id}" if table_id and not link.table_id else ""
    return ShownLink(*PURPOSES[link.kind], origin + link.path + onward, link.spaced_code, origin)
