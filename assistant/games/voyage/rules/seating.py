"""Who is playing: setting up, arriving late, passing and leaving (V1)."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine import Event, Events, Seat
from assistant.engine.i18n import _
from assistant.games.voyage.edition import BASE, Side
from assistant.games.voyage.rules import offers, questions, rounds, tracks, turn
from assistant.games.voyage.rules.moves import sheet_moves
from assistant.games.voyage.rules.state import Offer, Phase, Sheet, Voyage
from assistant.games.voyage.rules.trade import Decline

# Left half done, these would leave no destination, an investment not paid for, or a sticker with no place.
UNAVOIDABLE = (Phase.DESTINATION, Phase.PLACE, Phase.PAY, Phase.COVER)


def set_up(voyage: Voyage, seats: Sequence[Seat]) -> Voyage:
    sheets = tuple(new_sheet(voyage.side, seat) for seat in seats)
    return rounds.deal_if_due(replace(voyage, sheets=sheets))[0]


def new_sheet(side: Side, seat: Seat) -> Sheet:
    return tracks.gain(side, Sheet(seat.number, seat.name, {side.start: BASE}), side.goods)


def join(voyage: Voyage, seat: Seat) -> tuple[Voyage, Events]:
    """A latecomer picks a destination, and plays from the current round."""
    turn.check_not_over(voyage)
    return replace(voyage, sheets=(*voyage.sheets, new_sheet(voyage.side, seat))), ()


def leave(voyage: Voyage, seat: int) -> tuple[Voyage, Events]:
    return rounds.move_on(voyage.with_sheet(replace(voyage.sheet(seat), left=True, left_in=voyage.round)))


def rejoin(voyage: Voyage, seat: int) -> tuple[Voyage, Events]:
    """They carry on where they were. If that round is over, it counts as sat out and they play this one."""
    left = voyage.sheet(seat)
    sheet = replace(left, left=False, left_in=0)
    if left.left_in < voyage.round and sheet.phase is not Phase.DESTINATION:
        sheet = rounds.ready_for_round(_sat_out(voyage, sheet))
    voyage = replace(voyage.with_sheet(sheet), over=voyage.over and sheet.is_done)
    said = Event(_("{name} plays on from round {round}", name=sheet.name, round=voyage.round), seat)
    return voyage, (said,) if left.left_in < voyage.round else ()


def pass_for(voyage: Voyage, seat: int) -> tuple[Voyage, Events]:
    """They sit out the rest of the round."""
    before = voyage.sheet(seat)
    return turn.finish_move(voyage, before, _sat_out(voyage, before))


def _sat_out(voyage: Voyage, sheet: Sheet) -> Sheet:
    """Ends the sheet's round now. Offers are declined, and a required step takes its first legal move.

    Offers that wait for a value from the box are put off, and an investment that waits for one is dropped.
    """
    put_off: tuple[Offer, ...] = ()
    sheet = replace(sheet, excused=False)
    while sheet.phase in UNAVOIDABLE or sheet.offers:
        if sheet.offers and offers.is_waiting(voyage.side, sheet):
            put_off, sheet = put_off + sheet.offers, replace(sheet, offers=())
        elif questions.for_payment(voyage, sheet):
            sheet = replace(sheet, phase=Phase.INVEST, investing="")
        else:
            moves = sheet_moves(voyage, sheet)
            move = next((move for move in moves if isinstance(move, Decline)), moves[0])
            sheet = turn.skip_empty_steps(voyage, move.change(voyage, sheet))
    route = sheet.route[:1] if sheet.phase is Phase.ROUTE else sheet.route  # Planned, but never sailed.
    sheet = replace(sheet, phase=Phase.DONE, route=route, offers=put_off)
    return replace(sheet, excused=bool(questions.asked(voyage, sheet)))
