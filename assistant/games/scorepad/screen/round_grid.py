"""The board of a pad of rounds. It shows a window of rounds, so that long games stay quick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.engine import listed
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.pads.calculation import EMPTY, depends_on
from assistant.engine.pads.categories import Category
from assistant.engine.pads.pad import SideKind
from assistant.engine.pads.rounds import ScoredRound
from assistant.engine.pads.validation import START
from assistant.engine.sums import show
from assistant.engine.ui import Board, Button, Details, Tap
from assistant.engine.ui.controls import FINISH, empty_boxes
from assistant.games.scorepad.rules.rounds import START_LABEL, Deal, RestGetZero, Rounds, zero_row
from assistant.games.scorepad.rules.sides import Side
from assistant.games.scorepad.screen.boards import PadView, Shortcut, finish_if, pad_board, pad_view
from assistant.games.scorepad.screen.grids import (
    Block,
    Box,
    Line,
    columns,
    game_blocks,
    plain_box,
    row_box,
    split,
)
from assistant.games.scorepad.screen.sides import awaits_verdict, heading, ranking

COLUMNS = 6
SPARE_ROUNDS = 2  # For a phone that has lost its connection. A round with rows has one.
SHOWN_AT_ONCE = 20  # A game of up to so many plain rounds shows them all from the start.
WINDOW = 12
WINDOW_BOXES = 120  # A large table's window has fewer rounds.
SMALLEST_WINDOW = 3


def board(pad: Rounds, seat: int | None) -> Board:
    sides, rounds = pad.sides, [pad.scored_round(number) for number in _shown_rounds(pad)]
    dealing = sides.of(pad.dealer) if len(sides.all) > 1 else None
    blocks = tuple(
        Block(
            "rounds with-rows" if pad.round_rows else "rounds",
            columns(part, sides, pad.standing, seat, dealing),
            tuple(_lines(pad, rounds, part)),
            last_round=pad.last_open_round,
        )
        for part in split(sides, COLUMNS, seat)
    )
    once = game_blocks(pad, pad.game_rows, pad.standing, seat)
    return _with_prompt(pad, pad_view(pad, "scorepad/block.html", blocks, pad.note, once, _shortcut(pad)))


def all_rounds(pad: Rounds, seat: int) -> Details | None:
    """One side's boxes in every round, latest first, for those that are outside the window."""
    if not (side := pad.sides.of(seat)).number:
        return None
    lines = [line for each in reversed(pad.scored) for line in _round_lines(pad, each, [side])]
    lines += [_start_line(pad, [side])] if pad.starts else []
    plain = tuple(
        replace(line, follow="", boxes=tuple(replace(box, prefix="all", fills_to=None) for box in line.boxes))
        for line in lines
    )
    block = Block("categories", columns([side], pad.sides, pad.standing, None), plain, has_totals=False)
    return Details(_("{name}: every round", name=side.name), "scorepad/all_rounds.html", block)


def _with_prompt(pad: Rounds, view: PadView) -> Board:
    sides, now, subtitle = pad.sides, pad.current, _subtitle(pad)
    if pad.is_complete:
        prompt = _("How did it go?") if awaits_verdict(sides) else _("Finish, or play another round.")
        hint = _("Fill in any extras first.") if not pad.ends_by_itself else ""
        return pad_board(view, subtitle, prompt, hint, finish_if(True, sides))
    if pad.is_level:
        leaders = [side for side in sides.all if side.number in sides.leading(pad.standing)]
        names, score = listed([side.name for side in leaders]), show(pad.standing[leaders[0].seat - 1].score)
        share = replace(FINISH, label=_("Share the win"), primary=False)
        return pad_board(
            view,
            subtitle,
            _("{names} are level on {score}. Play on?", names=names, score=score),
            buttons=(share,),
        )
    finish = finish_if(bool(pad.rounds), sides, _unfinished(pad))
    buttons = tuple(replace(one, label=_("Finish"), primary=False) for one in finish)
    if pad.is_over and not pad.first_unfilled:
        return pad_board(
            view, subtitle, _("Fill in the final rows."), empty_boxes(pad.empty_box_count), buttons
        )
    if pad.has_begun(now) or pad.is_over:
        waiting = pad.awaited_in(now)
        if zero_row(pad) or not pad.round_rows:
            buttons = (
                Button(_("Rest get 0"), Tap.action(RestGetZero.type, waiting[0].seat, round=now)),
                *buttons,
            )
        count = len({side.number for side, _ in _empty_boxes(pad)})
        return pad_board(
            view, subtitle, _("Round {now}: {count} to go.", now=now, count=count), buttons=buttons
        )
    if len(sides.all) == 1:
        return pad_board(view, subtitle, _("Tap a box to enter a score."), buttons=buttons)
    next_dealer = Button(_("Next dealer"), Tap.action(Deal.type, pad.dealer_after(1)))
    hint = "" if view.shortcut else _("Tap a box to enter a score.")
    return pad_board(
        view,
        subtitle,
        _("{name} deals.", name=sides.members[pad.dealer - 1].name),
        hint,
        (next_dealer, *buttons),
    )


