"""Chooses the prompt, and makes the keys of a guild's own turn: cards, hazards, repairs and mods."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.i18n import _, join, ngettext
from assistant.engine.ui import Button, Key, KeyRow, Panel, Prompt, Taps, back_row
from assistant.games.guilds.pieces import HAZARD_DAMAGE, Hazard, Mod, cards_in_words
from assistant.games.guilds.rules.combat_setup import Aim
from assistant.games.guilds.rules.moves import COLLECTED
from assistant.games.guilds.rules.refit import BuyMod, Pay, Repair
from assistant.games.guilds.rules.state import Phase, Sector, Ship
from assistant.games.guilds.rules.turn import Collect, Discard, EndTurn, MeetHazard
from assistant.games.guilds.screen import bidding, combat, manifest, questions

TARGETS = "targets"
ROW = 7
WAITING = {
    Phase.COLLECT: _("{name} is moving and collecting."),
    Phase.COMBAT: _("{name} is in combat."),
    Phase.REFIT: _("{name} is refitting."),
}
INSTRUCTIONS = {
    Phase.COLLECT: (
        _("Move, and count the cards you collect."),
        _("Tap a ship for a hazard, repair or mod."),
    ),
    Phase.COMBAT: (_("Fight on, or end your turn."), _("Tap a ship for a repair or mod.")),
    Phase.REFIT: (_("Repair and buy mods."), _("Tap a ship, or end your turn.")),
}


def prompt(sector: Sector, seat: int | None, taps: Taps) -> Prompt:
    if sector.phase is Phase.COUNT:
        return manifest.prompt(sector, seat, taps) if seat else manifest.waiting(sector)
    if sector.phase is Phase.BID:
        return bidding.prompt(sector, seat, taps) if seat else bidding.question(sector)
    if not (fight := sector.plan):
        return _own_turn(sector, taps) if taps.moves else _waiting(sector, seat)
    if seat == sector.mover.seat:
        return combat.attacker_prompt(sector, fight, taps)
    if seat == sector.ship(fight.target).owner:
        return combat.defender_prompt(sector, fight, seat, taps)
    return Prompt(combat.headline(sector, fight))


def _waiting(sector: Sector, seat: int | None) -> Prompt:
    if not (later := sector.yet_to_play):
        hint = _("It is the round's last turn.")
    else:
        hint = (
            _("You are next.") if later[0] == seat else _("{name} is next.", name=sector.guild(later[0]).name)
        )
    return Prompt(WAITING[sector.phase].format(name=sector.mover.name), hint)


def _own_turn(sector: Sector, taps: Taps) -> Prompt:
    if sector.unpaid:
        payments = (move for move in taps.moves if isinstance(move, Pay))
        keys = tuple(Key(f"pay-{pay.cards}", str(pay.cards), taps(pay), style="figure") for pay in payments)
        return Prompt(
            _("How many cards did you pay for {unpaid}?", unpaid=sector.unpaid), controls=[KeyRow(keys, ROW)]
        )
    seat = sector.mover.seat
    keys = (_count_key(Discard(1), taps), *(_count_key(Collect(cards), taps) for cards in COLLECTED))
    controls: list[KeyRow | Panel] = [
        *questions.fixed_price(sector),
        KeyRow((*keys, _combat_key(sector, taps)), len(keys) + 2),  # Combat is two columns wide.
        Panel(TARGETS, (back_row(TARGETS, title=_("Tap the ship to attack or board.")),)),
        *(Panel(ship.id, tuple(_ship_rows(sector, ship, taps))) for ship in sector.fleet(seat)),
    ]
    ending = (
        _("Discard {excess} and end turn", excess=excess)
        if (excess := sector.excess(seat))
        else _("End turn")
    )
    return Prompt(*INSTRUCTIONS[sector.phase], controls, [Button(ending, taps(EndTurn()), primary=True)])


def _count_key(move: Collect | Discard, taps: Taps) -> Key:
    id, sign = f"{move.type}-{move.cards}", "+" if isinstance(move, Collect) else "−"
    unit = ngettext("card", "cards", move.cards)
    return Key(
        id, f"{sign}{move.cards}", taps(move), note=unit, label=move.label(), style="figure", queues=True
    )


def _combat_key(sector: Sector, taps: Taps) -> Key:
    """If no ship can be targeted, it is dimmed and aims at one anyway, so that the refusal says why."""
    rivals = (ship for ship in sector.ships if ship.in_play and ship.owner != sector.mover.seat)
    aims = [taps(Aim(ship.id)) for ship in rivals] or [taps(Aim(sector.ships[0].id))]
    key = Key("combat", _("Combat"), icon="sights", style="lit double")
    return replace(key, opens=TARGETS) if any(aim.legal for aim in aims) else replace(key, tap=aims[0])


def _ship_rows(sector: Sector, ship: Ship, taps: Taps) -> Iterator[KeyRow]:
    if sector.phase is Phase.COLLECT:
        hazards = tuple(_hazard_key(ship, card, taps) for card in Hazard)
        yield KeyRow(hazards, len(hazards), title=_("A hazard was drawn"))
    if repairs := tuple(_repair_key(sector, ship, damage + 1, taps) for damage in range(ship.damage)):
        yield KeyRow(repairs, min(ROW, max(len(repairs), 4)), title=_("Repair this much damage"))
    mods = (_mod_key(sector, ship, mod, left, taps) for mod, left in sector.supply.items())
    yield KeyRow((*mods, *back_row(ship.id).keys), 3, title=_("Buy a mod"))


def _hazard_key(ship: Ship, card: Hazard, taps: Taps) -> Key:
    tap = taps(MeetHazard(ship.id, card))
    return Key(f"{ship.id}-{card}", card.printed, tap, note=_("{card} damage", card=HAZARD_DAMAGE[card]))


def _repair_key(sector: Sector, ship: Ship, damage: int, taps: Taps) -> Key:
    id, repair = f"{ship.id}-repair-{damage}", Repair(ship.id, damage)
    price = _price(repair.price(sector))
    return Key(id, str(damage), taps(repair), note=price, label=repair.label(), style="figure")


def _mod_key(sector: Sector, ship: Ship, mod: Mod, left: int, taps: Taps) -> Key:
    buy = BuyMod(ship.id, mod)
    note = join(" · ", filter(None, (_price(buy.price(sector)), _("{left} left", left=left))))
    return Key(f"{ship.id}-{mod}", mod.printed, taps(buy), icon=mod.icon, note=note, style="small")


def _price(cards: int | None) -> str:
    return "" if cards is None else cards_in_words(cards) if cards else _("free")
