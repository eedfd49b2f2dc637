"""Every string in the source has a translation that is safe to use, and the compiled files are current."""

import re
import shutil

import polib
import pytest
from django.core.management import call_command

from assistant.commands.management.commands.makemessages import SOURCES
from tests.languages.catalogues import DOMAINS, LANGUAGES, LOCALE, PLACEHOLDER, catalogue, translations

each_catalogue = pytest.mark.parametrize(
    ("language", "domain"), [(language, domain) for language in LANGUAGES for domain in DOMAINS]
)


def messages(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries if not entry.obsolete}


@pytest.mark.slow
def test_the_catalogues_have_exactly_the_strings_in_the_source(tmp_path, monkeypatch, settings):
    for name in SOURCES:
        ignored = shutil.ignore_patterns("__pycache__", "locale", "vendor")
        shutil.copytree(settings.ASSETS_DIR / name, tmp_path / name, ignore=ignored)
    (found := tmp_path / "assistant" / "locale").mkdir()
    settings.LOCALE_PATHS = [found]
    monkeypatch.chdir(tmp_path)
    call_command("makemessages", locale=["de"], verbosity=0)
    for domain in DOMAINS:
        in_source = messages(catalogue("de", domain, found))
        for language in LANGUAGES:
            assert in_source ^ messages(catalogue(language, domain)) == set(), "Run `make translations`."


@each_catalogue
def test_every_string_is_translated_with_the_same_placeholders_and_markup(language, domain):
    faults = []
    for entry in catalogue(language, domain):
        wanted = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        *singular, last = (set(PLACEHOLDER.findall(text)) for text in translations(entry))
        may_have = wanted | set(PLACEHOLDER.findall(entry.msgid))
        if not entry.translated() or last != wanted or any(found - may_have for found in singular):
            faults.append(entry.msgid)
    assert faults == []


@each_catalogue
def test_no_translation_can_break_out_of_html_or_a_format(language, domain):
    """Templates trust their translations, and some go into attributes."""

    def signs(text):
        return set(re.findall(r'[<>"{}&]', PLACEHOLDER.sub("", text)))

    assert [
        text
        for entry in catalogue(language, domain)
        for text in translations(entry)
        if signs(text) - signs(entry.msgid + entry.msgid_plural)
    ] == []


@each_catalogue
def test_the_compiled_catalogue_is_current(language, domain):
    def said(entries):
        return {(entry.msgctxt, entry.msgid): translations(entry) for entry in entries}

    compiled = polib.mofile(LOCALE / language / "LC_MESSAGES" / f"{domain}.mo")
    assert said(compiled) == said(catalogue(language, domain)), "Run `make translations`."
