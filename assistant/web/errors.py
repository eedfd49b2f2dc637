"""Error responses: an HTML page, or JSON under /api."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _

HEADINGS = {
    403: _("That needs another link"),
    404: _("Nothing here"),
    429: _("Too many tries"),
    500: _("Something broke"),
    503: _("Back in a moment"),
}


def error_response(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "message": message}, status=status)
    heading = HEADINGS.get(status, _("That did not work"))
    context = {"heading": heading, "message": Rejection(code, message).user_message}
    return render(request, "error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(
        request, 400, "malformed", _("That request could not be read. Nothing was changed.")
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 403, "forbidden", str(exception) or _("Your link does not allow that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return error_response(request, 404, "not_found", _("There is nothing at this address."))
    message = _(
        "There is no such page, or this phone has not been invited to it. Scan the table's code again."
    )
    return error_response(request, 404, "not_found", message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_response(
        request, 403, "csrf", _("That form was out of date, or cookies are off. Reload it and try again.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return error_response(
        request, 500, "server_error", _("The fault is ours. Your games are safe; please try again.")
    )
