"""Players who arrive late, step away or leave."""

from dataclasses import replace

from assistant.engine.actions import Events, Seat
from assistant.engine.errors import Refusal
from assistant.games.voyage.rules import choices, rounds, turn
from assistant.games.voyage.rules.state import Phase, Voyage
from assistant.games.voyage.rules.trade import Decline

# Left half done, these would leave no destination, an investment not paid for, or a sticker with no place.
UNAVOIDABLE = (Phase.DESTINATION, Phase.PLACE, Phase.PAY, Phase.COVER)


def join(voyage: Voyage, seat: Seat) -> tuple[Voyage, Events]:
    """A latecomer picks a destination, and plays from the current round."""
    if voyage.over:
        raise Refusal("game_over", "All eight rounds have been played.", "V3")
    return replace(voyage, sheets=(*voyage.sheets, rounds.new_sheet(voyage.side, seat))), ()


def leave(voyage: Voyage, seat: int) -> tuple[Voyage, Events]:
    return rounds.move_on(voyage.with_sheet(replace(voyage.sheet(seat), left=True)))


def sit_out(voyage: Voyage, seat: int) -> tuple[Voyage, Events]:
    """End the seat's round as it stands. Choices are declined; what must be done goes the first legal way."""
    before = sheet = voyage.sheet(seat)
    while sheet.phase in UNAVOIDABLE or sheet.offers:
        moves = choices.sheet_moves(voyage, sheet)
        move = next((move for move in moves if isinstance(move, Decline)), moves[0])
        sheet = turn.skip_empty_steps(voyage, move.change(voyage, sheet))
    route = sheet.route[:1] if sheet.phase is Phase.ROUTE else sheet.route  # Planned, but never sailed.
    return turn.conclude(voyage, before, replace(sheet, phase=Phase.DONE, route=route), "")
