"""G6, G7 and G9: a fight's totals and spoils, as the screen shows them and the move applies them."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.engine.i18n import _
from assistant.games.guilds.rules.damage import PLUNDER, Line, Prize, line_for
from assistant.games.guilds.rules.state import Approach, Fight, Sector


class Spoil(StrEnum):
    CARDS = "cards"
    MOD = "mod"


@dataclass(frozen=True)
class Totals:
    """The terms of each side's total: its ships' values, then any extra."""

    attack: tuple[int, ...]
    defence: tuple[int, ...]

    @property
    def value(self) -> int:
        return sum(self.attack) - sum(self.defence)

    @property
    def line(self) -> Line | None:
        return line_for(self.value)

    @property
    def words(self) -> str:
        return _("{count} against {defence}", count=sum(self.attack), defence=sum(self.defence))


def calculate(sector: Sector, fight: Fight) -> Totals:
    target, attackers = sector.ship(fight.target), [sector.ship(id) for id in fight.attackers]
    if fight.is_boarding:
        attack, defence = [ship.attack for ship in attackers], [target.defence]
    else:
        own = target.green if fight.approach is Approach.GREEN else target.red
        attack = [ship.green for ship in attackers]
        defence = [own, *(sector.ship(id).green for id in fight.helpers)]
    return Totals(_with_extra(attack, fight.attack_extra), _with_extra(defence, fight.defence_extra))


def _with_extra(values: list[int], extra: int) -> tuple[int, ...]:
    return (*values, extra) if extra else tuple(values)


@dataclass(frozen=True)
class Haul:
    """G10 and G12: what a boarder wins, cut down to what there is to take."""

    cards: int = 0
    mod: bool = False
    ship: bool = False


def has_choice(sector: Sector, fight: Fight) -> bool:
    line = calculate(sector, fight).line
    is_offered = fight.is_boarding and line is not None and line.prize is Prize.CARDS_OR_MOD
    return is_offered and bool(sector.ship(fight.target).mods)


def haul(sector: Sector, fight: Fight, prize: Prize, choice: Spoil | None) -> Haul:
    target = sector.ship(fight.target)
    held = sector.guild(target.owner).cards
    if prize is Prize.SHIP:
        return Haul(min(held, target.cargo // 2), ship=True)
    if choice is Spoil.MOD:
        return Haul(mod=bool(target.mods))
    return Haul(min(held, PLUNDER), mod=prize is Prize.CARDS_AND_MOD and bool(target.mods))
