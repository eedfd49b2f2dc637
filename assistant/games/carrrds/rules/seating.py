"""Who is playing: setting up, arriving late, passing and leaving (C1)."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine import Event, Events, Options, Seat, Turns
from assistant.engine.i18n import _
from assistant.games.carrrds.rules import duels, turn
from assistant.games.carrrds.rules.state import Hunt


def set_up(seats: Sequence[Seat], options: Options) -> Hunt:
    turns = Turns.among(seats)
    return Hunt(turns, options["action_cards"], options["pirate_cards"], options["duel_takes_turn"])


def join(hunt: Hunt, seat: Seat) -> tuple[Hunt, Events]:
    turn.check_not_over(hunt)
    return replace(hunt, turns=hunt.turns.seating(seat)), ()


def leave(hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
    """Their maps stay theirs. Their hand must go back, or the other maps could never be finished."""
    hunt = replace(hunt, turns=hunt.turns.without(seat))
    events = (Event(_("Their hand is shuffled into the pile"), seat),)
    if hunt.duel and seat in (hunt.duel.asker, hunt.duel.defender):
        hunt = replace(turn.moved(hunt), duel=None)
    if seat in hunt.robbed:
        hunt = turn.moved(hunt)
    if seat != hunt.turns.seat:
        return hunt, events
    hunt, passed = turn.pass_on(turn.moved(hunt))
    return hunt, (*events, *passed) if hunt.follows_turns else events


def rejoin(hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
    events = (Event(_("They draw a new hand from the pile"), seat),) if hunt.maps_out else ()
    return replace(hunt, turns=hunt.turns.including(seat)), events


def pass_for(hunt: Hunt, seat: int = 0) -> tuple[Hunt, Events]:
    """The awaited player gives up a duel, or else the turn."""
    if hunt.duel:
        return duels.settle(hunt, winner=hunt.duel.waiting)
    return turn.pass_on(replace(turn.moved(hunt), follows_turns=True))
