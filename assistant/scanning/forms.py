"""The forms behind a sheet's code: who played and when, and the figures read from a photo."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils import timezone

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, translate
from assistant.engine.pads.pad import SideKind
from assistant.engine.paper import PLAYER_COLUMNS, Entry, EntryBox
from assistant.engine.words import listed
from assistant.groups.models import Group
from assistant.plays.validators import read_past_date
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning import scores, services
from assistant.scanning.readings import Reading
from assistant.scanning.scores import Figures, Lineup
from assistant.scanning.services import FilledSheet
from assistant.tables.models import Table
from assistant.tables.timeline_cache import timeline_of
from assistant.web.forms import Form, TextField, UploadField


@dataclass(frozen=True)
class NameInputs:
    column: int
    label: str
    names: tuple[str, ...]
    heading: EntryBox | None  # Where the name is written on the paper.


class PhotoForm(Form):
    file = UploadField()


class SheetForm(Form):
    """Each column's names are in `name.COLUMN`."""

    data: QueryDict

    table = TextField()  # The id of the table to add to, or empty for a new one.
    seen = TextField()  # The table that the page offered, if any.
    date = TextField()
    title = TextField(strip=True)
    totals_only = TextField()
    alone = TextField()

    def __init__(self, *args: Any, group: Group, page: SheetPage) -> None:
        super().__init__(*args)
        self.group, self.page = group, page
        self.today = timezone.now().astimezone(group.zone).date()

    @property
    def figures(self) -> Figures:
        return {}

    @cached_property
    def tonight(self) -> Table | None:
        return services.tonights_table(self.group, self.page)

    @cached_property
    def tonights_names(self) -> list[str]:
        return [seat.name for seat in timeline_of(self.tonight).position.seats] if self.tonight else []

    @property
    def tonights_players(self) -> str:
        return listed(self.tonights_names, most=4)

    @cached_property
    def chosen_table(self) -> Table | None:
        if not (table := self.tonight):
            return None
        if not self.is_bound:
            return table if services.awaits(table, self._as_read) else None
        if self.data.get("seen") == table.id:
            return table if self.data.get("table") == table.id else None
        # Somebody started it while this page was open. The same game would have some of these players.
        ours = {name.casefold() for name in scores.in_seat_order(self.lineup)}
        is_ours = self.data.get("table") or ours & {name.casefold() for name in self.tonights_names}
        return (
            table
            if is_ours and (not self.figures or services.awaits(table, self.preview(self.lineup)))
            else None
        )

    @property
    def is_repeat(self) -> bool:
        """Whether this sheet seems to have been saved already, perhaps from another phone."""
        return bool(self.tonight and not self.is_bound and services.is_repeat(self.tonight, self._as_read))

    @cached_property
    def _as_read(self) -> FilledSheet:
        """With tonight's players, if it has no names of its own."""
        page = self.page
        if page.is_personal and not page.names:  # It could be anybody's.
            return FilledSheet(self.group, page, {})
        return self.preview(
            scores.printed_lineup(replace(page, names=page.names or tuple(self.tonights_names)))
        )

    def preview(self, lineup: Lineup) -> FilledSheet:
        """Unchecked, and with a stand-in for any name that is missing."""
        unnamed = {
            it: (translate(self.column_label(it)),) for it in scores.used_columns(self.page, self.figures)
        }
        lineup = dict(sorted({**unnamed, **lineup}.items()))
        return FilledSheet(self.group, self.page, lineup, self.figures, scores.has_only_totals(self.figures))

    @property
    def asks_for_title(self) -> bool:
        return bool(self.page.pad) and self.page.title == self.page.game.name

    @property
    def asks_if_alone(self) -> bool:
        return self.page.is_personal and not self.page.names and self.page.game.min_players == 1

    @cached_property
    def columns(self) -> list[int]:
        page = self.page
        if page.names:
            return list(scores.printed_lineup(page))
        if page.is_personal:
            return list(range(1, min(page.game.max_players, 2 * PLAYER_COLUMNS) + 1))
        return page.seats

    @cached_property
    def lineup(self) -> Lineup:
        if self.is_bound:
            typed = {column: self.data.getlist(f"name.{column}")[: limits.PLAYERS] for column in self.columns}
            named = {column: tuple(filter(None, map(str.strip, names))) for column, names in typed.items()}
            return {column: names for column, names in named.items() if names}
        if self.page.names or self.page.is_personal or not self.chosen_table:
            return scores.printed_lineup(self.page)
        return scores.printed_lineup(replace(self.page, names=tuple(self.tonights_names)))

    @property
    def name_inputs(self) -> list[NameInputs]:
        headings = {box.seat: box for box in reversed(self.page.boxes) if box.kind is Entry.NAME}
        spare = 0 if not scores.shares_columns(self.page) else 1 if self.page.names else 2
        return [
            NameInputs(
                column,
                self.column_label(column),
                (*self.lineup.get(column, ()), *[""] * spare) or ("",),
                None if self.page.names else headings.get(column),
            )
            for column in self.columns
        ]

    def column_label(self, column: int) -> str:
        pad = self.page.pad
        if self.page.is_personal and not self.page.names:
            return _("This sheet") if column == 1 else _("Player {column}", column=column)
        if not (pad and scores.shares_columns(self.page)):
            return _("Player {column}", column=column)
        if pad.sides is SideKind.TOGETHER:
            return _("Everybody")
        return pad.teams[column - 1] if column <= len(pad.teams) else _("Team {column}", column=column)

    def sheet(self) -> FilledSheet:
        """Raises Malformed for a mistake in the form."""
        data, table = self.data, self.chosen_table
        names = [limits.clean_name(name, "name") for name in scores.in_seat_order(self.lineup)]
        if len({name.casefold() for name in names}) < len(names):
            raise Malformed("", _("A name is there twice. Add an initial to tell two people apart."))
        needed = set(scores.used_columns(self.page, self.figures))
        for column in sorted(needed | ({1} if self.page.is_personal and not self.page.names else set())):
            if column not in self.lineup:
                raise Malformed(
                    "", _("A name is missing for “{column_label}”.", column_label=self.column_label(column))
                )
        if not (names or table):
            raise Malformed("", _("Name at least one player."))
        if self.asks_if_alone and len(names) == 1 and not (table or data.get("alone")):
            raise Malformed("", _("Name the other players too, or tick “I played alone”."))
        return FilledSheet(
            self.group,
            self.page,
            self.lineup,
            self.figures,
            bool(data.get("totals_only") and scores.can_be_totals_only(self.page))
            or scores.has_only_totals(self.figures),
            data.get("title", "").strip() if self.asks_for_title else "",
            read_past_date(data["date"], self.today) if data.get("date") else None,
        )


class ReviewForm(SheetForm):
    """Each figure is in `box.N`, where N is the box's index on its page."""

    def __init__(self, *args: Any, readings: tuple[Reading, ...], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.readings = dict(zip(self.page.boxes, readings, strict=False))

    @cached_property
    def figures(self) -> Figures:
        def text(number: int, box: EntryBox) -> str:
            if self.is_bound:
                return self.data.get(f"box.{number}", "").strip()
            return self.readings.get(box, Reading()).text

        return {box: text(n, box) for n, box in enumerate(self.page.boxes) if box.kind is not Entry.NAME}

    def sheet(self) -> FilledSheet:
        if not scores.used_columns(self.page, self.figures):
            raise Malformed("", _("There are no scores to save. Type them in, or take the photo again."))
        return super().sheet()
