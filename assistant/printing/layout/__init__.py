"""Lays a printable's pages or labels out on sheets of paper. Lengths are in millimetres."""

from dataclasses import dataclass, replace

from assistant.engine.errors import Refusal
from assistant.engine.i18n import _
from assistant.engine.paper import Labels, Pages
from assistant.printing.layout.labels import place_labels
from assistant.printing.layout.pages import PageGrid, place_pages
from assistant.printing.layout.sheet import PaperSheet
from assistant.printing.stock import Paper, Stock

MOST_LEAVES = 100  # Distinct sheets in one PDF. Repeats cost nothing.


@dataclass(frozen=True)
class PrintRun:
    """The whole print run: each distinct sheet once (`leaves`), and the order of their indexes."""

    leaves: tuple[PaperSheet, ...]
    order: tuple[int, ...]


def run_of(
    artwork: Pages | Labels, sharing: PageGrid, stock: Stock | None, copies: int, start: int, *, run_on: bool
) -> PrintRun:
    """Lays out every copy. Only the first uses `start`, and each begins a new sheet unless `run_on`."""
    if not artwork.drawings:
        raise Refusal("nothing_to_print", _("There is nothing to print with these choices."))
    if isinstance(artwork, Pages):
        first = later = place_pages(artwork, sharing)
    elif run_on:
        all_copies = replace(artwork, drawings=artwork.drawings * copies)
        first, later = impose(all_copies, sharing.paper, stock, start), []
    else:
        first, later = (impose(artwork, sharing.paper, stock, at) for at in (start, 1))
    leaves: dict[object, tuple[int, PaperSheet]] = {}

    def number(sheet: PaperSheet) -> int:
        same = tuple((piece.box, id(piece.drawing)) for piece in sheet.pieces)
        return leaves.setdefault(same, (len(leaves), sheet))[0]

    order = [*map(number, first), *([*map(number, later)] * (copies - 1) if copies > 1 else ())]
    if len(leaves) > MOST_LEAVES:
        raise Refusal(
            "too_long",
            _(
                "That is {count} different pages, and a PDF can have {most_leaves}.",
                count=len(leaves),
                most_leaves=MOST_LEAVES,
            ),
        )
    return PrintRun(tuple(sheet for _, sheet in leaves.values()), tuple(order))


def impose(artwork: Pages | Labels, paper: Paper, stock: Stock | None, start: int = 1) -> list[PaperSheet]:
    """Lays out one copy. `start` is the number of the first unused label on the stock."""
    if isinstance(artwork, Pages):
        return place_pages(artwork, PageGrid(paper))
    return place_labels(artwork, paper, stock, start)
