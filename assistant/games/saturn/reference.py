"""The rules in our own words, numbered so that a refusal can cite one."""

from assistant.engine import Chapter, Rule
from assistant.engine.i18n import _

_SET_UP = (
    Rule(
        "S1",
        _(
            "Each captain begins anywhere on the outer ring, with 5 crew and nothing more. Whoever rolls "
            "highest goes first, and turns go clockwise."
        ),
        _("A table seats 2 to 6, as the box has six player tokens."),
    ),
    Rule(
        "S2",
        _(
            "There are 25 cards of each resource and 72 crew. For each captain, the bank has 2 generators "
            "and 2 shields of every colour."
        ),
        _("A pile that runs short gives what it has left."),
    ),
    Rule(
        "S3",
        _("Coloured tokens, drawn before the first turn, set the fare of each of the three journeys."),
        _(
            "The phone draws from 3 of each colour, and you can enter up to 4. The outer journey is drawn "
            "first."
        ),
    ),
)
_GENERATE = (
    Rule(
        "S4",
        _(
            "Roll both dice and move that far, in either direction. Gain the resource on that space, or on a "
            "wild space, any one."
        ),
    ),
    Rule(
        "S5",
        _(
            "Some rolls then have an event: give or take 1 crew, give or take a card, make a rival face an "
            "anomaly, or let everyone gain the resource that you landed on."
        ),
        _(
            "Everyone means each of the others, clockwise, and on a wild space they get the colour that you "
            "chose. With no card to give or take, nothing happens."
        ),
    ),
    Rule(
        "S6",
        _(
            "If you are on a rival's space, steal one of their cards. A rival with none loses 1 crew to the "
            "bank."
        ),
        _("Where there are several rivals, pick one. A card taken here or in an event is drawn blind."),
    ),
    Rule("S7", _("Last, each of your generators makes 1 resource of its colour.")),
)
_TRADE = (
    Rule(
        "S8",
        _("The bank gives any 1 resource for 3 of one colour."),
        _("Trade as often as you like, until your first purchase."),
    ),
    Rule(
        "S9",
        _(
            "With a captain on the next space, swap any crew, resources, generators and shields that you "
            "both agree on."
        ),
        _(
            "The phone does not know the spaces, so the two of you say whether you are neighbours. A gift "
            "is a trade too."
        ),
    ),
)
_SPEND = (
    Rule("S10", _("A turn allows 1 purchase on the outer ring, 2 on the middle ring and 3 on the inner.")),
    Rule(
        "S11",
        _("Generators are paid for in their own colour: 2 for the first, then 3, 5 and 7."),
        _(
            "After that they cost 9, 11 and so on, by how many of that colour you now hold. A table can "
            "choose prime numbers instead, or count all colours together."
        ),
    ),
    Rule("S12", _("Shields are paid for in their own colour: 1, then 2, 3, 4 and so on, counted as in S11.")),
    Rule("S13", _("1 crew costs one resource of every colour.")),
    Rule(
        "S14", _("For any 5 resources, sabotage makes a rival face an anomaly."), _("They face it at once.")
    ),
    Rule(
        "S15",
        _(
            "Pay a journey's fare to travel to any space of the next ring. Nothing else can be bought that "
            "turn, before or after."
        ),
    ),
)
_HIRE = (Rule("S16", _("The hire table says how many crew you gain, by how many you have.")),)
_ANOMALIES = (
    Rule(
        "S17",
        _(
            "Face 1 anomaly if you are now on the outer ring, 2 on the middle and 3 on the inner. Settle "
            "each before drawing the next."
        ),
    ),
    Rule(
        "S18",
        _(
            "An anomaly costs up to 4 of a colour, less 1 for each of your shields of that colour. Shields "
            "work in full against every card."
        ),
        _(
            "Pay the rest one for one in that resource, in crew, or in both. Where a card asks for crew, "
            "neither shields nor resources lessen that part."
        ),
    ),
    Rule("S19", _("If there is a way to pay and keep some crew, you must take one.")),
    Rule(
        "S20",
        _(
            "If there is none, you crash and lose a rocket. Go back to the outer ring, discard your "
            "resources, give up one generator or shield if you have any, and start again with 5 crew."
        ),
        _(
            "A crash on your own turn ends it, and a rival's does not. Losing your last crew in any other "
            "way is a crash too. You get the 5 crew even if the bank is short."
        ),
    ),
)
_DISCARD = (
    Rule(
        "S21", _("End your turn with at most 10 resources and 13 crew. At any other time you may hold more.")
    ),
)
_END = (
    Rule(
        "S22",
        _("Travelling from the inner ring takes you to Saturn, and your turn stops there."),
        _("On Saturn you are no longer a target or a trading partner."),
    ),
    Rule("S23", _("Once somebody has arrived, each of the others has one more turn. All who arrive win.")),
    Rule(
        "S24",
        _(
            "The ultimate winner is the arrival with the fewest rockets lost. Those who tie hold a survival "
            "contest: latest arrival first, they take turns to face an anomaly until only one has crew."
        ),
        _(
            "Nobody crashes here: whoever cannot survive is out. If nobody left can be hurt, or the table "
            "agrees to stop, they share first place."
        ),
    ),
    Rule(
        "S25",
        _("Your score is the number of journeys that you have made, from 0 to 3."),
        _(
            "The ultimate winner is first. Other arrivals follow by rockets lost, and then by how long they "
            "lasted in the contest. The rest are placed by ring, and any who still tie share a place."
        ),
    ),
)

REFERENCE = (
    Chapter(_("Setting out"), _SET_UP),
    Chapter(_("1 Generate"), _GENERATE),
    Chapter(_("2 Trade"), _TRADE),
    Chapter(_("3 Spend"), _SPEND),
    Chapter(_("4 Hire"), _HIRE),
    Chapter(_("5 Anomalies"), _ANOMALIES),
    Chapter(_("6 Discard"), _DISCARD),
    Chapter(_("The end"), _END),
)
