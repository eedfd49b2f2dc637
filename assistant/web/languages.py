"""Chooses each request's language, and recognises our own words when they are typed in it."""

from collections.abc import Iterable
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware import locale
from django.utils import translation

from assistant.engine.i18n import ENGLISH, Message, language, translate


class LocaleMiddleware(locale.LocaleMiddleware):
    """The API answers in English, whatever its caller accepts."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/api/"):
            translation.activate(ENGLISH)
        else:
            super().process_request(request)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        response = super().process_response(request, response)
        translation.deactivate()  # The thread goes on to other work.
        return response


def in_every_language(text: str) -> list[str]:
    """Each way that a phone may show a message, for recognising it when somebody types it."""
    return list(_wordings(text, text.args[:1])) if isinstance(text, Message) else [text]


@lru_cache(maxsize=1024)
def _wordings(text: str, context: object) -> tuple[str, ...]:
    """Messages are equal if their English is, so the `context` is part of the cache's key."""
    found = []
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            found.append(translate(text))
    return tuple(dict.fromkeys(found))


def in_english(typed: str, messages: Iterable[str]) -> str:
    """The message that somebody has typed or picked in their language, or else their text as it is."""
    if language() == ENGLISH:
        return typed
    return next((it for it in messages if translate(it).casefold() == typed.casefold()), typed)
