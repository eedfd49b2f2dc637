"""Patterns in a table's cells that show what a column holds, in any language."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, pairwise
from operator import itemgetter

from assistant.transfer.formats.scores import value_of
from assistant.transfer.formats.spreadsheet.table import Column

MOST_COLUMNS = 60  # Of one kind, that are compared with each other.
SUM_ROWS = 40


def is_ranking(values: Sequence[float]) -> bool:
    """Whether they run from 1 to N, with any ties."""
    ranked = sorted(values)
    steps = zip(ranked, ranked[1:], range(2, len(ranked) + 1), strict=False)
    return ranked[:1] == [1] and all(after in (before, before + 1, place) for before, after, place in steps)


def share(tests: Iterable[object]) -> float:
    passed = list(map(bool, tests))
    return sum(passed) / len(passed) if passed else 0


def agreement(column: Column, others: Sequence[Column]) -> float:
    """How often a cell repeats one of the others in its row."""
    return share(any(word == o.cells[at] for o in others) for at, word in enumerate(column.cells) if word)


def follows(score: Column, plays: list[list[int]], won: list[bool]) -> bool:
    """Whether the winners nearly always have that column's highest number."""
    decided = [play for play in plays if any(won[at] for at in play)]
    best = (max(play, key=lambda at: (score.numbers[at] or 0, won[at])) for play in decided)
    return share(won[at] for at in best) >= 0.85


def is_counter(column: Column) -> bool:
    values = [number for number in column.numbers if number is not None]
    return len(values) > 4 and all(b == a + 1 for a, b in pairwise(values))


def numbers_plays(column: Column, player: Column) -> bool:
    """Whether it stays the same for a few different players, and then goes up by one or to a new id."""
    pairs = zip(column.cells, player.cells, strict=True)
    runs = [(word, [name for _, name in run]) for word, run in groupby(pairs, itemgetter(0))]
    labels = [word for word, _ in runs]
    is_counting = share(value_of(f"{a}+1") == (value_of(b) or "") for a, b in pairwise(labels)) >= 0.9
    is_new = len(set(labels)) == len(labels) > 2 and all(re.search("[0-9]", label) for label in labels)
    return (is_counting or is_new) and share(len(set(names)) == len(names) > 1 for _, names in runs) >= 0.9


def parts_of(total: Column, columns: Sequence[Column]) -> list[Column]:
    """The longest run of neighbouring columns that add up to `total` in nearly every row."""
    columns = sorted((c for c in columns if c is not total), key=lambda c: c.at)[:MOST_COLUMNS]
    rows = [at for at, n in enumerate(total.numbers) if n and any(c.cells[at] for c in columns)][:SUM_ROWS]
    votes: Counter[tuple[int, int]] = Counter()
    for at in rows:
        ends: dict[float, list[int]] = {}
        for end, so_far in enumerate(accumulate((c.numbers[at] or 0 for c in columns), initial=0.0)):
            votes.update((start, end) for start in ends.get(round(so_far - (total.numbers[at] or 0), 4), ()))
            ends.setdefault(round(so_far, 4), []).append(end)
    start, end = max(votes, key=lambda run: (votes[run], run[1] - run[0]), default=(0, 0))
    is_sum = len({total.numbers[at] for at in rows}) > 1 and votes[start, end] >= 0.85 * len(rows)
    return columns[start:end] if is_sum and sum(any(c.numbers) for c in columns[start:end]) > 1 else []
