"""The result on a player's own map: where the points of each of the four score lines came from."""

from dataclasses import dataclass, replace

from assistant.engine.paper import Drawing
from assistant.games.voyage.rules import questions, scoring, tracks
from assistant.games.voyage.rules.state import Sheet, Voyage
from assistant.games.voyage.screen.cards import Stock, stocks
from assistant.games.voyage.screen.chart import Chart, Gain, Square, chart


@dataclass(frozen=True)
class ScoreMap:
    chart: Chart
    tracks: tuple[tuple[Stock, int], ...]  # Each with the points that it scored.
    full_tracks: int


def explain(voyage: Voyage, seat: int) -> Drawing | None:
    if not voyage.side.known.grid or questions.for_score(voyage, voyage.sheet(seat)):
        return None
    return Drawing("voyage/score_map.html", score_map(voyage, voyage.sheet(seat)))


def score_map(voyage: Voyage, sheet: Sheet) -> ScoreMap:
    parts = {field: dict(scored) for field, scored in scoring.breakdown(voyage, sheet).items()}
    won = [line for line in voyage.side.lines if line.name in parts[scoring.BONUS]]

    def scored(square: Square) -> Square:
        letter = square.sticker.letter if square.sticker else ""
        gain = Gain(
            parts[scoring.INVESTMENT].get(letter),
            parts[scoring.POINTS].get(letter, 0),
            in_row=any(square.cell in line.cells and line.column is None for line in won),
            in_column=any(square.cell in line.cells and line.column is not None for line in won),
        )
        return replace(square, stop=0, heading="", has_ship=False, gain=gain)

    drawn = chart(voyage, sheet, None)
    rows = tuple((tuple(map(scored, squares)), margin) for squares, margin in drawn.rows)
    reached = tuple((stock, parts[scoring.GOODS_LINE].get(stock.name, 0)) for stock in stocks(voyage, sheet))
    return ScoreMap(replace(drawn, rows=rows), reached, sheet.earned.get(tracks.FULL_TRACKS, 0))
