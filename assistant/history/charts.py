"""Lays out bar charts, rating charts and histograms. The templates in history/charts draw them as SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate, count, pairwise
from math import ceil, floor

from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.insights import Bar, BarChart, rounded
from assistant.engine.limits import characters
from assistant.engine.sums import show
from assistant.engine.ui.outcome import SHADES
from assistant.history.periods import format_day
from assistant.history.ratings import START
from assistant.history.scores import Bin
from assistant.history.stats import Snapshot, Stats

# A line chart's plot area, in a viewBox of 304 by 170. That is a panel's width on a 360 px screen.
LEFT, RIGHT, TOP, BOTTOM = 36, 240, 8, 148
WIDTH = 304
MAX_LINES, MAX_POINTS, MAX_TICKS = 5, 60, 5
LABEL_HEIGHT, LABEL_LETTERS = 13, 7
COLUMN_FOOT, COLUMN_HEIGHT = 104, 88
AXIS_LETTERS = 32  # As many as fit on a histogram's x-axis.


def _coord(value: float) -> str:
    return f"{value:.1f}"


@dataclass(frozen=True)
class Span:
    """A segment of a bar, in per cent of the chart's width."""

    start: str
    width: str
    shade: int = 1
    words: str = ""


@dataclass(frozen=True)
class BarLayout:
    bar: Bar
    shown: str
    spans: tuple[Span, ...]
    mark: str


@dataclass(frozen=True)
class BarChartLayout:
    data: BarChart
    bars: tuple[BarLayout, ...]


def bar_chart(data: BarChart, reaching: float = 0) -> BarChartLayout:
    """All the bars share a scale, which includes 0 and `reaching`."""
    ends = [
        0,
        reaching,
        *(end for bar in data.bars for end in (bar.value, bar.mark or 0, _positive(bar.parts))),
    ]
    low, high = min(ends), max(ends)
    scale = 99 / ((high - low) or 1)  # A mark at either end must not be cut in half.

    def x(value: float) -> float:
        return 0.5 + (value - low) * scale

    def spans(bar: Bar) -> tuple[Span, ...]:
        if not bar.parts:
            return (Span(_coord(x(min(bar.value, 0))), _coord(abs(bar.value) * scale)),)
        sizes = [max(part, 0) for part in bar.parts]
        parts = zip(data.legend, bar.parts, sizes, accumulate(sizes), strict=True)
        return tuple(
            Span(
                _coord(x(end - size)),
                _coord(size * scale),
                at % SHADES + 1,
                format_lazy("{} {}", label, rounded(part)),
            )
            for at, (label, part, size, end) in enumerate(parts)
        )

    drawn = (
        BarLayout(
            bar, bar.shown or rounded(bar.value), spans(bar), "" if bar.mark is None else _coord(x(bar.mark))
        )
        for bar in data.bars
    )
    return BarChartLayout(data, tuple(drawn))


def _positive(parts: Sequence[float]) -> float:
    return sum(max(part, 0) for part in parts)


@dataclass(frozen=True)
class Line:
    label: str
    points: str
    end: str
    label_at: str


@dataclass(frozen=True)
class LineChart:
    lines: tuple[Line, ...]
    ticks: tuple[tuple[int, str], ...]
    first_day: str
    last_day: str
    contests: int
    words: str


def rating_chart(stats: Stats, names: Mapping[str, str]) -> LineChart | None:
    """The ratings of the first few of those players, contest by contest."""
    rated = [(id, name) for id, name in names.items() if stats.players[id].latest][:MAX_LINES]
    return stats.derived(("ratings", *rated), lambda: _rating_chart(stats, dict(rated)))


