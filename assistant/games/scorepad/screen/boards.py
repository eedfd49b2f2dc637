"""What every pad's board shares, and the boards without rounds: categories, tallies and winner only."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from assistant.engine import listed
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.categories import Category
from assistant.engine.pads.pad import SideKind
from assistant.engine.sums import as_json, show
from assistant.engine.ui import Board, Button, Key, Tap, finish_button
from assistant.engine.ui.controls import empty_boxes
from assistant.games.scorepad.rules.boxes import shown_in
from assistant.games.scorepad.rules.categories import Categories, WinnerWithRows
from assistant.games.scorepad.rules.counters import Counters
from assistant.games.scorepad.rules.rows import Rows, SetVariant
from assistant.games.scorepad.rules.sides import Member, PadState, Side, Sides, Verdict, WinnerOnly
from assistant.games.scorepad.rules.tally import Add, Tally, signed
from assistant.games.scorepad.screen.grids import Block, Box, game_blocks
from assistant.games.scorepad.screen.questions import CheckNotice, StartQuestion, check_notice, start_question
from assistant.games.scorepad.screen.sides import (
    Heading,
    TeamsPanel,
    awaits_verdict,
    heading,
    ranking,
    teams_panel,
    verdict_keys,
)


@dataclass(frozen=True)
class Shortcut:
    """A button that opens the keypad on a box."""

    label: str
    box_id: str


@dataclass(frozen=True)
class PadView:
    """Any pad's screen. Each of its `parts` is drawn with `template`, which depends on the kind of pad."""

    template: str
    parts: tuple[object, ...]
    note: str
    teams: TeamsPanel | None
    verdicts: tuple[Key, ...]
    question: StartQuestion | None
    shortcut: Shortcut | None
    blocks: tuple[Block, ...]  # Rows for the whole game, under the parts.
    notice: CheckNotice | None = None
    variants: tuple[Key, ...] = ()
    roles: tuple[Box, ...] = ()
    choice_rows: tuple[Category, ...] = ()


@dataclass(frozen=True)
class Stepper:
    side: Heading
    total: str
    steps: tuple[Button, ...]
    minuses: int  # The steps that stand before the total.
    field: str = ""
    label: str = ""


@dataclass(frozen=True)
class CounterRow:
    side: Heading
    leads: bool
    steppers: tuple[Stepper, ...]
    total: str = ""  # Where no one counter is the total.


@dataclass(frozen=True)
class Contender:
    side: Heading
    tap: Tap
    has_won: bool
    opposite: Tap  # What a second tap sends.


def pad_view(
    pad: PadState,
    template: str,
    parts: tuple[object, ...],
    note: str = "",
    blocks: tuple[Block, ...] = (),
    shortcut: Shortcut | None = None,
) -> PadView:
    teams = teams_panel(pad.sides, offers_moderator=pad.is_won_by_verdict)
    common = (template, parts, note, teams, verdict_keys(pad.sides), start_question(pad), shortcut, blocks)
    if not isinstance(pad, Rows):
        return PadView(*common)
    playing = [member for member in pad.sides.members if member.is_playing]
    return PadView(
        *common,
        notice=check_notice(pad, pad.failed_checks[-1]) if pad.failed_checks else None,
        variants=tuple(_variant_key(it.id, it.label, it.id in pad.variants) for it in pad.pad.variants),
        roles=tuple(_role_box(pad.sides, it, pad.role_row) for it in playing) if pad.role_row else (),
        choice_rows=tuple(row for row in pad.pad.rows if row.choices),
    )


def pad_board(
    view: PadView, subtitle: str, prompt: str, hint: str = "", buttons: tuple[Button, ...] = ()
) -> Board:
    if view.question:
        prompt, hint = view.question.text, ""
    choices = (
        "scorepad/choices.html" if view.verdicts or view.question or view.notice or view.shortcut else ""
    )
    return Board("scorepad/pad.html", view, subtitle, prompt, hint, choices, buttons, shared=True)


def finish_if(is_ready: bool, sides: Sides, unfinished: str = "") -> tuple[Button, ...]:
    """The Finish button, once there is something to record. In a co-operative game, that is the verdict."""
    return (
        (finish_button(unfinished),) if (sides.won if sides.kind is SideKind.TOGETHER else is_ready) else ()
    )


def categories_board(pad: Categories, seat: int | None) -> Board:
    sides, result = pad.sides, pad.result()
    blocks = game_blocks(pad, pad.game_rows, result, seat)
    begun = any(pad.figures.values())
    is_decided = any(column[rule.row].figure for column in pad.columns.values() for rule in pad.pad.ranked_by)
    empty = pad.empty_box_count
    done = _("How did it go?") if awaits_verdict(sides) else _("Every score is in.")
    return pad_board(
        pad_view(pad, "scorepad/block.html", blocks, pad.pad.small_print),
        ranking(sides, lowest_wins=pad.lowest_wins).capitalize(),
        _("Tap a box to enter a score.") if empty or not begun else done,
        _("{empty} still empty.", empty=empty) if empty and begun else "",
        finish_if(begun, sides, empty_boxes(empty) if begun and not is_decided else ""),
    )


