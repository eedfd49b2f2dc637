"""Worked examples of games that are scored by categories, by slug."""

from tests.games.scorepad.examples.example import Example


def boxes(**by_row):
    return by_row


def level(players, **by_row):
    """The same figures for every player."""
    return {row: [value] * players for row, value in by_row.items()}


def tie_breaks(source, common, score, **by_row):
    """For each tie-break in turn, seat 2 wins by it, being level on the earlier ones and behind on the later.

    Each row has its losing figure and its winning one.
    """
    examples = []
    for deciding in range(len(by_row)):
        figures = {
            row: [worse, worse] if at < deciding else [worse, better] if at == deciding else [better, worse]
            for at, (row, (worse, better)) in enumerate(by_row.items())
        }
        examples.append(Example(source, level(2, **common) | figures, [score, score], [2]))
    return examples


RULE = "Worked out from the rule."
SCYTHE = boxes(popularity=10, stars=0, territories=0, resources=0, structures=0, coins=30)
ARNAK = boxes(temple=0, idols=0, slots=0, guardians=0, fear=0)
KDOMINO = "From the tests of Pompidup/KDomino."
EMPTY_KINGDOM = boxes(forests=0, lakes=0, grass=0, swamps=0, mines=0)
KINGDOM = EMPTY_KINGDOM | boxes(wheat=12, forests=8)
NO_HEIGHTS = boxes(trees_1=0, trees_2=0, trees_3=0, mountains_1=0, mountains_2=0, mountains_3=0)
CONCORDIA = boxes(
    vesta="13+7+15+3", houses=9, jupiter=2, provinces=7, saturnus=4,
    kinds=4, mercurius=2, colonists=5, mars=3, minerva=12,
)  # fmt: skip

