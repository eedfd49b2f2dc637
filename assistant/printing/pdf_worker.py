"""The worker process that turns HTML into PDF. No other process imports WeasyPrint.

It reads one JSON job per line from standard input, and writes JSON lines of progress and then the result.
It exits when its input closes, so it cannot outlive its parent, however that ends.
"""

import gc
import io
import json
import logging
import os
import re
import signal
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from mimetypes import guess_type
from pathlib import Path
from typing import Any

# A job's progress once WeasyPrint has laid it out, and once it has painted it.
LAID_OUT, PAINTED = 0.65, 0.95
# A page's objects all live until it is written, so collecting at Python's default of 700 wastes time.
GC_THRESHOLD = 50_000


def read_static(static: Path, url: str) -> bytes:
    """`static:icons/ship.svg?0b6b7a` is that file, in that currentColor, and with `-grey` after it, in greys.

    No other address can be read.
    """
    match = re.fullmatch(r"static:([\w/.-]+)(?:\?([0-9a-f]{6})(-grey)?)?", url)
    if not match or not (file := (static / match[1]).resolve()).is_relative_to(static.resolve()):
        raise ValueError(f"{url} is not one of Tableside's own files.")
    content = file.read_bytes()
    content = content.replace(b"currentColor", f"#{match[2]}".encode()) if match[2] else content
    return re.sub(rb"#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b", _grey, content) if match[3] else content


def _grey(colour: re.Match[bytes]) -> bytes:
    """Slightly darker than its perceived lightness, or yellows would vanish on white paper."""
    digits = colour[1].decode()
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * it for it in digits))
    lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    return b"#" + b"%02x" % round(255 * lightness**1.3) * 3


def render(
    static: Path,
    html: str,
    more: Sequence[str] = (),
    order: Sequence[int] = (),
    report: Callable[[float], None] = lambda done: None,
    end_anchor: str = "",
) -> bytes:
    """A PDF of the pages of `html` and then `more`, rearranged by the indexes in `order` if given."""
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OwnFiles(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            kind = guess_type(url.removeprefix("static:").partition("?")[0])[0] or "application/octet-stream"
            return URLFetcherResponse(url, read_static(static, url), {"Content-Type": kind})

    def paint(page: Callable[..., None], done: float, *args: object) -> None:
        page(*args)
        report(LAID_OUT + (PAINTED - LAID_OUT) * done)

    fonts, fetcher, pages = FontConfiguration(), OwnFiles(fail_on_errors=True), []
    images: dict[str, object] = {}
    for number, part in enumerate((html, *more), 1):
        document = HTML(string=part, url_fetcher=fetcher).render(font_config=fonts, cache=images)
        pages += document.pages
        report(LAID_OUT * number / (1 + len(more)))
    document = document.copy(pages)
    for number, page in enumerate(document.pages, 1):
        if end_anchor in page.anchors:
            page.height = int(page.anchors[end_anchor][1])
        page.paint = partial(paint, page.paint, number / len(document.pages))
    pdf: bytes = document.write_pdf(finisher=partial(_order_pages, order or range(len(document.pages))))
    return pdf


def to_png(pdf: bytes, dpi: int) -> bytes:
    """The PDF's first page as a PNG, because phones cannot show a PDF inside a web page."""
    from pypdfium2 import PdfDocument

    png = io.BytesIO()
    with PdfDocument(pdf) as document:
        # A palette makes the file smaller. The octree method keeps small patches of colour.
        document[0].render(dpi / 72).to_pil().quantize(method=2).save(png, "PNG")
    return png.getvalue()


def _order_pages(order: Sequence[int], document: object, pdf: Any) -> None:
    """Reorders the PDF's pages. A repeat is a new entry for the same content, so it is almost free."""
    from pydyf import Array, Dictionary

    pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
    unused = set(range(len(pages)))
    pdf.pages.update(Kids=Array(), Count=0)
    for index in order:
        if index in unused:
            unused.remove(index)
            pdf.pages["Kids"].extend([pages[index].number, 0, "R"])
            pdf.pages["Count"] += 1
        else:
            pdf.add_page(Dictionary(pages[index]))
    pdf.catalog["ViewerPreferences"] = Dictionary({"PrintScaling": "/None", "DisplayDocTitle": "true"})


@contextmanager
def _collect_missing_glyphs() -> Iterator[list[str]]:
    """Collects the characters that no font has, which WeasyPrint reports only in its log."""
    characters: list[str] = []

    def listen(record: logging.LogRecord) -> bool:
        if "unsupported by fonts" in str(record.msg) and isinstance(record.args, tuple) and record.args:
            characters.append(str(record.args[0]))
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(listen)
    try:
        yield characters
    finally:
        logger.removeFilter(listen)


def _answer(static: Path, job: dict[str, Any], report: Callable[[float], None]) -> dict[str, str]:
    try:
        refused = import_module(
            "weasyprint.urls"
        ).FatalURLFetchingError  # It does not inherit from Exception.
    except OSError as error:
        return {"missing": str(error)}
    try:
        with _collect_missing_glyphs() as fontless:
            pdf = render(static, job["html"], job["more"], job["order"], report, job.get("end_anchor", ""))
        content = to_png(pdf, job["dpi"]) if job["dpi"] else pdf
    except (Exception, refused) as error:  # noqa: BLE001 - The error is reported to the caller.
        return {"failed": f"{type(error).__name__}: {error}"}
    return {"content": b64encode(content).decode(), "fontless": "".join(dict.fromkeys(fontless))}


def main(static: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server.
    if hasattr(os, "nice"):
        os.nice(10)
    # Libraries print advice on standard output, which must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="ascii")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(answer: object) -> None:
        print(json.dumps(answer), file=answers, flush=True)

    gc.set_threshold(GC_THRESHOLD)
    for line in sys.stdin:
        send(_answer(static, json.loads(line), lambda done: send({"progress": done})))
        gc.collect(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
