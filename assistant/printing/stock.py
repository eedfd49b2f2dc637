"""Paper, and the sheets of labels that can be bought. Lengths are in millimetres."""

from dataclasses import dataclass

from assistant.engine.printables import Box, Size

PLAIN = "plain"


@dataclass(frozen=True)
class Paper:
    name: str
    title: str
    size: Size


A4 = Paper("a4", "A4", Size(210, 297))
LETTER = Paper("letter", "Letter", Size(215.9, 279.4))
PAPERS = {paper.name: paper for paper in (A4, LETTER)}


@dataclass(frozen=True)
class Stock:
    name: str
    paper: Paper
    columns: int
    rows: int
    label: Size
    left: float  # With `top`, the first label's corner.
    top: float
    pitch: Size  # From corner to corner.

    @property
    def places(self) -> list[Box]:
        """Row by row, from the top left."""
        return [
            Box(
                self.left + column * self.pitch.width,
                self.top + row * self.pitch.height,
                self.label.width,
                self.label.height,
            )
            for row in range(self.rows)
            for column in range(self.columns)
        ]


STOCKS = {
    stock.name: stock
    for stock in (
        Stock("avery-l7651", A4, 5, 13, Size(38.1, 21.2), 4.7, 10.9, Size(40.6, 21.2)),
        Stock("avery-l7160", A4, 3, 7, Size(63.5, 38.1), 7.2, 15.15, Size(66.04, 38.1)),
        Stock("avery-5160", LETTER, 3, 10, Size(66.675, 25.4), 4.76, 12.7, Size(69.85, 25.4)),
        Stock("avery-5167", LETTER, 4, 20, Size(44.45, 12.7), 7.14, 12.7, Size(52.39, 12.7)),
        Stock("herma-8831", A4, 6, 11, Size(25.4, 25.4), 16.1, 8.8, Size(30.48, 25.4)),
        Stock("ol5425", LETTER, 8, 10, Size(25.4, 25.4), 6.35, 12.7, Size(25.4, 25.4)),
        Stock("square-20", A4, 9, 14, Size(20, 20), 15, 8.5, Size(20, 20)),
    )
}
