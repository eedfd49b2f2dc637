"""Carries a half-finished form through a redirect, so that the page that shows it can be reloaded.

Its fields travel in the address, so nothing is stored and any server can draw the page.
"""

import zlib

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from assistant.engine import limits

PARAMETER = "form"
LONGEST = 2800  # By default, nginx takes 4 kB for all of a response's headers.


def redirect_with_form(request: HttpRequest, *, keep_blanks: bool = False) -> HttpResponse | None:
    """To the same path with what was posted; or None, if that is too much for an address."""
    form = QueryDict(mutable=True)
    for name, values in request.POST.lists():
        if name != "csrfmiddlewaretoken" and (keep_blanks or any(values)):
            form.setlist(name, values)
    packed = urlsafe_base64_encode(zlib.compress(form.urlencode().encode(), 9))
    return redirect(f"{request.path}?{PARAMETER}={packed}") if len(packed) <= LONGEST else None


def carried_form(request: HttpRequest) -> QueryDict | None:
    """What `redirect_with_form` sent on. Like any input, it may have been made up."""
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
