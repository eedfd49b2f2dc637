"""Turns a printed page and the figures on it into a table's set-up and actions. Nothing here is saved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

from django.utils.text import slugify

from assistant.engine import referee, registry
from assistant.engine.actions import Action, Seat
from assistant.engine.common_actions import Finish, Join, Reopen
from assistant.engine.editions import Document
from assistant.engine.errors import Rejection
from assistant.engine.game import SCORE, Game
from assistant.engine.i18n import _
from assistant.engine.pads.categories import Category
from assistant.engine.pads.pad import GAME, PLAIN, Layout, SideKind
from assistant.engine.paper import Entry, EntryBox
from assistant.engine.position import PLAYING, Position
from assistant.engine.ranking import Number
from assistant.printing.sheet_pages import SheetPage
from assistant.tables.forms import options_from

TOTAL = "total"  # The one field of a pad of totals.

Lineup = Mapping[int, tuple[str, ...]]  # Who is in each column. A box's seat is its column.
Figures = Mapping[EntryBox, str]  # As they would be typed, and "" for an empty box.


@dataclass(frozen=True)
class SetUp:
    game: Game[Any]
    options: Mapping[str, Any]
    pad: Document

    def position(self, names: Iterable[str]) -> Position:
        seats = tuple(Seat(number, name) for number, name in enumerate(names, 1))
        return Position.start(self.game, SCORE, seats, options_from(self.game, dict(self.options)), self.pad)


def set_up(page: SheetPage, figures: Figures, *, totals_only: bool = False, title: str = "") -> SetUp:
    """The pad as it was printed, with the variants whose rows have been filled in."""
    named = {"name": title or page.title}
    if totals_only:
        rules = {name: page.pad.options[name] for name in ("wins", "sides")} if page.pad else {}
        return SetUp(registry.find(GAME), {**named, **rules, "pad": Layout.TOTAL.value}, {})
    if not (pad := page.pad):
        return SetUp(page.game, {}, {})
    slug = page.pad_slug or (pad.kind.value if pad.kind in PLAIN and not pad.rows else slugify(pad.name))
    options = {**pad.options, **named, "pad": slug or "pad"}
    rows = (row_of(page, box) for box, text in figures.items() if text not in ("", "0"))
    if variants := sorted({row.only_with for row in rows if row and row.only_with}):
        options["variants"] = variants
    return SetUp(page.game, options, page.pad_document)


def can_be_totals_only(page: SheetPage) -> bool:
    return any(box.kind is Entry.TOTAL for box in page.boxes)


def has_only_totals(figures: Figures) -> bool:
    written = [box for box, text in figures.items() if text and box.kind is not Entry.WON]
    return bool(written) and all(box.kind is Entry.TOTAL and not box.field for box in written)


def is_cooperative(page: SheetPage) -> bool:
    return bool(page.pad and page.pad.sides is SideKind.TOGETHER)


def used_columns(page: SheetPage, figures: Figures) -> list[int]:
    """Those with anything in them. A co-operative game that was lost may leave its sheet empty."""
    used = {box.seat for box, text in figures.items() if text}
    return sorted(used) or (page.seats[:1] if figures and is_cooperative(page) else [])


def row_of(page: SheetPage, box: EntryBox) -> Category | None:
    return page.pad.row_named.get(box.field.rpartition(".")[2]) if page.pad else None


def round_of(box: EntryBox) -> int:
    """0 for a box that is in no round."""
    number = box.field.partition(".")[0]
    return int(number) if number.isdecimal() else 0


def printed_lineup(page: SheetPage) -> Lineup:
    columns = page.pad.columns_for(page.names) if page.pad else [(name,) for name in page.names]
    return dict(enumerate(columns, 1))


def shares_columns(page: SheetPage) -> bool:
    """Whether a column is a team's, or everybody's."""
    if not page.pad or page.pad.sides is SideKind.PLAYERS:
        return False
    return not (page.names and page.pad.role_row)


def in_seat_order(lineup: Lineup) -> list[str]:
    """Each column's first name, then each one's second, so that partners sit opposite each other."""
    return [name for names in zip_longest(*lineup.values()) for name in names if name]


@dataclass
class Draft:
    """Actions that the rules have accepted, and the position that they lead to."""

    position: Position
    actions: list[Action] = field(default_factory=list)
    seats: dict[int, int] = field(default_factory=dict)  # The seat at the table, by column.
    problems: dict[EntryBox, str] = field(default_factory=dict)  # The figures that were refused.
    repeats: list[bool] = field(default_factory=list)  # For each figure, whether the table had it already.

    def take(self, kind: str, seat: int | None = None, **args: object) -> None:
        """A pad that has ended by itself is reopened, since the paper has more."""
        for action in [Action(Reopen.type)] * (self.position.status != PLAYING) + [Action(kind, seat, args)]:
            referee.check(self.position, action)
            self.position = referee.apply(self.position, action)[0]
            self.actions.append(action)

    def finish(self) -> None:
        if self.position.status == PLAYING:
            self.take(Finish.type)

    def seat_players(self, lineup: Lineup) -> None:
        """Whoever is not at the table yet joins it."""
        for name in in_seat_order(lineup):
            if not self._seat_of(name):
                self.take(Join.type, name=name)
        self.seats = {column: self._seat_of(names[0]) for column, names in lineup.items()}

    def form_teams(self, page: SheetPage, lineup: Lineup) -> None:
        if not (page.pad and page.pad.sides is SideKind.TEAMS and shares_columns(page)):
            return
        for place, (column, names) in enumerate(lineup.items(), 1):
            team = column if page.pad.teams else place
            for seat in map(self._seat_of, names):
                if team != 2 - seat % 2:  # A table begins with odd seats against even ones.
                    self.take("team", seat, team=team)

    def write(self, box: EntryBox, text: str) -> None:
        if box.kind is Entry.WON:
            self.take("verdict", self.seats[box.seat], won=bool(text))
        else:
            self.take("score", self.seats[box.seat], field=box.field or TOTAL, value=text or None)

    def write_all(self, page: SheetPage, figures: Figures) -> None:
        entries = _to_write(page, figures)
        for box, text in entries:
            if box.kind is not Entry.WON:
                self._try_to_write(box, text, is_assumed=not figures[box])
        self._sort_by_ticks(page, figures)
        for box, text in entries:
            if box.kind is Entry.WON:
                self._try_to_write(box, text, is_assumed=not figures[box])

    def with_figure(self, box: EntryBox, text: str) -> "Draft":
        changed = replace(self, actions=[])
        changed.write(box, text)
        return changed

    def score_of(self, column: int) -> Number | None:
        return self.position.result[self.seats[column] - 1].score

    def _try_to_write(self, box: EntryBox, text: str, *, is_assumed: bool) -> None:
        before = self.score_of(box.seat)
        try:
            self.write(box, text)
        except Rejection as rejection:
            if not is_assumed:
                self.problems[box] = rejection.user_message
        if box.kind in (Entry.NUMBER, Entry.TOTAL, Entry.RING) and text != "0":
            self.repeats.append(before is not None and before == self.score_of(box.seat))

    def _sort_by_ticks(self, page: SheetPage, figures: Figures) -> None:
        """Where roles decide two teams, one player's role and the winners' ticks place everybody else."""
        pad = page.pad
        row = pad.role_row if pad and pad.sides is SideKind.TEAMS and len(pad.teams) == 2 else None
        roles = {box: text for box, text in figures.items() if row and box.field == row.id}
        winners = {box.seat for box, text in figures.items() if text and box.kind is Entry.WON}
        if not (row and roles and winners):
            return
        teams = {
            box.seat: it.team for box, text in roles.items() if (it := row.choice_called(text)) and it.team
        }
        winning = {team if column in winners else 3 - team for column, team in teams.items()}
        if not winning:
            self.problems[next(iter(roles))] = _(
                "Choose one player's {label}, so that the teams are known.", label=row.label
            )
        elif len(winning) == 1:
            (team,) = winning
            for column in sorted({box.seat for box in roles} & set(self.seats) - set(teams)):
                self.take("team", self.seats[column], team=team if column in winners else 3 - team)
        elif len(teams) < len(roles):
            self.problems[next(iter(roles))] = _(
                "The ticks do not match the teams. Choose everybody's {label}.", label=row.label
            )

    def _seat_of(self, name: str) -> int:
        return next((it.number for it in self.position.seats if it.name.casefold() == name.casefold()), 0)


def _to_write(page: SheetPage, figures: Figures) -> list[tuple[EntryBox, str]]:
    """In the order of play. Among figures, an empty box that the pad requires is a 0, as it is on paper."""
    totals_only = has_only_totals(figures)
    written = [box for box, text in figures.items() if text]
    columns, rounds = used_columns(page, figures), {0, *map(round_of, written)}
    with_rows = {round_of(box) for box in written if box.kind is not Entry.TOTAL}
    # Players who share a verdict may each have a box for it, and one tick is enough.
    is_lost = is_cooperative(page) and not any(box.kind is Entry.WON for box in written)

    def text_for(box: EntryBox) -> str | None:
        text, row = figures[box], row_of(page, box)
        if box.kind is Entry.WON:
            return text if text or (is_lost and box.seat in columns) else None
        if box.kind is Entry.TOTAL:
            return text if text and (round_of(box) not in with_rows if box.field else totals_only) else None
        if text or totals_only or box.kind is not Entry.NUMBER or box.seat not in columns:
            return text or None
        is_required = row.is_required if row else bool(round_of(box))
        return "0" if is_required and round_of(box) in rounds & with_rows else None

    ordered = sorted(figures, key=lambda box: (not round_of(box), round_of(box)))
    return [(box, text) for box in ordered if (text := text_for(box)) is not None]
