"""G5 to G10: ship attacks and boarding."""

from dataclasses import dataclass, replace

from assistant.engine import Malformed, Refusal, chance
from assistant.engine.i18n import _
from assistant.engine.limits import check_range
from assistant.games.guilds.pieces import SHIP_CARDS, cards_in_words
from assistant.games.guilds.rules.combat_totals import Haul, Spoil, calculate, has_choice, haul
from assistant.games.guilds.rules.damage import LOSER_DAMAGE, damaged, noting_defeat
from assistant.games.guilds.rules.state import Approach, Fight, Phase, Sector, Zone
from assistant.games.guilds.rules.turn import TurnMove, own_ship, ship_in_play

MOST_EXTRA = 99


def check_target(sector: Sector, id: str) -> None:
    target = ship_in_play(sector, id, "target")
    if target.owner == sector.mover.seat:
        raise Refusal(
            "own_ship", _("{name} is {mover}'s own ship.", name=target.name, mover=sector.mover.name), "G5"
        )


def check_attacker(sector: Sector, id: str, field: str) -> None:
    ship = own_ship(sector, id, field, "G5")
    if ship.has_fought:
        raise Refusal("has_fought", _("{name} has already fought this turn.", name=ship.name), "G5")


def check_helper(sector: Sector, id: str, target: str, field: str) -> None:
    ship, helped = ship_in_play(sector, id, field), sector.ship(target)
    if ship is helped or ship.owner != helped.owner:
        raise Refusal(
            "cannot_help", _("Only another ship of its guild can help {name}.", name=helped.name), "G6"
        )


def check_zone(sector: Sector, target: str, zone: Zone) -> None:
    ship = sector.ship(target)
    if zone in ship.attacked_from:
        again = _(
            "{name} has been attacked from its {zone} zone this turn. Ships there attack together.",
            name=ship.name,
            zone=zone,
        )
        raise Refusal("zone_used", again, "G5")


def check_extras(attack: int, defence: int) -> None:
    check_range("args.attack_extra", attack, 0, MOST_EXTRA)
    check_range("args.defence_extra", defence, 0, MOST_EXTRA)


def check_as_planned(sector: Sector, fight: Fight) -> None:
    """Refuses a fight that differs from the one being set up, whose totals both guilds have seen."""
    if sector.plan and _unordered(sector.plan) != _unordered(fight):
        raise Refusal("fight_changed", _("The fight has changed since that tap. Settle it as it now stands."))


def _unordered(fight: Fight) -> Fight:
    return replace(fight, attackers=tuple(sorted(fight.attackers)), helpers=tuple(sorted(fight.helpers)))


def _begin_fight(sector: Sector, fight: Fight) -> Sector:
    for id in fight.attackers:
        sector = sector.with_ship(replace(sector.ship(id), has_fought=True))
    name, target, sums = sector.mover.name, sector.ship(fight.target).name, calculate(sector, fight).words
    said = (
        _("{name} boarded {target}, {sums}", name=name, target=target, sums=sums)
        if fight.is_boarding
        else _("{name} fired on {target}, {sums}", name=name, target=target, sums=sums)
    )
    return replace(sector, phase=Phase.COMBAT, plan=None).saying(said, sector.mover.seat)


@dataclass(frozen=True)
class Attack(TurnMove):
    type = "attack"
    part = Phase.COMBAT
    target: str
    zone: Zone
    attackers: tuple[str, ...]
    helpers: tuple[str, ...] = ()
    attack_extra: int = 0
    defence_extra: int = 0
    as_planned: bool = False  # If so, it is refused once the fight being set up has changed.

    @property
    def fight(self) -> Fight:
        sides = (self.attackers, self.helpers, self.attack_extra, self.defence_extra)
        return Fight(self.target, Approach(self.zone), *sides)

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_extras(self.attack_extra, self.defence_extra)
        for field, ships in (("attackers", self.attackers), ("helpers", self.helpers)):
            if len(set(ships)) < len(ships):
                raise Malformed(f"args.{field}", _("Lists a ship twice."))
        check_target(sector, self.target)
        if not self.attackers:
            raise Refusal("no_attackers", _("Choose at least one ship to attack with."), "G5")
        for id in self.attackers:
            check_attacker(sector, id, "attackers")
        for id in self.helpers:
            check_helper(sector, id, self.target, "helpers")
        check_zone(sector, self.target, self.zone)
        if self.as_planned:
            check_as_planned(sector, self.fight)

    def play(self, sector: Sector, seat: int) -> Sector:
        line, target = calculate(sector, self.fight).line, sector.ship(self.target)
        sector = _begin_fight(sector, self.fight)
        sector = sector.with_ship(replace(target, attacked_from=(*target.attacked_from, self.zone)))
        if not line:
            return sector.saying(_("The attack failed"), seat)
        return damaged(sector, self.target, line.damage)

    def label(self) -> str:
        return _("Fire on {name}", name=SHIP_CARDS[self.target].name)


