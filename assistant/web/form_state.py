"""Carries a half-finished form through a redirect, so that the page that shows it can be reloaded.

The fields are compressed into the URL, so nothing is stored and any worker can render the page.
"""

import zlib

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from assistant.engine import limits

PARAMETER = "form"
MAX_LENGTH = 2800  # By default, nginx takes 4 kB for all of a response's headers.


def redirect_with_form(request: HttpRequest, *, keep_blanks: bool = False) -> HttpResponse | None:
    """Redirects to the same path with the posted fields. Returns None if they are too long for a URL."""
    query = query_with_form(request, keep_blanks=keep_blanks)
    return redirect(request.path + query) if query else None


def query_with_form(request: HttpRequest, *, keep_blanks: bool = False) -> str:
    """The query string that carries the posted fields. Empty if they are too long for a URL."""
    form = QueryDict(mutable=True)
    for name, values in request.POST.lists():
        if name != "csrfmiddlewaretoken" and (keep_blanks or any(values)):
            form.setlist(name, values)
    packed = urlsafe_base64_encode(zlib.compress(form.urlencode().encode(), 9))
    return f"?{PARAMETER}={packed}" if len(packed) <= MAX_LENGTH else ""


def carried_form(request: HttpRequest) -> QueryDict | None:
    """The fields that `redirect_with_form` put in the URL. They are untrusted input."""
    if PARAMETER not in request.GET:
        return None
    unpacker = zlib.decompressobj()
    try:
        fields = unpacker.decompress(urlsafe_base64_decode(request.GET[PARAMETER]), limits.BODY_BYTES)
    except (ValueError, zlib.error):
        raise BadRequest from None
    if not unpacker.eof:
        raise BadRequest
    return QueryDict(fields)
