"""Builds a print job from the options, and renders it. The pages, the command and the API all use this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from django.conf import settings
from django.template import Context, Engine

from assistant.engine import limits
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.game import Game
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.game import takes_pad
from assistant.engine.paper import SHEET, Box, Drawing, Labels, Pages, Printable, PrintOrder
from assistant.printing import layout, pdf_cache
from assistant.printing.choices import Choices, names, one_of, read_bool, read_int, read_text
from assistant.printing.layout import PrintRun
from assistant.printing.layout.pages import LINK_STRIP, PageGrid, corner_marks
from assistant.printing.layout.sheet import PaperSheet
from assistant.printing.links import PaperLink, store_pages
from assistant.printing.marks import shortened
from assistant.printing.offset import NONE, Offset, read_offset
from assistant.printing.pdf_queue import RenderedFile, RenderTask, Report, queue
from assistant.printing.printables.calibration import CALIBRATION
from assistant.printing.printables.link_strip import link_strip, qr_box
from assistant.printing.sheet_pages import SheetPage
from assistant.printing.stock import A4, PAPERS, STOCKS, Paper, Stock, read_stock
from assistant.printing.tags import in_greys
from assistant.printing.topics import Topic

MOST_COPIES = 200
PER_PAGE = ("1", "2", "4")
PREVIEW_DPI = 110
FONTLESS_SHOWN = 12
FONT_ADVICE = _("Install the Noto fonts on it (fonts-noto-core and fonts-noto-cjk on Debian and Ubuntu).")
WARNING_HEADER = "Tableside-Warning"
SHARED_STYLES = ("printing/paper.css", "printing/items.css", "printing/marks.css")


@dataclass(frozen=True)
class Job:
    """One item to print, with its validated options."""

    game: Game[Any] | Topic
    item: Printable
    edition: Mapping[str, Any]
    paper: Paper
    stock: Stock | None
    copies: int
    start: int = 1  # The first unused label on the stock.
    run_on: bool = False  # Each copy of a set of pieces starts where the last one ended.
    per_page: int = 1
    ink_saver: bool = False
    names: tuple[str, ...] = ()
    link: PaperLink | None = None
    offset: Offset = NONE
    pad_slug: str = ""

    @property
    def title(self) -> str:
        return format_lazy("{}: {}", self.game.name, self.item.title)

    @property
    def file_name(self) -> str:
        return f"{self.game.slug}-{self.item.name}.pdf"

    @property
    def grid(self) -> PageGrid:
        return PageGrid(self.paper, self.per_page, LINK_STRIP if self.link else 0)

    @cached_property
    def artwork(self) -> Pages | Labels:
        label = self.stock.printable if self.stock else None
        try:
            order = PrintOrder(self.edition, self.grid.area, label, self.names, self.ink_saver)
            return self.item.draw(replace(order, one_game=bool(self.link)))
        except Refusal as refusal:
            if self.link and refusal.code == "does_not_fit" and _fits(replace(self, link=None)):
                raise Refusal(
                    refusal.code, _("{message} It fits without the QR code.", message=refusal.message)
                ) from None
            raise

    @cached_property
    def run(self) -> PrintRun:
        return layout.run_of(self.artwork, self.grid, self.stock, self.copies, self.start, run_on=self.run_on)

    @property
    def printed_offset(self) -> Offset:
        """Printers rotate landscape pages either way, and nothing on one has to line up with labels."""
        return NONE if grid_of(self).per_page == 2 else self.offset

    @cached_property
    def page_links(self) -> Mapping[int, PaperLink]:
        """By the `id` of each page's drawing. This stores the pages, so that their codes can be looked up."""
        drawings = self.artwork.drawings
        if not self.link or not self.link.group_id:
            return dict.fromkeys(map(id, drawings), self.link) if self.link else {}
        suffixes = store_pages(self.link.group_id, pages_of(self))
        return dict(zip(map(id, drawings), map(self.link.with_suffix, suffixes), strict=True))


def read_job(
    game: Game[Any] | Topic,
    item: str,
    choices: Choices,
    edition: Mapping[str, Any] | None = None,
    *,
    link: PaperLink | None = None,
    offset: Offset = NONE,
) -> Job:
    """Validates the raw `choices` and builds a job. An item ignores the options that do not apply to it."""
    printable = one_of(game.printables, item, "item")
    paper = one_of(PAPERS, read_text(choices, "paper") or A4.name, "paper")
    stock = read_stock(choices, paper)
    if (per_page := read_text(choices, "per_page") or "1") not in PER_PAGE:
        raise Malformed("per_page", _("Must be 1, 2 or 4."))
    if not stock and read_text(choices, "start") not in ("", "1"):
        raise Malformed("start", _("Plain paper has no labels to skip. Choose a stock too."))
    players = names(choices, game.most_names if isinstance(game, Topic) else limits.PLAYERS)
    job = Job(
        game,
        printable,
        game.house_edition() if edition is None else edition,
        stock.paper if stock else paper,
        stock,
        _copies(choices, len(players) if printable.for_each_player else 0),
        read_int(choices, "start", stock.columns * stock.rows) if stock else 1,
        read_bool(choices, "run_on"),
        int(per_page),
        read_bool(choices, "ink_saver"),
        players if printable.takes_names else (),
        link if read_bool(choices, "link", default=True) and is_sheet(printable) else None,
        read_offset(choices, offset),
    )
    return replace(job, per_page=1, offset=NONE) if printable is CALIBRATION else job


