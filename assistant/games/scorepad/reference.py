"""How a pad keeps score, as its rules page says it."""

from assistant.engine import Chapter, Rule
from assistant.engine.i18n import _

REFERENCE = (
    Chapter(
        _("Keeping score"),
        (
            Rule(
                "P1",
                _(
                    "Final scores: enter one total for each player. Sums such as 3+6+2, decimals and "
                    "negatives work in any box."
                ),
            ),
            Rule(
                "P2",
                _(
                    "Running tally: add or take away as you play, on any number of phones. A target is "
                    "announced when somebody reaches it."
                ),
            ),
            Rule(
                "P3",
                _(
                    "The highest score wins, or the lowest if you chose that. Equal scores share a place: 1, "
                    "1, 3. A pad's tie-breaks come first, and the result can record any other."
                ),
            ),
            Rule("P4", _("An empty score is not 0. It places last, and cannot win.")),
            Rule(
                "P5",
                _(
                    "People can join at any time. Whoever leaves keeps their score, and places after those "
                    "who stay."
                ),
            ),
        ),
    ),
    Chapter(
        _("Rounds and sides"),
        (
            Rule(
                "P6",
                _(
                    "Rounds: the game ends after the set number of rounds, or when a whole round leaves "
                    "somebody at or past the target. Leaders who are level there can play on, or share the "
                    "win."
                ),
            ),
            Rule(
                "P7",
                _(
                    "The deal passes to the next seat every round. A latecomer is awaited from the next "
                    "round, and the pad asks what score they start with."
                ),
            ),
            Rule(
                "P8",
                _(
                    "Teams: partners sit opposite each other until you change that. A team has one score, "
                    "which stays with it when a player moves."
                ),
            ),
            Rule(
                "P9",
                _(
                    "Co-op or solo: everybody shares one score, and you say whether you beat the game. If "
                    "you say nothing, it is not a win."
                ),
            ),
            Rule("P10", _("Winner only: mark whoever won. There are no points.")),
        ),
    ),
    Chapter(
        _("Categories"),
        (
            Rule(
                "P11",
                _(
                    "A row is a number, a count times a value, a look-up, a tick, a majority, a choice or a "
                    "formula. Enter what you count, and the points show under it."
                ),
            ),
            Rule(
                "P12",
                _(
                    "A majority needs at least 1. Those who tie share the awards for the places that they "
                    "fill, unless the pad says otherwise."
                ),
            ),
            Rule(
                "P13",
                _(
                    "A formula is empty until one of its rows is filled in, and then takes the others as 0. "
                    "Points are exact to 4 decimal places."
                ),
            ),
            Rule(
                "P14",
                _(
                    "A round with several rows scores once everybody's required boxes are filled in. A score "
                    "that you type for the round overrules its rows."
                ),
            ),
            Rule(
                "P15",
                _(
                    "Options and expansions switch rows on and off. If figures fail one of the pad's checks, "
                    "correct them or keep them."
                ),
            ),
            Rule("P16", _("A moderator runs the game without playing, and neither wins nor loses.")),
        ),
    ),
)
