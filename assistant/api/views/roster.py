"""Listing, changing and merging a group's players and games."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from assistant.api.schema import BODY_ERRORS, TOKEN_ERRORS, error_responses
from assistant.api.serializers.roster import (
    MergePlayersSerializer,
    MergeQuerySerializer,
    MergeSerializer,
    PlayerChangeSerializer,
    PlayerMergePreviewSerializer,
    PlayerSerializer,
    TitleChangeSerializer,
    TitleMergePreviewSerializer,
    TitleSerializer,
    TitlesQuerySerializer,
)
from assistant.api.views.base import BaseView
from assistant.groups.models import Player
from assistant.playlog import services
from assistant.playlog.lookups import row_or_404, survivor_or_404
from assistant.plays import titles
from assistant.plays.models import Title
from assistant.plays.shelf import titles_of
from assistant.plays.title_lookup import PadFinder


class PlayerListView(BaseView):
    serializer_class = PlayerSerializer

    @extend_schema(
        operation_id="list_players",
        summary="A group's players, oldest first",
        responses={200: PlayerSerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        return self.paginate(self.get_group(group).players.order_by("created_at", "id"))


class PlayerDetailView(BaseView):
    http_method_names = ["get", "head", "patch"]

    @extend_schema(
        operation_id="get_player",
        summary="A player, or the one whom they were merged into",
        responses={200: PlayerSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str, player: str) -> Response:
        found = survivor_or_404(Player.with_merged, self.get_group(group), player)
        return Response(PlayerSerializer(found).data)

    @extend_schema(
        operation_id="change_player",
        summary="Rename or retire a player",
        request=PlayerChangeSerializer,
        responses={200: PlayerSerializer, **error_responses(*TOKEN_ERRORS, *BODY_ERRORS)},
    )
    def patch(self, request: Request, group: str, player: str) -> Response:
        found = survivor_or_404(Player.with_merged, self.get_group(group), player)
        services.change_player(found, self.validate(PlayerChangeSerializer, request.data))
        return Response(PlayerSerializer(found).data)


class PlayerMergeView(BaseView):
    @extend_schema(
        operation_id="preview_player_merge",
        summary="What merging this player into another would do",
        parameters=[MergeQuerySerializer],
        responses={200: PlayerMergePreviewSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str, player: str) -> Response:
        ours = self.get_group(group)
        found = survivor_or_404(Player.with_merged, ours, player)
        query = self.validate(MergeQuerySerializer, request.query_params, rows=Player.with_merged, group=ours)
        merge = services.preview_merge(found, query["into"])
        shared = {"shared_plays": merge.shared.values_list("uuid", flat=True)}
        return Response(PlayerMergePreviewSerializer(vars(merge) | shared).data)

    @extend_schema(
        operation_id="merge_players",
        summary="Merge this player into another, for good, and get the survivor",
        request=MergePlayersSerializer,
        responses={200: PlayerSerializer, **error_responses(*TOKEN_ERRORS, *BODY_ERRORS, 422)},
    )
    def post(self, request: Request, group: str, player: str) -> Response:
        ours = self.get_group(group)
        found = row_or_404(Player.with_merged, ours, player)
        data = self.validate(MergePlayersSerializer, request.data, rows=Player.with_merged, group=ours)
        services.merge_players(found, data["into"], leave_guests=data.get("leave_guests", False))
        return Response(PlayerSerializer(data["into"]).data)


class TitleListView(BaseView):
    serializer_class = TitleSerializer

    @extend_schema(
        operation_id="list_titles",
        summary="The games in a group's history, by name",
        parameters=[TitlesQuerySerializer],
        responses={200: TitleSerializer(many=True), **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str) -> Response:
        ours = self.get_group(group)
        fitting = titles_of(ours.id, **self.validate(TitlesQuerySerializer, request.query_params))
        return self.paginate(fitting.order_by("name", "id"), lambda page: _with_scoring(ours.id, page))


class TitleDetailView(BaseView):
    http_method_names = ["get", "head", "patch"]

    @extend_schema(
        operation_id="get_title",
        summary="A game in the history, or the one that it was merged into",
        responses={200: TitleSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str, title: str) -> Response:
        found = survivor_or_404(Title.with_merged, self.get_group(group), title)
        return _title_response(found)

    @extend_schema(
        operation_id="change_title",
        summary="Rename or retire a game, or change its details or how it is scored",
        request=TitleChangeSerializer,
        responses={200: TitleSerializer, **error_responses(*TOKEN_ERRORS, *BODY_ERRORS)},
    )
    def patch(self, request: Request, group: str, title: str) -> Response:
        found = survivor_or_404(Title.with_merged, self.get_group(group), title)
        titles.change_title(found, self.validate(TitleChangeSerializer, request.data))
        return _title_response(found)


class TitleMergeView(BaseView):
    @extend_schema(
        operation_id="preview_title_merge",
        summary="What merging this game into another would do",
        parameters=[MergeQuerySerializer],
        responses={200: TitleMergePreviewSerializer, **error_responses(*TOKEN_ERRORS)},
    )
    def get(self, request: Request, group: str, title: str) -> Response:
        ours = self.get_group(group)
        found = survivor_or_404(Title.with_merged, ours, title)
        query = self.validate(MergeQuerySerializer, request.query_params, rows=Title.with_merged, group=ours)
        merge = titles.preview_merge(found, query["into"])
        return Response(TitleMergePreviewSerializer(merge).data)

    @extend_schema(
        operation_id="merge_titles",
        summary="Merge this game into another, for good, and get the survivor",
        request=MergeSerializer,
        responses={200: TitleSerializer, **error_responses(*TOKEN_ERRORS, *BODY_ERRORS, 422)},
    )
    def post(self, request: Request, group: str, title: str) -> Response:
        ours = self.get_group(group)
        found = row_or_404(Title.with_merged, ours, title)
        into = self.validate(MergeSerializer, request.data, rows=Title.with_merged, group=ours)["into"]
        titles.merge_titles(found, into)
        return _title_response(into)


def _with_scoring(group_id: str, page: list[Any]) -> list[Any]:
    pads = PadFinder(group_id)
    for title in page:
        title.pad_slug, title.known_sides = pads.slug_of(title), title.sides or None
    return page


def _title_response(title: Title) -> Response:
    [counted] = _with_scoring(title.group_id, [titles_of(title.group_id).get(id=title.id)])
    return Response(TitleSerializer(counted).data)
