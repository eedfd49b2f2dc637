"""Importing plays, undoing and restoring imports, and exporting a group's history."""

from typing import Any

from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from assistant.api.schema import TOKEN_ERRORS, error_responses
from assistant.api.serializers.transfer import (
    ExportQuerySerializer,
    ImportOutcomeSerializer,
    NewImportSerializer,
    PastImportSerializer,
    ProblemSerializer,
    ReadColumnSerializer,
    RefusedImportSerializer,
    UndoSummarySerializer,
)
from assistant.api.views.base import BaseView
from assistant.plays.models import Import
from assistant.transfer import exporter, importer, uploads
from assistant.transfer.answers import OPTIONS
from assistant.transfer.formats.import_context import Unclear, Unreadable
from assistant.transfer.outcomes import columns_of
from assistant.transfer.restore import restore_import
from assistant.transfer.undo import preview_undo, undo_import
from assistant.transfer.views import as_download


class ImportListView(BaseView):
    serializer_class = PastImportSerializer
    parser_classes = (MultiPartParser,)

    @extend_schema(
        operation_id="list_imports",
        summary="A group's imports, newest first",
        responses={200: PastImportSerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        return self.paginate(self.get_group(group).imports.defer("changes"))

    @extend_schema(
        operation_id="import_plays",
        summary="Import a file of plays",
        description="All or nothing. The answer is 201 if anything was written, and otherwise 200.",
        request={"multipart/form-data": NewImportSerializer},
        responses={
            200: ImportOutcomeSerializer,
            201: ImportOutcomeSerializer,
            **error_responses(*TOKEN_ERRORS, 413, 422),
            400: OpenApiResponse(RefusedImportSerializer, "Unreadable, or unclear without more fields."),
        },
    )
    def post(self, request: Request, group: str) -> Response:
        ours = self.get_group(group)
        try:
            data = self.validate(NewImportSerializer, self._form_data(request))
            outcome = importer.import_file(
                ours,
                data["content"],
                data["file"].name or "",
                data["answers"],
                dry_run=data["dry_run"],
                read=uploads.read,
            )
        except (Unreadable, Unclear) as error:
            return Response(_error_body(error), error.status)
        return Response(ImportOutcomeSerializer(outcome).data, 201 if outcome.id else 200)

    def _form_data(self, request: Request) -> dict[str, Any]:
        """The file, and each option's values from both the query string and the form."""
        if not self.is_upload:
            return {}
        return {"file": request.FILES.get("file")} | {
            name: request.query_params.getlist(name) + request.POST.getlist(name)
            for name in (*OPTIONS, "dry_run")
        }


class BaseImportView(BaseView):
    def get_import(self, group_id: str, import_id: str) -> Import:
        return get_object_or_404(self.get_group(group_id).imports.defer("changes"), id=import_id)


class ImportUndoView(BaseImportView):
    @extend_schema(
        operation_id="preview_undo_import",
        summary="What undoing an import would remove and keep",
        responses={200: UndoSummarySerializer, **error_responses(*TOKEN_ERRORS, 422)},
    )
    def get(self, request: Request, group: str, import_id: str) -> Response:
        record = self.get_import(group, import_id)
        return Response(UndoSummarySerializer(preview_undo(record)).data)

    @extend_schema(
        operation_id="undo_import",
        summary="Take an import back",
        description="Plays that somebody has changed, or that another import holds, stay.",
        request=None,
        responses={200: PastImportSerializer, **error_responses(*TOKEN_ERRORS, 422)},
    )
    def post(self, request: Request, group: str, import_id: str) -> Response:
        record = self.get_import(group, import_id)
        undo_import(record)
        record.refresh_from_db()
        return Response(PastImportSerializer(record).data)


class ImportRestoreView(BaseImportView):
    @extend_schema(
        operation_id="restore_import",
        summary="Bring back what undoing an import removed",
        description="It comes back as a new import. The answer is 201 if anything was written.",
        request=None,
        responses={
            200: ImportOutcomeSerializer,
            201: ImportOutcomeSerializer,
            **error_responses(*TOKEN_ERRORS, 422),
        },
    )
    def post(self, request: Request, group: str, import_id: str) -> Response:
        record = self.get_import(group, import_id)
        outcome = restore_import(record)
        return Response(ImportOutcomeSerializer(outcome).data, 201 if outcome.id else 200)


class ExportView(BaseView):
    @extend_schema(
        operation_id="export_group",
        summary="The group's history as a file",
        parameters=[ExportQuerySerializer],
        responses={
            (200, "application/json"): OpenApiTypes.OBJECT,
            (200, "text/csv"): OpenApiTypes.STR,
            **error_responses(*TOKEN_ERRORS),
        },
    )
    def get(self, request: Request, group: str) -> StreamingHttpResponse:
        ours = self.get_group(group)
        query = self.validate(ExportQuerySerializer, request.query_params)
        return as_download(exporter.export(ours, query["format"]))


def _error_body(error: Unreadable | Unclear) -> dict[str, object]:
    fields: dict[str, list[str]] = {}
    for problem in error.problems:
        field, message = (
            (problem.where, problem.message) if isinstance(error, Unclear) else ("file", str(problem))
        )
        fields.setdefault(field, []).append(message)
    problems = ProblemSerializer(error.problems, many=True).data
    columns = ReadColumnSerializer(columns_of(error), many=True).data
    return {
        "code": error.code,
        "message": error.message,
        "fields": fields,
        "problems": problems,
        "columns": columns,
    }
