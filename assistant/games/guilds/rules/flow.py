"""G1, G2 and G13: the automatic steps between turns and between rounds."""

from dataclasses import replace

from assistant.engine import Events, listed
from assistant.engine.i18n import _
from assistant.games.guilds.rules.state import Phase, Sector


def move_on(sector: Sector) -> tuple[Sector, Events]:
    """Call it after any change. Afterwards somebody has a legal move, unless the game is over."""
    if sector.phase is not Phase.COUNT and not sector.playing:
        sector = begin_count(sector)
    if sector.phase is Phase.BID:
        sector = _settle_order(sector)
    elif sector.is_in_turn:
        sector = replace(sector, order=(*sector.order, *unplaced(sector)))  # A newcomer plays last.
        if sector.turns.seat not in sector.playing:
            sector = next_turn(sector)
    return sector.told()


def unplaced(sector: Sector) -> list[int]:
    """The seats with no place in the order yet: highest bid first, and otherwise by seat."""
    waiting = [seat for seat in sector.playing if seat not in sector.order]
    return sorted(waiting, key=lambda seat: -sector.bids[seat - 1]) if sector.bids else waiting


def next_in_order(sector: Sector) -> list[int]:
    """G1: those who may take the next place. Without bids, that is anybody who has none yet."""
    waiting = unplaced(sector)
    if not sector.bids:
        return waiting
    return [seat for seat in waiting if sector.bids[seat - 1] == sector.bids[waiting[0] - 1]]


def _settle_order(sector: Sector) -> Sector:
    sector = replace(sector, order=tuple(seat for seat in sector.order if seat in sector.playing))
    while (sector.order or sector.bids) and len(only := next_in_order(sector)) == 1:
        sector = replace(sector, order=(*sector.order, *only))
    if unplaced(sector):
        return sector
    names = listed([sector.guild(seat).name for seat in sector.order], most=len(sector.order))
    return begin_turn(
        sector.saying(_("The order for round {round}: {names}", round=sector.round, names=names)),
        sector.order[0],
    )


def _begin_phase(sector: Sector, phase: Phase) -> Sector:
    ships = tuple(replace(ship, has_fought=False, attacked_from=()) for ship in sector.ships)
    return replace(sector.moved(), phase=phase, ships=ships, plan=None, unpaid="")


def begin_turn(sector: Sector, seat: int) -> Sector:
    return _begin_phase(replace(sector, turns=replace(sector.turns, seat=seat)), Phase.COLLECT)


def begin_bidding(sector: Sector) -> Sector:
    return replace(_begin_phase(sector, Phase.BID), order=(), bids=())


def begin_count(sector: Sector) -> Sector:
    return _begin_phase(sector, Phase.COUNT).saying(_("Play is over, and the manifests are counted"))


def next_turn(sector: Sector) -> Sector:
    if waiting := sector.yet_to_play:
        return begin_turn(sector, waiting[0])
    if sector.last_round and sector.round >= sector.last_round:
        return begin_count(sector)
    return replace(begin_bidding(sector), round=sector.round + 1, last_order=sector.order)
