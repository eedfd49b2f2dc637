"""Who is playing: setting up, arriving late, passing and leaving (S1, S2)."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine import Events, Refusal, Seat, Seed, Turns
from assistant.engine.i18n import _
from assistant.games.saturn.edition import CREW_IN_BOX, Edition
from assistant.games.saturn.pieces import Cards, Stock
from assistant.games.saturn.rules import anomalies, discard, flow, generate, setup, trade
from assistant.games.saturn.rules.state import BANK, STARTING_CREW, Captain, Race, Step, Variants

CARDS_OF_A_COLOUR = 25
DEVICES_A_PLAYER = 2


def set_up(seats: Sequence[Seat], edition: Edition, variants: Variants, seed: Seed) -> Race:
    race = Race(edition, variants, seed, Turns.among(()), Stock(Cards.each(CARDS_OF_A_COLOUR), CREW_IN_BOX))
    for seat in seats:
        race = add_captain(race, seat)
    return race


def add_captain(race: Race, seat: Seat) -> Race:
    """Each captain brings their share of generators and shields to the bank."""
    share = Cards.each(DEVICES_A_PLAYER)
    return replace(
        race,
        turns=race.turns.seating(seat),
        bank=race.bank + Stock(generators=share, shields=share),
        captains=(*race.captains, Captain(seat.number, seat.name)),
    ).handing(Stock(crew=STARTING_CREW), BANK, seat.number)


def join(race: Race, seat: Seat) -> tuple[Race, Events]:
    if race.arrivals:
        raise Refusal("last_round", _("Somebody has reached Saturn, so it is too late to join."), "S23")
    return flow.move_on(add_captain(race, seat))


def leave(race: Race, seat: int) -> tuple[Race, Events]:
    """All that they hold goes back to the bank. An anomaly that they dealt somebody must still be faced."""
    duties = tuple(
        duty for duty in race.duties if duty.seat != seat and (duty.other != seat or duty.step is Step.STRUCK)
    )
    stock = race.captain(seat).stock
    race = replace(race, duties=duties, left_with=(*race.left_with, (seat, stock)))
    race = race.handing(stock, seat, BANK)
    return flow.move_on(race.with_captain(replace(race.captain(seat), left=True)))


def rejoin(race: Race, seat: int) -> tuple[Race, Events]:
    """They get back what they held, as far as the bank still has it. As after a crash, it may owe crew."""
    held, bank = dict(race.left_with)[seat], race.bank
    stock = Stock(
        held.cards.up_to(bank.cards),
        min(held.crew, max(bank.crew, STARTING_CREW)),
        held.generators.up_to(bank.generators),
        held.shields.up_to(bank.shields),
    )
    captain = race.captain(seat)
    is_too_late = race.step in flow.AFTER_THE_RACE and not captain.has_arrived
    captain = replace(captain, left=False, had_last_turn=captain.had_last_turn or is_too_late)
    race = race.with_captain(captain).handing(stock, BANK, seat)
    return flow.move_on(race.saying_privately(_("{name} took {stock} back from the bank"), seat, stock=stock))


def pass_for(race: Race, seat: int = 0) -> tuple[Race, Events]:
    """What is owed is paid the cheapest way, an undrawn anomaly is skipped, and their turn ends."""
    captain = race.awaited
    is_own_turn = captain.seat == race.turns.seat and race.step not in (Step.FIRST, Step.CONTEST)
    match race.now:
        case Step.TOKENS:
            return flow.move_on(setup.DrawTokens().play(race, captain))
        case Step.FIRST:
            race = setup.First(race.turns.after(captain.seat)[0]).play(race, captain)
        case Step.CONTEST:
            race = replace(race, anomalies_faced=1)
        case Step.HAND_OVER:
            race = generate.HandOver(generate.drawn_blind(race, captain)).play(race, captain)
        case Step.ANSWER:
            race = trade.Decline().play(race, captain)
        case Step.STRUCK:
            race = race.duty_done()
        case Step.PAY:
            race = anomalies.ways_to_survive(race)[0].play(race, captain)
        case Step.FORFEIT:
            race = anomalies.forfeits(captain)[0].play(race, captain)
        case Step.DISCARD:
            race = discard.all_at_once(race).play(race, captain)
    return flow.move_on(race.at(Step.END) if is_own_turn else race)
