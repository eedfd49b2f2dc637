"""A fight while it is being entered: its sum, its outcome, and the keys that change it."""

from dataclasses import dataclass

from assistant.engine import Person, listed
from assistant.engine.i18n import _, format_lazy, pgettext
from assistant.engine.ui import HOME, Button, Key, KeyRow, Panel, Prompt, Tap, Taps, back_row, entry_address
from assistant.games.guilds.pieces import cards_in_words
from assistant.games.guilds.rules.combat import Attack, Board
from assistant.games.guilds.rules.combat_setup import CallOff, ChooseApproach, Commit, Extra, Side
from assistant.games.guilds.rules.combat_totals import Spoil, calculate, has_choice, haul
from assistant.games.guilds.rules.damage import LOSER_DAMAGE, TABLE, Prize, would_destroy
from assistant.games.guilds.rules.state import Approach, Fight, Sector, Ship
from assistant.games.guilds.screen import ships

EXTRAS = range(21)
APPROACHES = {
    Approach.GREEN: (_("Green zone"), "green-arc"),
    Approach.RED: (_("Red zone"), "red-arc"),
    Approach.BOARDING: (pgettext("a ship", "Board"), "cutlass"),
}


@dataclass(frozen=True)
class Sum:
    label: str
    total: int
    terms: str


@dataclass(frozen=True)
class Preview:
    defender: Person
    target: ships.Card
    attack: Sum
    defence: Sum
    value: str
    lines: tuple[tuple[str, bool], ...]  # The damage table's lines, each with whether it is the one reached.
    outcome: str


def preview(sector: Sector, fight: Fight) -> Preview:
    target, sums = sector.ship(fight.target), calculate(sector, fight)
    lines = ((_("Fails"), None), *((line.values, line) for line in TABLE))
    return Preview(
        sector.who(target.owner),
        ships.card(sector, target),
        _sum(_("Attack"), sums.attack),
        _sum(_("Defence"), sums.defence),
        str(sums.value).replace("-", "−") if fight.attackers else "?",
        tuple((words, bool(fight.attackers) and line is sums.line) for words, line in lines),
        _outcome(sector, fight) if fight.attackers else _("No attacker has been chosen."),
    )


def _sum(label: str, terms: tuple[int, ...]) -> Sum:
    return Sum(label, sum(terms), "+".join(map(str, terms)) if len(terms) > 1 else "")


def _outcome(sector: Sector, fight: Fight) -> str:
    line, target = calculate(sector, fight).line, sector.ship(fight.target)
    if not fight.is_boarding:
        return _harm(sector, target, line.damage) if line else _("The attack fails.")
    if not line:
        return _("Driven off. {harm}", harm=_harm(sector, sector.ship(fight.attackers[0]), LOSER_DAMAGE))
    return format_lazy("{} {}", _spoils(sector, fight, line.prize), _harm(sector, target, LOSER_DAMAGE))


def _harm(sector: Sector, ship: Ship, damage: int | None) -> str:
    if damage is None:
        return _("{name} is destroyed.", name=ship.name)
    if would_destroy(sector, ship, damage):
        return _("{name} takes {damage} damage and is destroyed.", name=ship.name, damage=damage)
    return _("{name} takes {damage} damage.", name=ship.name, damage=damage)


def _spoils(sector: Sector, fight: Fight, prize: Prize) -> str:
    won = haul(sector, fight, prize, None)
    cards = cards_in_words(won.cards)
    if has_choice(sector, fight):
        return _("Wins {cards} or a random mod.", cards=cards)
    prizes = [*[_("the ship")] * won.ship, *[cards] * bool(won.cards), *[_("a random mod")] * won.mod]
    return _("Wins {items}.", items=listed(prizes)) if prizes else _("Nothing to take.")


