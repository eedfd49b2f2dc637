"""Worked examples of the 20 pads in the first release, by slug."""

from tests.games.scorepad.examples.example import Example

BY_THE_RULES = "Worked out from the rules."


def by_row(**figures):
    return figures


def columns(*players):
    """The boxes of a pad of categories, from each player's figures."""
    rows = dict.fromkeys(row for figures in players for row in figures)
    return {row: [figures.get(row) for figures in players] for row in rows}


def hands(*rounds):
    """The boxes of a pad of rounds, from each round's rows."""
    return {f"{n}.{row}": values for n, rows in enumerate(rounds, 1) for row, values in rows.items()}


def typed(*rounds):
    """The boxes of a pad of rounds, from each round's scores."""
    return {str(n): scores for n, scores in enumerate(rounds, 1)}


def added(*amounts):
    """The actions of a tally, from what each seat adds."""
    return tuple(("add", seat, {"amount": n}) for seat, theirs in enumerate(amounts, 1) for n in theirs)


def tie_break(score, loser, winner):
    return Example("The rules' tie-break.", columns(loser, winner), [score, score], winners=[2])


def doubted(score, checks, **figures):
    return Example(
        "Impossible figures are questioned, and still score.", columns(figures), [score], failed_checks=checks
    )


SEVEN_WONDERS = [
    Example(
        "Dized's Alexandria, which is given no guilds; then its second example of science.",
        columns(
            by_row(
                military="1+3+5-1-1-1",
                coins=14,
                wonder=10,
                blue=13,
                compasses=3,
                gears=2,
                tablets=1,
                yellow=4,
            ),
            by_row(compasses=3, gears=2, tablets=2, guilds=8),
            by_row(military=-2, coins=2, gears=4),
        ),
        [6 + 4 + 10 + 13 + 21 + 4, 31 + 8, -2 + 0 + 16],
    ),
    tie_break(1, {"coins": 3}, {"coins": 5}),
]

# The least that earns 1, 2, 3 and 4 points.
SCALES = {
    "fields": (2, 3, 4, 5),
    "pastures": (1, 2, 3, 4),
    "grain": (1, 4, 6, 8),
    "vegetables": (1, 2, 3, 4),
    "sheep": (1, 4, 6, 8),
    "boar": (1, 3, 5, 7),
    "cattle": (1, 2, 4, 6),
}
AGRICOLA = [
    Example(
        BY_THE_RULES,
        by_row(
            fields=(4, 1),
            pastures=(2, 0),
            grain=(5, 0),
            vegetables=(1, 0),
            sheep=(9, 0),
            boar=(0, 0),
            cattle=(3, 0),
            unused=(2, 11),
            stables=(1,),
            clay=(None, 3),
            stone=(4,),
            family=(4, 2),
            cards=("4+2+1",),
            begging=(1,),
        ),
        [(3 + 2 + 2 + 1) + (4 - 1 + 2) - 2 + 1 + 4 * 2 + 4 * 3 + 7 - 3, -7 - 11 + 3 + 2 * 3],
    ),
    *(
        Example(
            "The rulebook's scales.",
            {row: counts},
            [sum(count >= least for least in scale) or -1 for count in counts],
        )
        for row, scale in SCALES.items()
        for counts in (range(6), range(6, 12))
    ),
    doubted(18 + 5 + 2 + 2 + 1 + 3, 5, family=6, stables=5, clay=2, stone=1, unused=-1, begging=-1),
]

