"""S20: losing a rocket."""

from dataclasses import dataclass, replace
from typing import ClassVar

from assistant.engine.errors import Refusal
from assistant.games.saturn.rules.state import BANK, STARTING_CREW, Captain, Duty, Race, Ring, Step
from assistant.games.saturn.rules.turn import RaceMove
from assistant.games.saturn.stock import Colour, Device, Stock


def crash(race: Race, captain: Captain) -> Race:
    """The new crew come even if the bank is short, which leaves it owing."""
    seat = captain.seat
    race = race.with_captain(replace(captain, ring=Ring.OUTER, rockets_lost=captain.rockets_lost + 1))
    race = race.handing(Stock(captain.hand, captain.crew), seat, BANK)
    race = race.handing(Stock(crew=STARTING_CREW), BANK, seat)
    race = race.telling(captain, f"crashed, and starts again on the outer ring with {STARTING_CREW} crew")
    return (race.at(Step.END) if seat == race.turns.seat else race).owing(Duty(Step.FORFEIT, seat))


@dataclass(frozen=True)
class Forfeit(RaceMove):
    type: ClassVar[str] = "forfeit"
    steps = (Step.FORFEIT,)
    rule = "S20"
    device: Device
    colour: Colour

    def check_rules(self, race: Race, captain: Captain) -> None:
        if not captain.stock.devices(self.device)[self.colour]:
            name = race.edition.name(self.colour)
            raise Refusal("too_few", f"{captain.name} has no {name} {self.device}.", "S20")

    def play(self, race: Race, captain: Captain) -> Race:
        lost = Stock.of(self.device, self.colour)
        race = race.duty_done().handing(lost, captain.seat, BANK)
        return race.telling(captain, f"gave up {race.edition.words(lost)}")

    def label(self) -> str:
        return f"Give up a {self.colour} {self.device}"


def forfeits(captain: Captain) -> list[Forfeit]:
    """Shields first, since they are the cheaper to replace."""
    return [
        Forfeit(device, colour)
        for device in (Device.SHIELD, Device.GENERATOR)
        for colour in captain.stock.devices(device).colours
    ]


def forfeit_if_no_choice(race: Race) -> Race | None:
    if not (choices := forfeits(race.awaited)):
        return race.duty_done()
    return choices[0].play(race, race.awaited) if len(choices) == 1 else None
