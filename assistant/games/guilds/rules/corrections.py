"""The values that players can correct. A correction calls off any fight that is being set up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from assistant.engine import NONE, Correctable, Corrections, without
from assistant.engine.i18n import _
from assistant.games.guilds.pieces import FLEETS, Mod
from assistant.games.guilds.rules import flow, scoring
from assistant.games.guilds.rules.seating import given_fleet
from assistant.games.guilds.rules.state import MOST_CARDS, Guild, Phase, Sector, Ship, Zone

MOST_ROUNDS = 999
MOST_IN_SUPPLY = 20
MODS = {NONE: _("None")} | {mod: mod.printed for mod in Mod}
ZONES = {Zone.GREEN: _("Green zone"), Zone.RED: _("Red zone")}
PHASES = {
    Phase.BID: _("Bidding"),
    Phase.COLLECT: _("Moving and collecting"),
    Phase.COMBAT: _("Combat"),
    Phase.REFIT: _("Repairs and mods"),
    Phase.COUNT: _("Counting manifests"),
}
GUILD, ROUND, SUPPLY = _("The guild"), _("The round"), _("Mods in the supply")

Values = Iterator[Correctable[Sector]]


def correctable(sector: Sector, seat: int) -> list[Correctable[Sector]]:
    sector = replace(sector.moved(), plan=None)
    ships = (value for ship in sector.ships if ship.owner == seat for value in _ship(sector, ship))
    return [*_guild(sector, sector.guild(seat)), *ships, *_round(sector), *_supply(sector)]


def _guild(sector: Sector, guild: Guild) -> Values:
    seat, order = guild.seat, [each for each in sector.order if each in sector.playing]

    def placed(place: int) -> Sector:
        others, at = without(sector.order, seat), sector.order.index(order[place - 1])
        return replace(sector, order=(*others[:at], seat, *others[at:]))

    def worth(total: int) -> Guild:
        return replace(guild, manifest=(total,))

    edit = Corrections(guild, lambda changed: flow.move_on(sector.with_guild(changed)), chapter=GUILD)
    edit_sector = Corrections(sector, flow.move_on, chapter=GUILD)
    yield edit.count("cards", _("Cards held"), range(MOST_CARDS + 1))
    yield edit_sector.count(
        "place",
        _("Place in this round's order"),
        range(1, max(1, len(order)) + 1),
        order.index(seat) + 1 if seat in order else 0,
        placed,
        open=sector.is_in_turn and seat in order,
    )
    fleets = {number: names[0] for number, names in enumerate(FLEETS, 1)}
    hint = _("Only the ships' names change. A guild that has that fleet gets this one in exchange.")
    swap = partial(given_fleet, sector, seat)
    yield edit_sector.one_of("fleet", _("Starting fleet"), fleets, guild.fleet, swap, hint=hint)
    total, is_counting = sum(guild.manifest), sector.phase is Phase.COUNT
    yield edit.count("manifest", _("Manifest's value"), scoring.VALUES, total, worth, open=is_counting)
    yield edit.yes_no("counted", _("Manifest counted"), open=is_counting)


def _ship(sector: Sector, ship: Ship) -> Values:
    def owned_by(seat: int | None) -> Ship:
        return replace(ship, owner=seat, in_play=True) if seat else ship.removed()

    def fitting(slot: int, mod: Mod | None) -> Ship:
        return replace(ship, mods=(*ship.mods[:slot], *((mod,) if mod else ()), *ship.mods[slot + 1 :]))

    id, name = ship.id, ship.name
    edit = Corrections(ship, lambda it: flow.move_on(sector.with_ship(it)), chapter=name, open=ship.in_play)
    yield edit.count(
        f"{id}.damage", _("Damage to {name}", name=name), range(sector.most_damage(ship) + 1), field="damage"
    )
    for slot in range(ship.printed.slots):
        mod = ship.mods[slot] if slot < len(ship.mods) else None
        yield edit.one_of(
            f"{id}.mod{slot + 1}",
            _("Mod {slot} on {name}", slot=slot + 1, name=name),
            MODS,
            mod,
            partial(fitting, slot),
        )
    owners = {guild.seat: guild.name for guild in sector.guilds if not guild.left} | {NONE: _("Destroyed")}
    owner = ship.owner if ship.in_play else None
    yield edit.one_of(f"{id}.owner", _("Owner of {name}", name=name), owners, owner, owned_by, open=True)
    can_fight = ship.in_play and sector.is_in_turn
    yield edit.yes_no(f"{id}.fought", _("{name} has fought", name=name), field="has_fought", open=can_fight)
    label = _("{name} was attacked from", name=name)
    yield edit.some_of(f"{id}.attacked_from", label, ZONES, field="attacked_from", open=can_fight)


def _turn_of(sector: Sector, seat: int) -> Sector:
    order = sector.order if seat in sector.order else (*sector.order, seat)
    return flow.begin_turn(replace(sector, order=order), seat)


def _in_phase(sector: Sector, phase: Phase) -> Sector:
    if phase is Phase.COUNT:
        return flow.begin_count(sector)
    guilds = tuple(replace(guild, manifest=(), counted=False) for guild in sector.guilds)
    sector = replace(sector, guilds=guilds, unpaid="")
    if phase is Phase.BID:
        return flow.begin_bidding(sector)
    if sector.phase is Phase.BID or sector.turns.seat not in sector.order:
        sector = _turn_of(sector, (*sector.order, *flow.unplaced(sector))[0])
    return replace(sector, phase=phase)


def _round(sector: Sector) -> Values:
    def ending_after(number: int) -> Sector:
        return replace(sector, last_round=number or None)

    edit = Corrections(sector, flow.move_on, chapter=ROUND, for_table=True)
    names = {seat: sector.guild(seat).name for seat in sector.playing}
    mover, is_playing = sector.turns.seat if sector.is_in_turn else None, sector.phase is not Phase.COUNT
    yield edit.one_of("turn", _("Whose turn"), names, mover, partial(_turn_of, sector), open=is_playing)
    go_to = partial(_in_phase, sector)
    yield edit.one_of(
        "phase", _("Part of the round"), PHASES, change=go_to, open=bool(names), goes_stale=True
    )
    yield edit.count("round", _("Round"), range(1, max(MOST_ROUNDS, sector.round) + 1))
    last, hint = sector.last_round or 0, _("With 0, the table decides when to stop.")
    yield edit.count("last_round", _("Last round"), range(MOST_ROUNDS + 1), last, ending_after, hint=hint)


def _supply(sector: Sector) -> Values:
    def stocked(mod: Mod, left: int) -> Sector:
        box = dict(sector.mods_in_box) | {mod: sector.fitted(mod) + left}
        return replace(sector, mods_in_box=tuple(box.items()))

    edit = Corrections(sector, flow.move_on, chapter=SUPPLY, for_table=True)
    for mod, left in sector.supply.items():
        allowed = range(max(MOST_IN_SUPPLY, left) + 1)
        yield edit.count(f"supply.{mod}", mod.printed, allowed, left, partial(stocked, mod))