# Each player's largest corridor, and the bonuses for them.
CORRIDORS = {
    (6,): (0,),
    (7,): (2,),
    (8, 7): (2, 0),
    (5, 5): (1, 1),
    (6, 5, 4): (3, 1, 0),
    (6, 6, 4): (2, 2, 0),
    (6, 4, 4): (3, 0, 0),
    (6, 6, 6, 4): (1, 1, 1, 0),
    (6, 6, 6, 6): (1, 1, 1, 1),
    (7, 5, 5, 5): (3, 0, 0, 0),
}
CASCADIA = [
    Example(
        "The rulebook's Jade. The others' corridors are made up to stand to Jade's as it says they do.",
        by_row(
            bears=(11,),
            elk=("5+9",),
            salmon=(12,),
            hawks=(11,),
            foxes=("3+5+3",),
            nature=(2,),
            mountain=(6, 3, 6),
            forest=(4, 4, 4),
            prairie=(7, 2, 8),
            wetland=(8, 5, 4),
            river=(5, 9, 6),
        ),
        [
            (11 + 14 + 12 + 11 + 11) + (6 + 2) + (4 + 1) + (7 + 1) + (8 + 3) + 5 + 2,
            3 + (4 + 1) + 2 + (5 + 1) + (9 + 3),
            (6 + 2) + (4 + 1) + (8 + 3) + 4 + (6 + 1),
        ],
    ),
    *(
        Example(
            "The rulebook's bonuses, by the number of players and with ties, in all five habitats.",
            dict.fromkeys(("mountain", "forest", "prairie", "wetland", "river"), sizes),
            [5 * (size + bonus) for size, bonus in zip(sizes, bonuses, strict=True)],
        )
        for sizes, bonuses in CORRIDORS.items()
    ),
    tie_break(12, {"bears": 11, "nature": 1}, {"bears": 9, "nature": 3}),
]

HEARTS = [
    Example(
        "Worked out from the rules. The scores are written directly, and seat 4 ends on exactly 100.",
        typed((3, 5, 0, 18), (0, 26, 26, 26), (2, 0, 4, 20), (6, 1, 0, 19), (0, 4, 5, "13+4")),
        [3 + 2 + 6, 5 + 26 + 1 + 4, 26 + 4 + 5, 18 + 26 + 20 + 19 + 17],
        winners=[1],
        is_over=True,
    ),
    Example(
        "test_shoot_moon_transform, in the project hearts_ai.", {"1.taken": (26, 0, 0, 0)}, [0, 26, 26, 26]
    ),
    Example("Worked out from the rules: 25 is not the moon.", {"1.taken": (25, 1, 0, 0)}, [25, 1, 0, 0]),
    Example(
        "Worked out from the rule in github.com/RichCaloggero/cards, by which the moon can take 26 off.",
        hands({"taken": (3, 5, 0, 18)}, {"taken": (0, 26, 0, 0)}),
        [3, 5 - 26, 0, 18],
        options={"variants": "moon_subtracts"},
    ),
    Example("A point is missing.", {"1.taken": (3, 5, 0, 17)}, [3, 5, 0, 17], failed_checks=1),
    Example(
        "A moon that the players have already scored is not reversed.",
        {"1.taken": (0, 26, 26, 26)},
        [0, 26, 26, 26],
        failed_checks=1,
    ),
]

COLOURS = ("red", "yellow", "green", "blue")
QWIXX = [
    Example(
        "The rulebook's Alison, with two penalties.",
        columns(by_row(red=4, yellow=3, green=8, blue=7, penalties=2)),
        [10 + 6 + 36 + 28 - 2 * 5],
    ),
    *(
        Example(
            "The sheet's scale, in all four rows.",
            dict.fromkeys(COLOURS, counts),
            [4 * sum(range(n + 1)) for n in counts],
        )
        for counts in (range(5), range(5, 10), range(10, 13))
    ),
    doubted(4 * 78 - 25, 5, red=13, yellow=13, green=13, blue=13, penalties=5),
    doubted(5, 1, penalties=-1),
]

TILES_LEFT = {"variants": "racks"}
SCRABBLE = [
    Example(
        "Worked out from the rules. The players themselves move the 7 on a rack, in a last round.",
        typed((24, 18), ("26+50", 31), (12, 52), (-7, 7)),
        [24 + 76 + 12 - 7, 18 + 31 + 52 + 7],
        winners=[2],
        is_over=False,
    ),
    Example(
        "Worked out from the rules. Seat 2 goes out before seat 3 has its turn.",
        typed((24, 18, 30), (40, 31)) | {"went_out": (None, 1), "left": ("4+3", None, 10)},
        [64 - 7, 49 + 17, 30 - 10],
        options=TILES_LEFT,
    ),
    Example(
        "Worked out from the rules. Nobody goes out, and the score before the tiles breaks the tie.",
        typed((50, 53)) | {"left": (2, 5)},
        [48, 48],
        winners=[2],
        options=TILES_LEFT,
    ),
    Example(
        "Only one player goes out, and has no tiles.",
        {"went_out": (1, 1), "left": (3,)},
        [0, 3],
        options=TILES_LEFT,
        failed_checks=2,
    ),
]

