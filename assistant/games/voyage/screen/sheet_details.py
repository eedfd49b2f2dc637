"""The dialog with the rest of the paper sheet: the score so far, the whole tracks, and every port."""

from dataclasses import dataclass

from assistant.engine import Row
from assistant.engine.editions import HOUSE_NOTICE
from assistant.engine.i18n import _
from assistant.engine.ui import Tap, Taps
from assistant.games.voyage.edition import Track
from assistant.games.voyage.rules import questions, scoring
from assistant.games.voyage.rules.sailing import Sail
from assistant.games.voyage.rules.state import Sheet, Voyage
from assistant.games.voyage.screen.cards import Card, Stock, card, stocks


@dataclass(frozen=True)
class Box:
    state: str  # "spent", "held" or "blank"
    points: int | None


@dataclass(frozen=True)
class SheetDetails:
    score: Row
    title: str
    tracks: tuple[tuple[Stock, tuple[Box, ...]], ...]
    ports: tuple[Card, ...]
    sail_asking: Tap
    notice: str
    is_waiting: bool


def sheet_details(voyage: Voyage, sheet: Sheet, taps: Taps) -> SheetDetails:
    score = scoring.result(voyage)[sheet.seat - 1]
    letters = sorted(sheet.ports.values())
    return SheetDetails(
        score,
        scoring.title(score.score or 0),
        tuple((stock, _boxes(voyage.side.tracks[stock.good], stock)) for stock in stocks(voyage, sheet)),
        tuple(
            card(voyage, letter, note=_("invested") if letter in sheet.invested else "") for letter in letters
        ),
        taps(Sail(ask=True)),
        HOUSE_NOTICE if voyage.edition.house else "",
        bool(questions.for_score(voyage, sheet)),
    )


def _boxes(track: Track, stock: Stock) -> tuple[Box, ...]:
    points = {milestone.box: milestone.points for milestone in track.milestones}
    circled, crossed = stock.circled, stock.circled - stock.held
    return tuple(
        Box("spent" if box <= crossed else "held" if box <= circled else "blank", points.get(box))
        for box in range(1, (stock.length or stock.circled) + 1)
    )
