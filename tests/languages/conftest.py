import pytest
from django.utils import translation

from tests.languages.catalogues import PSEUDO, write_pseudo
from tests.pages.conftest import _known_host, holder, host

__all__ = ["_known_host", "holder", "host"]


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    write_pseudo(folder)
    return folder


@pytest.fixture
def pseudo(settings, pseudo_folder):
    """The pseudo-language is on offer, and active."""
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, pseudo_folder]
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, "Greek")]
    with translation.override(PSEUDO):
        yield PSEUDO


@pytest.fixture
def speaking(holder):
    """A host's phone whose browser asks for a language."""

    def phone(language):
        client = holder("host")
        client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        return client

    return phone
