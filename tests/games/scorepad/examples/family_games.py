"""Worked examples of roll-and-write games and other family games, by slug."""

from tests.games.scorepad.examples.example import Example

DIXIT_TESTS = "ScoringEngine.test.ts in github.com/avialu/dixit"

EXAMPLES = {
    "thats-pretty-clever": [
        Example(
            "The rulebook's purple row of 16, and its foxes worth 5 with orange weakest and nothing with an "
            "empty colour. The rest is worked out from the sheet's scales.",
            {
                "yellow": [24, 0],
                "blue": [6, 11],
                "green": [7, 11],
                "orange": [5, 30],
                "purple": ["2+5+6+3", 20],
                "foxes": [2, 3],
            },
            [24 + 16 + 28 + 5 + 16 + 2 * 5, 0 + 56 + 66 + 30 + 20 + 0],
            winners=[2],
        ),
        Example(
            "Worked out from the rules: foxes follow blue's points, and the best single colour breaks a tie.",
            {
                "yellow": [30, 30],
                "blue": [4, 4],
                "green": [8, 9],
                "orange": [40, 31],
                "purple": [20, 20],
                "foxes": [1, 1],
            },
            [30 + 7 + 36 + 40 + 20 + 7, 30 + 7 + 45 + 31 + 20 + 7],
            winners=[2],
        ),
    ],
    "railroad-ink": [
        Example(
            "The rulebook's networks of 4 and 6 exits, worth 32, and its table's values for others.",
            {"networks": [2, 1, 2, 1, 1, 0], "exits": [10, 12, 12, 11, 2, 0]},
            [32, 45, 20 + 20, 40, 4, 0],
        ),
        Example(
            "Worked out from the rules: fewer errors break a tie.",
            {
                "networks": [1, 1],
                "exits": [8, 7],
                "highway": [9, 10],
                "railway": [7, 8],
                "centre": [6, 5],
                "errors": [5, 2],
            },
            [28 + 9 + 7 + 6 - 5, 24 + 10 + 8 + 5 - 2],
            winners=[2],
        ),
        Example(
            "The rulebook's two rivers, worth 7 and 8.",
            {"river": [7, 5], "river_ends": [0, 1]},
            [7, 8],
            options={"variants": "rivers"},
        ),
        Example(
            "The rulebook's smallest lake, worth 3, which joins a network worth 12.",
            {"networks": [1], "exits": [4], "lake": [3]},
            [12 + 3],
            options={"variants": "lakes"},
        ),
        Example(
            "Worked out from the rules: three exits cannot make two networks.",
            {"networks": [2], "exits": [3]},
            [4 * 3 - 4 * 2],
            failed_checks=1,
        ),
    ],
    "the-quacks-of-quedlinburg": [
        Example(
            "Worked out from the rules: 5 coins or 2 rubies buy a point, and the fuller pot breaks a tie.",
            {"track": [48, 45, 50], "coins": [24, 35, 0], "rubies": [3, 2, 1], "pot": [34, 52, None]},
            [48 + 4 + 1, 45 + 7 + 1, 50 + 0 + 0],
            winners=[2],
        ),
    ],
    "dixit": [
        Example(
            f"{DIXIT_TESTS}: everybody is right.",
            {"1.guess": ["storyteller", "right", "right", "right"], "1.fooled": [0, 0, 0, 0]},
            [0, 2, 2, 2],
            is_over=False,
        ),
        Example(
            f"{DIXIT_TESTS}: nobody is right.",
            {"1.guess": ["storyteller", "wrong", "wrong", "wrong"], "1.fooled": [0, 1, 2, 0]},
            [0, 3, 4, 2],
        ),
        Example(
            f"{DIXIT_TESTS}: one player is right, and fools the other two.",
            {"1.guess": ["storyteller", "right", "wrong", "wrong"], "1.fooled": [0, 2, 0, 0]},
            [3, 5, 0, 0],
        ),
        Example(
            "Worked out from the rules: a wrong guesser still scores for votes, and 30 ends the game.",
            {
                "1": [20, 27, 25, 10],
                "2.guess": ["wrong", "storyteller", "right", "wrong"],
                "2.fooled": [1, 0, 1, 0],
            },
            [20 + 1, 27 + 3, 25 + 3 + 1, 10],
            winners=[2],
            is_over=True,
        ),
        Example(
            "Worked out from the rules: there is one storyteller, and each wrong guess is somebody's vote.",
            {"1.guess": ["storyteller", "storyteller", "right", "wrong"], "1.fooled": [1, 0, 0, 0]},
            [3, 3, 3, 0],
            failed_checks=2,
        ),
    ],
}
