"""What Era of Voyage's advisor adds to a tap, where it has most to search."""

from itertools import count, product
from statistics import median

from assistant.engine.actions import Action
from benchmarks.serving import Figures, Server
from benchmarks.taps import whole_game

TIMES_A_TAP = 20
# The house edition's larger side, with the ship in the middle and the ports that hold choices around it.
MAP = ("BHNKW", "DAGMT", "CPJER")
SLOTS = ["G", "P", "T"]


def on_a_full_map(server: Server) -> Figures:
    ordinary = server.lay("voyage", 4, {"side": "back", "seed": 1})
    table = server.lay("voyage", 1, {"side": "back", "advisor": True, "seed": 1})
    ids = count()

    def correct(field: str, value: object) -> float:
        return server.tap(
            table["id"], Action("correct", 1, {"field": field, "value": value}, f"c{next(ids)}")
        )

    server.tap(table["id"], whole_game(table)[0])
    for row, letters in enumerate(MAP, 1):
        for column, letter in zip("abcde", letters, strict=True):
            if letter != "A":
                correct(f"sticker.{column}{row}", letter)
    set_up = {"invested": ["B", "C", "D", *SLOTS], "slots": SLOTS, "ship": "G", "gold": 3, "petan": 8}
    for field, value in set_up.items():
        correct(field, value)
    # New goods each time, so that no answer has been kept.
    advised, plain = [], []
    for (fruit, spice), action in zip(product(range(2, 10), repeat=2), whole_game(ordinary), strict=False):
        for field, value in {"phase": "adventure", "fruit": fruit, "spice": spice}.items():
            correct(field, value)
        plain.append(server.tap(ordinary["id"], action))
        advised.append(correct("phase", "route"))
    moves = server.api(f"/tables/{table['id']}/moves?seat=1", None)["moves"]
    if not any(move["type"] == "plan" for move in moves):
        raise RuntimeError("The advisor gave no advice.")
    ratio = median(advised) / median(plain)
    yield (
        ratio <= TIMES_A_TAP,
        f"voyage: new advice on a full map costs {ratio:.1f}× an ordinary tap (target {TIMES_A_TAP}×)",
    )