def _copies(choices: Choices, players: int) -> int:
    if (copies := read_int(choices, "copies", MOST_COPIES) * max(players, 1)) > MOST_COPIES:
        raise Malformed(
            "copies",
            _(
                "That is {copies} sets for {players} players, and the most is {most_copies}.",
                copies=copies,
                players=players,
                most_copies=MOST_COPIES,
            ),
        )
    return copies


def is_sheet(item: Printable) -> bool:
    """Whether it is a score sheet, such as `sheet` or `sheet-back`."""
    return item.name.partition("-")[0] == SHEET


def make_pdf(job: Job) -> bytes:
    return make(job).content


def make(job: Job, report: Report | None = None) -> RenderedFile:
    """Renders each sheet as its own document, because WeasyPrint reports no progress within one."""
    first, *more = (_html(job, [sheet]) for sheet in job.run.leaves)
    return render_cached(RenderTask(first, more=tuple(more), order=job.run.order), report)


def preview(job: Job, page: int = 1) -> RenderedFile:
    """Renders only that page of the PDF, as a PNG."""
    return render_cached(RenderTask(_html(job, [sheet_at(job, page)]), dpi=PREVIEW_DPI))


def sheet_at(job: Job, page: int) -> PaperSheet:
    limits.check_range("page", page, 1, len(job.run.order))
    return job.run.leaves[job.run.order[page - 1]]


def lay_out(job: Job) -> str:
    """One copy, as HTML."""
    job = replace(job, copies=1)
    return _html(job, [job.run.leaves[index] for index in job.run.order])


def list_boxes(job: Job) -> list[dict[str, object]]:
    """The boxes that players write figures in, as `--boxes` gives them."""
    offset = job.printed_offset
    return [
        {
            "page": page,
            "field": entry.field,
            "seat": entry.seat,
            "x": round(piece.box.left + entry.box.left + offset.left, 2),
            "y": round(piece.box.top + entry.box.top + offset.top, 2),
            "width": round(entry.box.width, 2),
            "height": round(entry.box.height, 2),
        }
        for page, index in enumerate(job.run.order, 1)
        for piece in job.run.leaves[index].pieces
        for entry in piece.drawing.entry_boxes
        if entry.is_figure
    ]


def pages_of(job: Job) -> list[SheetPage]:
    area, drawings = Box(0, 0, job.grid.area.width, job.grid.area.height), job.artwork.drawings
    has_pad = isinstance(job.game, Game) and takes_pad(job.game)
    last_page = {entry.seat: number for number, it in enumerate(drawings, 1) for entry in it.entry_boxes}
    return [
        SheetPage(
            job.game.slug,
            job.pad_slug,
            job.edition if has_pad else {},
            job.names,
            number,
            len(drawings),
            any(last_page[entry.seat] > number for entry in drawing.entry_boxes),
            corner_marks(area),
            qr_box(area),
            drawing.entry_boxes,
        )
        for number, drawing in enumerate(drawings, 1)
    ]


def grid_of(job: Job) -> PageGrid:
    """Labels always use a full portrait sheet, even if the pages that they match are two or four up."""
    return job.grid if isinstance(job.artwork, Pages) else PageGrid(job.paper)


def font_warning(made: RenderedFile) -> str:
    if not made.fontless:
        return ""
    shown = " ".join(made.fontless[:FONTLESS_SHOWN]) + " …" * (len(made.fontless) > FONTLESS_SHOWN)
    return _(
        "The computer that runs Tableside has no font for {shown}, so they print as boxes. {font_advice}",
        shown=shown,
        font_advice=FONT_ADVICE,
    )


@cache
def usable_stocks(game: Game[Any]) -> tuple[Stock, ...]:
    """The stocks that the house edition's stickers fit. Empty for a game without stickers."""

    def takes_stickers(stock: Stock, item: Printable) -> bool:
        try:
            artwork = Job(game, item, game.house_edition(), stock.paper, stock, 1).artwork
        except Refusal:
            return False
        return isinstance(artwork, Labels) and artwork.sticky and stock.label.holds(artwork.size)

    return tuple(
        stock for stock in STOCKS.values() if any(takes_stickers(stock, item) for item in game.prints)
    )


def _fits(job: Job) -> bool:
    try:
        return bool(job.artwork)
    except Refusal:
        return False


def render_cached(task: RenderTask, report: Report | None = None) -> RenderedFile:
    """Renders the task, or returns the cached result of an identical one."""
    key = pdf_cache.key_of(task)
    if not (made := pdf_cache.find(key)):
        made = queue.run(task, report)
        pdf_cache.keep(key, made)
    return made


def _html(job: Job, leaves: Sequence[PaperSheet]) -> str:
    def strips(leaf: PaperSheet) -> list[Drawing]:
        pieces = leaf.pieces if leaf.strips else ()
        return [link_strip(job.page_links[id(piece.drawing)], piece.box) for piece in pieces]

    context = {
        "job": job,
        "artwork": job.artwork,
        "is_labels": isinstance(job.artwork, Labels),
        "name": shortened(job.game.name, 17),
        "size": grid_of(job).size,
        "offset": job.printed_offset,
        "leaves": [(leaf, strips(leaf)) for leaf in leaves],
        "stylesheets": [*SHARED_STYLES, f"{job.game.slug}/print/print.css"],
    }
    html = _engine().get_template("printing/document.html").render(Context(context, use_l10n=False))
    return in_greys(html) if job.ink_saver else html


@cache
def _engine() -> Engine:
    """Printed templates have their own engine, with the print tags in place of the site's."""
    return Engine(
        dirs=[str(settings.ASSETS_DIR / "templates")],
        builtins=["assistant.printing.tags", "django.templatetags.i18n"],
    )
