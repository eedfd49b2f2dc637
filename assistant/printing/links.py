"""The group links that are printed as QR codes and short codes, and where a score sheet's link leads."""

import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from urllib.parse import urlsplit

from django.urls import reverse

from assistant.engine import registry
from assistant.engine.game import SCORE
from assistant.engine.i18n import _
from assistant.groups.links import link_for
from assistant.groups.models import CODE_ALPHABET, CODE_LENGTH, Group, LinkKind
from assistant.pads import services as pads
from assistant.printing.models import PrintedPage
from assistant.printing.sheet_pages import SheetPage, digest_of
from assistant.web import addresses
from assistant.web.database import write_transaction

SUFFIX_LENGTH = 4


@dataclass(frozen=True)
class PaperLink:
    group: str
    origin: str
    path: str
    code: str
    group_id: str = ""  # If set, each page that is printed with it is stored, and gets a suffix of its own.

    def with_suffix(self, suffix: str) -> "PaperLink":
        return PaperLink(self.group, self.origin, f"{self.path}?s={suffix}", f"{self.code} {suffix}")

    @property
    def url(self) -> str:
        return self.origin + self.path

    @property
    def warning(self) -> str:
        """Warns if the printed address is one that phones cannot reach, or that may change."""
        host = urlsplit(self.origin).hostname or ""
        advice = _("For one that lasts, set TABLESIDE_URL on the server to a name.")
        if addresses.is_loopback(host):
            return _(
                "The QR code points at {host}, which no phone can reach. {advice}", host=host, advice=advice
            )
        try:
            ipaddress.ip_address(host)
        except ValueError:
            return ""
        return _(
            "The QR code points at {host}, an address that may not last. {advice}", host=host, advice=advice
        )


def invitation(group: Group, origin: str) -> PaperLink:
    link = link_for(group.id, LinkKind.INVITATION)
    return PaperLink(str(group), origin, link.path, link.spaced_code)


def sheet_link(group: Group, origin: str) -> PaperLink:
    link = link_for(group.id, LinkKind.SHEET)
    return PaperLink(str(group), origin, link.path, link.spaced_code, group.id)


def store_pages(group_id: str, pages: Sequence[SheetPage]) -> list[str]:
    """Returns each page's suffix. A page that has been printed before keeps the one that it has."""
    documents = [page.as_json() for page in pages]
    digests = [digest_of(document) for document in documents]
    stored = PrintedPage.objects.filter(group=group_id)
    codes = dict(stored.filter(digest__in=digests).values_list("digest", "code"))
    if len(codes) < len(digests):
        with write_transaction():
            codes = dict(stored.values_list("digest", "code"))
            taken = {*codes.values(), *_older_suffixes(group_id)}
            for digest, document in zip(digests, documents, strict=True):
                if digest not in codes:
                    tries = (_suffix(group_id, f"{digest}/{attempt}") for attempt in count())
                    code = codes[digest] = next(code for code in tries if code not in taken)
                    taken.add(code)
                    stored.create(group_id=group_id, code=code, digest=digest, document=document)
    return [codes[digest] for digest in digests]


def find_page(group_id: str, suffix: str) -> PrintedPage | None:
    return PrintedPage.objects.filter(group=group_id, code=suffix).first() if suffix.isalnum() else None


def split_code(typed: str) -> tuple[str, str]:
    """Splits a typed short code into the link's code and its suffix, if it has one."""
    code = re.sub(r"[^0-9A-Z]", "", typed.upper())
    return (
        (code[:CODE_LENGTH], code[CODE_LENGTH:]) if len(code) == CODE_LENGTH + SUFFIX_LENGTH else (code, "")
    )


def destination(group_id: str, suffix: str) -> str:
    """The printed page's URL. An older code leads to its game's set-up, and any other to all games."""
    if find_page(group_id, suffix):
        return reverse("sheet", args=[group_id, suffix])
    if not (older := _older_suffixes(group_id).get(suffix)):
        return reverse("group_games", args=[group_id])
    game, pad = older
    return reverse("new_table", args=[group_id, game], query={"mode": SCORE} | ({"pad": pad} if pad else {}))


def _older_suffixes(group_id: str) -> dict[str, tuple[str, str]]:
    """Earlier releases printed a suffix that names only a game and a pad."""
    sheets = [(game.slug, "") for game in registry.games()]
    sheets += [(pads.pad_game().slug, pad.slug) for pad in pads.pads_of(group_id)]
    return {_suffix(*sheet): sheet for sheet in reversed(sheets)}


def _suffix(game: str, pad: str) -> str:
    """This must never change, because sheets that are already printed use it."""
    digest = sha256(f"{game}/{pad}".encode()).digest()
    return "".join(CODE_ALPHABET[byte % len(CODE_ALPHABET)] for byte in digest[:SUFFIX_LENGTH])