def board(tally: Tally) -> Board:
    sides, result = tally.sides, tally.result()
    begun = any(counter.changes for counter in tally.counters)
    leading = sides.leading(result) if begun else set()
    steps = tuple(sorted(tally.steps))
    rows = tuple(
        CounterRow(
            heading(side), side.number in leading, (_stepper(side, tally.counter(side.seat).total, steps),)
        )
        for side in sides.all
    )
    there = [side for side in sides.all if tally.is_at_target(side.seat)]
    return _tally_board(tally, pad_view(tally, "scorepad/counter.html", rows, tally.note), there, begun=begun)


def counters_board(pad: Counters, seat: int | None) -> Board:
    sides, result, counters = pad.sides, pad.result(), pad.counter_rows
    leading = sides.leading(result) if pad.figures else set()
    scoring = [row for row in pad.game_rows if row.is_in_total]
    shows_total = len(scoring) > 1 or any(
        row not in counters or row.rule or row.points_formula for row in scoring
    )
    rows = tuple(
        CounterRow(
            heading(side),
            side.number in leading,
            tuple(
                _stepper(side, pad.count(side.number, row), tuple(pad.steps_of(row)), row.id, row.label)
                for row in counters
            ),
            show(result[side.seat - 1].score) if shows_total else "",
        )
        for side in sorted(
            sides.all, key=lambda side: len(counters) > 1 and not (seat and sides.of(seat) == side)
        )
    )
    blocks = game_blocks(pad, [row for row in pad.game_rows if row not in counters], result, seat)
    view = pad_view(pad, "scorepad/counter.html", rows, pad.pad.small_print, blocks)
    there = [side for side in sides.all if side.number in pad.at_target]
    if pad.figures and not there and pad.ending_is_true():
        return pad_board(view, _tally_subtitle(pad), _("The game is over."), buttons=finish_if(True, sides))
    return _tally_board(pad, view, there, begun=bool(pad.figures))


def winner_board(pad: WinnerOnly | WinnerWithRows, seat: int | None = None) -> Board:
    sides = pad.sides
    rows = tuple(_contender(side, sides.won.get(side.number, False)) for side in sides.all)
    is_decided = any(sides.won.values())
    if sides.kind is SideKind.TOGETHER:
        prompt = _("How did it go?") if awaits_verdict(sides) else _("Finish, and it goes in the history.")
    else:
        prompt = _("Tap anybody who shares the win.") if is_decided else _("Tap whoever won.")
    note, blocks = "", tuple[Block, ...]()
    if isinstance(pad, WinnerWithRows):
        note, blocks = pad.pad.small_print, game_blocks(pad, pad.game_rows, pad.result(), seat)
    view = pad_view(pad, "scorepad/contender.html", rows, note, blocks)
    return pad_board(view, _("Winner only"), prompt, buttons=finish_if(is_decided, sides))


def _tally_board(pad: Tally | Counters, view: PadView, at_target: list[Side], *, begun: bool) -> Board:
    names = [side.name for side in at_target if side.is_present]
    is_short = pad.target is not None and not at_target and pad.sides.kind is not SideKind.TOGETHER
    return pad_board(
        view,
        _tally_subtitle(pad),
        _("{items} reached {target}.", items=listed(names), target=show(pad.target))
        if names
        else _("Tap a total to add any amount."),
        buttons=finish_if(
            begun, pad.sides, _("Nobody has reached {target}.", target=show(pad.target)) if is_short else ""
        ),
    )


def _tally_subtitle(pad: Tally | Counters) -> str:
    tally = _("Tally") if pad.target is None else _("Tally to {target}", target=show(pad.target))
    return format_lazy("{} · {}", tally, ranking(pad.sides, lowest_wins=pad.lowest_wins))


def _contender(side: Side, has_won: bool) -> Contender:
    off, on = (Tap.action(Verdict.type, side.seat, won=won) for won in (None, True))
    tap, opposite = (off, on) if has_won else (on, off)
    return Contender(heading(side), tap, has_won, opposite)


def _stepper(
    side: Side, total: Decimal, steps: tuple[Decimal, ...], field: str = "", label: str = ""
) -> Stepper:
    buttons = _steps(side.seat, steps, field)
    return Stepper(heading(side), show(total), buttons, sum(step < 0 for step in steps), field, label)


@lru_cache(maxsize=256)
def _steps(seat: int, steps: tuple[Decimal, ...], field: str) -> tuple[Button, ...]:
    named = {"field": field} if field else {}
    return tuple(
        Button(signed(step), Tap.action(Add.type, seat, None, amount=as_json(step), **named))
        for step in steps
    )


def _variant_key(variant: str, label: str, is_on: bool) -> Key:
    tap, opposite = (Tap.action(SetVariant.type, id=variant, on=on) for on in (not is_on, is_on))
    return Key(f"variant-{variant}", label, tap, pressed=is_on, opposite=opposite)


def _role_box(sides: Sides, member: Member, row: Category) -> Box:
    player = Heading(member.seat, member.seat, member.name, (sides.people[member.seat - 1],))
    shown = shown_in(row, row.read(member.role) if member.role else None)
    return Box(player, row.id, row.label, shown, member.role, run=row.id, wraps=True, choices=row.id)
