"""S24: the survival contest between arrivals who lost equally few rockets."""

from dataclasses import dataclass, replace

from assistant.engine import without
from assistant.engine.i18n import _
from assistant.games.saturn.rules.state import Captain, Race, Step
from assistant.games.saturn.rules.turn import RaceMove


def contenders(race: Race) -> list[Captain]:
    """Latest arrival first, which is the order that they face anomalies in."""
    arrived = [race.captain(seat) for seat in reversed(race.arrivals) if not race.captain(seat).left]
    fewest = min((captain.rockets_lost for captain in arrived), default=0)
    return [captain for captain in arrived if captain.rockets_lost == fewest]


def standing(race: Race) -> list[Captain]:
    return [captain for captain in contenders(race) if captain.seat not in race.fallen]


def can_be_hurt(race: Race, captain: Captain) -> bool:
    return any(card.crew or not captain.stock.shields.covers(card.colours) for card in race.edition.deck)


def is_undecided(race: Race) -> bool:
    left = standing(race)
    return len(left) > 1 and not race.contest_stopped and any(can_be_hurt(race, each) for each in left)


def fall(race: Race, captain: Captain) -> Race:
    race = replace(race, fallen=(*without(race.fallen, captain.seat), captain.seat))
    return race.saying(
        _("{name} could not survive, and is out of the contest", name=captain.name), captain.seat
    )


def place(race: Race, captain: Captain) -> int | None:
    """1 for whoever is still in, and then by how long they lasted. None for those who took no part."""
    seats = [each.seat for each in contenders(race)]
    if race.step not in (Step.CONTEST, Step.OVER) or len(seats) < 2 or captain.seat not in seats:
        return None
    fallen = [seat for seat in race.fallen if seat in seats]
    return len(seats) - fallen.index(captain.seat) if captain.seat in fallen else 1


def go_on(race: Race) -> Race | None:
    """Once nobody has a turn left: begin the contest, pass it on, or end the game."""
    if not is_undecided(race):
        return None if race.step is Step.OVER else race.at(Step.OVER)
    seats = [captain.seat for captain in standing(race)]
    if race.step is not Step.CONTEST:
        begun = race.saying(_("A survival contest decides the ultimate winner"))
        return _give_turn(begun.at(Step.CONTEST), seats[0])
    if not race.anomalies_faced and race.turns.seat in seats:
        return None
    earlier = race.arrivals[: race.arrivals.index(race.turns.seat)] if race.mover.has_arrived else ()
    return _give_turn(race, next((seat for seat in seats if seat in earlier), seats[0]))


def _give_turn(race: Race, seat: int) -> Race:
    return replace(race, turns=race.turns.given_to(seat)[0], anomalies_faced=0)


@dataclass(frozen=True)
class Share(RaceMove):
    """The table agrees to stop."""

    type = "share_win"
    for_table = True
    steps = (Step.CONTEST,)
    rule = "S24"
    label_template = _("Stop, and share first place")

    def play(self, race: Race, captain: Captain) -> Race:
        return replace(race, contest_stopped=True).saying(_("The table agreed to stop the contest"))
