"""Step 1, S4 to S7: the space landed on, the dice event, piracy, and the generators."""

from dataclasses import dataclass, replace

from assistant.engine import Malformed, Refusal, chance
from assistant.engine.i18n import _, format_lazy
from assistant.games.saturn.edition import DiceEvent
from assistant.games.saturn.pieces import Cards, Colour, Stock
from assistant.games.saturn.rules.state import BANK, Captain, Duty, Race, Step
from assistant.games.saturn.rules.turn import RaceMove, check_holds, check_rival

ONE_CREW = Stock(crew=1)
# Lines for the log: if the bank gave all the cards, and if it did not.
LANDED = (_("{name} landed and took {cards}"), _("{name} landed and took {cards}, as the bank ran out"))
TOOK = (_("{name} took {cards}"), _("{name} took {cards}, as the bank ran out"))
GENERATED = (_("{name} generated {cards}"), _("{name} generated {cards}, as the bank ran out"))


def collect(race: Race, captain: Captain, cards: Cards, lines: tuple[str, str]) -> Race:
    """S2: a pile gives what it has left."""
    (in_full, in_part), taken = lines, Stock(cards.up_to(race.bank.cards))
    line = in_full if taken.cards == cards else in_part
    said = line.format(name=captain.name, cards=race.edition.words(taken))
    return race.handing(taken, BANK, captain.seat).saying(said, captain.seat)


def collecting(race: Race, captain: Captain, cards: Cards, verb: str) -> Race:
    """The released form of `collect`, which takes a part of a sentence."""
    line = "{name} " + verb + " {cards}"
    return collect(race, captain, cards, (line, line + ", as the bank ran out"))


@dataclass(frozen=True)
class Land(RaceMove):
    """On a wild space, `colour` is the one chosen."""

    type = "land"
    steps = (Step.LAND,)
    rule = "S4"
    label_template = _("Land on {colour}")
    colour: Colour

    def play(self, race: Race, captain: Captain) -> Race:
        race = replace(race, landed=self.colour, step=Step.EVENT)
        return collect(race, captain, Cards.of(self.colour), LANDED)


@dataclass(frozen=True)
class Rolled(RaceMove):
    """`alone` says that nobody else is on the space, and `colour` which card is given. Each saves a step."""

    type = "event"
    steps = (Step.EVENT,)
    rule = "S5"
    event: DiceEvent
    target: int | None = None
    alone: bool = False
    colour: Colour | None = None

    def __post_init__(self) -> None:
        if (self.target is None) != (self.event is DiceEvent.EVERYONE):
            raise Malformed("target", _("Every event but `everyone` needs one, and that takes none."))
        if self.colour and self.event is not DiceEvent.GIVE_CARD:
            raise Malformed("colour", _("Only `give_card` takes one."))

    def check_rules(self, race: Race, captain: Captain) -> None:
        if self.target is not None:
            check_rival(race, captain, self.target, "S5")
        if self.colour:
            check_holds(race, captain, Cards.of(self.colour), "S5")

    def play(self, race: Race, captain: Captain) -> Race:
        race = race.at(Step.GENERATORS if self.alone else Step.PIRACY)
        if self.target is None:
            for rival in race.rivals(captain):
                race = collect(race, rival, Cards.of(race.landed), TOOK)
            return race
        if self.colour:
            return _hand_over(race, captain, self.colour, self.target)
        return _TARGETED_EVENTS[self.event](race, captain, race.captain(self.target))

    def label(self) -> str:
        event = (
            _("{event}: seat {target}", event=self.event.words, target=self.target)
            if self.target
            else self.event.words
        )
        event = format_lazy("{}, {}", event, self.colour) if self.colour else event
        return _("{event}, alone on the space", event=event) if self.alone else event


def _give_crew(race: Race, captain: Captain, rival: Captain) -> Race:
    race = race.handing(ONE_CREW, captain.seat, rival.seat)
    return race.saying(_("{name} gave {rival} 1 crew", name=captain.name, rival=rival.name), captain.seat)


def _take_crew(race: Race, captain: Captain, rival: Captain) -> Race:
    race = race.handing(ONE_CREW, rival.seat, captain.seat)
    return race.saying(
        _("{name} took 1 crew from {rival}", name=captain.name, rival=rival.name), captain.seat
    )


def _give_card(race: Race, captain: Captain, rival: Captain) -> Race:
    if not captain.hand:
        return race.saying(
            _("{name} had no card to give {rival}", name=captain.name, rival=rival.name), captain.seat
        )
    race = race.saying(_("{name} owes {rival} a card", name=captain.name, rival=rival.name), captain.seat)
    return race.owing(Duty(Step.HAND_OVER, captain.seat, rival.seat))


