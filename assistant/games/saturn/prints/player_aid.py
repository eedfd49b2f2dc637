"""The player aid."""

from itertools import groupby

from assistant.engine import house_notice
from assistant.engine.i18n import _, format_lazy
from assistant.engine.paper import PrintOrder
from assistant.engine.paper.player_aid import Cell, Panel, PlayerAid, panel, point, step, table
from assistant.engine.words import comma_list
from assistant.games.saturn.edition import DiceEvent, Edition, read_edition
from assistant.games.saturn.pieces import COLOURS, Device
from assistant.games.saturn.rules.discard import CREW_LIMIT, HAND_LIMIT
from assistant.games.saturn.rules.spend import SABOTAGE_PRICE, nth_price
from assistant.games.saturn.rules.state import STARTING_CREW, Ring
from assistant.games.saturn.rules.trade import BANK_RATE
from assistant.games.saturn.screen.marks import CREW, DEVICE_ICONS, ROCKET

COLOUR = "a2431a"
RINGS = (Ring.OUTER, Ring.MIDDLE, Ring.INNER)

_TURN = panel(
    _("Your turn"),
    step(
        1,
        _("Generate."),
        _(
            "Roll, move either way, and take that space's resource. Then any dice event. On a rival's "
            "space, steal a card; if they have none, they lose 1 crew. Then your generators pay."
        ),
    ),
    step(
        2,
        _("Trade"),
        _(
            "{bank_rate} alike for any 1 with the bank, or anything with a captain on the next space.",
            bank_rate=BANK_RATE,
        ),
    ),
    step(3, _("Spend,"), _("as often as your ring allows.")),
    step(4, _("Hire"), _("by the crew that you hold.")),
    step(
        5,
        _("Face anomalies,"),
        _(
            "one at a time. Each shield takes 1 off its colour. Pay the rest in that resource, in crew, or "
            "both."
        ),
    ),
    step(
        6,
        _("Discard"),
        _(
            "down to {hand_limit} resources and {crew_limit} crew.",
            hand_limit=HAND_LIMIT,
            crew_limit=CREW_LIMIT,
        ),
    ),
)
_END = panel(
    _("Crashing and winning"),
    point(
        ROCKET,
        _("Cannot pay and keep 1 crew?"),
        _(
            "Lose a rocket, your resources and one generator or shield. Start again on the outer ring, with "
            "{starting_crew} crew.",
            starting_crew=STARTING_CREW,
        ),
    ),
    point("game-saturn", _("Reach Saturn,"), _("and the others get one last turn. All who arrive win.")),
    point(
        "points",
        _("The ultimate winner"),
        _(
            "lost the fewest rockets. Those tied face anomalies in turn, latest arrival first, until only"
            " one has crew."
        ),
    ),
)


def _prices(device: Device) -> str:
    return comma_list(str(nth_price(device, held)) for held in range(5))


_SHOP = panel(
    _("Prices"),
    point(
        DEVICE_ICONS[Device.GENERATOR],
        _("Generator:"),
        _("{prices}… of its colour. It makes 1 a turn.", prices=_prices(Device.GENERATOR)),
    ),
    point(
        DEVICE_ICONS[Device.SHIELD],
        _("Shield:"),
        _("{prices}… of its colour.", prices=_prices(Device.SHIELD)),
    ),
    point(CREW, _("Crew:"), _("one of each resource.")),
    point(
        "close",
        _("Sabotage:"),
        _("any {sabotage_price}. A rival faces an anomaly.", sabotage_price=SABOTAGE_PRICE),
    ),
    point(ROCKET, _("Travel"), _("to the next ring: its fare, and no other purchase that turn.")),
)


def aid(order: PrintOrder) -> PlayerAid:
    edition = read_edition(order.edition)
    names = comma_list(map(edition.name, COLOURS))
    start = panel(
        _("Setting out"),
        point(
            CREW,
            _("{starting_crew} crew each,", starting_crew=STARTING_CREW),
            _("anywhere on the outer ring. Draw tokens for the three fares."),
        ),
        point(" ".join(map(edition.icon, COLOURS)), "", format_lazy("{}.", names)),
    )
    rings = table(
        _("The rings"),
        (1.3, 1, 1, 1),
        ("", *(ring.label for ring in RINGS)),
        (_("Purchases"), *(str(ring.purchases) for ring in RINGS)),
        (_("Anomalies"), *(str(ring.anomalies) for ring in RINGS)),
        (_("Fare out"), *(map(str, edition.journeys) if edition.journeys else "?" * len(RINGS))),
    )
    panels = (start, _TURN, _END, _SHOP, rings, _hire(edition), _events(edition))
    note = _("Race through the rings to Saturn")
    return PlayerAid("saturn", _("Captain's Log"), note, panels, COLOUR, house_notice(order.edition))


def _hire(edition: Edition) -> Panel:
    rows = []
    for gained, run in groupby(range(1, CREW_LIMIT + 1), edition.hired_by):
        first, *more = run
        held = f"{first}–{more[-1]}" if more else str(first)
        rows.append(
            (
                Cell(lead=_("{held} crew", held=held)),
                "?" if gained is None else _("hire {gained}", gained=gained),
            )
        )
    return table(_("Hiring"), (1, 1), (), *rows)


def _events(edition: Edition) -> Panel:
    rows = ((Cell(lead=event.words), edition.rolls_in_words(event) or "?") for event in DiceEvent)
    return table(_("Dice events"), (1, 1), (), *rows)
