"""Imports and exports."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from assistant.api.serializers.base import ErrorSerializer, InputSerializer, Serializer, UploadField
from assistant.engine.errors import Malformed
from assistant.transfer import exporter, uploads
from assistant.transfer.answers import CHOICES, read_answers
from assistant.transfer.formats import dates, scores, text_values


@extend_schema_field({"type": "string", "enum": sorted(exporter.FORMATS)})
class FormatField(serializers.CharField):
    """A ChoiceField would add its choices to the parameter's description."""


class NewImportSerializer(InputSerializer):
    file = UploadField()
    game = serializers.CharField(required=False, help_text="Where the file names none.")
    date = serializers.DateField(required=False, help_text="Where the file gives none.")
    date_order = serializers.ChoiceField(dates.ORDERS, required=False)
    decimal = serializers.ChoiceField(list(scores.MARKS), required=False)
    sheet = serializers.CharField(required=False)
    encoding = serializers.CharField(required=False)
    player = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Each is NAME=WHO."
    )
    lowest_wins = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Games, by name."
    )
    skip_column = serializers.ListField(child=serializers.CharField(), required=False)
    column = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Each is HEADING=ROLE."
    )
    only_columns = serializers.BooleanField(required=False)
    cells = serializers.ChoiceField(CHOICES["cells"], required=False)
    plays_in = serializers.ChoiceField(CHOICES["plays_in"], required=False)
    header_row = serializers.IntegerField(required=False, help_text="0 if there is none.")
    rows_per_play = serializers.CharField(required=False, help_text="A number, or any.")
    result_of = serializers.ChoiceField(CHOICES["result_of"], required=False)
    rounds = serializers.ChoiceField(CHOICES["rounds"], required=False)
    odd_rows = serializers.ChoiceField(CHOICES["odd_rows"], required=False)
    winners = serializers.ChoiceField(CHOICES["winners"], required=False)
    dry_run = serializers.BooleanField(required=False)

    # Every option arrives as a list, since it can be repeated, in the query string and in the form.

    def validate_file(self, file: object) -> object:
        if not file:
            raise Malformed("file", "Send a file of plays, as a multipart form.")
        return file

    def validate_dry_run(self, values: list[str]) -> bool:
        return any(text_values.flag(value, "dry_run field") for value in values)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | {"content": uploads.content_of(attrs["file"]), "answers": read_answers(attrs)}


class ProblemSerializer(Serializer):
    where = serializers.CharField()
    message = serializers.CharField()


class ReadColumnSerializer(Serializer):
    number = serializers.IntegerField()
    heading = serializers.CharField()
    role = serializers.CharField()


class ImportOutcomeSerializer(Serializer):
    group = serializers.CharField()
    added = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    problems = ProblemSerializer(many=True, help_text="Notices, which did not stop the import.")
    id = serializers.CharField(allow_null=True, help_text="For undoing it. Null if nothing was written.")
    columns = ReadColumnSerializer(many=True, help_text="How a spreadsheet was read.")


class RefusedImportSerializer(ErrorSerializer):
    problems = ProblemSerializer(many=True, required=False)
    columns = ReadColumnSerializer(many=True, required=False)


class PastImportSerializer(Serializer):
    id = serializers.CharField()
    file_name = serializers.CharField()
    format = serializers.CharField()
    added = serializers.IntegerField()
    updated = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    undone_at = serializers.DateTimeField(allow_null=True)


class UndoSummarySerializer(Serializer):
    removed = serializers.IntegerField(help_text="Plays that it added, and that would go.")
    reverted = serializers.IntegerField(help_text="Plays that it updated, and that would go back.")
    kept_changed = serializers.IntegerField(help_text="Plays that stay because somebody has changed them.")
    kept_shared = serializers.IntegerField(help_text="Plays that stay because another import holds them.")
    tables = serializers.IntegerField()
    tables_reverted = serializers.IntegerField()
    editions = serializers.IntegerField()
    pads = serializers.IntegerField()
    titles_reverted = serializers.IntegerField(help_text="Games that would lose the details it filled in.")
    may_be_shared = serializers.BooleanField(
        help_text="A later import is too old to say which plays it holds."
    )


class ExportQuerySerializer(InputSerializer):
    format = FormatField(allow_blank=True, default="json")