def _take_card(race: Race, captain: Captain, rival: Captain) -> Race:
    if not rival.hand:
        return race.saying(
            _("{name} found no card to take from {rival}", name=captain.name, rival=rival.name), captain.seat
        )
    if race.variants.victim_names_card:
        race = race.saying(
            _("{name} draws a card from {rival}", name=captain.name, rival=rival.name), captain.seat
        )
        return race.owing(Duty(Step.HAND_OVER, rival.seat, captain.seat))
    drawn = Stock(Cards.of(drawn_blind(race, rival)))
    race = race.handing(drawn, rival.seat, captain.seat)
    return race.saying_privately(
        _("{name} took {card} from {other}"), captain.seat, card=drawn, witness=rival.seat
    )


def _give_anomaly(race: Race, captain: Captain, rival: Captain) -> Race:
    race = race.saying(_("{name} gave {rival} an anomaly", name=captain.name, rival=rival.name), captain.seat)
    return race.owing(Duty(Step.STRUCK, rival.seat, captain.seat))


_TARGETED_EVENTS = {
    DiceEvent.GIVE_CREW: _give_crew,
    DiceEvent.TAKE_CREW: _take_crew,
    DiceEvent.GIVE_CARD: _give_card,
    DiceEvent.TAKE_CARD: _take_card,
    DiceEvent.GIVE_ANOMALY: _give_anomaly,
}


def drawn_blind(race: Race, victim: Captain) -> Colour:
    """Undoing the theft and making it again draws the same card."""
    return chance.choose(
        victim.hand.one_by_one, race.seed, "blind", race.turns.number, race.step, victim.seat
    )


@dataclass(frozen=True)
class HandOver(RaceMove):
    """The card that a captain chooses to give, or says was drawn from their hand."""

    type = "hand_over"
    steps = (Step.HAND_OVER,)
    rule = "S5"
    label_template = _("Hand over {colour}")
    colour: Colour

    def check_rules(self, race: Race, captain: Captain) -> None:
        check_holds(race, captain, Cards.of(self.colour), "S5")

    def play(self, race: Race, captain: Captain) -> Race:
        return _hand_over(race.duty_done(), captain, self.colour, race.duties[0].other)


def _hand_over(race: Race, giver: Captain, colour: Colour, taker: int) -> Race:
    card = Stock(Cards.of(colour))
    race = race.handing(card, giver.seat, taker)
    return race.saying_privately(_("{name} handed {card} to {other}"), giver.seat, card=card, witness=taker)


@dataclass(frozen=True)
class Steal(RaceMove):
    """Made before any event, it says that the dice gave none."""

    type = "steal"
    steps = (Step.EVENT, Step.PIRACY)
    rule = "S6"
    label_template = _("Steal from seat {target}")
    target: int

    def check_rules(self, race: Race, captain: Captain) -> None:
        check_rival(race, captain, self.target, "S6")
        if (victim := race.captain(self.target)).ring is not captain.ring:
            raise Refusal(
                "other_ring",
                _("{name} is on {ring}, not on this space.", name=victim.name, ring=victim.ring.words),
                "S6",
            )

    def play(self, race: Race, captain: Captain) -> Race:
        race, victim = race.at(Step.GENERATORS), race.captain(self.target)
        if victim.hand:
            return _take_card(race, captain, victim)
        race = race.handing(ONE_CREW, victim.seat, BANK)
        said = _(
            "{name} had no card for {captain} to steal, and lost 1 crew",
            name=victim.name,
            captain=captain.name,
        )
        return race.saying(said, victim.seat)


@dataclass(frozen=True)
class CarryOn(RaceMove):
    """There is no dice event left to settle, and nobody else is on the space."""

    type = "carry_on"
    steps = (Step.EVENT, Step.PIRACY)
    rule = "S5"

    def play(self, race: Race, captain: Captain) -> Race:
        return race.at(Step.GENERATORS).saying(_("{name} met nobody", name=captain.name), captain.seat)


def ring_mates(race: Race, captain: Captain) -> list[Captain]:
    return [rival for rival in race.rivals(captain) if rival.ring is captain.ring]


def run_generators(race: Race) -> Race:
    race, generators = race.at(Step.TRADE), race.mover.stock.generators
    return collect(race, race.mover, generators, GENERATED) if generators else race
