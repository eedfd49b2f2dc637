"""The rules in our own words, numbered so that a refusal can cite one."""

from assistant.engine import Chapter, Rule
from assistant.engine.i18n import _, join
from assistant.games.voyage.rules.scoring import HIGHEST_TITLE, TITLES

_TITLES = join("; ", (_("up to {most}, {name}", most=most, name=name) for most, name in TITLES))

_SET_UP = (
    Rule(
        "V1",
        _(
            "Everybody plays at once, each on their own sheet and all on the same side of it. Port A is on "
            "the start cell."
        ),
        _("A table seats 1 to 50, as the box holds 50 sheets."),
    ),
    Rule(
        "V2",
        _(
            "Three destinations are shown. Choose one, even the same as somebody else. It goes on your "
            "destination cell, and you get its instant income."
        ),
    ),
    Rule(
        "V3",
        _(
            "The game lasts 8 rounds, with 3 port cards in each. The deck is shuffled once more after round "
            "4, so no letter comes up twice in the same half of the game."
        ),
    ),
)
_ADVENTURE = (
    Rule(
        "V4",
        _(
            "Choose one of the three ports that you do not have yet. Or go without, and take 3 petan or 1 "
            "resource. Fruit, spice and gold are the resources; petan is money."
        ),
        _("You need a free cell to choose a port."),
    ),
    Rule(
        "V5",
        _("Once a round you may add a second of the three, for 3 petan and 1 resource."),
        _("You pay first, so this round's instant incomes and bonuses cannot pay for it."),
    ),
    Rule("V6", _("Each port that you choose gives its instant income.")),
    Rule(
        "V7",
        _(
            "Put each new port on an empty cell, edge to edge with a port that is connected to A. Your "
            "second port may build on your first."
        ),
        _(
            "Your destination is connected only once a connected port touches it. Until then you cannot "
            "build on it or sail to it."
        ),
    ),
    Rule(
        "V8",
        _(
            "Fill every cell of a line and it pays its discovery bonus, once. One port can complete two "
            "lines."
        ),
        _("Your destination fills its cell from the start."),
    ),
)
_VOYAGE = (
    Rule(
        "V9",
        _(
            "Your route begins where the last one ended, or at A in round 1, and that port counts as its "
            "first. Move from edge to edge, and never to the same port twice."
        ),
        _("You may stay where you are."),
    ),
    Rule(
        "V10",
        _(
            "A route of up to 3 ports is free. 4 ports cost 1 petan, and 5, the most, cost 3. Pay before you "
            "trade."
        ),
    ),
    Rule(
        "V11",
        _("Your income slots pay first. Then each port on the route pays, in order, the first included."),
        _("You choose the order of the slots."),
    ),
    Rule(
        "V12",
        _("You may turn down any income or effect."),
        _("An exchange works once each time, with what you hold then."),
    ),
)
_INVESTMENT = (
    Rule(
        "V13",
        _(
            "Invest in as many of this round's ports as you can pay for, and place their stickers in any "
            "order."
        ),
        _("You can invest in each port once a game."),
    ),
    Rule("V14", _("Every investment's sticker takes an income slot, even one with no effect.")),
    Rule("V15", _("A sticker's effect starts next round, and works every round until it is covered.")),
    Rule(
        "V16",
        _("You start with 3 slots. When they are full, a new sticker goes on top of an old one."),
        _(
            "You choose which. Its effect ends, and its port keeps its points. A slot effect gives you one "
            "more slot from next round, for good."
        ),
    ),
    Rule(
        "V17",
        _(
            "There are three special effects: your 4th and 5th ports are free; you may invest in ports that "
            "you did not visit; and ports with no income pay you 1 resource of your choice."
        ),
        _(
            "A port must be connected before you invest in it. A second copy of a special effect adds "
            "nothing."
        ),
    ),
)
_TRACKS = (
    Rule(
        "V18",
        _(
            "Circle a box for each good that you gain, and cross it out when you spend it. A box is used "
            "only once."
        ),
    ),
    Rule(
        "V19",
        _("Once a track is all circled, more fruit or spice is worth 1 point each, and more gold 2."),
        _("More petan is worth nothing."),
    ),
)
_SCORE = (
    Rule(
        "V20",
        _(
            "Add four lines. Investment: the points of the ports that you invested in. Bonus: each line in "
            "which you invested in every port, and points from discovery bonuses. Goods: the milestones on "
            "your tracks. Points: all others gained in play."
        ),
        _(
            "Each track scores the furthest milestone that you circled, spent or not, and the four are "
            "added. A table option counts only the lowest of the four."
        ),
    ),
    Rule("V21", _("The highest total wins."), _("Ties are shared.")),
    Rule(
        "V22",
        _(
            "Your total earns a title: {titles}; above that, {highest_title}.",
            titles=_TITLES,
            highest_title=HIGHEST_TITLE,
        ),
    ),
)

REFERENCE = (
    Chapter(_("Setting up"), _SET_UP),
    Chapter(_("Adventure"), _ADVENTURE),
    Chapter(_("Voyage and trade"), _VOYAGE),
    Chapter(_("Investment"), _INVESTMENT),
    Chapter(_("Tracks"), _TRACKS),
    Chapter(_("The final score"), _SCORE),
)
