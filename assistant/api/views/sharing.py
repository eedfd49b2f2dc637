"""A play's result as a picture."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request

from assistant.api.schema import TOKEN_ERRORS, error_responses
from assistant.api.serializers.base import ErrorSerializer
from assistant.api.views.plays import BasePlayView
from assistant.history.summaries import Summary
from assistant.plays.models import Play
from assistant.sharing.pictures import picture_response
from assistant.sharing.result_card import ResultCard


class PlayCardView(BasePlayView):
    http_method_names = ["get", "head"]

    @extend_schema(
        operation_id="get_play_card",
        summary="A play's result as a picture",
        description="A deleted or withdrawn play has none. `Tableside-Warning` reports a missing font.",
        responses={
            (200, "image/png"): OpenApiResponse(OpenApiTypes.BINARY, "1080 pixels wide."),
            **error_responses(*TOKEN_ERRORS),
            503: OpenApiResponse(
                ErrorSerializer,
                "`busy` or `unavailable`: try again shortly. Or `no_pango`, or `print_failed`.",
            ),
        },
    )
    def get(self, request: Request, group: str, play: str) -> HttpResponse:
        found = get_object_or_404(Play.objects.standing().in_full(), id=self.get_play(group, play).id)
        return picture_response(ResultCard(found, Summary(found.group, {})))
