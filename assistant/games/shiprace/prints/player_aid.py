"""The player aid."""

from assistant.engine import house_notice, listed
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.paper import PrintOrder
from assistant.engine.paper.player_aid import Cell, PlayerAid, panel, point, step, table
from assistant.games.shiprace.edition import Numbers, read_edition
from assistant.games.shiprace.pieces import PROOF_FOR, SAVE_FOR, AttackCard
from assistant.games.shiprace.rules.attacks import BONUS, SHARK_SCARE
from assistant.games.shiprace.rules.sailing import EXTRA_WIND
from assistant.games.shiprace.rules.state import DUET_HAND, HAND
from assistant.games.shiprace.screen.cards import PICTURES

COLOUR = "1b5fb4"
MOST_LISTED = 8
EFFECTS = {
    AttackCard.STOP_WIND: _("No sailing."),
    AttackCard.PIRATES: _("No sailing."),
    AttackCard.TYPHOON: _("Sail only with 1 cards."),
    AttackCard.BROKEN_MAST: _("Back to the last log float, or else the dock."),
    AttackCard.SHARK: _("Back {shark_scare} spaces.", shark_scare=SHARK_SCARE),
    AttackCard.SEASICK: _("Miss the next turn."),
}

_TURN = panel(
    _("Your turn"),
    point(
        "sea-anchor",
        _("Start at the dock,"),
        _(
            "with {hand} cards. Two players hold {duet_hand}, and leave out the 10s and 12s.",
            hand=HAND,
            duet_hand=DUET_HAND,
        ),
    ),
    step(1, _("Draw"), _("one card.")),
    step(2, _("Play or dump"), _("one card.")),
    point("sea-wind", _("Wind comes first."), _("You cannot sail until you have played it.")),
    point("game-shiprace", _("A sail card"), _("moves you on by its number.")),
    point(
        "sea-cannon",
        _("Attack"),
        _("a ship that is out of the harbour, not in trouble already, and not showing the proof."),
    ),
    point(
        "sea-lifebuoy",
        _("A save or a proof"),
        _("ends your trouble. A proof then guards you for the whole race."),
    ),
)
_ATTACKS = table(
    _("Attacks"),
    (3, 2),
    (_("Trouble"), _("Answer")),
    *(
        (
            Cell(EFFECTS[card], format_lazy("{}.", card.printed), (PICTURES[card].icon,)),
            join(_(" or "), (it[card].printed for it in (SAVE_FOR, PROOF_FOR) if card in it)) or _("None"),
        )
        for card in AttackCard
    ),
)
_CALLS = panel(
    _("Call it out"),
    point(
        "sea-star",
        _("Ship Race!"),
        _("Attacked? Show the proof at once: draw a card, sail {bonus}, and play jumps to you.", bonus=BONUS),
    ),
    point(
        "sea-lifebuoy",
        _("Mayday!"),
        _("Somebody dumped the save or first Wind that you need? Play it now, and miss a turn."),
    ),
    point("sea-tide", _("New Tide!"), _("Once a race, change your whole hand, and miss a turn.")),
    point(
        "people",
        _("Friend or Foe?"),
        _("Land on a ship outside the harbour, and swap a chosen card or steal one from each other."),
    ),
)


def aid(order: PrintOrder) -> PlayerAid:
    edition = read_edition(order.edition)
    sea = panel(
        _("The sea"),
        point(
            "sea-anchor",
            _("Harbour{at}.", at=_at(edition.harbour)),
            _("Nobody is attacked here, or at the dock."),
        ),
        point(
            "sea-wind",
            _("Extra Wind{at}.", at=_at(edition.extra_wind)),
            _("Stop here, and go {extra_wind} more.", extra_wind=EXTRA_WIND),
        ),
        point(
            "sea-log",
            _("Log floats{at}.", at=_at(edition.floats)),
            _("A Broken Mast drifts back no further."),
        ),
        point(
            "sea-island",
            _("First to the island, on {spaces}, wins,", spaces=edition.spaces)
            if edition.spaces
            else _("First to the island wins,"),
            _("even by sailing past it."),
        ),
    )
    panels = (_TURN, sea, _ATTACKS, _CALLS)
    note = _("First to the island wins")
    return PlayerAid("shiprace", _("ShipRace"), note, panels, COLOUR, house_notice(order.edition))


def _at(spaces: Numbers | None) -> str:
    if not spaces or len(spaces) > MOST_LISTED:
        return ""
    return format_lazy(": {}", listed([str(space) for space in sorted(spaces)], MOST_LISTED))
