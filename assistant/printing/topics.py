"""Printable subjects other than games: the printer, a group and a table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.utils.dateformat import format as format_date

from assistant.engine import limits
from assistant.engine.editions import Document
from assistant.engine.game import Game
from assistant.engine.i18n import _, format_lazy, translate
from assistant.engine.paper import SHEET, Pages, Printable, PrintOrder
from assistant.groups.models import Group
from assistant.plays.models import Play
from assistant.printing.choices import Choices, read_int, read_text
from assistant.printing.links import PaperLink
from assistant.printing.printables.calibration import CALIBRATION
from assistant.printing.printables.name_labels import name_labels
from assistant.printing.printables.results import results
from assistant.printing.printables.tent import tent
from assistant.tables.models import Table
from assistant.tables.timeline_cache import timeline_of

# Each is used in place of a game's slug.
PRINTER, GROUP, TABLE = "printer", "group", "table"
SCORES = "scores"
MOST_NAME_LABELS = 200


@dataclass(frozen=True)
class Topic:
    """Stands in for a `Game`, with only the members that printing uses."""

    slug: str
    name: str
    printables: Mapping[str, Printable]
    credit: str = ""
    most_names: int = limits.PLAYERS

    def house_edition(self) -> Document:
        return {}


FOR_THE_PRINTER = Topic(PRINTER, _("Your printer"), {CALIBRATION.name: CALIBRATION})


def for_group(group: Group, invitation: PaperLink) -> Topic:
    players = list(group.players.filter(retired=False).values_list("name", flat=True))
    items = (name_labels(group.name, players), tent(invitation))
    return Topic(GROUP, str(group), {item.name: item for item in items}, most_names=MOST_NAME_LABELS)


def of_table(table: Table, choices: Choices) -> Topic:
    """A table's `sheet` is the game's own sheet filled in, or the same as `scores` if it has none."""
    timeline = timeline_of(table)
    position = timeline.position
    seats = [seat.number for seat in position.seats]
    seats = [read_int(choices, "seat", len(seats))] if read_text(choices, "seat") else seats
    # The game's name and the date can be corrected on the play.
    play = Play.objects.filter(table_id=table.id).select_related("title").first()
    title = play.title.label if play else position.title
    day = play.date if play else table.created_at.astimezone(table.group.zone).date()
    long_date = format_date(day, translate(_("j F Y"))) if day else _("No date")
    short_date = format_date(day, translate(_("j M Y"))) if day else ""
    draw_scores = partial(results, timeline, title, format_lazy("{} · {}", long_date, table.group))
    scores = Printable(SCORES, _("Scores"), _("Every player's place, total and score lines."), draw_scores)

    def draw_sheet(order: PrintOrder) -> Pages:
        past = [entry.before.state for entry in timeline.entries() if entry.before.is_tracked]
        order = replace(order, edition=position.edition, date=short_date, past=(*past[::-1],))
        return position.game.filled_sheet(position.state, seats, order) or draw_scores(order)

    sheet = Printable(SHEET, _("Filled sheet"), _("The game's own sheet, as the table stands."), draw_sheet)
    has_own = position.is_tracked and _fills_sheets(position.game)
    items = {SHEET: sheet if has_own else scores, SCORES: scores}
    return Topic(position.game.slug, title, items, position.game.credit)


def _fills_sheets(game: Game[Any]) -> bool:
    return type(game).filled_sheet is not Game.filled_sheet
