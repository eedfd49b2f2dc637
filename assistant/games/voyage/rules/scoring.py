"""The four lines of the final score, and the titles (V20 to V22)."""

from assistant.engine import Number, Row, ScoreField, ScoreLine, rank
from assistant.engine.i18n import _, format_lazy, join
from assistant.games.voyage.pieces import GOOD_NAMES, GOODS, Bundle
from assistant.games.voyage.rules import chart, tracks
from assistant.games.voyage.rules.state import Sheet, Voyage

INVESTMENT = ScoreField("investment", _("Investment"))
BONUS = ScoreField("bonus", _("Bonus"))
GOODS_LINE = ScoreField("goods", _("Goods"))
POINTS = ScoreField("points", _("Points"))
FIELDS = (INVESTMENT, BONUS, GOODS_LINE, POINTS)

TITLES = (
    (25, _("Captain with big mouth")),
    (35, _("Captain just set sail")),
    (45, _("Ordinary captain")),
    (55, _("Celebrated captain")),
    (65, _("Captain granted Knight")),
    (75, _("Captain achieved around the world")),
)
HIGHEST_TITLE = _("Legendary captain")

Parts = list[tuple[str, int]]


def result(voyage: Voyage) -> tuple[Row, ...]:
    """V21: the highest total wins."""
    return rank(_row(voyage, sheet) for sheet in voyage.sheets)


def total(voyage: Voyage, sheet: Sheet) -> int:
    return sum(points for parts in breakdown(voyage, sheet).values() for _, points in parts)


def breakdown(voyage: Voyage, sheet: Sheet) -> dict[ScoreField, Parts]:
    """V20: for each line, what scored and how much."""
    bonuses = [(line.name, line.bonus) for line in voyage.side.lines if not chart.uninvested(line, sheet)]
    return {
        INVESTMENT: [(letter, voyage.port(letter).points) for letter in sheet.invested],
        BONUS: [*bonuses, (_("discoveries"), sheet.discovery_points)],
        GOODS_LINE: milestones(voyage, sheet.circled),
        POINTS: [*sheet.earned.items(), (_("other"), sheet.held.points - sum(sheet.earned.values()))],
    }


def title(score: Number) -> str:
    """V22: the title that a score earns."""
    return next((name for most, name in TITLES if score <= most), HIGHEST_TITLE)


def milestones(voyage: Voyage, circled: Bundle) -> Parts:
    reached = [
        (GOOD_NAMES[good], tracks.milestone_reached(voyage.side.tracks[good], circled[good]))
        for good in GOODS
    ]
    return [min(reached, key=lambda part: part[1])] if voyage.lowest_track_only else reached


def _row(voyage: Voyage, sheet: Sheet) -> Row:
    lines = tuple(_line(field, parts) for field, parts in breakdown(voyage, sheet).items())
    return Row(sheet.seat, sheet.name, sum(line.value or 0 for line in lines), lines)


def _line(field: ScoreField, parts: Parts) -> ScoreLine:
    detail = join(" + ", (format_lazy("{}\u00a0({})", points, what) for what, points in parts if points))
    return field.line(sum(points for _, points in parts), detail)
