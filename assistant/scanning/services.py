"""The table that a printed sheet leads to, and saving a sheet's figures to it."""

import datetime
from dataclasses import dataclass, field, replace

from django.utils import timezone

from assistant.engine.errors import Malformed, Refusal, Rejection
from assistant.engine.game import SCORE
from assistant.engine.i18n import _
from assistant.engine.pads.pad import Layout
from assistant.engine.paper import Entry, EntryBox
from assistant.engine.position import ABANDONED, FINISHED, PLAYING, Position
from assistant.engine.sums import show
from assistant.groups.access import AN_EVENING, Visitor
from assistant.groups.models import Group, new_id
from assistant.groups.services import existing_player
from assistant.plays.models import Title
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning import scores
from assistant.scanning.scores import Draft, Figures, Lineup
from assistant.tables import services as tables
from assistant.tables.models import Table
from assistant.tables.setup import start_table
from assistant.tables.timeline_cache import timeline_of

REPEATED = 0.75  # A sheet with this share of a table's figures is that table's sheet.


@dataclass(frozen=True)
class FilledSheet:
    """A page, and what somebody has said about the game that was played on it."""

    group: Group
    page: SheetPage
    lineup: Lineup
    figures: Figures = field(default_factory=dict)
    totals_only: bool = False
    title: str = ""
    date: datetime.date | None = None

    @property
    def set_up(self) -> scores.SetUp:
        return scores.set_up(self.page, self.figures, totals_only=self.totals_only, title=self.title)


def tonights_table(group: Group, page: SheetPage) -> Table | None:
    """The latest table started from these sheets. Copies have the same code, so an older one is ignored."""
    recent = group.tables.filter(key__startswith=_key(page), updated_at__gte=timezone.now() - AN_EVENING)
    return recent.filter(sheet_link_replaced=False).exclude(status=ABANDONED).order_by("key").last()


def awaits(table: Table, sheet: FilledSheet) -> bool:
    """Whether the sheet is more likely to be part of that table's game than of a new one."""
    page, position = sheet.page, timeline_of(table).position
    if is_repeat(table, sheet):
        return True
    ours = {name.casefold() for name in page.owners}
    rows = [row for row in position.result if row.name.casefold() in ours]
    if table.status != PLAYING:
        return any(row.score is None for row in rows)
    if not sheet.figures:
        return True
    # Other figures for players who have some already are another game's.
    return (
        not any(row.score for row in rows)
        if page.is_personal
        else page.count > 1 or not _has_scores(position)
    )


def is_repeat(table: Table, sheet: FilledSheet) -> bool:
    """Whether the table has these figures already, apart from the odd misreading."""
    try:
        repeats = draft(sheet, table).repeats if sheet.figures and sheet.lineup else []
    except Rejection:
        return False
    return bool(repeats) and sum(repeats) >= REPEATED * len(repeats)


def draft(sheet: FilledSheet, table: Table | None) -> Draft:
    """What saving the sheet would do to that table, or to a new one."""
    page, lineup, figures = sheet.page, _with_known_names(sheet), sheet.figures
    if table:
        made = Draft(timeline_of(table).position)
        figures = _as_the_table_takes(sheet, made.position)
    else:
        made = Draft(sheet.set_up.position(scores.in_seat_order(lineup)))
        made.form_teams(page, lineup)
    made.seat_players(lineup)
    made.write_all(page, figures)
    return made


def is_complete(page: SheetPage, table: Table | None, made: Draft) -> bool:
    """Whether the game has no other sheet or page to wait for."""
    if (table and table.status == FINISHED) or (page.count == 1 and not page.is_personal):
        return True
    follows = page.is_personal or bool(table and _has_scores(timeline_of(table).position))
    return follows and not page.continues and all(row.score is not None for row in made.position.result)


def save(sheet: FilledSheet, table: Table | None, visitor: Visitor) -> tuple[Table, Draft]:
    """Starts a table if given none, and writes the figures. Call this inside `write_transaction`."""
    made = draft(sheet, table)
    for message in made.problems.values():
        raise Malformed("", message)
    if sheet.figures and is_complete(sheet.page, table, made):
        made.finish()
    table = table or _start(sheet)
    tables.act_all(table.id, [replace(action, id=new_id()) for action in made.actions], visitor)
    return table, made


def _start(sheet: FilledSheet) -> Table:
    group, chosen, now = sheet.group, sheet.set_up, timezone.now()
    key = f"{_key(sheet.page)}{now:%Y%m%d%H%M%S%f}"  # Keys sort by when they were made, whatever the date.
    players = scores.in_seat_order(sheet.lineup)
    table, _ = start_table(
        group, chosen.game.slug, SCORE, players, dict(chosen.options), key, copy=chosen.pad or None
    )
    if sheet.date and sheet.date != now.astimezone(group.zone).date():  # A play is dated by its table.
        table.created_at = datetime.datetime.combine(sheet.date, datetime.time(12), group.zone)
        table.save(update_fields=["created_at"])
    page = sheet.page
    if chosen.game is not page.game and not Title.with_merged.filter(group=group, name__iexact=page.title):
        Title.objects.create(group=group, name=page.title, game=page.slug)  # Or it would become a pad's.
    return table


def _key(page: SheetPage) -> str:
    return f"sheet-{page.batch}-"


def _has_scores(position: Position) -> bool:
    return any(row.score or row.winner for row in position.result)


def _with_known_names(sheet: FilledSheet) -> Lineup:
    """A player who has been merged since sits under the name of the one that they became."""

    def known(name: str) -> str:
        player = existing_player(sheet.group.id, name, "players")
        return player.name if player else name

    return {column: tuple(map(known, names)) for column, names in sheet.lineup.items()}


def _as_the_table_takes(sheet: FilledSheet, position: Position) -> Figures:
    """Somebody else may have chosen totals only, or every line."""
    takes_totals = position.options.get("pad") == Layout.TOTAL and scores.can_be_totals_only(sheet.page)
    if not any(sheet.figures.values()) or takes_totals == sheet.totals_only:
        return sheet.figures
    if not takes_totals:
        raise Refusal(
            "needs_lines", _("That game takes every line of the score, and this sheet has only totals.")
        )
    alone = draft(sheet, None)
    if alone.problems:
        raise Malformed("", next(iter(alone.problems.values())))

    def total(box: EntryBox) -> str:
        score = alone.score_of(box.seat) if box.seat in alone.seats else None
        return "" if score is None else show(score)

    totals = {box: total(box) for box in sheet.figures if box.kind is Entry.TOTAL and not box.field}
    return totals | {box: text for box, text in sheet.figures.items() if box.kind is Entry.WON}
