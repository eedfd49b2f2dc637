"""Step 2, S8 and S9: trading with the bank and with a neighbour."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.engine import Malformed, Refusal
from assistant.engine.i18n import _
from assistant.games.saturn.pieces import COLOURS, NO_CARDS, NOTHING, Cards, Colour, Stock
from assistant.games.saturn.rules.state import BANK, Captain, Duty, Race, Step
from assistant.games.saturn.rules.turn import RaceMove, check_holds, check_rival

BANK_RATE = 3


def check_still_trading(race: Race, rule: str) -> None:
    if race.step is not Step.TRADE:
        raise Refusal("trading_over", _("Trades come before the turn's first purchase."), rule)


@dataclass(frozen=True)
class BankTrade(RaceMove):
    type = "bank_trade"
    steps = (Step.TRADE, Step.SPEND)
    rule = "S8"
    give: Colour
    get: Colour

    def check_rules(self, race: Race, captain: Captain) -> None:
        check_still_trading(race, "S8")
        if self.give is self.get:
            raise Refusal("same_colour", _("Trade for a different resource."), "S8")
        check_holds(race, captain, Cards.of(self.give, BANK_RATE), "S8")
        if not race.bank.cards[self.get]:
            raise Refusal(
                "none_left", _("The bank has no {name} left.", name=race.edition.name(self.get)), "S2"
            )

    def play(self, race: Race, captain: Captain) -> Race:
        return trading(race, captain, [self])

    def label(self) -> str:
        return _("Trade {bank_rate} {give} for 1 {get}", bank_rate=BANK_RATE, give=self.give, get=self.get)


BANK_TRADES = tuple(BankTrade(give, get) for give in COLOURS for get in COLOURS if give is not get)


def given_in(trades: Iterable[BankTrade]) -> Cards:
    return Cards.counting(trade.give for trade in trades for _ in range(BANK_RATE))


def trading(race: Race, captain: Captain, trades: Iterable[BankTrade]) -> Race:
    for trade in trades:
        given, got = Stock(Cards.of(trade.give, BANK_RATE)), Stock(Cards.of(trade.get))
        race = race.handing(given, captain.seat, BANK).handing(got, BANK, captain.seat)
        race = race.saying_privately(_("{name} traded {given} for {got}"), captain.seat, given=given, got=got)
    return race


def trades_to_afford(race: Race, captain: Captain, price: Cards) -> tuple[BankTrade, ...]:
    """The fewest trades that would pay, sparing the next fare if possible. Empty if there is no way."""
    lacking = price - captain.hand
    spare = captain.hand - price
    if not lacking or race.step is not Step.TRADE or not race.bank.cards.covers(lacking):
        return ()
    if sum(count // BANK_RATE for count in spare.counts) < lacking.total:
        return ()
    fare, trades = race.fare(captain.ring), []
    for wanted in lacking.one_by_one:
        enough = [(count - fare[colour], colour) for colour, count in spare if count >= BANK_RATE]
        trades.append(BankTrade(max(enough)[1], wanted))
        spare -= Cards.of(trades[-1].give, BANK_RATE)
    return tuple(trades)


def least_needed(race: Race, captain: Captain, count: int) -> Cards:
    """That many cards from the hand, or all of it: those that the next journey can best do without."""
    fare, chosen = race.fare(captain.ring), NO_CARDS
    for __ in range(min(count, captain.hand.total)):
        surplus = [(held - fare[colour], colour) for colour, held in captain.hand - chosen]
        chosen += Cards.of(max(surplus)[1])
    return chosen


@dataclass(frozen=True)
class Offer(RaceMove):
    """The phone does not know the spaces, so the partner's consent also says that the two are neighbours."""

    type = "offer"
    steps = (Step.TRADE, Step.SPEND)
    rule = "S9"
    label_template = _("Offer seat {partner} a trade")
    partner: int
    give: Stock = NOTHING
    get: Stock = NOTHING

    def __post_init__(self) -> None:
        for name, stock in (("give", self.give), ("get", self.get)):
            if stock.crew < 0:
                raise Malformed(f"{name}.crew", _("Cannot be less than 0."))

    def check_rules(self, race: Race, captain: Captain) -> None:
        check_still_trading(race, "S9")
        check_rival(race, captain, self.partner, "S9", "partner")
        if not self.give and not self.get:
            raise Refusal("empty_trade", _("A trade needs something to change hands."), "S9")
        _check_has(race, captain, self.give)
        # Only public holdings are checked here. The cards' colours are checked when the partner accepts.
        partner = race.captain(self.partner)
        _check_has(race, partner, Stock(NO_CARDS, self.get.crew, self.get.generators, self.get.shields))
        if self.get.cards.total > partner.hand.total:
            raise Refusal("too_few", _("{name} does not hold that many cards.", name=partner.name), "S9")

    def play(self, race: Race, captain: Captain) -> Race:
        race = race.owing(Duty(Step.ANSWER, self.partner, captain.seat, gives=self.get, gets=self.give))
        said = _("{name} offers {other} {given} for {got}")
        return race.saying_privately(said, captain.seat, given=self.give, got=self.get, witness=self.partner)


def _check_has(race: Race, captain: Captain, stock: Stock) -> None:
    if not captain.stock.covers(stock):
        short = stock - Stock(
            captain.hand, min(captain.crew, stock.crew), captain.stock.generators, captain.stock.shields
        )
        raise Refusal(
            "too_few", _("{name} is {words} short.", name=captain.name, words=race.edition.words(short)), "S9"
        )


@dataclass(frozen=True)
class Accept(RaceMove):
    type = "accept"
    steps = (Step.ANSWER,)
    rule = "S9"

    def check_rules(self, race: Race, captain: Captain) -> None:
        offer = race.duties[0]
        _check_has(race, captain, offer.gives)
        if not (other := race.captain(offer.other)).stock.covers(offer.gets):  # After a correction.
            raise Refusal("too_few", _("{name} no longer has what was offered.", name=other.name), "S9")

    def play(self, race: Race, captain: Captain) -> Race:
        offer = race.duties[0]
        race = race.duty_done().handing(offer.gives, captain.seat, offer.other)
        race = race.handing(offer.gets, offer.other, captain.seat)
        said = _("{name} gave {other} {given} for {got}")
        return race.saying_privately(
            said, captain.seat, given=offer.gives, got=offer.gets, witness=offer.other
        )


@dataclass(frozen=True)
class Decline(RaceMove):
    type = "decline"
    steps = (Step.ANSWER,)
    rule = "S9"

    def play(self, race: Race, captain: Captain) -> Race:
        return race.duty_done().saying(_("{name} turned the offer down", name=captain.name), captain.seat)