@dataclass(frozen=True)
class Board(TurnMove):
    type = "board"
    part = Phase.COMBAT
    target: str
    boarder: str
    attack_extra: int = 0
    defence_extra: int = 0
    take: Spoil | None = None
    as_planned: bool = False

    @property
    def fight(self) -> Fight:
        return Fight(
            self.target, Approach.BOARDING, (self.boarder,), (), self.attack_extra, self.defence_extra
        )

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_extras(self.attack_extra, self.defence_extra)
        check_target(sector, self.target)
        check_attacker(sector, self.boarder, "boarder")
        if self.as_planned:
            check_as_planned(sector, self.fight)
        if has_choice(sector, self.fight):
            if not self.take:
                raise Refusal("must_choose", _("Say whether the boarder takes cards or a mod."), "G10")
        elif self.take:
            raise Refusal(
                "no_choice", _("A boarder chooses only at 6 to 10, and if the ship has a mod."), "G10"
            )

    def play(self, sector: Sector, seat: int) -> Sector:
        line = calculate(sector, self.fight).line
        sector = _begin_fight(sector, self.fight)
        if not line:
            return damaged(sector.saying(_("The boarders were driven off"), seat), self.boarder, LOSER_DAMAGE)
        sector = self._taking(sector, haul(sector, self.fight, line.prize, self.take))
        return damaged(sector, self.target, LOSER_DAMAGE)  # G8: the spoils come first.

    def _taking(self, sector: Sector, won: Haul) -> Sector:
        winner, target = sector.mover, sector.ship(self.target)
        if won.cards:
            said = _(
                "{name} took {cards} from {guild}",
                name=winner.name,
                cards=cards_in_words(won.cards),
                guild=sector.guild(target.owner).name,
            )
            sector = sector.gaining(target.owner, -won.cards).gaining(winner.seat, won.cards)
            sector = sector.saying(said, winner.seat)
        if won.ship:
            sector = sector.with_ship(replace(target, owner=winner.seat))
            sector = noting_defeat(
                sector.saying(_("{name} was captured", name=target.name), winner.seat), target.owner
            )
        return self._taking_a_mod(sector) if won.mod else sector

    def _taking_a_mod(self, sector: Sector) -> Sector:
        """A ship boards once a round, so the draw is the same however often the move is undone."""
        target, boarder = sector.ship(self.target), sector.ship(self.boarder)
        at = chance.draw(sector.seed, "mod", sector.round, boarder.id) % len(target.mods)
        mod, kept = target.mods[at], target.mods[:at] + target.mods[at + 1 :]
        sector = sector.with_ship(replace(target, mods=kept))
        if not boarder.has_free_slot:
            return sector.saying(_("{mod} was drawn, and went to the supply", mod=mod.printed), boarder.owner)
        sector = sector.with_ship(replace(boarder, mods=(*boarder.mods, mod)))
        return sector.saying(
            _("{mod} was drawn, and moved to {name}", mod=mod.printed, name=boarder.name), boarder.owner
        )

    def label(self) -> str:
        name = SHIP_CARDS[self.target].name
        if not self.take:
            return _("Board {name}", name=name)
        return (
            _("Board {name} for cards", name=name)
            if self.take is Spoil.CARDS
            else _("Board {name} for a mod", name=name)
        )


def ways_to_settle(sector: Sector, fight: Fight) -> list[Attack | Board]:
    """The moves that carry the fight out as it stands."""
    extras = (fight.attack_extra, fight.defence_extra)
    if not fight.attackers:
        return []
    if not fight.is_boarding:
        zone = Zone(fight.approach)
        return [Attack(fight.target, zone, fight.attackers, fight.helpers, *extras, as_planned=True)]
    choices = tuple(Spoil) if has_choice(sector, fight) else (None,)
    return [Board(fight.target, fight.attackers[0], *extras, choice, as_planned=True) for choice in choices]
