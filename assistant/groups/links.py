"""Making links, and finding one by its short code."""

import re

from django.core.cache import cache

from assistant.engine.errors import Rejection
from assistant.groups.models import Link, LinkKind
from assistant.web.database import writing

WRONG_CODES_ALLOWED = 20
WRONG_CODE_SECONDS = 10 * 60


class TooManyGuesses(Rejection):
    status = 429

    def __init__(self) -> None:
        super().__init__("too_many_guesses", "Too many wrong codes. Scan the QR code, or wait ten minutes.")


def link_for(group_id: str, kind: LinkKind, table_id: str = "") -> Link:
    """The one link of that kind, made when it is first wanted."""
    wanted = {"group_id": group_id, "kind": kind, "table_id": table_id}
    if link := Link.objects.filter(**wanted).first():
        return link
    with writing():
        return Link.objects.get_or_create(defaults=None, **wanted)[0]


def link_with_code(typed: str, address: str) -> Link | None:
    """Codes are short enough to guess in time, so each address may get only a few wrong."""
    key = f"wrong-codes:{address}"
    if cache.get(key, 0) >= WRONG_CODES_ALLOWED:
        raise TooManyGuesses
    link = Link.objects.filter(code=re.sub(r"[^0-9A-Z]", "", typed.upper())).first()
    if not link and not cache.add(key, 1, WRONG_CODE_SECONDS):
        cache.incr(key)
    return link
