"""The boards: a guild's own, and the overview of all the fleets."""

from dataclasses import dataclass

from assistant.engine.i18n import _
from assistant.engine.ui import Badge, Board, Details, Taps, TurnSteps
from assistant.engine.ui.frame import ROOMY_CHIPS
from assistant.games.guilds.pieces import Mod
from assistant.games.guilds.rules import moves, seating
from assistant.games.guilds.rules.state import TURN, Phase, Sector
from assistant.games.guilds.screen import combat, controls, manifest, ships
from assistant.games.guilds.screen.ships import Fleet

STEPS = (_("Collect"), _("Combat"), _("Refit"), _("Discard"))
ROOM_FOR_RIVALS = 2  # With more, a waiting guild is shown the one at play. The rest are under "All fleets".


@dataclass(frozen=True)
class GuildView:
    """A guild's board. It shows the `manifests` or the `fight` if there are any, and otherwise the fleets."""

    steps: TurnSteps | None = None
    own: Fleet | None = None
    rivals: tuple[Fleet, ...] = ()
    is_to_act: bool = False  # Tapping its own ship then opens a panel, and a rival's aims at it.
    fight: combat.Preview | None = None
    manifests: tuple[manifest.Manifest, ...] = ()


@dataclass(frozen=True)
class Overview:
    fleets: tuple[Fleet, ...]
    supply: tuple[tuple[Mod, int], ...]
    fight: combat.Preview | None = None


def board(sector: Sector, seat: int | None) -> Board:
    taps = Taps(moves.legal_moves(sector, seat) if seat else ())
    is_public = seat is None and sector.phase is not Phase.COUNT
    fight = combat.preview(sector, sector.plan) if sector.plan else None
    return Board.asking(
        controls.prompt(sector, seat, taps),
        template="guilds/overview.html" if is_public else "guilds/own_board.html",
        view=_overview(sector, fight=fight) if is_public else _guild_view(sector, seat, taps, fight),
        subtitle=_subtitle(sector),
        badges=_badges(sector),
    )


def details(sector: Sector) -> Details:
    return Details(_("The fleets"), "guilds/overview.html", _overview(sector))


def _overview(sector: Sector, fight: combat.Preview | None = None) -> Overview:
    fleets = tuple(ships.fleet(sector, guild.seat) for guild in sector.guilds if not guild.left)
    return Overview(fleets, tuple(sector.supply.items()), fight)


def _guild_view(sector: Sector, seat: int | None, taps: Taps, fight: combat.Preview | None) -> GuildView:
    if sector.phase is Phase.COUNT or seat is None:
        return GuildView(manifests=manifest.manifests(sector, seat))
    if fight:
        return GuildView(fight=fight)
    is_own_turn = sector.is_in_turn and seat == sector.mover.seat
    is_to_act = is_own_turn and not sector.unpaid
    others = [] if taps.moves and not is_to_act else [each for each in sector.playing if each != seat]
    if len(others) > ROOM_FOR_RIVALS and not is_to_act:
        others = [each for each in others if each == sector.mover.seat]
    rivals = (ships.fleet(sector, each, as_tiles=True, taps=taps if is_to_act else None) for each in others)
    steps = TurnSteps(STEPS, (TURN.index(sector.phase),)) if is_own_turn else None
    return GuildView(steps, ships.fleet(sector, seat), tuple(rivals), is_to_act)


def _subtitle(sector: Sector) -> str:
    if sector.phase is Phase.COUNT:
        return _("Manifests · a house rule")
    number = (
        _("Round {round} of {last_round}", round=sector.round, last_round=sector.last_round)
        if sector.last_round
        else _("Round {round}", round=sector.round)
    )
    return (
        _("{number} · {name}'s turn", number=number, name=sector.mover.name)
        if sector.is_in_turn
        else _("{number} · bidding", number=number)
    )


def _badges(sector: Sector) -> dict[int, Badge]:
    awaited, playing, is_counting = seating.awaited(sector), sector.playing, sector.phase is Phase.COUNT
    badges, is_roomy = {}, len(sector.guilds) <= ROOMY_CHIPS
    for guild in sector.guilds:
        held = f"{guild.cards}/{sector.limit(guild.seat)}" if is_roomy else str(guild.cards)
        figure = str(sum(guild.manifest)) if is_counting else held
        badges[guild.seat] = Badge(
            figure if guild.seat in playing else "" if guild.left else _("out"),
            done=is_counting and guild.counted and not guild.left,
            awaited=guild.seat in awaited,
        )
    return badges
