from itertools import count

from assistant.tables.services import act
from assistant.tables.setup import start_table

_ids = count(1)


def tally(group, players=("Ana", "Ben"), **options):
    return start_table(group, "scorepad", "score", list(players), {"pad": "tally", **options})[0]


def tap(table, type, seat=None, **args):
    return act(table.id, {"id": f"tap-{next(_ids)}", "type": type, "seat": seat, "args": args}).timeline


def scores(timeline):
    return [row.score for row in timeline.position.result]
