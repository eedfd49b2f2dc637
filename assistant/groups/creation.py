"""Limits on creating groups: a rate limit, and the server owner's setting that turns it off."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _, localize
from assistant.web import errors
from assistant.web.ratelimit import RateLimit, address_of

NEW_GROUPS = RateLimit("new-groups", 10_000, 60 * 60)


class Closed(Rejection):
    status = 403

    def __init__(self) -> None:
        super().__init__(
            "closed", _("This server takes no new groups. Join one with its code, or ask the server's owner.")
        )


class TooManyGroups(Rejection):
    status = 429

    def __init__(self) -> None:
        super().__init__(
            "too_many_groups",
            _(
                "One network can start at most {most} groups an hour. Try again later.",
                most=localize(f"{NEW_GROUPS.most:,}"),
            ),
        )


def allow_new_group(request: HttpRequest) -> None:
    """Counts a new group, or raises if none is allowed. Pages and the API call this, and commands do not."""
    if not settings.TAKES_NEW_GROUPS:
        raise Closed
    if NEW_GROUPS.is_spent(address := address_of(request)):
        raise TooManyGroups
    NEW_GROUPS.spend(address)


def refuse_if_closed(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that creates a group if given none. A closed server refuses before showing the form."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if settings.TAKES_NEW_GROUPS or kwargs.get("group_id"):
            return view(request, *args, **kwargs)
        closed = Closed()
        return errors.error_response(request, closed.status, closed.code, closed.message)

    return guarded
