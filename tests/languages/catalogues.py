"""Reads the gettext catalogues, and makes a pseudo-language from one."""

import re
from html.parser import HTMLParser

import polib
from django.conf import settings

[LOCALE] = settings.LOCALE_PATHS
LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
DOMAINS = ("django", "djangojs")
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)[sd]|</?[a-z][^<>]*>")
# Django's own Greek supplies months and form errors, so that nothing translated has a Latin letter.
PSEUDO = "el"


def catalogue(language, domain="django", folder=LOCALE):
    return polib.pofile(folder / language / "LC_MESSAGES" / f"{domain}.po")


def translations(entry):
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def in_pseudo(text):
    """With its letters in their full-width forms."""

    def widen(match):
        return chr(ord(match[1]) + ord("Ａ") - ord("A")) if match[1] else match[0]

    return re.sub(rf"{PLACEHOLDER.pattern}|&\w+;|([A-Za-z])", widen, text)


def write_pseudo(folder):
    for domain in DOMAINS:
        pseudo = catalogue("de", domain)
        for entry in pseudo:
            if entry.msgid_plural:
                entry.msgstr_plural = {0: in_pseudo(entry.msgid), 1: in_pseudo(entry.msgid_plural)}
            else:
                entry.msgstr = in_pseudo(entry.msgid)
        path = folder / PSEUDO / "LC_MESSAGES" / f"{domain}.mo"
        path.parent.mkdir(parents=True, exist_ok=True)
        pseudo.save_as_mofile(path)


class _Reader(HTMLParser):
    READ_ATTRIBUTES = ("aria-label", "alt", "title", "placeholder", "data-confirm")
    UNREAD_TAGS = ("script", "style", "code", "textarea")

    def __init__(self):
        super().__init__()
        self.texts, self._is_read = [], True

    def handle_starttag(self, tag, attrs):
        self._is_read = tag not in self.UNREAD_TAGS
        self.texts += [value for name, value in attrs if name in self.READ_ATTRIBUTES and value]

    def handle_endtag(self, tag):
        self._is_read = True

    def handle_data(self, data):
        self.texts += [data] if self._is_read else []


def english_in(html, allowed=()):
    """The texts, seen or read aloud, that still have a word in Latin letters."""
    reader = _Reader()
    reader.feed(html)
    names = "|".join(map(re.escape, sorted({"Tableside", *allowed}, key=len, reverse=True)))
    not_words = re.compile(rf"https?://\S+|\b(?:{names})(?![a-z])")
    return {" ".join(it.split()) for it in reader.texts if re.search("[A-Za-z][a-z]", not_words.sub("", it))}
