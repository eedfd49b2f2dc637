"""Why Finish is probably a slip, in a sentence, or nothing if the pad looks finished."""

from assistant.engine.confirmations import empty_boxes
from assistant.engine.pads.pad import Siding
from assistant.engine.sums import show
from assistant.games.scorepad.rules.rounds import Rounds
from assistant.games.scorepad.rules.tally import Tally


def unfinished_rounds(pad: Rounds) -> str:
    played = len(pad.rounds)
    if empty := sum(len(pad.awaited_in(number)) for number in range(1, played + 1)):
        return empty_boxes(empty)
    if pad.is_over or pad.sides.kind is Siding.TOGETHER:  # The game can beat the players at any time.
        return ""
    if pad.limit:
        return f"Only {played} of {pad.limit} rounds {'is' if played == 1 else 'are'} in."
    return "" if pad.target is None else f"Nobody has reached {show(pad.target)}."


def unfinished_tally(tally: Tally) -> str:
    if tally.target is None or tally.sides.kind is Siding.TOGETHER:
        return ""
    is_reached = any(tally.is_at_target(side.seat) for side in tally.sides.all)
    return "" if is_reached else f"Nobody has reached {show(tally.target)}."
