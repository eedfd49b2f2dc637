"""Middleware for request checks, security headers and cookies."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import Http404, HttpRequest, HttpResponse
from django.http.request import split_domain_port

from assistant.engine import limits
from assistant.engine.i18n import _
from assistant.web import addresses, body_buffer, errors

View = Callable[[HttpRequest], HttpResponse]
HSTS = "Strict-Transport-Security"
FALLBACK_SUFFIX = "_http"  # static/js/request.js reads the CSRF cookie by the same rule.


def withdraw_local_hsts(view: View) -> View:
    """Turns HSTS off for local names, where it would block plain HTTP on every port of a laptop."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if HSTS in response and addresses.is_local_name(
            split_domain_port(request.headers.get("Host", ""))[0]
        ):
            response[HSTS] = "max-age=0"  # This also clears a policy that a phone was sent earlier.
        return response

    return middleware


def check_host_and_size(view: View) -> View:
    """Refuses a request for an unknown host name, or one that is too large, before its body is read."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            host, port = split_domain_port(request.get_host())
        except DisallowedHost:
            host = port = ""
        if not addresses.is_known_host(host) or len(port) > 5 or int(port or 0) > 65535:
            message = _("Tableside does not answer to this name. To use it, set TABLESIDE_URL on the server.")
            return errors.error_response(request, 400, "unknown_host", message)
        if "\0" in request.path:  # PostgreSQL rejects NUL in a query.
            raise Http404
        size = request.META.get("CONTENT_LENGTH") or "0"
        if str(size).isdecimal() and int(size) > body_buffer.body_limit(request.path):
            message = _("A request can hold at most {body_bytes} kB.", body_bytes=limits.BODY_BYTES // 1024)
            if body_buffer.takes_imports(request.path):
                message = _(
                    "This file is too large: the limit is {import_bytes} MB.",
                    import_bytes=limits.IMPORT_BYTES // 1024**2,
                )
            elif body_buffer.takes_photos(request.path):
                message = _(
                    "This photo is too large. Send one of at most {photo_bytes} MB.",
                    photo_bytes=limits.PHOTO_BYTES // 1024**2,
                )
            return errors.error_response(request, 413, "too_large", message)
        return view(request)

    return middleware


def private_responses(view: View) -> View:
    """Stops pages from being cached, and secret links from being sent as referrers."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        response.headers.setdefault("Cache-Control", "no-store")
        if request.path.startswith("/j/"):
            response["Referrer-Policy"] = "strict-origin"
        return response

    return middleware


def secure_cookies(view: View) -> View:
    """Marks cookies Secure on HTTPS. On plain HTTP, copies some to a fallback name that HTTPS never sets.

    A host may serve both, and a browser lets plain HTTP neither read nor replace a Secure cookie.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        for name in settings.COOKIES_WITH_HTTP_FALLBACK:
            if fallback := request.COOKIES.get(name + FALLBACK_SUFFIX):
                request.COOKIES.setdefault(name, fallback)
        response = view(request)
        for name, cookie in list(response.cookies.items()):
            cookie["secure"] = request.is_secure() or ""
            if name in settings.COOKIES_WITH_HTTP_FALLBACK and not request.is_secure():
                response.cookies[name + FALLBACK_SUFFIX] = cookie.value
                response.cookies[name + FALLBACK_SUFFIX].update(cookie)
        return response

    return middleware
