"""How to play Space Guilds, and the guidance for its practice round."""

from typing import cast

from assistant.engine import LEARNER, Guide, GuideStep, keys_of
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing
from assistant.engine.ui import Board
from assistant.games.guilds.pieces import Mod
from assistant.games.guilds.rules.combat_totals import calculate
from assistant.games.guilds.rules.state import Phase, Sector
from assistant.games.guilds.screen.boards import GuildView

ENOUGH_CARDS = 3  # For any mod.
SMALL_EXTRA = 3  # A picture with more would look like a mistake in the sum.


def _guidance(sector: Sector) -> str:
    if sector.phase is Phase.BID:
        return _(
            "You are Rookie. Guilds bid for the order of play. Pretend that you won, and tap Seat order."
        )
    if sector.plan:
        if sector.plan.attackers:
            return _(
                "Attack minus defence must be 1 or more. Add ships until it is, and then settle the fight."
            )
        return _("Pretend that the target is in range. Tap each of your ships that joins in.")
    if sector.phase is Phase.REFIT:
        return _("Buy more if you like, then end your turn. The cards that you keep are your score.")
    if sector.phase is Phase.COMBAT or any(ship.has_fought for ship in sector.fleet(LEARNER)):
        return _("Now refit: tap one of your ships, and spend cards on a mod or a repair.")
    if sector.guild(LEARNER).cards < ENOUGH_CARDS:
        return _("At a real table you move your ships and draw cards. Pretend that you drew three: tap +3.")
    return _("Pick a fight. Tap Combat, and then one of a rival's ships.")


def _is_own_turn(sector: Sector) -> bool:
    return sector.is_in_turn and sector.mover.seat == LEARNER and not sector.plan


def _is_fighting(sector: Sector, *, boarding: bool) -> bool:
    fight = sector.plan
    if not (fight and fight.attackers and fight.is_boarding == boarding):
        return False
    return calculate(sector, fight).line is not None and fight.attack_extra <= SMALL_EXTRA


def _fight(board: Board) -> list[Drawing]:
    return [Drawing("guilds/fight.html", cast(GuildView, board.view).fight)]


def _mods(board: Board) -> list[Drawing]:
    own = cast(GuildView, board.view).own
    assert own
    return [keys_of(board, *(f"{own.cards[0].id}-{mod}" for mod in Mod), columns=2)]


GUIDE = Guide[Sector](
    aim=_(
        "Fill your three ships with the most valuable cargo, by finding it or by taking it from rivals. "
        "That way of winning is our house rule."
    ),
    steps=(
        GuideStep(
            _("Bid for the order"),
            _("Each round starts with a bid. The highest plays first."),
            _("A key for each guild, to be tapped in the order of play."),
            lambda sector: sector.phase is Phase.BID,
            lambda board: [keys_of(board, "place-")],
        ),
        GuideStep(
            _("Move and collect"),
            _("Move your ships on the board, and draw cards. Some are hazards, which do damage."),
            _("Keys that count the cards collected."),
            _is_own_turn,
            lambda board: [keys_of(board, "collect-")],
        ),
        GuideStep(
            _("Fire"),
            _(
                "Add up the green values of your ships that have the target in their green arc. The more "
                "you beat its defence by, the more damage it takes."
            ),
            _("An attack: the target ship, attack minus defence, and the damage that results."),
            lambda sector: _is_fighting(sector, boarding=False),
            _fight,
        ),
        GuideStep(
            _("Or board"),
            _(
                "In the same hex, one ship takes on another. Win, and you take cards, a mod or even the "
                "ship. The loser takes 1 damage."
            ),
            _("A boarding: the target ship, attack minus defence, and the spoils."),
            lambda sector: _is_fighting(sector, boarding=True),
            _fight,
        ),
        GuideStep(
            _("Refit"),
            _("Repair damage, and buy mods for your ships' free slots."),
            _("The five mods, with their prices."),
            lambda sector: _is_own_turn(sector) and sector.mover.cards >= ENOUGH_CARDS,
            _mods,
        ),
        GuideStep(
            _("Discard"),
            _("Keep only as many cards as your ships have cargo space for: 13 at first."),
            _("A guild's three ships, each with its hull, mods, fire, boarding and cargo values."),
            lambda sector: _is_own_turn(sector) and sector.round > 2,
            lambda board: [Drawing("guilds/fleet.html", cast(GuildView, board.view).own)],
        ),
    ),
    guidance=_guidance,
    is_practice_over=lambda sector: sector.round > 1 or sector.phase is Phase.COUNT,
    caveat=_(
        "We know this game only from its cards and player aids. Its name here is ours, and so is the way "
        "that it is scored."
    ),
    synonyms={
        "carry": "keep limit",
        "die": "destroys",
        "hold": "keep limit",
        "same": "several",
        "shoot": "fire",
        "sink": "destroys",
        "steal": "capture",
        "together": "one attack",
        "upgrade": "mod",
        "upgrades": "mod",
        "win": "scores highest",
    },
)