def _subtitle(pad: Rounds) -> str:
    now = _focus(pad)
    progress = (
        _("Round {now} of {planned}", now=now, planned=pad.planned)
        if pad.planned and now <= pad.planned
        else _("Round {now}", now=now)
    )
    goal = "" if pad.target is None else _("to {target}", target=show(pad.target))
    return join(" · ", filter(None, (progress, goal, ranking(pad.sides, lowest_wins=pad.lowest_wins))))


def _unfinished(pad: Rounds) -> str:
    played = len(pad.rounds)
    empty = sum(len(each.empty_rows(side)) or 1 for each in pad.scored for side in each.awaited)
    if empty or pad.is_over:
        return empty_boxes(empty + pad.empty_box_count * pad.is_over)
    if pad.sides.kind is SideKind.TOGETHER:  # A co-op game can be lost in any round.
        return ""
    if pad.planned:
        if played == 1:
            return _("Only 1 of {planned} rounds is in.", planned=pad.planned)
        return _("Only {played} of {planned} rounds are in.", played=played, planned=pad.planned)
    if pad.target is not None:
        return _("Nobody has reached {target}.", target=show(pad.target))
    return _("The game has not reached its end.") if pad.pad.ends_when else ""


def _empty_boxes(pad: Rounds) -> list[tuple[Side, Category | None]]:
    """Those of the current step, starting on the dealer's left. A round's plain box has no row."""
    now, waiting = pad.scored_round(pad.current), pad.awaited_in(pad.current)
    first = pad.sides.of(pad.dealer_after(1)).number
    waiting.sort(key=lambda side: side.number < first)
    boxes = [(side, row) for side in waiting for row in now.empty_rows(side.number)]
    step = min((row.step for _, row in boxes), default=0)
    return [(side, row) for side, row in boxes if row.step == step] or [(side, None) for side in waiting]


def _shortcut(pad: Rounds) -> Shortcut | None:
    is_open = pad.current <= pad.last_open_round and not (pad.is_over and not pad.first_unfilled)
    if not (is_open and (pad.round_rows or pad.is_level) and (boxes := _empty_boxes(pad))):
        return None
    side, row = boxes[0]
    box = plain_box(side, f"{pad.current}.{row.id}" if row else str(pad.current), "", None)
    return Shortcut(
        format_lazy("{} · {}", row.label, side.name) if row and not pad.is_level else _("Play on"), box.id
    )


def _focus(pad: Rounds) -> int:
    """After the last round of a pad with rows, it is still that round, whose optional boxes may be empty."""
    return pad.current - 1 if pad.round_rows and pad.is_over and not pad.first_unfilled else pad.current