def _rating_chart(stats: Stats, names: Mapping[str, str]) -> LineChart | None:
    paths = {id: list(stats.players[id].snapshots())[::-1] for id in names}
    contests = {snapshot.number: snapshot.result for snapshots in paths.values() for snapshot in snapshots}
    if len(contests) < 2:
        return None
    places = {number: at for at, number in enumerate(sorted(contests), 1)}
    ratings = [START, *(snapshot.rating for snapshots in paths.values() for snapshot in snapshots)]
    ticks = _ticks(min(ratings), max(ratings))

    def y(rating: int) -> float:
        return BOTTOM - (rating - ticks[0]) / (ticks[-1] - ticks[0]) * (BOTTOM - TOP)

    def points(snapshots: list[Snapshot]) -> str:
        sampled = snapshots[:: -ceil(len(snapshots) / MAX_POINTS)][::-1]
        path = [(places[snapshots[0].number] - 1, START)]
        for before, snapshot in pairwise([snapshots[0], *sampled]):
            if snapshot.earlier is before:  # The line stays level through the contests that they sat out.
                path.append((places[snapshot.number] - 1, before.rating))
            path.append((places[snapshot.number], snapshot.rating))
        path.append((len(places), snapshots[-1].rating))
        return " ".join(
            f"{LEFT + at / len(places) * (RIGHT - LEFT):.1f},{y(rating):.1f}" for at, rating in path
        )

    ends = {id: y(snapshots[-1].rating) for id, snapshots in paths.items()}
    labels = _spread_labels(ends)
    first, last = contests[min(contests)].date, contests[max(contests)].date
    return LineChart(
        tuple(
            Line(_truncate(names[id]), points(paths[id]), _coord(ends[id]), _coord(labels[id]))
            for id in paths
        ),
        tuple((tick, _coord(y(tick))) for tick in ticks),
        format_day(first) if first else _("No date"),
        format_day(last) if last else _("No date"),
        len(contests),
        join(" ", (_describe_line(names[id], snapshots) for id, snapshots in paths.items())),
    )


def _ticks(low: int, high: int) -> list[int]:
    gaps = (factor * 10**power for power in count(1) for factor in (1, 2, 5))
    gap = next(gap for gap in gaps if ceil(high / gap) - floor(low / gap) <= MAX_TICKS)
    first = floor(low / gap)
    return [at * gap for at in range(first, max(ceil(high / gap), first + 1) + 1)]


def _spread_labels(heights: Mapping[str, float]) -> dict[str, float]:
    """Labels are pushed down until none overlap, and then back up from the bottom of the plot."""
    placed, above = {}, float(TOP - LABEL_HEIGHT)
    for below, id in zip(
        range(len(heights) - 1, -1, -1), sorted(heights, key=heights.__getitem__), strict=True
    ):
        above = placed[id] = min(max(heights[id], above + LABEL_HEIGHT), BOTTOM - below * LABEL_HEIGHT)
    return placed


def _truncate(name: str) -> str:
    letters = characters(name)
    return name if len(letters) <= LABEL_LETTERS else "".join(letters[: LABEL_LETTERS - 1]) + "…"


def _describe_line(name: str, snapshots: Sequence[Snapshot]) -> str:
    ratings = [snapshot.rating for snapshot in snapshots]
    return _(
        "{name}: now {last}, highest {max}, lowest {min}.",
        name=name,
        last=ratings[-1],
        max=max(ratings),
        min=min(ratings),
    )


@dataclass(frozen=True)
class Column:
    bin: Bin
    x: str
    width: str
    middle: str
    top: str
    height: str
    winning_top: str
    winning_height: str
    label: str


@dataclass(frozen=True)
class Histogram:
    columns: tuple[Column, ...]
    words: str


def histogram(bins: Sequence[Bin]) -> Histogram:
    width, unit = WIDTH / max(len(bins), 4), COLUMN_HEIGHT / max(it.scores for it in bins)
    margin = (WIDTH - width * len(bins)) / 2
    labels = [show(it.start) + ("" if it.end - it.start == 1 else "+") for it in bins]
    every = ceil(len(bins) * max(map(len, labels)) / AXIS_LETTERS)
    columns = (
        Column(
            it,
            _coord(margin + at * width + 1),
            _coord(width - 2),
            _coord(margin + (at + 0.5) * width),
            _coord(COLUMN_FOOT - it.scores * unit),
            _coord(it.scores * unit),
            _coord(COLUMN_FOOT - it.winning * unit),
            _coord(it.winning * unit),
            labels[at] if at % every == every // 2 else "",
        )
        for at, it in enumerate(bins)
    )
    words = (
        _(
            "{between}: {scores}, of which {winning} won.",
            between=_between(it.start, it.end),
            scores=it.scores,
            winning=it.winning,
        )
        for it in bins
        if it.scores
    )
    return Histogram(tuple(columns), join(" ", words))


def _between(start: Decimal, end: Decimal) -> str:
    return _("From {start} to under {end}", start=show(start), end=show(end))
