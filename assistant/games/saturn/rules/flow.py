"""The automatic steps: play runs on until somebody has a choice to make."""

from collections.abc import Callable
from dataclasses import replace

from assistant.engine import Events
from assistant.engine.i18n import _
from assistant.games.saturn.pieces import Stock
from assistant.games.saturn.rules import anomalies, contest, discard, generate, spend
from assistant.games.saturn.rules.state import BANK, Race, Step

AFTER_THE_RACE = (Step.CONTEST, Step.OVER)


def move_on(race: Race) -> tuple[Race, Events]:
    """Call it after any change, corrections included, so that the race is never left stuck."""
    while (further := _automatic_step(race)) is not None:
        race = further
    return replace(race, turns=replace(race.turns.moved(), out=_out_of_turns(race))).told()


def begin_turn(race: Race) -> Race:
    step = Step.CONTEST if race.step in AFTER_THE_RACE else Step.LAND
    return replace(race, step=step, purchases=0, anomalies_faced=0, duties=())


def _automatic_step(race: Race) -> Race | None:
    """The race one automatic step later, or None if there is no such step."""
    if wrecked := next((each for each in race.captains if each.is_in_flight and each.crew < 1), None):
        return anomalies.crash(race, wrecked)
    if not race.duties:
        if not any(captain.takes_turns for captain in race.captains):
            return contest.go_on(race)
        if race.step in AFTER_THE_RACE or not race.mover.takes_turns:
            return _next_turn(race)
    automatic = _AUTOMATIC.get(race.now)
    return automatic(race) if automatic else None


def _out_of_turns(race: Race) -> frozenset[int]:
    racing = [captain for captain in race.captains if captain.takes_turns]
    playing = contest.standing(race) if race.step in AFTER_THE_RACE else racing
    return frozenset(each.seat for each in race.captains) - {each.seat for each in playing}


def _next_turn(race: Race) -> Race:
    if race.step is not Step.FIRST:  # Where somebody leaves during set-up, the rest still roll to start.
        race = begin_turn(race.at(Step.LAND))
    return replace(race, turns=replace(race.turns, out=_out_of_turns(race)).passed_on()[0])


def _end_turn(race: Race) -> Race:
    """S23: once somebody has arrived, each turn is that captain's last."""
    return race.with_captain(replace(race.mover, had_last_turn=True)) if race.arrivals else _next_turn(race)


def _skip_event(race: Race) -> Race | None:
    return None if race.rivals(race.mover) else race.at(Step.GENERATORS)


def _skip_piracy(race: Race) -> Race | None:
    return None if generate.ring_mates(race, race.mover) else race.at(Step.GENERATORS)


def _skip_shop(race: Race) -> Race | None:
    return None if spend.has_more_to_decide(race) else race.at(Step.HIRE)


def _hand_over_if_no_choice(race: Race) -> Race | None:
    if not (colours := race.awaited.hand.colours):
        return race.duty_done()
    return generate.HandOver(colours[0]).play(race, race.awaited) if len(colours) == 1 else None


def missing_row(race: Race) -> str | None:
    """The unknown row of the hiring table that this turn needs. An empty bank needs none."""
    if race.now is not Step.HIRE or race.bank.crew < 1 or race.edition.hired_by(race.mover.crew) is not None:
        return None
    return race.edition.hire_row(race.mover.crew)


def hire(race: Race) -> Race | None:
    name, seat = race.mover.name, race.mover.seat
    if race.bank.crew < 1:
        return race.at(Step.ANOMALIES).saying(_("{name} found no crew left to hire", name=name), seat)
    if (due := race.edition.hired_by(race.mover.crew)) is None:
        return None
    hired = min(due, race.bank.crew)
    race = race.at(Step.ANOMALIES).handing(Stock(crew=hired), BANK, seat)
    return race.saying(_("{name} hired {hired} crew", name=name, hired=hired), seat)


_AUTOMATIC: dict[Step, Callable[[Race], Race | None]] = {
    Step.EVENT: _skip_event,
    Step.PIRACY: _skip_piracy,
    Step.GENERATORS: generate.run_generators,
    Step.TRADE: _skip_shop,
    Step.SPEND: _skip_shop,
    Step.HIRE: hire,
    Step.ANOMALIES: anomalies.finish_if_all_faced,
    Step.DISCARD: discard.discard_if_no_choice,
    Step.END: _end_turn,
    Step.HAND_OVER: _hand_over_if_no_choice,
    Step.PAY: anomalies.pay_if_no_choice,
    Step.FORFEIT: anomalies.forfeit_if_no_choice,
}
