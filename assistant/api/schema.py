"""The OpenAPI document."""

from functools import cache
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import OpenApiResponse

from assistant.api.reading import BearerToken
from assistant.api.serializers import ErrorSerializer

_FAILURES = {
    400: "Malformed. `fields` says where.",
    401: "The token is missing or unknown.",
    404: "There is no such thing, or it is another group's.",
    409: "Stale: the seat no longer faces the decision that `step` names.",
    413: "The body is too large.",
    415: "The body is not declared as JSON.",
    422: "Not allowed now. `rule` names the game's rule, if one forbids it.",
}
TOKEN = (401, 404)
BODY = (413, 415)


class BearerTokenScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def failures(*statuses: int) -> dict[Any, Any]:
    """Any request can be malformed, so 400 is always among them."""
    return {
        status: OpenApiResponse(ErrorSerializer, _FAILURES[status]) for status in sorted({400, *statuses})
    }


@cache
def document() -> dict[str, Any]:
    drawn: dict[str, Any] = SchemaGenerator().get_schema(public=True)
    return drawn
