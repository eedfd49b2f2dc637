"""Lays pages out one, two or four to a sheet, with their footers and link strips."""

from dataclasses import dataclass, replace
from math import ceil

from assistant.engine.paper import Box, Pages, Size
from assistant.printing.layout.sheet import PaperSheet, Placed
from assistant.printing.stock import UNPRINTABLE, Paper

MARGIN = 8
FOOTER = 6  # Two lines of small print, under a page.
LINK_STRIP = 18  # Under a score sheet, for its QR code.
CORNER_MARK = 2.5  # The side of the black squares by which a photo is straightened.
SHARED_MARGIN = 6  # Around each page, when there are several to a sheet.
SHARED_FOOTER = {2: 9.5, 4: 12}  # By pages to a sheet. Narrower pages wrap the small print.


@dataclass(frozen=True)
class PageGrid:
    """An n-up grid of one, two or four pages to a sheet. Pages are drawn at that size, never scaled."""

    paper: Paper
    per_page: int = 1
    strip: float = 0

    @property
    def size(self) -> Size:
        """The sheet's size. Two portrait pages go side by side on a landscape sheet."""
        size = self.paper.size
        return Size(size.height, size.width) if self.per_page == 2 else size

    @property
    def cells(self) -> list[Box]:
        columns, rows = min(self.per_page, 2), ceil(self.per_page / 2)
        width, height = self.size.width / columns, self.size.height / rows
        return [Box(x * width, y * height, width, height) for y in range(rows) for x in range(columns)]

    @property
    def margin(self) -> float:
        return MARGIN if self.per_page == 1 else SHARED_MARGIN

    @property
    def footer(self) -> float:
        return SHARED_FOOTER.get(self.per_page, FOOTER)

    @property
    def head(self) -> float:
        """Room above a page for its corner marks, where the margin is too narrow for them."""
        return MARGIN - self.margin if self.strip else 0

    @property
    def area(self) -> Size:
        cell, around = self.cells[0], 2 * self.margin
        return Size(cell.width - around, cell.height - around - self.head - self.footer - self.strip)


def page_area(paper: Paper) -> Size:
    return PageGrid(paper).area


def place_pages(pages: Pages, grid: PageGrid) -> list[PaperSheet]:
    """If the pages would not fill one sheet, they are repeated to fill it."""
    drawings, area, count = pages.drawings, grid.area, grid.per_page
    if 0 < len(drawings) < count:
        drawings *= count // len(drawings)
    corners = [cell.inset(grid.margin) for cell in grid.cells]
    sheets = []
    for first in range(0, len(drawings), count):
        pieces = tuple(
            Placed(Box(corner.left, corner.top + grid.head, area.width, area.height), drawing)
            for corner, drawing in zip(corners, drawings[first:], strict=False)
        )
        strips = tuple(replace(piece.box, top=piece.box.bottom, height=grid.strip) for piece in pieces)
        footers = tuple(replace(strip, top=strip.bottom, height=grid.footer) for strip in strips)
        sheets.append(
            PaperSheet(
                pieces,
                _dividers(grid),
                strips=strips if grid.strip else (),
                footers=footers if count > 1 else (),
            )
        )
    return sheets


def corner_marks(page: Box) -> tuple[Box, ...]:
    """Clockwise from the top left: two above the page, and two at the foot of its link strip."""
    left, right = page.left, page.right - CORNER_MARK
    top, bottom = page.top - MARGIN + UNPRINTABLE + 0.1, page.bottom + LINK_STRIP - CORNER_MARK
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return tuple(Box(x, y, CORNER_MARK, CORNER_MARK) for x, y in corners)


def _dividers(grid: PageGrid) -> tuple[Box, ...]:
    room = Box(0, 0, grid.size.width, grid.size.height).inset(UNPRINTABLE + 0.5)
    return (room.centred(0.12, room.height), room.centred(room.width, 0.12))[: grid.per_page // 2]
