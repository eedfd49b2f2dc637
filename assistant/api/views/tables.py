"""Tables, their moves, their action logs and their event streams."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from assistant.api.schema import BODY_ERRORS, TOKEN_ERRORS, error_responses
from assistant.api.serializers.tables import (
    ActionSerializer,
    EventSerializer,
    MovesQuerySerializer,
    MovesSerializer,
    NewActionSerializer,
    NewTableSerializer,
    TableSerializer,
)
from assistant.api.views.base import BaseView
from assistant.engine import referee
from assistant.engine.timeline import Timeline
from assistant.groups.access import Right
from assistant.groups.links import link_for
from assistant.groups.models import LinkKind
from assistant.tables import streams
from assistant.tables.models import Table
from assistant.tables.seating_plan import Seating
from assistant.tables.services import act
from assistant.tables.setup import start_table
from assistant.tables.timeline_cache import timeline_of
from assistant.web import addresses

# Built once: building a serializer's fields costs more than using them, and every tap needs this one.
_table_serializer = TableSerializer()


class TableListView(BaseView):
    serializer_class = TableSerializer

    @extend_schema(
        operation_id="list_tables",
        summary="A group's tables, newest first",
        responses={200: TableSerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        tables = self.get_group(group).tables.order_by("-created_at", "id")
        return self.paginate(tables, lambda page: [_describe(request, t, timeline_of(t)) for t in page])

    @extend_schema(
        operation_id="create_table",
        summary="Start a table",
        request=NewTableSerializer,
        responses={
            201: OpenApiResponse(TableSerializer, "Started."),
            200: OpenApiResponse(TableSerializer, "The group already has a table with that id."),
            **error_responses(*TOKEN_ERRORS, *BODY_ERRORS, 422),
        },
    )
    def post(self, request: Request, group: str) -> Response:
        ours = self.get_group(group)
        data = self.validate(NewTableSerializer, request.data)
        players = data["players"]
        seating = Seating.read(data, len(players)) if isinstance(players, list) else None
        table, is_new = start_table(
            ours, data["game"], data["mode"], players, data.get("options"), data.get("id"), seating=seating
        )
        return _table_response(request, table, timeline_of(table), 201 if is_new else 200)


class TableDetailView(BaseView):
    @extend_schema(
        operation_id="get_table",
        summary="A table",
        responses={200: TableSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, table: str) -> Response:
        found = self.get_table(table)
        return _table_response(request, found, timeline_of(found))


class MoveListView(BaseView):
    @extend_schema(
        operation_id="list_moves",
        summary="What a seat may do now",
        description="Each can be posted as an action, once it is given an `id`.",
        parameters=[MovesQuerySerializer],
        responses={200: MovesSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, table: str) -> Response:
        position = timeline_of(self.get_table(table)).position
        query = self.validate(MovesQuerySerializer, request.query_params, seat_count=len(position.seats))
        return Response({"moves": [move.as_json() for move in referee.moves(position, query["seat"])]})


class ActionListView(BaseView):
    serializer_class = ActionSerializer

    @extend_schema(
        operation_id="list_actions",
        summary="A table's log, oldest first",
        description="It includes each `undo` and what it cancelled. Each entry can be posted as it is.",
        responses={200: ActionSerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, table: str) -> Response:
        return self.paginate(self.get_table(table).actions.all())

    @extend_schema(
        operation_id="act",
        summary="Make a move",
        request=NewActionSerializer,
        responses={
            201: OpenApiResponse(TableSerializer, "Applied."),
            200: OpenApiResponse(TableSerializer, "An action with that id was already applied."),
            **error_responses(*TOKEN_ERRORS, *BODY_ERRORS, 409, 422),
        },
    )
    def post(self, request: Request, table: str) -> Response:
        found = self.get_table(table, Right.PLAY)
        acted = act(found.id, self.validate(NewActionSerializer, request.data, table=found), self.visitor)
        return _table_response(request, found, acted.timeline, 201 if acted.applied else 200)


class EventStreamView(BaseView):
    @extend_schema(
        operation_id="follow_table",
        summary="Server-sent events",
        description="One at once, and more as the table changes. An event's `id` is the table's version.",
        responses={
            (200, "text/event-stream"): OpenApiResponse(EventSerializer, "Events."),
            **error_responses(*TOKEN_ERRORS, 429),
        },
    )
    def get(self, request: Request, table: str) -> HttpResponse:
        found = self.get_table(table)
        return streams.stream_response(found.id, found.version, for_page=False, group_id=found.group_id)


def _table_response(request: Request, table: Table, timeline: Timeline, status: int = 200) -> Response:
    return Response(_table_serializer.to_representation(_describe(request, table, timeline)), status)


def _describe(request: Request, table: Table, timeline: Timeline) -> dict[str, Any]:
    position = timeline.position
    return {
        "id": table.key,
        "game": table.game,
        "mode": position.mode,
        "options": table.options,
        "seats": position.seats,
        "status": position.status,
        "version": timeline.version,
        "state": position.rules.describe(position.state),
        "result": position.result,
        "url": addresses.origin(request) + link_for(table.group_id, LinkKind.GUEST, table.id).path,
        "start": {"mode": table.mode, "players": [seat["name"] for seat in table.seats]},
    }