EXAMPLES = {
    "scythe": [
        Example(
            "The rulebook's example: 13 resources at 10 popularity pay 12.",
            level(1, popularity=10, resources=13),
            [12],
        ),
        Example(
            "The rates on each side of both boundaries are from the tests of etangenberg/scythe-calc.",
            level(5, stars=6, territories=7, resources=5, structures=4, coins=20)
            | boxes(faction=["crimea", "nordic", "polania", "rusviet", "saxony"])
            | boxes(popularity=[6, 7, 12, 13, 18], pieces=[None, None, None, 12, 11], power=[0] * 5),
            [6 * s + 7 * t + 2 * r + 24 for s, t, r in [(3, 2, 1), *[(4, 3, 2)] * 2, *[(5, 4, 3)] * 2]],
            [4],
        ),
        *tie_breaks(
            RULE,
            boxes(stars=0, territories=0, structures=0, coins=30),
            30,
            pieces=(9, 10),
            power=(2, 3),
            popularity=(8, 9),
            resources=(0, 1),
        ),
        Example(
            f"{RULE} Territories come before stars.",
            level(3, **SCYTHE, pieces=9, power=2)
            | boxes(territories=[0, 4, 4], stars=[6, 0, 1], coins=[6, 18, 14]),
            [6 * 4 + 6, 4 * 3 + 18, 4 * 3 + 4 + 14],
            [3],
        ),
        Example("Level leaders are asked for their pieces.", level(2, **SCYTHE), [30, 30], failed_checks=1),
    ],
    "7-wonders-duel": [
        Example(
            "A whole game from the tests of Ridzhi/7wd.",
            boxes(blue=[20, 6], green=[13, 2], yellow=[6, 9], guilds=[0, 10], wonders=[9, 9])
            | boxes(progress=[11, 0], coins=[33, 19], military=["none", "none"]),
            [70, 42],
            [1],
        ),
        Example(
            f"{RULE} Blue cards break the tie.",
            boxes(blue=[18, 21], green=[6, 3], yellow=[3, 6], guilds=[0, 8], wonders=[12, 9], progress=[7, 4])
            | boxes(coins=[8, 6], military=["five", "none"]),
            [18 + 6 + 3 + 12 + 7 + 2 + 5, 21 + 3 + 6 + 8 + 9 + 4 + 2],
            [2],
        ),
        Example(f"{RULE} A supremacy beats points.", boxes(blue=[20, 3], military_win=[0, 1]), [20, 3], [2]),
        Example(f"{RULE} A supremacy needs no points.", boxes(science_win=[None, 1]), [None, None], [2]),
        Example(
            "Both players cannot lead the military, or have a supremacy.",
            boxes(military=["two", "ten"], military_win=[1, 0], science_win=[0, 1]),
            [2, 10],
            failed_checks=2,
        ),
    ],
    "sagrada": [
        Example(
            "The rulebook's scoring example, for the first seat.",
            boxes(public=["10+4+12", "5+4+8"], private=[17, 12], favour=[0, 2], spaces=[3, 0]),
            [40, 5 + 4 + 8 + 12 + 2],
            [1],
        ),
        Example(f"{RULE} Alone, a space costs 3.", level(1, private=17, spaces=3), [17 - 3 * 3]),
        Example(RULE, boxes(private=[10, 12], favour=[2, 0], turn=[2, 1]), [12, 12], [2]),
        Example(RULE, boxes(public=[2, 0], private=[10, 10], favour=[0, 2], turn=[2, 1]), [12, 12], [2]),
        Example(RULE, boxes(private=[10, 10], favour=[2, 2], turn=[1, 2]), [12, 12], [2]),
        Example(
            "Leaders who are level on everything else are asked for their turns.",
            level(2, public=20, private=10, favour=2, spaces=1),
            [31, 31],
            failed_checks=1,
        ),
        Example(
            f"{RULE} Favour tokens settle it, so nobody is asked.",
            level(2, public=20, private=10) | boxes(favour=[1, 2], spaces=[0, 1]),
            [31, 31],
            [2],
        ),
    ],
    "welcome-to": [
        Example(
            f"{RULE} The sheet's values are those in Board Game Arena's version.",
            boxes(plans=["8+7", "4+9"], parks_1=[3, 1], parks_2=[2, 4], parks_3=[5, 0])
            | boxes(pools=[4, 9], bis=[3, 9], roundabouts=[1, 2], refusals=[1, 3])
            | boxes(agent_1=[1, 0], agent_2=[0, 2], agent_3=[3, 0], agent_4=[0, 4], agent_5=[4, 0])
            | boxes(estates_1=[3, 2], estates_2=[1, 2], estates_3=[2, 1], estates_4=[1, 1], estates_5=[1, 1])
            | boxes(agent_6=[0, 3], estates_6=[1, 2]),
            [
                15 + (10 + 4 + 18) + 13 + (3 * 3 + 2 + 2 * 6 + 4 + 10 + 6) - 6 - 3,
                13 + (2 + 14) + 36 + (2 * 1 + 2 * 4 + 3 + 8 + 5 + 2 * 10) - 28 - 8 - 5,
            ],
            options={"variants": ["advanced"]},
        ),
        Example(
            "As in Board Game Arena's version, a tie uses one award.",
            boxes(temps=[5, 5, 3, 2, 2, 1]),
            [7, 7, 4, 1, 1, 0],
        ),
        Example(f"{RULE} No temps earn nothing.", boxes(temps=[2, 0, 0]), [7, 0, 0]),
        Example(f"{RULE} Alone, five temps are too few.", boxes(temps=[5]), [0]),
        Example(f"{RULE} Alone, six are enough.", boxes(temps=[6]), [7]),
        Example(
            f"{RULE} Most estates, then most small ones. An empty agent's box is no crosses.",
            boxes(estates_1=[2, 0, 1], estates_2=[0, 3, 1], estates_3=[0, 0, 1], plans=[4, 0, 0]),
            [2 + 4, 3 * 2, 1 + 2 + 3],
            [3],
        ),
    ],
    "cartographers": [
        Example(
            f"{RULE} The tie goes to the fewest lost to monsters in the whole game, not in winter.",
            {"1.first": [6, 4], "1.second": [3, 8], "1.coins": [1, 0], "1.monsters": [5, 0]}
            | {"2.first": [9, 8], "2.second": [8, 6], "2.coins": [2, 1], "2.monsters": [2, 0]}
            | {"3.first": [16, 12], "3.second": [12, 9], "3.coins": [4, 3], "3.monsters": [0, 1]}
            | {"4.first": [18, 20], "4.second": [11, 15], "4.coins": [5, 5], "4.monsters": [0, 2]},
            [5 + 17 + 32 + 34, 12 + 15 + 23 + 38],
            [2],
            is_over=True,
        ),
        Example(
            "Coins are never lost.",
            {"1.first": [6], "1.second": [3], "1.coins": [2], "1.monsters": [0]}
            | {"2.first": [9], "2.second": [8], "2.coins": [1], "2.monsters": [0]},
            [11 + 18],
            failed_checks=1,
            is_over=False,
        ),
    ],
    "patchwork": [
        Example("The rulebook's example.", boxes(buttons=[14, 18], tile=[1], spaces=[5, 2]), [11, 14], [2]),
        Example(RULE, boxes(buttons=[20, 18], spaces=[3, 2], first=[0, 1]), [20 - 6, 18 - 4], [2]),
        Example(
            "There is one tile, and level players are asked who finished first.",
            level(2, buttons=10, tile=1, spaces=0),
            [17, 17],
            failed_checks=2,
        ),
    ],
    "kingdomino": [
        Example(
            RULE,
            boxes(wheat=["5×2+3×1", 0], forests=["7×3", 4], lakes=[0, "9×2"], grass=["2×2", 0])
            | boxes(swamps=[2, 6], mines=[0, "3×6"], centre=[1, 0], complete=[0, 1]),
            [13 + 21 + 4 + 2 + 10, 4 + 18 + 6 + 18 + 5],
            [2],
            options={"variants": ["middle_kingdom", "harmony"]},
        ),
        Example(
            KDOMINO, level(2, **EMPTY_KINGDOM, wheat=24) | boxes(largest=[4, 5], crowns=[7, 6]), [24, 24], [2]
        ),
        Example(KDOMINO, level(2, **EMPTY_KINGDOM, wheat=4, largest=2) | boxes(crowns=[2, 3]), [4, 4], [2]),
        Example(
            KDOMINO,
            level(2, **EMPTY_KINGDOM, wheat="24×0", centre=1, largest=24, crowns=0),
            [10, 10],
            [1, 2],
            options={"variants": ["middle_kingdom"]},
        ),
        Example(f"{RULE} Crowns are not needed.", level(2, **KINGDOM) | boxes(largest=[6, 7]), [20, 20], [2]),
        Example(
            "If still level, they are asked for crowns.",
            level(2, **KINGDOM, largest=6),
            [20, 20],
            failed_checks=1,
        ),
        Example("Level leaders are asked for their areas.", level(2, **KINGDOM), [20, 20], failed_checks=1),
    ],
    "carcassonne": [
        Example(
            "The game for four in the tests of YetAnotherSpieskowcy/Carcassonne-Engine.",
            boxes(track=[4, 4, 4, 8], roads=[0, 0, 1, 1], cities=[0, 0, 1, 0])
            | boxes(monasteries=[0, 3, 0, 0], fields=[3, 0, 0, 0]),
            [13, 7, 6, 9],
            [1],
        ),
        Example(
            f"{RULE} There is no tie-break.",
            boxes(track=[61, 70], roads=[3, 0], cities=[8, 3], monasteries=[5, 7], fields=[4, 3]),
            [61 + 3 + 8 + 5 + 4 * 3, 70 + 3 + 7 + 3 * 3],
            [1, 2],
        ),
        Example(
            f"{RULE} Fields stop counting once the farmers are left out.",
            boxes(track=[61, 70], fields=[4, 0]),
            [61, 70],
            actions=(("variant", 1, {"id": "no_farmers"}),),
        ),
    ],
    "lost-ruins-of-arnak": [
        Example(
            "From the tests of Huge-BB/Arnak-Web, with its two fears as a card and a tile.",
            level(1, research=3, temple=8, idols=2, slots=6, guardians=1, cards=3, fear=1, fear_tiles=1),
            [28],
        ),
        Example(
            f"{RULE} First to the temple beats second, and never, whatever their research.",
            level(3, **ARNAK) | boxes(research=[30, 25, 26], cards=[0, 5, 4], order=[2, 1, 0]),
            [30, 30, 30],
            [2],
        ),
        Example(RULE, level(2, **ARNAK, order=0) | boxes(research=[16, 18], cards=[4, 2]), [20, 20], [2]),
        Example(
            "Level leaders are asked about the temple.",
            level(2, **ARNAK, research=16, cards=4),
            [20, 20],
            failed_checks=1,
        ),
    ],
    "dune-imperium": [
        Example(RULE, boxes(leader=["paul", "rabban"], track=[10, 9], intrigue=[0, 2]), [10, 9 + 2], [2]),
        *tie_breaks(
            RULE, boxes(track=10, intrigue=0), 10, spice=(1, 2), solari=(3, 4), water=(0, 1), troops=(2, 5)
        ),
        Example("Level leaders are asked for spice.", level(2, track=9, intrigue=0), [9, 9], failed_checks=1),
        Example(
            "If still level, they are asked for the rest.",
            level(2, track=9, intrigue=0, spice=0),
            [9, 9],
            failed_checks=1,
        ),
        Example(
            f"{RULE} Spice settles it, and is not asked of the third player.",
            boxes(track=[10, 10, 9], intrigue=[0, 0, 0], spice=[1, 2]),
            [10, 10, 9],
            [2],
        ),
    ],
    "ark-nova": [
        Example(
            "The rulebook's examples: the final scoring, and counters that just meet.",
            boxes(appeal=[54, 64, 64], conservation=[22, 23, 20]),
            [-4, 9, 0],
            [2],
            options={"variants": ["original"]},
        ),
        Example(
            "The track is worth -14 at 0, 6 at 10 and 99 at 41 in th1rt3en/ark-nova-replay-analysis.",
            boxes(appeal=[50, 50, 50], conservation=[0, 10, 41]),
            [50 - 14, 50 + 6, 50 + 99],
        ),
        *tie_breaks(RULE, boxes(appeal=64, conservation=20), 100, projects=(4, 5)),
    ],
    "harmonies": [
        Example(
            f"{RULE} The rulebook gives 4 for each token of a river after the sixth.",
            boxes(trees_1=[2, 0], trees_2=[1, 2], trees_3=[1, 0], fields=[2, 1], buildings=[1, 3])
            | boxes(mountains_1=[1, 0], mountains_2=[2, 0], mountains_3=[1, 2])
            | boxes(river=[8, 4], animals=[63, 40]),
            [(2 + 3 + 7) + (1 + 6 + 7) + 10 + 5 + (15 + 2 * 4) + 63, 6 + 14 + 5 + 15 + 8 + 40],
            [1],
        ),
        Example(
            "The rulebook's examples: four islands score 20, and its spirit 14.",
            level(1, islands=4, spirit=14),
            [20 + 14],
            options={"variants": ["side_b", "spirits"]},
        ),
        *tie_breaks(RULE, NO_HEIGHTS | boxes(fields=0, buildings=0, river=1, animals=50), 50, cubes=(9, 10)),
    ],
    "concordia": [
        Example("The rulebook's example.", level(1, **CONCORDIA, concordia=1), [114]),
        *tie_breaks("The rulebook's example without its card.", CONCORDIA, 114 - 7, prefect=(0, 1)),
        Example(
            "There is one card, and level leaders are asked about the prefect.",
            level(2, **CONCORDIA, concordia=1),
            [114, 114],
            failed_checks=2,
        ),
    ],
    "calico": [
        Example(
            "The rulebook's example.",
            level(1, goals="10+11+8", cats="6+10+7", buttons=7),
            [10 + 11 + 8 + 6 + 10 + 7 + 21],
        ),
        Example(
            f"{RULE} Most cats, then most buttons.",
            boxes(cats=[9, 15, 12], buttons=[6, 4, 5], cat_tokens=[1, 3, 3]),
            [9 + 18, 15 + 12, 12 + 15],
            [3],
            options={"variants": ["family"]},
        ),
    ],
    "a-feast-for-odin": [
        Example(
            RULE,
            level(1, boats=2, knarrs=1, longships=1, knarrs_gone=1, longships_gone=2, exploration=16)
            | level(1, sheds=1, stone_houses=2, long_houses=1, sheep=3, cattle=2, pregnant=1)
            | level(1, occupations=7, silver="4+21", crown=1, minus="9+5+4", penalties=2),
            [(6 + 5 + 8) + (18 + 42) + 16 + (8 + 20 + 17) + (6 + 6 + 1) + 7 + 4 + 21 + 2 - (9 + 5 + 4) - 6],
        ),
        Example(
            "There is one crown, and a pregnant animal is also an animal.",
            level(2, crown=1, sheep=0, cattle=0) | boxes(pregnant=[1, 0]),
            [2 + 1, 2],
            failed_checks=2,
        ),
    ],
    "great-western-trail": [
        Example(
            f"{RULE} The first seat's cities and objectives are the rulebook's examples.",
            boxes(dollars=[14, 5], buildings=[9, 4], cities=["6+4", -6], stations=[7, 12], hazards=[6, 0])
            | boxes(cattle=[19, 30], objectives=[18, -3], masters=[3, 6], workers=[2, 1])
            | boxes(disc=[1, 0], market=[0, 1]),
            [2 + 9 + 10 + 7 + 6 + 19 + 18 + 3 + 8 + 3, 1 + 4 - 6 + 12 + 30 - 3 + 6 + 4 + 2],
            [1],
        ),
        Example("There is one job market token.", level(2, market=1), [2, 2], failed_checks=1),
    ],
}
