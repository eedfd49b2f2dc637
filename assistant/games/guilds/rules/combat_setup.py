"""Moves that set up a fight step by step, so that both guilds see the totals before it is settled.

None of these moves changes a ship or a card, so none has a line in the log.
"""

from dataclasses import dataclass, replace

from assistant.engine import Refusal, without
from assistant.engine.i18n import TextChoices, _
from assistant.engine.limits import check_range
from assistant.games.guilds.pieces import SHIP_CARDS
from assistant.games.guilds.rules import combat
from assistant.games.guilds.rules.state import Approach, Fight, Phase, Sector, Zone
from assistant.games.guilds.rules.turn import GuildMove, TurnMove, check_turn, ship_in_play


class Side(TextChoices):
    ATTACK = "attack", _("attack")
    DEFENCE = "defence", _("defence")


def ready(sector: Sector) -> tuple[str, ...]:
    return tuple(ship.id for ship in sector.fleet(sector.mover.seat) if not ship.has_fought)


def planned(sector: Sector) -> Fight:
    if not sector.plan:
        raise Refusal("no_target", _("Choose a target first."), "G5")
    return sector.plan


@dataclass(frozen=True)
class Aim(TurnMove):
    type = "aim"
    part = Phase.COMBAT
    target: str

    def check_rules(self, sector: Sector, seat: int) -> None:
        combat.check_target(sector, self.target)
        if not ready(sector):
            raise Refusal(
                "all_fought", _("All of {name}'s ships have fought this turn.", name=sector.mover.name), "G5"
            )

    def play(self, sector: Sector, seat: int) -> Sector:
        used, ships = sector.ship(self.target).attacked_from, ready(sector)
        approach = next(each for each in Approach if each.value not in used)
        return replace(sector, plan=Fight(self.target, approach, ships if len(ships) == 1 else ()))

    def label(self) -> str:
        return _("Aim at {name}", name=SHIP_CARDS[self.target].name)


@dataclass(frozen=True)
class Adjustment(GuildMove):
    """A change to the fight being set up. The attacker may make any, and the defender those for its side."""

    def is_for_defence(self, sector: Sector) -> bool:
        return False

    def check_time(self, sector: Sector, seat: int) -> None:
        is_defender = sector.plan and seat == sector.ship(sector.plan.target).owner
        if not (is_defender and self.is_for_defence(sector)):
            check_turn(sector, seat)
        planned(sector)


@dataclass(frozen=True)
class Commit(Adjustment):
    """One of the mover's ships attacks, or one of the target's guild helps."""

    type = "commit"
    ship: str
    joins: bool = True

    def is_for_defence(self, sector: Sector) -> bool:
        return ship_in_play(sector, self.ship, "ship").owner != sector.mover.seat

    def check_rules(self, sector: Sector, seat: int) -> None:
        fight = planned(sector)
        if not self.is_for_defence(sector):
            return combat.check_attacker(sector, self.ship, "ship")
        if fight.is_boarding:
            raise Refusal("no_help", _("No other ship can help in a boarding."), "G7")
        return combat.check_helper(sector, self.ship, fight.target, "ship")

    def play(self, sector: Sector, seat: int) -> Sector:
        fight = planned(sector)
        if self.is_for_defence(sector):
            return replace(sector, plan=replace(fight, helpers=self._among(fight.helpers)))
        others = () if fight.is_boarding and self.joins else fight.attackers
        return replace(sector, plan=replace(fight, attackers=self._among(others)))

    def _among(self, ships: tuple[str, ...]) -> tuple[str, ...]:
        others = without(ships, self.ship)
        return (*others, self.ship) if self.joins else others

    def label(self) -> str:
        name = SHIP_CARDS[self.ship].name
        return _("{name} joins in", name=name) if self.joins else _("{name} stays out", name=name)


@dataclass(frozen=True)
class ChooseApproach(Adjustment):
    type = "approach"
    by: Approach

    def check_rules(self, sector: Sector, seat: int) -> None:
        if self.by is not Approach.BOARDING:
            combat.check_zone(sector, planned(sector).target, Zone(self.by))

    def play(self, sector: Sector, seat: int) -> Sector:
        fight = replace(planned(sector), approach=self.by)
        if fight.is_boarding:  # G7: one ship against one.
            fight = replace(fight, attackers=fight.attackers[:1], helpers=())
        return replace(sector, plan=fight)

    def label(self) -> str:
        return (
            _("Go in to board")
            if self.by is Approach.BOARDING
            else _("Attack from the {by} zone", by=self.by)
        )


@dataclass(frozen=True)
class Extra(Adjustment):
    type = "extra"
    label_template = _("{amount} extra for the {side}")
    side: Side
    amount: int

    def is_for_defence(self, sector: Sector) -> bool:
        return self.side is Side.DEFENCE

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_range("args.amount", self.amount, 0, combat.MOST_EXTRA)

    def play(self, sector: Sector, seat: int) -> Sector:
        if self.side is Side.DEFENCE:
            return replace(sector, plan=replace(planned(sector), defence_extra=self.amount))
        return replace(sector, plan=replace(planned(sector), attack_extra=self.amount))


@dataclass(frozen=True)
class CallOff(Adjustment):
    type = "call_off"

    def play(self, sector: Sector, seat: int) -> Sector:
        return replace(sector, plan=None)
