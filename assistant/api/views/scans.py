"""Reading a photo of a score sheet."""

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from assistant.api.schema import TOKEN_ERRORS, error_responses
from assistant.api.serializers.base import ErrorSerializer
from assistant.api.serializers.scans import PhotoSerializer, ScanLimitsSerializer, ScanSerializer
from assistant.api.views.base import BaseView
from assistant.engine import limits
from assistant.scanning import checks, photo_reader, scores


class ScanView(BaseView):
    parser_classes = (MultiPartParser,)

    @extend_schema(
        operation_id="scan_limits",
        summary="Whether photos can be read, and how large",
        responses={200: ScanLimitsSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        self.get_group(group)
        sizes = {"max_bytes": limits.PHOTO_BYTES, "max_pixels": limits.PHOTO_PIXELS}
        return Response({"available": photo_reader.is_installed(), **sizes})

    @extend_schema(
        operation_id="scan_sheet",
        summary="Read a photo of a score sheet",
        description="Nothing is saved, and the photo is not kept.",
        request={"multipart/form-data": PhotoSerializer},
        responses={
            200: ScanSerializer,
            **error_responses(*TOKEN_ERRORS, 413),
            503: OpenApiResponse(
                ErrorSerializer, "`no_scan`. Or `busy` or `unavailable`: try again shortly."
            ),
        },
    )
    def post(self, request: Request, group: str) -> Response:
        ours = self.get_group(group)
        content = photo_reader.uploaded(request.FILES.get("file") if self.is_upload else None)
        scan = photo_reader.reader.read(ours.id, content)
        page = scan.printed.page
        readings = checks.checked(page, scan.readings)
        found = {
            "game": page.slug,
            "options": scores.set_up(page, checks.figures_in(readings)).options,
            "players": page.names,
            "pad": page.pad_document or None,
            "boxes": [
                {"field": box.field, "seat": box.seat, "value": reading.value, "sure": reading.sure}
                for box, reading in readings.items()
                if box.is_figure
            ],
        }
        return Response(ScanSerializer(found).data)