def _shown_rounds(pad: Rounds) -> list[int]:
    window = max(min(WINDOW, WINDOW_BOXES // len(pad.sides.all)), SMALLEST_WINDOW)
    if not pad.round_rows and window == WINDOW and pad.planned and pad.last_open_round <= SHOWN_AT_ONCE:
        return list(range(1, pad.last_open_round + 1))
    spares = 1 if pad.round_rows else SPARE_ROUNDS
    last = min(max(_focus(pad), len(pad.rounds)) + spares, pad.last_open_round)
    latest = range(max(len(pad.rounds) - window, 0) + 1, last + 1)
    return sorted({min(pad.current, last), *latest})


def _lines(pad: Rounds, rounds: Sequence[ScoredRound], part: Sequence[Side]) -> Iterator[Line]:
    if pad.starts and rounds[0].number == 1:
        yield _start_line(pad, part)
    previous = 0
    for each in rounds:
        if each.number > previous + 1:
            earlier = pad.scored_round(each.number - 1)
            totals = tuple(
                _link(
                    side,
                    earlier,
                    _("Up to round {number}", number=earlier.number),
                    show(earlier.total(side.number)),
                )
                for side in part
            )
            yield Line(format_lazy("… {}", earlier.number), "", totals, style="carried")
        if pad.round_rows and each.number < _focus(pad) - 1 and not each.awaited:
            scores = (_score_box(pad, each, side) for side in part)
            links = (replace(box, link=_address(side)) for side, box in zip(part, scores, strict=True))
            yield Line(_("Round {number}", number=each.number), "", tuple(links), style="past")
        else:
            yield from _round_lines(pad, each, part)
        previous = each.number


def _address(side: Side) -> str:
    return f"details?seat={side.seat}"


def _link(side: Side, scored: ScoredRound, label: str, shown: str) -> Box:
    return Box(heading(side), str(scored.number), label, shown, link=_address(side), prefix="carried")


def _start_line(pad: Rounds, part: Sequence[Side]) -> Line:
    boxes = (plain_box(side, START, START_LABEL, pad.starts.get(side.number)) for side in part)
    return Line(
        _("Start"), "", tuple(replace(box, prefix="first", run=START, is_optional=True) for box in boxes)
    )


def _round_lines(pad: Rounds, scored: ScoredRound, part: Sequence[Side]) -> Iterator[Line]:
    number, is_current = scored.number, scored.number == _focus(pad)
    scores = tuple(_score_box(pad, scored, side) for side in part)
    follow = str(number) if is_current else ""
    if not pad.round_rows:
        yield Line(str(number), "", scores, is_current, number, follow=follow)
        return
    yield Line(_("Round {number}", number=number), "", (), is_current, number, "heading")
    has_parts = sum(row.is_in_total for row in pad.round_rows) > 1
    for row in pad.round_rows:
        if row.is_entered or row.shown or (row.scores and has_parts):
            boxes = tuple(_row_box(pad, scored, row, side) for side in part)
            yield Line(row.label, "", boxes, is_current, number)
    yield Line(_("Score"), "", scores, False, number, "score", follow)


def _score_box(pad: Rounds, scored: ScoredRound, side: Side) -> Box:
    field, score = str(scored.number), scored.scores.get(side.number)
    has_total = score is not None and (scored.number > 1 or side.number in pad.starts)
    return replace(
        plain_box(side, field, _("Round {field}", field=field), scored.typed.get(side.number)),
        shown=show(score),
        under=show(scored.total(side.number)) if has_total else "",
        run=field,
    )


def _row_box(pad: Rounds, scored: ScoredRound, row: Category, side: Side) -> Box:
    figure = scored.entered.get(side.number, {}).get(row.id)
    is_playing = side.number in scored.sides
    is_known = is_playing and (not scored.awaited or _is_known_in_advance(pad, scored, row))
    worked = scored.columns[side.number][row.id] if is_known else EMPTY
    box = plain_box(
        side,
        f"{scored.number}.{row.id}",
        _("Round {number} · {label}", number=scored.number, label=row.label),
        figure,
    )
    box = row_box(box, row, figure, worked, scored.value_of(row.up_to, side.number))
    return replace(
        box,
        run=f"{scored.number}/{row.step}",
        wraps=True,
        is_optional=box.is_optional or not is_playing or side.number in scored.typed,
        fills_to=scored.value_of(row.fills_to, side.number) if not scored.typed else None,
    )


def _is_known_in_advance(pad: Rounds, scored: ScoredRound, row: Category) -> bool:
    """Whether a row of the current round needs none of its boxes, as the number of cards to deal does not."""
    if row.is_entered or scored.number > pad.current:
        return False
    return not any(each.is_entered for each in depends_on(pad.pad, row.id)[0])
