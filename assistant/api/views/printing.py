"""The printable items, and their PDFs.

Print options have no serializer: `printing.choices` reads them, as for the print page and the command.
"""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from assistant.api.schema import TOKEN_ERRORS, error_responses
from assistant.api.serializers.base import ErrorSerializer
from assistant.api.serializers.printing import PrintableSerializer, ProgressSerializer
from assistant.api.views.base import BaseView
from assistant.engine import registry
from assistant.engine.errors import Malformed
from assistant.groups.access import Right
from assistant.printing import jobs, pdf_queue, print_page, sources
from assistant.printing.choices import read_int, read_text
from assistant.printing.jobs import WARNING_HEADER
from assistant.printing.offset import MAX_OFFSET
from assistant.printing.sources import Source
from assistant.printing.stock import CUSTOM, PAPERS, PLAIN, STOCKS
from assistant.printing.topics import GROUP, PRINTER, TABLE
from assistant.web import addresses

_OFFSET_HELP = (
    f"Millimetres, from -{MAX_OFFSET} to {MAX_OFFSET}. By default, the one that the data folder remembers."
)
_COMMON_PARAMETERS = [
    OpenApiParameter("paper", enum=list(PAPERS), description="A named stock sets it."),
    OpenApiParameter("copies", int, description=f"From 1 to {jobs.MOST_COPIES}."),
    OpenApiParameter("per_page", int, enum=[int(count) for count in jobs.PER_PAGE]),
    OpenApiParameter("ink_saver", bool),
    OpenApiParameter("offset_left", float, description=_OFFSET_HELP),
    OpenApiParameter("offset_top", float, description=_OFFSET_HELP),
    OpenApiParameter("preview", int, description="Gives this page as a PNG, in place of the PDF."),
    OpenApiParameter("ticket", description="Any id of your own, by which to ask after its progress."),
    OpenApiParameter(
        WARNING_HEADER,
        location=OpenApiParameter.HEADER,
        response=[200],
        description="Of a QR code that may not last, or of letters that no font has.",
    ),
]
_ITEM_PARAMETERS = [
    OpenApiParameter("stock", enum=[PLAIN, *STOCKS, CUSTOM]),
    OpenApiParameter("grid", description="A custom stock's labels across and down, such as `3x7`."),
    OpenApiParameter("label", description="Their size in millimetres, such as `63.5x38.1`."),
    OpenApiParameter("corner", description="The left and top margins. By default they are centred."),
    OpenApiParameter("pitch", description="From corner to corner. By default they touch."),
    OpenApiParameter("start", int, description="The first label that is still on the stock."),
    OpenApiParameter("run_on", bool, description="Each copy of a set starts where the last ended."),
    OpenApiParameter("name", many=True, explode=True, description="A player's name. Repeat it for each."),
    OpenApiParameter("link", bool, description="Whether a sheet has the group's QR code. By default it has."),
    OpenApiParameter("edition", description="`house` (the default), `own` or an edition's id."),
    OpenApiParameter("pad", description="For `scorepad`: a pad's slug."),
]
_PRINT_RESPONSES = {
    (200, "application/pdf"): OpenApiResponse(OpenApiTypes.BINARY, "The PDF."),
    (200, "image/png"): OpenApiResponse(OpenApiTypes.BINARY, "The PDF, or with `preview` one page of it."),
    **error_responses(*TOKEN_ERRORS, 422),
    503: OpenApiResponse(
        ErrorSerializer, "`busy` or `unavailable`: try again shortly. Or `no_pango`, or `print_failed`."
    ),
}


class PrintableListView(BaseView):
    serializer_class = PrintableSerializer

    @extend_schema(
        operation_id="list_prints",
        summary="What can be printed for a group",
        responses={200: PrintableSerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        others = [sources.find(slug, {}, self.get_group(group)).game for slug in (GROUP, PRINTER)]
        found: list[dict[str, Any]] = [
            {
                "game": game.slug,
                "item": item.name,
                "title": item.title,
                "description": item.description,
                "choices": (takes := print_page.choices_for(game, item)),
                "stocks": [stock.name for stock in print_page.stocks_for(game) if "stock" in takes],
            }
            for game in [*registry.games(), *others]
            for item in game.printables.values()
        ]
        return self.paginate(found)


class PrintView(BaseView):
    @extend_schema(
        operation_id="print",
        summary="An item as a PDF",
        parameters=[*_COMMON_PARAMETERS, *_ITEM_PARAMETERS],
        responses=_PRINT_RESPONSES,
    )
    def get(self, request: Request, group: str, game: str, item: str) -> HttpResponse:
        ours, origin = self.get_group(group), addresses.origin_for_phones(request)
        if game == TABLE:
            raise Malformed("game", "A table is printed at /tables/ID/prints/ITEM.")
        return _print_response(request, sources.find(game, request.query_params, ours, origin=origin), item)


class TablePrintView(BaseView):
    @extend_schema(
        operation_id="print_table",
        summary="A table as it stands, as a PDF",
        description="`item` is `sheet`, the game's own sheet filled in, or `scores`.",
        parameters=[
            *_COMMON_PARAMETERS,
            OpenApiParameter("seat", int, description="Only this seat's sheet."),
        ],
        responses=_PRINT_RESPONSES,
    )
    def get(self, request: Request, table: str, item: str) -> HttpResponse:
        source = sources.find(TABLE, request.query_params, table=self.get_table(table, Right.REVIEW))
        return _print_response(request, source, item)


class PrintProgressView(BaseView):
    @extend_schema(
        operation_id="print_progress",
        summary="How far the job with that ticket has come",
        responses={200: ProgressSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str, ticket: str) -> Response:
        self.get_group(group)
        return Response(pdf_queue.progress_of(ticket))


def _print_response(request: Request, source: Source, item: str) -> HttpResponse:
    choices = request.query_params
    job = source.job(item, choices)
    if read_text(choices, "preview"):
        made = jobs.preview(job, read_int(choices, "preview", len(job.run.order)))
        response = HttpResponse(made.content, "image/png")
    else:
        with pdf_queue.track_progress(choices.get("ticket", "")) as report:
            made = jobs.make(job, report)
        response = HttpResponse(made.content, "application/pdf")
        response["Content-Disposition"] = f'inline; filename="{job.file_name}"'
    if warning := " ".join(filter(None, (source.warning(job), jobs.font_warning(made)))):
        response[WARNING_HEADER] = warning.encode("ascii", "backslashreplace").decode()
    return response
