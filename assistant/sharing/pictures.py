"""Draws a result, an evening or a year as a PNG, in the PDF worker."""

from typing import Protocol

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from assistant.engine.i18n import _
from assistant.printing import jobs
from assistant.printing.pdf_queue import RenderTask

DPI = 192  # The pictures are 540 CSS pixels wide, so this makes them 1080.
FONT_WARNING = _(
    "Some letters in the picture are boxes, because the computer that runs Tableside has no font for them. "
    "{font_advice}",
    font_advice=jobs.FONT_ADVICE,
)


class Shareable(Protocol):
    template: str  # The picture's, which gets this object as `it`.

    @property
    def title(self) -> str:
        """For the file's name."""


def picture_html(it: Shareable) -> str:
    return render_to_string(it.template, {"it": it})


def file_name(it: Shareable) -> str:
    return f"{slugify(it.title, allow_unicode=True)[:60] or 'tableside'}.png"


def picture_response(it: Shareable) -> HttpResponse:
    """The cache's key is the HTML, so a picture is drawn again only if it would look different."""
    made = jobs.render_cached(RenderTask(picture_html(it), dpi=DPI, end_anchor="end"))
    headers = {"Content-Disposition": content_disposition_header(False, file_name(it))}
    if made.fontless:
        headers[jobs.WARNING_HEADER] = FONT_WARNING
    return HttpResponse(made.content, "image/png", headers=headers)
