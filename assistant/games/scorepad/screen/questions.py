"""What a pad asks: what a latecomer starts with, and whether to keep figures that fail a check."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from assistant.engine import listed
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.formulas import nearest
from assistant.engine.pads.validation import START
from assistant.engine.sums import as_json, show
from assistant.engine.ui import Key, Tap
from assistant.engine.words import comma_list
from assistant.games.scorepad.rules.boxes import Write
from assistant.games.scorepad.rules.rounds import START_LABEL, Rounds
from assistant.games.scorepad.rules.rows import FailedCheck, Overrule, Rows
from assistant.games.scorepad.rules.sides import PadState, Side
from assistant.games.scorepad.rules.tally import TOTAL, Tally
from assistant.games.scorepad.screen.grids import Box, plain_box


@dataclass(frozen=True)
class StartQuestion:
    text: str
    keys: tuple[Key, ...]
    other: Box


@dataclass(frozen=True)
class CheckNotice:
    text: str
    overrule: Tap


def start_question(pad: PadState) -> StartQuestion | None:
    if not isinstance(pad, Rounds | Tally) or not (newcomers := pad.newcomers):
        return None
    side = newcomers[0]
    field, fresh = (START, Decimal(0)) if isinstance(pad, Rounds) else (TOTAL.name, pad.start)
    others = (other for other in pad.sides.all if other.is_present and other not in newcomers)
    totals = [total for other in others if (total := _total_on_arrival(pad, other, side)) is not None] or [
        fresh
    ]
    offers = {
        _("Fresh"): fresh,
        _("Average"): Decimal(nearest(Fraction(sum(totals)) / len(totals))),
        _("Last place"): max(totals) if pad.lowest_wins else min(totals),
    }
    keys = tuple(
        Key(
            f"start-{index}",
            show(value),
            Tap.action(Write.type, side.seat, field=field, value=as_json(value), seen=""),
            note=note,
        )
        for index, (note, value) in enumerate(offers.items())
    )
    return StartQuestion(
        _("What does {name} start with?", name=side.name), keys, plain_box(side, field, START_LABEL, None)
    )


def _total_on_arrival(pad: Rounds | Tally, side: Side, newcomer: Side) -> Decimal | None:
    if isinstance(pad, Tally):
        return pad.counter(side.seat).total
    return pad.scored_round(min(pad.since[newcomer.number] - 1, len(pad.rounds))).total(side.number)


def check_notice(pad: Rows, failed: FailedCheck) -> CheckNotice:
    """A check that fails for everybody, as one on a sum does, names nobody."""
    everybody = (
        pad.scored_round(failed.round).sides if isinstance(pad, Rounds) and failed.round else pad.columns
    )
    names = [side.name for side in pad.sides.all if side.number in failed.sides]
    where = [_("Round {round}", round=failed.round)] if failed.round else []
    where += [listed(names)] if names and len(failed.sides) < len(everybody) else []
    text = format_lazy("{}: {}", comma_list(where), failed.message) if where else failed.message
    return CheckNotice(text, Tap.action(Overrule.type, check_number=failed.check, round=failed.round))
