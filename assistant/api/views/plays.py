"""Listing, adding, correcting, deleting and restoring plays, and the standings."""

from typing import Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from assistant.api.schema import BODY_ERRORS, TOKEN_ERRORS, error_responses
from assistant.api.serializers.plays import (
    NewPlaySerializer,
    PlayChangeSerializer,
    PlayInFullSerializer,
    PlaySerializer,
    PlaysQuerySerializer,
    StandingSerializer,
    StandingsQuerySerializer,
)
from assistant.api.views.base import BaseView
from assistant.groups.models import Group
from assistant.history.standings import standings
from assistant.playlog.lookups import table_of
from assistant.plays.manual_entry import add_play, correct_play, version_of
from assistant.plays.models import Play
from assistant.plays.search import find_plays
from assistant.plays.services import set_deleted
from assistant.sharing.bgstats_link import bgstats_url
from assistant.tables.restore import restore_play


class PlayListView(BaseView):
    serializer_class = PlaySerializer

    @extend_schema(
        operation_id="list_plays",
        summary="A group's results, newest first",
        parameters=[PlaysQuerySerializer],
        responses={200: PlaySerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        ours = self.get_group(group)
        filters = self.validate(PlaysQuerySerializer, request.query_params)
        deleted = filters.pop("deleted", False)
        plays = find_plays(ours.id, filters, deleted=deleted).in_full()
        return self.paginate(plays, lambda page: _with_table_keys(ours, page))

    @extend_schema(
        operation_id="add_play",
        summary="Add a past play",
        request=NewPlaySerializer,
        responses={
            201: PlayInFullSerializer,
            200: PlayInFullSerializer,
            **error_responses(*TOKEN_ERRORS, *BODY_ERRORS, 422),
        },
    )
    def post(self, request: Request, group: str) -> Response:
        ours = self.get_group(group)
        play, is_new = add_play(ours, self.validate(NewPlaySerializer, request.data))
        return _play_response(play, 201 if is_new else 200)


class BasePlayView(BaseView):
    def get_play(self, group_id: str, play_id: str) -> Play:
        group = self.get_group(group_id)
        try:
            return get_object_or_404(group.plays, uuid=UUID(play_id))
        except ValueError:
            raise Http404 from None


class PlayDetailView(BasePlayView):
    http_method_names = ["get", "head", "patch", "delete"]

    @extend_schema(
        operation_id="get_play",
        summary="A play in full, even a deleted one",
        responses={200: PlayInFullSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str, play: str) -> Response:
        return _play_response(self.get_play(group, play))

    @extend_schema(
        operation_id="correct_play",
        summary="Change the fields that are given",
        description="`players` replaces every seat. The result of a table's play is corrected at its table.",
        request=PlayChangeSerializer,
        responses={200: PlayInFullSerializer, **error_responses(*TOKEN_ERRORS, *BODY_ERRORS, 409, 422)},
    )
    def patch(self, request: Request, group: str, play: str) -> Response:
        found = self.get_play(group, play)
        return _play_response(correct_play(found, self.validate(PlayChangeSerializer, request.data)))

    @extend_schema(
        operation_id="delete_play",
        summary="Delete a play, until it is restored",
        responses={200: PlayInFullSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def delete(self, request: Request, group: str, play: str) -> Response:
        set_deleted(found := self.get_play(group, play), deleted=True)
        return _play_response(found)


class PlayRestoreView(BasePlayView):
    @extend_schema(
        operation_id="restore_play",
        summary="Bring back a deleted or withdrawn play",
        description="A withdrawn play's table goes back to that result, and its later moves are undone.",
        request=None,
        responses={200: PlayInFullSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def post(self, request: Request, group: str, play: str) -> Response:
        restore_play(found := self.get_play(group, play), self.visitor)
        return _play_response(found)


class StandingListView(BaseView):
    serializer_class = StandingSerializer

    @extend_schema(
        operation_id="list_standings",
        summary="Plays, wins and rating by player, most wins first",
        parameters=[StandingsQuerySerializer],
        responses={200: StandingSerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        ours = self.get_group(group)
        filters = self.validate(StandingsQuerySerializer, request.query_params, group=ours)
        return self.paginate(standings(ours, filters["game"], filters["scope"]))


def _with_table_keys(group: Group, plays: list[Any]) -> list[Any]:
    keys = dict(group.tables.filter(id__in=[play.table_id for play in plays]).values_list("id", "key"))
    for play in plays:
        play.table_key = keys.get(play.table_id)
    return plays


def _play_response(play: Play, status: int = 200) -> Response:
    play, table = Play.objects.in_full().get(id=play.id), table_of(play)
    vars(play)["table_key"] = table.key if table else None
    vars(play)["version"] = version_of(play)
    vars(play)["bgstats_url"] = bgstats_url(play)
    return Response(PlayInFullSerializer(play).data, status)