def attacker_prompt(sector: Sector, fight: Fight, taps: Taps) -> Prompt:
    seat = sector.mover.seat
    attackers = tuple(
        _ship_key(ship, fight, taps, ship.attack if fight.is_boarding else ship.green)
        for ship in sector.fleet(seat)
    )
    approaches = tuple(
        Key(
            f"by-{approach}",
            words,
            icon=icon,
            tap=None if approach is fight.approach else taps(ChooseApproach(approach)),
            opens=HOME if approach is fight.approach else None,
            style="small",
            pressed=approach is fight.approach,
            queues=True,
        )
        for approach, (words, icon) in APPROACHES.items()
    )
    others = (*(_extra_key(fight, side) for side in Side), Key("call-off", _("Call off"), taps(CallOff())))
    controls: tuple[KeyRow | Panel, ...] = (
        KeyRow(approaches),
        _ship_row(_("Boarder") if fight.is_boarding else _("Firing"), attackers),
        *_helpers(sector, fight, taps),
        KeyRow(others),
        *(_extras(seat, side) for side in Side),
    )
    settling = (move for move in taps.moves if isinstance(move, Attack | Board))
    buttons = tuple(Button(_verb(move), taps(move), primary=True) for move in settling)
    asked = _("Tap the ship that boards.") if fight.is_boarding else _("Tap the zone, and who joins in.")
    return Prompt(asked, controls=controls, buttons=buttons)


def defender_prompt(sector: Sector, fight: Fight, seat: int, taps: Taps) -> Prompt:
    helpers, extra = _helpers(sector, fight, taps), KeyRow((_extra_key(fight, Side.DEFENCE),))
    hint = _("Tap any ship that can help.") if helpers else ""
    return Prompt(headline(sector, fight), hint, [*helpers, extra, _extras(seat, Side.DEFENCE)])


def headline(sector: Sector, fight: Fight) -> str:
    name, target = sector.mover.name, sector.ship(fight.target).name
    if fight.is_boarding:
        return _("{name} is about to board {target}.", name=name, target=target)
    return _(
        "{name} aims at {target}, from its {approach} zone.",
        name=name,
        target=target,
        approach=fight.approach,
    )


def _verb(move: Attack | Board) -> str:
    if isinstance(move, Attack):
        return _("Fire")
    return {None: pgettext("a ship", "Board"), Spoil.CARDS: _("Take cards"), Spoil.MOD: _("Take a mod")}[
        move.take
    ]


def _ship_key(ship: Ship, fight: Fight, taps: Taps, value: int) -> Key:
    is_in = ship.id in (*fight.attackers, *fight.helpers)
    note = _("has fought") if ship.has_fought else f"+{value}"
    tap = taps(Commit(ship.id, not is_in))
    # Choosing a boarder replaces the last one, so those keys are not independent toggles.
    opposite = taps(Commit(ship.id, is_in)) if tap.legal and not fight.is_boarding else None
    return Key(f"join-{ship.id}", ship.name, tap, note=note, pressed=is_in, queues=True, opposite=opposite)


def _ship_row(title: str, keys: tuple[Key, ...]) -> KeyRow:
    """Its title is written vertically at the side, since there is no room above."""
    return KeyRow(keys, 3, title=title, label=title, style="sided")


def _helpers(sector: Sector, fight: Fight, taps: Taps) -> list[KeyRow]:
    others = [ship for ship in sector.fleet(sector.ship(fight.target).owner) if ship.id != fight.target]
    if not others or fight.is_boarding:
        return []
    return [_ship_row(_("Helping"), tuple(_ship_key(ship, fight, taps, ship.green) for ship in others))]


def _extra_key(fight: Fight, side: Side) -> Key:
    amount = fight.attack_extra if side is Side.ATTACK else fight.defence_extra
    return Key(
        f"{side}-extra",
        (_("Attack extra") if side is Side.ATTACK else _("Defence extra")),
        note=f"+{amount}",
        opens=f"{side}-extra",
    )


def _extras(seat: int, side: Side) -> Panel:
    name = f"{side}-extra"
    taps = {amount: Tap.action(Extra.type, seat, side=side.value, amount=amount) for amount in EXTRAS}
    keys = tuple(Key(f"{name}-{amount}", str(amount), tap, style="figure") for amount, tap in taps.items())
    row = KeyRow(keys, 7, title=_("What do cards or dice add to the {side}?", side=side))
    return Panel(
        name, (row, back_row(name, Key(f"{name}-more", _("More…"), dialog=entry_address(Extra, seat))))
    )
