"""Step 3, S10 to S15: the five things that can be bought."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from assistant.engine import Refusal
from assistant.engine.i18n import _
from assistant.games.saturn.pieces import COLOURS, Cards, Colour, Device, Stock
from assistant.games.saturn.rules import trade
from assistant.games.saturn.rules.state import BANK, Captain, Duty, Race, Ring, Step
from assistant.games.saturn.rules.trade import BankTrade
from assistant.games.saturn.rules.turn import RaceMove, check_holds, check_rival

CREW_PRICE = Cards.each(1)
SABOTAGE_PRICE = 5

# Enough for one captain to buy all 48 generators.
PRIMES = tuple(number for number in range(2, 230) if all(number % factor for factor in range(2, number)))


def nth_price(device: Device, held: int, *, primes: bool = False) -> int:
    if device is Device.SHIELD:
        return held + 1
    return PRIMES[held] if primes else max(2, 2 * held + 1)


def device_price(race: Race, captain: Captain, device: Device, colour: Colour) -> Cards:
    owned = captain.stock.devices(device)
    held = owned.total if race.variants.price_by_total else owned[colour]
    return Cards.of(colour, nth_price(device, held, primes=race.variants.prime_prices))


@dataclass(frozen=True)
class Purchase(RaceMove):
    """Any `trades` with the bank are made first, so that paying for something by trading takes one tap."""

    steps = (Step.TRADE, Step.SPEND)
    rule = "S10"
    price_rule: ClassVar[str]
    trades: tuple[BankTrade, ...] = field(default=(), kw_only=True)

    def price(self, race: Race, captain: Captain) -> Cards:
        raise NotImplementedError

    def check_on_sale(self, race: Race, captain: Captain) -> None:
        """Raise Refusal if it cannot be bought, whatever the captain could pay."""

    def deliver(self, race: Race, captain: Captain) -> Race:
        raise NotImplementedError

    def check_rules(self, race: Race, captain: Captain) -> None:
        self.check_on_sale(race, captain)
        for each in self.trades:
            each.check_rules(race, captain)
            race = each.play(race, captain)
            captain = race.mover
        check_holds(race, captain, self.price(race, captain), self.price_rule)

    def play(self, race: Race, captain: Captain) -> Race:
        price = Stock(self.price(race, captain))
        race = trade.trading(race, captain, self.trades).handing(price, captain.seat, BANK)
        race = replace(race, step=Step.SPEND, purchases=race.purchases + 1)
        return self.deliver(race, race.mover)

    def with_trades(self, race: Race) -> Self:
        """This purchase, with any bank trades that are needed and would pay for it."""
        trades = trade.trades_to_afford(race, race.mover, self.price(race, race.mover))
        return replace(self, trades=trades) if trades else self

    def label(self) -> str:
        return _("{words}, trading with the bank to pay", words=self.words()) if self.trades else self.words()

    def words(self) -> str:
        return super().label()


@dataclass(frozen=True)
class BuyDevice(Purchase):
    device: ClassVar[Device]
    colour: Colour

    def price(self, race: Race, captain: Captain) -> Cards:
        return device_price(race, captain, self.device, self.colour)

    def check_on_sale(self, race: Race, captain: Captain) -> None:
        if not race.bank.devices(self.device)[self.colour]:
            name = race.edition.name(self.colour)
            generators, shields = (
                _("The bank has no {name} generators left.", name=name),
                _("The bank has no {name} shields left.", name=name),
            )
            raise Refusal("sold_out", generators if self.device is Device.GENERATOR else shields, "S2")

    def deliver(self, race: Race, captain: Captain) -> Race:
        bought, words = Stock.of(self.device, self.colour), race.edition.words
        said = _(
            "{name} bought {words} for {stock}",
            name=captain.name,
            words=words(bought),
            stock=words(Stock(self.price(race, captain))),
        )
        return race.handing(bought, BANK, captain.seat).saying(said, captain.seat)


@dataclass(frozen=True)
class BuyGenerator(BuyDevice):
    type = "buy_generator"
    device = Device.GENERATOR
    price_rule = "S11"
    label_template = _("Buy a {colour} generator")


@dataclass(frozen=True)
class BuyShield(BuyDevice):
    type = "buy_shield"
    device = Device.SHIELD
    price_rule = "S12"
    label_template = _("Buy a {colour} shield")


@dataclass(frozen=True)
class BuyCrew(Purchase):
    type = "buy_crew"
    price_rule = "S13"

    def price(self, race: Race, captain: Captain) -> Cards:
        return CREW_PRICE

    def check_on_sale(self, race: Race, captain: Captain) -> None:
        if race.bank.crew < 1:
            raise Refusal("sold_out", _("The bank has no crew left."), "S2")

    def deliver(self, race: Race, captain: Captain) -> Race:
        race = race.handing(Stock(crew=1), BANK, captain.seat)
        return race.saying(_("{name} bought 1 crew", name=captain.name), captain.seat)


@dataclass(frozen=True)
class Sabotage(Purchase):
    type = "sabotage"
    price_rule = "S14"
    label_template = _("Sabotage seat {target}")
    target: int
    cards: Cards

    def price(self, race: Race, captain: Captain) -> Cards:
        return self.cards

    def check_on_sale(self, race: Race, captain: Captain) -> None:
        check_rival(race, captain, self.target, "S14")
        if self.cards.total != SABOTAGE_PRICE:
            raise Refusal(
                "wrong_price",
                _("Sabotage costs any {sabotage_price} resources.", sabotage_price=SABOTAGE_PRICE),
                "S14",
            )

    def deliver(self, race: Race, captain: Captain) -> Race:
        race = race.owing(Duty(Step.STRUCK, self.target, captain.seat))
        race = race.saying_privately(
            _("{name} paid {paid} for sabotage"), captain.seat, paid=Stock(self.cards)
        )
        return race.saying(_("{name} faces an anomaly", name=race.captain(self.target).name), self.target)


@dataclass(frozen=True)
class Travel(Purchase):
    type = "travel"
    rule = price_rule = "S15"

    def price(self, race: Race, captain: Captain) -> Cards:
        return race.fare(captain.ring)

    def check_on_sale(self, race: Race, captain: Captain) -> None:
        if race.purchases:
            raise Refusal("not_alone", _("Ring travel must be the turn's only purchase."), "S15")

    def deliver(self, race: Race, captain: Captain) -> Race:
        ring = Ring(captain.ring + 1)
        race = race.with_captain(replace(captain, ring=ring))
        if ring is Ring.SATURN:  # S22
            race = replace(race, arrivals=(*race.arrivals, captain.seat), step=Step.END)
            return race.saying(_("{name} reached Saturn", name=captain.name), captain.seat)
        return race.at(Step.HIRE).saying(
            _("{name} travelled to {ring}", name=captain.name, ring=ring.words), captain.seat
        )


@dataclass(frozen=True)
class StopSpending(RaceMove):
    type = "stop_spending"
    steps = (Step.TRADE, Step.SPEND)
    rule = "S10"

    def play(self, race: Race, captain: Captain) -> Race:
        said = (
            _("{name} bought no more", name=captain.name)
            if race.purchases
            else _("{name} bought nothing", name=captain.name)
        )
        return race.at(Step.HIRE).saying(said, captain.seat)


PURCHASES: tuple[Purchase, ...] = (
    *map(BuyGenerator, COLOURS),
    *map(BuyShield, COLOURS),
    BuyCrew(),
    Travel(),
)


def likeliest_sabotage(race: Race) -> Sabotage | None:
    """Against whoever is furthest in, with the cards that can best be spared."""
    if not (rivals := race.rivals(race.mover)):
        return None
    leader = max(rivals, key=lambda rival: rival.ring)
    return Sabotage(leader.seat, trade.least_needed(race, race.mover, SABOTAGE_PRICE))


def has_more_to_decide(race: Race) -> bool:
    captain = race.mover
    if race.purchases >= captain.ring.purchases:
        return False
    bank_trades = (each for each in trade.BANK_TRADES if each.is_allowed(race))
    if race.step is Step.TRADE and (race.rivals(captain) or any(bank_trades)):
        return True
    return any(each and each.is_allowed(race) for each in (*PURCHASES, likeliest_sabotage(race)))