SKYJO = [
    Example(
        "The rules' example: A ends the round on 10, B has 24, and C also has 10.",
        hands({"closed": (1,), "cards": (10, 24, 10)}),
        [20, 24, 10],
    ),
    *(
        Example(BY_THE_RULES, hands({"closed": (None, 1), "cards": (other, closer)}), [other, score])
        for other, closer, score in ((11, 10, 10), (0, 1, 2), (-2, 0, 0), (-5, -3, -3))
    ),
    Example(
        "Worked out from the rules. The tick comes after the cards, and the doubling ends the game.",
        hands({"cards": (60, 5)}, {"cards": (20, "5+3-2"), "closed": (1,)}),
        [100, 11],
        winners=[2],
        is_over=True,
    ),
    Example(
        "Only one player ends a round.", hands({"closed": (1, 1), "cards": (1, 2)}), [1, 4], failed_checks=1
    ),
    Example(
        "Worked out from the rules. The scores are written directly.",
        typed((31, "5+3-2", 20), (40, -3, "2*14"), (29, 25, 11)),
        [31 + 40 + 29, 6 - 3 + 25, 20 + 28 + 11],
        winners=[2],
        is_over=True,
    ),
]

# Only seats 1 and 2 write. Seats 3 and 4 are their partners.
SPADES = [
    Example(
        "61 and -120 are MSN's examples, and 72 is Dummies'. The scores are written directly.",
        typed((61, 60), (72, 40), ("100+70", -120), (90, 40), ("100+40", 81)),
        [61 + 72 + 170 + 90 + 140, 60 + 40 - 120 + 40 + 81] * 2,
        winners=[1, 3],
        is_over=True,
    ),
    Example(
        "61 is MSN's example, and 72 is Dummies'.",
        hands({"bid": (6, 6), "tricks": (7, 6)}, {"bid": (6, 7), "tricks": (4, 9)}),
        [61 - 60, 60 + 72] * 2,
    ),
    *(
        Example(
            "A widely copied rules text: a team on 337 bids 5, and takes 7, 8 or 9.",
            {"1": (337, 0), "2.bid": (5, 4), "2.tricks": (tricks, 13 - tricks)},
            [score, 40 + 9 - tricks] * 2,
            is_over=False,
        )
        for tricks, score in ((7, 389), (8, 290), (9, 291))
    ),
    Example(
        "Worked out from the rules. Bags carry over, below zero too, and the twentieth costs 100 again.",
        hands(
            {"bid": (9, 4), "tricks": (8, 5)},
            {"bid": (2, 4), "tricks": (9, 4)},
            {"bid": (3, 6), "tricks": (8, 5)},
            {"bid": (2, 3), "tricks": (10, 3)},
        ),
        [-90 + 27 + (35 - 100) + (28 - 100), 41 + 40 - 60 + 30] * 2,
    ),
    Example(
        "Worked out from the rules. Nil and blind nil are made, and the game ends past 500.",
        hands(
            {"bid": (5, 7), "nil": ("nil",), "tricks": (6, 7)},
            {"bid": (4, 8), "nil": ("blind",), "tricks": (4, 9), "nil_tricks": (0,)},
            {"bid": (11, 3), "tricks": (11, 2)},
        ),
        [(100 + 51) + (200 + 40) + 110, 70 + 81 - 30] * 2,
        winners=[1, 3],
        is_over=True,
    ),
    Example(
        "Worked out from the rules. A failed nil's tricks are bags, and do not save the bid.",
        hands({"bid": (5, 4), "nil": ("nil", "blind"), "tricks": (6, 7), "nil_tricks": (2, 1)}),
        [-100 - 50 + 2, -200 + 40 + 2 + 1] * 2,
    ),
    Example(
        "Worked out from Dummies' rule, by which they do save it.",
        hands({"bid": (5, 7), "nil": ("nil",), "tricks": (6, 7), "nil_tricks": (2,)}),
        [-100 + 50 + 1, 70] * 2,
        options={"variants": "nil_helps"},
    ),
    Example(
        "Worked out from the rules. Both partners bid nil twice, and one fails the second time.",
        hands(
            {"bid": (0, 12), "nil": ("nil",), "nil_2": ("nil",), "tricks": (0, 13)},
            {"bid": (0, 9), "nil": ("blind",), "nil_2": ("nil",), "tricks": (3, 10)},
        ),
        [200 + (200 - 100 + 3), 121 + 91] * 2,
        options={"variants": "two_nils"},
    ),
    Example(
        "Worked out from the rules. Only the first nil fails in one hand, and both do in the next.",
        hands(
            {"bid": (0, 9), "nil": ("blind",), "nil_2": ("nil",), "tricks": (2, 11), "nil_tricks": (2,)},
            {"bid": (0, 9), "nil": ("nil",), "nil_2": ("nil",), "tricks": (3, 10), "nil_tricks": (1,)},
        ),
        [(-200 + 100 + 2) + (-200 + 3), 92 + 91] * 2,
        options={"variants": "two_nils"},
    ),
    Example(
        "A second nil needs a first.",
        hands({"bid": (0, 13), "nil_2": ("nil",), "tricks": (0, 13)}),
        [100, 130] * 2,
        options={"variants": "two_nils"},
        failed_checks=1,
    ),
    Example(
        "Worked out from the rules. Three checks fail, and the hand still scores.",
        hands({"bid": (4, 4), "tricks": (4, 5), "nil_tricks": (5,)}),
        [40, 41] * 2,
        failed_checks=3,
    ),
]

