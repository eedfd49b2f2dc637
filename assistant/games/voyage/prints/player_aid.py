"""The player aid."""

from assistant.engine.i18n import _, format_lazy
from assistant.engine.paper import PrintOrder
from assistant.engine.paper.player_aid import Cell, PlayerAid, panel, point, step, table
from assistant.games.voyage.edition import read_edition
from assistant.games.voyage.pieces import SPECIAL_WORDS
from assistant.games.voyage.prints.measures import notice
from assistant.games.voyage.rules.adventure import PETAN_INSTEAD, SECOND_PORT
from assistant.games.voyage.rules.rounds import ROUNDS_A_DECK
from assistant.games.voyage.rules.sailing import FARES
from assistant.games.voyage.rules.scoring import HIGHEST_TITLE, TITLES
from assistant.games.voyage.rules.state import ROUNDS, STARTING_SLOTS

_SET_UP = panel(
    _("Setting up"),
    point("ship", _("Port A"), _("goes on the start cell. Everybody uses the same side of the sheet.")),
    point(
        "finish",
        _("Turn up 3 destinations."),
        _("Put one on your destination cell, and gain its instant income."),
    ),
)
_ROUND = panel(
    _("{rounds} rounds, all playing at once", rounds=ROUNDS),
    step(
        1,
        _("Adventure."),
        _(
            "Turn up 3 cards. Take a port that you lack, or else {petan_instead} or 1 resource. A second "
            "port costs {second_port}, paid first. Put each edge to edge with a port linked to A. A line "
            "that is now full pays its discovery bonus.",
            petan_instead=PETAN_INSTEAD,
            second_port=SECOND_PORT,
        ),
    ),
    step(
        2,
        _("Voyage."),
        _(
            "Sail on from where you stopped, edge to edge, to no port twice. Counting the first, 3 ports "
            "are free, 4 cost {fares} and 5 cost {other}.",
            fares=FARES[4],
            other=FARES[5],
        ),
    ),
    step(3, _("Trade."), _("Your slots pay, then each port of the route in order. You may decline any.")),
    step(
        4,
        _("Invest"),
        _(
            "in ports of the route, each once a game. Its effect takes one of your {starting_slots} slots, "
            "or covers an older one.",
            starting_slots=STARTING_SLOTS,
        ),
    ),
    point(
        "repeat",
        _("After round {rounds_a_deck},", rounds_a_deck=ROUNDS_A_DECK),
        _("shuffle all the port cards."),
    ),
)
_GOODS = panel(
    _("Goods"),
    point("pencil", _("Circle"), _("what you gain, and cross out what you spend.")),
    point("fruit spice", _("Fruit, spice."), _("1 point each once the track is full.")),
    point("gold", _("Gold."), _("2 points each once it is full.")),
    point("petan", _("Petan"), _("is money, not a resource.")),
    point("any", _("Any resource:"), _("fruit, spice or gold.")),
)
_PORT = panel(
    _("Reading a port"),
    point("instant", _("At once,"), _("when you take it.")),
    point("anchor", _("Each visit:"), _("its income.")),
    point("flag", _("The cost"), _("of investing in it.")),
    point("repeat", _("Its effect,"), _("from the round after you invest, until it is covered.")),
    point("arrow", _("Exchange"), _("left for right, once.")),
    *(
        point(special.icon, "", format_lazy("{}.", words.capitalize()))
        for special, words in SPECIAL_WORDS.items()
    ),
)
_SCORE = panel(
    _("The highest total wins"),
    point("points", _("Investment:"), _("the points of each port that you invested in.")),
    point("flag", _("Bonus:"), _("each line with all its ports invested in, and points from discoveries.")),
    point("gold", _("Goods:"), _("each track's furthest circled milestone, spent or not.")),
    point("plus", _("Points:"), _("all others gained in play.")),
)
_TITLES = table(
    _("Titles"),
    (1, 3.2),
    (),
    *((Cell(lead=_("To {most}", most=most)), name) for most, name in TITLES),
    (Cell(lead=f"{TITLES[-1][0] + 1}+"), HIGHEST_TITLE),
)


def aid(order: PrintOrder) -> PlayerAid:
    panels = (_SET_UP, _ROUND, _GOODS, _PORT, _SCORE, _TITLES)
    whose = notice(read_edition(order.edition))
    return PlayerAid(
        "voyage", _("Era of Voyage"), _("Chart ports, sail, trade and invest"), panels, notice=whose
    )
