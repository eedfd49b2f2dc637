"""Looks up what is being printed: a game with its edition or pad, a group, a table or the printer."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.editions import services as editions
from assistant.editions.models import Edition
from assistant.engine import registry
from assistant.engine.editions import HOUSE, Document
from assistant.engine.errors import Malformed
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.engine.pads.game import takes_pad
from assistant.groups.models import Group
from assistant.pads import services as pads
from assistant.pads.models import SavedPad
from assistant.printing import links, offset, topics
from assistant.printing.choices import Choices, one_of
from assistant.printing.jobs import Job, read_job
from assistant.printing.links import PaperLink
from assistant.printing.offset import Offset
from assistant.printing.topics import GROUP, PRINTER, TABLE, Topic
from assistant.tables.models import Table


@dataclass(frozen=True)
class Source:
    game: Game[Any] | Topic
    edition: Edition | None = None
    pad: SavedPad | None = None
    link: PaperLink | None = None  # For the foot of a sheet.
    invitation: PaperLink | None = None  # On the table tent.

    @property
    def document(self) -> Document:
        chosen = self.pad or self.edition
        return chosen.document if chosen else self.game.house_edition()

    def job(self, item: str, choices: Choices, usual: Offset | None = None) -> Job:
        """The offset comes from the choices, or else `usual`, or else the server's default."""
        chosen_offset = offset.read_offset(choices, usual or offset.remembered())
        job = read_job(self.game, item, choices, self.document, link=self.link, offset=chosen_offset)
        return replace(job, pad_slug=self.pad.slug) if self.pad else job

    def warning(self, job: Job) -> str:
        """A warning if the job prints a link whose address may stop working."""
        printed = self.invitation if job.item.name == "tent" else job.link
        return printed.warning if printed else ""


def find(
    slug: str, choices: Choices, group: Group | None = None, table: Table | None = None, origin: str = ""
) -> Source:
    """The caller must have authorised `group` and `table`. `origin` is the address for QR codes."""
    one_of(dict.fromkeys([*(game.slug for game in registry.games()), GROUP, TABLE, PRINTER]), slug, "game")
    if slug == PRINTER:
        return Source(topics.FOR_THE_PRINTER)
    if slug == TABLE:
        if not table:
            raise Malformed("table", _("Say which table to print."))
        return Source(topics.of_table(table, choices))
    if slug == GROUP:
        if not group:
            raise Malformed("group", _("Say which group to print for."))
        invitation = links.invitation(group, origin)
        return Source(topics.for_group(group, invitation), invitation=invitation)
    game, edition, pad = registry.find(slug), None, None
    if takes_pad(game) and choices.get("pad"):
        pad = pads.find(group.id if group else None, choices["pad"])
    if group and game.components:
        edition = editions.find(group.id, game, choices.get("edition") or HOUSE)
    link = links.sheet_link(group, origin) if group else None
    return Source(game, edition, pad, link)