MAKI = {
    (5, 3, 3, 2): (6, 1, 1, 0),
    (4, 4, 3): (3, 3, 0),
    (2, 2, 2, 2, 1): (1, 1, 1, 1, 0),
    (3, 0, 0): (6, 0, 0),
}
PUDDINGS = {
    (2, 2, 1): [3, 3, -6],
    (2, 1, 1, 1, 1): [6, -1, -1, -1, -1],
    (2, 2, 2, 2): [0, 0, 0, 0],
    (0, 0, 0): [0, 0, 0],
    (3, 0): [6, 0],
    (2, 2): [0, 0],
    (0, 0): [0, 0],
}
SUSHI_GO = [
    Example(
        "The first round's maki and the puddings are the rulebook's two examples.",
        by_row(
            maki_1=(5, 3, 3, 2),
            rest_1=(10, 15),
            maki_2=(4, 4, 3, 0),
            rest_2=(8, 9),
            maki_3=(0, 2, 0, 0),
            rest_3=(12, 5),
            puddings=(4, 3, 0, 0),
        ),
        [(6 + 10) + (3 + 8) + (0 + 12) + 6, (1 + 15) + (3 + 9) + (6 + 5) + 0, 1 - 3, 0 - 3],
    ),
    *(
        Example(
            "Worked out from the rules, in all three rounds. A tie splits one award, and drops the rest.",
            dict.fromkeys(("maki_1", "maki_2", "maki_3"), icons),
            [3 * award for award in awards],
        )
        for icons, awards in MAKI.items()
    ),
    *(Example(BY_THE_RULES, {"puddings": puddings}, points) for puddings, points in PUDDINGS.items()),
    tie_break(16, {"rest_1": 16, "puddings": 2}, {"rest_1": 10, "puddings": 3}),
]

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
YAHTZEE = [
    Example(
        "The highest possible score, which is widely given as 1,575.",
        columns(
            dict.fromkeys(UPPER, 5)
            | dict.fromkeys(("three_alike", "four_alike", "chance"), 30)
            | by_row(full_house=1, small=1, large=1, yahtzee=1, extra=12)
        ),
        [1575],
    ),
    Example(
        "Worked out from the rules: 63 earns the bonus, and 62 does not.",
        dict.fromkeys(UPPER, (3, 3)) | {"ones": (3, 2), "full_house": (1, 0), "small": (0, 1)},
        [63 + 35 + 25, 62 + 30],
    ),
    Example(
        "Worked out from the rules: an extra Yahtzee pays only after a 50.",
        {"extra": (2, 2, 2), "yahtzee": (1, 0)},
        [50 + 200, 0, 0],
        failed_checks=1,
    ),
    doubted(93, 3, three_alike=31, four_alike=31, chance=31),
]

