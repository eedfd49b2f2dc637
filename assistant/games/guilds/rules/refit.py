"""G2 and G4: repairs and mods. Where the edition has no price, the table asks what was paid."""

from dataclasses import dataclass, replace

from assistant.engine import Refusal
from assistant.engine.i18n import _
from assistant.engine.limits import check_range
from assistant.games.guilds.edition import ALLOWED, REPAIR
from assistant.games.guilds.pieces import SHIP_CARDS, Mod, cards_in_words
from assistant.games.guilds.rules.state import MOST_CARDS, Phase, Purchase, Sector
from assistant.games.guilds.rules.turn import GuildMove, TurnMove, check_holds, check_turn, own_ship


def _charged(sector: Sector, price: int | None, what: str, purchase: Purchase) -> Sector:
    """Takes the price. With none, the table asks what was paid for `what`."""
    guild, sector = sector.mover, replace(sector, phase=Phase.REFIT)
    if price is None:
        return replace(sector, unpaid=what, purchase=purchase) if guild.cards else sector
    return sector.gaining(guild.seat, -price)


@dataclass(frozen=True)
class Repair(TurnMove):
    type = "repair"
    ship: str
    damage: int

    def price(self, sector: Sector) -> int | None:
        each = sector.edition.prices.get(REPAIR)
        return None if each is None else each * self.damage

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_range("args.damage", self.damage, 1, ALLOWED["hull"][-1])
        ship = own_ship(sector, self.ship, "ship", "G2")
        if not ship.damage:
            raise Refusal("not_damaged", _("{name} has no damage.", name=ship.name), "G2")
        if self.damage > ship.damage:
            raise Refusal(
                "not_damaged", _("{name} has only {damage} damage.", name=ship.name, damage=ship.damage), "G2"
            )
        check_holds(sector, self.price(sector) or 0)

    def play(self, sector: Sector, seat: int) -> Sector:
        ship = sector.ship(self.ship)
        sector = sector.with_ship(replace(ship, damage=ship.damage - self.damage))
        name, price = sector.mover.name, self.price(sector)
        said = _("{name} repaired {damage} damage on {ship}", name=name, damage=self.damage, ship=ship.name)
        if price is not None:
            said = _(
                "{name} repaired {damage} damage on {ship}, for {cards}",
                name=name,
                damage=self.damage,
                ship=ship.name,
                cards=cards_in_words(price),
            )
        sector = _charged(sector, price, _("the repair"), Purchase(REPAIR, self.damage))
        return sector.saying(said, sector.mover.seat)

    def label(self) -> str:
        return _("Repair {damage} damage on {name}", damage=self.damage, name=SHIP_CARDS[self.ship].name)


@dataclass(frozen=True)
class BuyMod(TurnMove):
    type = "buy_mod"
    ship: str
    mod: Mod

    def price(self, sector: Sector) -> int | None:
        return sector.edition.prices.get(self.mod)

    def check_rules(self, sector: Sector, seat: int) -> None:
        ship = own_ship(sector, self.ship, "ship", "G2")
        if not ship.has_free_slot:
            raise Refusal("no_slot", _("{name} has no free mod slot.", name=ship.name), "G4")
        if not sector.supply[self.mod]:
            raise Refusal("sold_out", _("The supply has run out of {mod}.", mod=self.mod.printed), "G4")
        check_holds(sector, self.price(sector) or 0)

    def play(self, sector: Sector, seat: int) -> Sector:
        ship = sector.ship(self.ship)
        sector = sector.with_ship(replace(ship, mods=(*ship.mods, self.mod)))
        name, price = sector.mover.name, self.price(sector)
        said = _("{name} fitted {mod} to {ship}", name=name, mod=self.mod.printed, ship=ship.name)
        if price is not None:
            said = _(
                "{name} fitted {mod} to {ship}, for {cards}",
                name=name,
                mod=self.mod.printed,
                ship=ship.name,
                cards=cards_in_words(price),
            )
        sector = _charged(sector, price, _("the {mod}", mod=self.mod.printed), Purchase(self.mod))
        return sector.saying(said, sector.mover.seat)

    def label(self) -> str:
        return _("Fit {mod} to {name}", mod=self.mod.printed, name=SHIP_CARDS[self.ship].name)


@dataclass(frozen=True)
class Pay(GuildMove):
    type = "pay"
    cards: int

    def check_time(self, sector: Sector, seat: int) -> None:
        check_turn(sector, seat)
        if not sector.unpaid:
            raise Refusal("nothing_owed", _("There is nothing to pay for."), "G2")

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_range("args.cards", self.cards, 0, MOST_CARDS)
        check_holds(sector, self.cards)

    def play(self, sector: Sector, seat: int) -> Sector:
        said = _(
            "{name} paid {cards} for {unpaid}",
            name=sector.mover.name,
            cards=cards_in_words(self.cards),
            unpaid=sector.unpaid,
        )
        purchase = sector.purchase and replace(sector.purchase, paid=self.cards)
        return replace(sector.gaining(seat, -self.cards), unpaid="", purchase=purchase).saying(said, seat)

    def label(self) -> str:
        return _("Pay {cards}", cards=cards_in_words(self.cards))
