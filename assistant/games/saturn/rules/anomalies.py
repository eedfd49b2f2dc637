"""Step 5, S17 to S19: facing an anomaly, and the ways to survive it."""

from dataclasses import dataclass, replace
from itertools import product

from assistant.engine import Refusal
from assistant.engine.i18n import _
from assistant.engine.words import comma_list
from assistant.games.saturn.edition import PLAIN_ANOMALIES, Anomaly
from assistant.games.saturn.pieces import NO_CARDS, Cards, Colour, Device, Stock
from assistant.games.saturn.rules import contest
from assistant.games.saturn.rules.state import BANK, STARTING_CREW, Captain, Duty, Race, Ring, Step
from assistant.games.saturn.rules.turn import RaceMove, check_holds


def unshielded(captain: Captain, anomaly: Anomaly) -> Cards:
    return anomaly.after(captain.stock.shields)


def crew_due(captain: Captain, anomaly: Anomaly, cards: Cards) -> int:
    """Crew pay for whatever the shields and the cards leave."""
    return unshielded(captain, anomaly).total - cards.total + anomaly.crew


@dataclass(frozen=True)
class Face(RaceMove):
    """The card that was turned up. A `new` one need not be in the edition, and is added to it."""

    type = "anomaly"
    steps = (Step.ANOMALIES, Step.STRUCK, Step.CONTEST)
    rule = "S17"
    card: Anomaly
    new: bool = False

    def check_rules(self, race: Race, captain: Captain) -> None:
        if not (self.new or self.card.is_plain or self.card in race.edition.odd_anomalies):
            raise Refusal("no_such_card", _("This edition has no such anomaly. Enter the card first."), "S18")

    def play(self, race: Race, captain: Captain) -> Race:
        race = race.duty_done() if race.duties else replace(race, anomalies_faced=race.anomalies_faced + 1)
        cost, seat = race.edition.cost_of(self.card), captain.seat
        if not crew_due(captain, self.card, NO_CARDS):
            return race.saying(
                _("{name} faced an anomaly of {cost}, unharmed", name=captain.name, cost=cost), seat
            )
        race = race.saying(_("{name} faced an anomaly of {cost}", name=captain.name, cost=cost), seat)
        return race.owing(Duty(Step.PAY, seat, anomaly=self.card))

    def label(self) -> str:
        costs = (self.card.colours.words, _("{crew} crew", crew=self.card.crew) if self.card.crew else "")
        return _("Face an anomaly of {items}", items=comma_list(filter(None, costs)) or _("nothing"))


PLAIN_FACES = tuple(map(Face, PLAIN_ANOMALIES))


@dataclass(frozen=True)
class Pay(RaceMove):
    """These cards, and crew for the rest."""

    type = "pay"
    steps = (Step.PAY,)
    rule = "S18"
    cards: Cards = NO_CARDS

    def check_rules(self, race: Race, captain: Captain) -> None:
        anomaly = race.duties[0].anomaly
        if not (owed := unshielded(captain, anomaly)).covers(self.cards):
            most = race.edition.words(Stock(owed))
            raise Refusal(
                "wrong_cards", _("In resources, this anomaly takes at most {most}.", most=most), "S18"
            )
        check_holds(race, captain, self.cards, "S18")
        if crew_due(captain, anomaly, self.cards) >= captain.crew:
            raise Refusal("must_survive", _("That would leave no crew. Whoever can survive must."), "S19")

    def play(self, race: Race, captain: Captain) -> Race:
        paid = Stock(self.cards, crew_due(captain, race.duties[0].anomaly, self.cards))
        race = race.duty_done().handing(paid, captain.seat, BANK)
        return race.saying_privately(_("{name} paid {paid}"), captain.seat, paid=paid)

    def label(self) -> str:
        return (
            _("Pay {cards}, and any rest in crew", cards=self.cards.words) if self.cards else _("Pay in crew")
        )


def payments(race: Race) -> list[Pay]:
    """Every mix that the hand allows, fatal or not. The one that spares most crew comes first."""
    captain = race.awaited
    most = unshielded(captain, race.duties[0].anomaly).up_to(captain.hand)
    mixes = sorted(product(*(range(count + 1) for count in most.counts)), key=sum, reverse=True)
    return [Pay(Cards(*mix)) for mix in mixes]


def ways_to_survive(race: Race) -> list[Pay]:
    return [way for way in payments(race) if way.is_allowed(race)]


def pay_if_no_choice(race: Race) -> Race | None:
    captain, ways = race.awaited, ways_to_survive(race)
    if not ways:
        return (contest.fall if captain.has_arrived else crash)(race.duty_done(), captain)
    return ways[0].play(race, captain) if len(ways) == 1 else None


def finish_if_all_faced(race: Race) -> Race | None:
    return race.at(Step.DISCARD) if race.anomalies_faced >= race.mover.ring.anomalies else None


def crash(race: Race, captain: Captain) -> Race:
    """The captain gets a new crew even if the bank is short, so the bank's crew can be negative."""
    seat = captain.seat
    race = race.with_captain(replace(captain, ring=Ring.OUTER, rockets_lost=captain.rockets_lost + 1))
    race = race.handing(Stock(captain.hand, captain.crew), seat, BANK)
    race = race.handing(Stock(crew=STARTING_CREW), BANK, seat)
    said = _(
        "{name} crashed, and starts again on the outer ring with {starting_crew} crew",
        name=captain.name,
        starting_crew=STARTING_CREW,
    )
    race = race.saying(said, seat)
    return (race.at(Step.END) if seat == race.turns.seat else race).owing(Duty(Step.FORFEIT, seat))


@dataclass(frozen=True)
class Forfeit(RaceMove):
    type = "forfeit"
    steps = (Step.FORFEIT,)
    rule = "S20"
    label_template = _("Give up a {colour} {device}")
    device: Device
    colour: Colour

    def check_rules(self, race: Race, captain: Captain) -> None:
        if not captain.stock.devices(self.device)[self.colour]:
            name = race.edition.name(self.colour)
            raise Refusal(
                "too_few", _("{name} has no {device}.", name=captain.name, device=self.device.of(name)), "S20"
            )

    def play(self, race: Race, captain: Captain) -> Race:
        lost = Stock.of(self.device, self.colour)
        race = race.duty_done().handing(lost, captain.seat, BANK)
        return race.saying(
            _("{name} gave up {words}", name=captain.name, words=race.edition.words(lost)), captain.seat
        )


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