EXAMPLES = {
    "7-wonders": SEVEN_WONDERS,
    "agricola": AGRICOLA,
    "azul": [
        Example(BY_THE_RULES, columns(by_row(track=48, lines=2, columns=3, colours=1)), [48 + 4 + 21 + 10]),
        tie_break(44, {"track": 42, "lines": 1}, {"track": 40, "lines": 2}),
        doubted(12 + 42 + 60, 3, lines=6, columns=6, colours=6),
    ],
    "cascadia": CASCADIA,
    "catan": [
        Example(
            "Worked out from the rules: three settlements, three cities, and Longest Road from seat 2.",
            {},
            [2 + 3 + 3 + 2, 2 + 1, 2],
            winners=[1],
            actions=added([1, 1, 1, 1, 1, 1, 2], [1, 2, -2]),
        )
    ],
    "cribbage": [
        Example(
            "Worked out from the rules. Seat 2 holds 5, 5, queen and king: four fifteens and a pair.",
            {},
            [114 + 7, 4 * 2 + 2],
            winners=[1],
            actions=added([6] * 19 + [3, 2, 1, 1], [2] * 5),
        )
    ],
    "everdell": [
        Example(
            BY_THE_RULES,
            columns(by_row(cards=31, tokens=7, prosperity=9, journey=4, events=6, achieved=2, resources=5)),
            [31 + 7 + 9 + 4 + 6],
        ),
        tie_break(6, by_row(cards=6, achieved=1, resources=9), by_row(cards=6, achieved=2, resources=0)),
        tie_break(6, by_row(cards=6, achieved=2, resources=2), by_row(cards=6, achieved=2, resources=3)),
    ],
    "hanabi": [
        Example(BY_THE_RULES, columns(by_row(red=5, yellow=4, green=3, blue=5, white=2)), [19, 19]),
        doubted(30, 5, red=6, yellow=6, green=6, blue=6, white=6),
    ],
    "hearts": HEARTS,
    "qwixx": QWIXX,
    "scrabble": SCRABBLE,
    "skyjo": SKYJO,
    "spades": SPADES,
    "splendor": [
        Example(BY_THE_RULES, columns(by_row(prestige="4+3+2+1", nobles=2, bought=14)), [10 + 2 * 3]),
        tie_break(15, {"prestige": 12, "nobles": 1, "bought": 12}, {"prestige": 15, "bought": 11}),
        doubted(18, 1, nobles=6),
    ],
    "sushi-go": SUSHI_GO,
    "terraforming-mars": [
        Example(
            "The rulebook's Stanley.",
            columns(by_row(rating=38, awards=5, milestones=1, greenery=3, cities=5, cards="3+6-1", money=20)),
            [64],
        ),
        tie_break(40, {"rating": 40, "money": 30}, {"rating": 40, "money": 31}),
        Example("The rulebook allows three milestones in all.", {"milestones": (2, 1)}, [10, 5]),
        Example("It does not allow four.", {"milestones": (2, 2)}, [10, 10], failed_checks=1),
    ],
    "ticket-to-ride": [
        Example(
            BY_THE_RULES,
            by_row(routes=(71, 54), made=("11+8+20", 13), missed=(9, "4+17"), longest=(1, 0), tickets=(3, 1)),
            [71 + 39 - 9 + 10, 54 + 13 - 21],
        ),
        tie_break(70, {"routes": 60, "tickets": 3, "longest": 1}, {"routes": 70, "tickets": 4}),
        tie_break(70, {"routes": 70, "tickets": 3}, {"routes": 60, "tickets": 3, "longest": 1}),
        doubted(9, 1, missed=-9),
    ],
    "uno": [
        Example(
            "Seat 2 has the example in How to Play UNO: a Wild Draw Four, a 2 and a Skip.",
            {},
            [450 + 40 + 10, 72],
            winners=[1],
            actions=added([50] * 9 + [20, 20, 5, 5], [50, 1, 1, 20]),
        )
    ],
    "wingspan": [
        Example(
            BY_THE_RULES,
            columns(by_row(birds=38, bonus=7, goals="4+2+3+4", eggs=15, cached=3, tucked=6, food=2)),
            [38 + 7 + 13 + 15 + 3 + 6],
        ),
        tie_break(40, {"birds": 40, "food": 1}, {"birds": 40, "food": 2}),
    ],
    "yahtzee": YAHTZEE,
}
