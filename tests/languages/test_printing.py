"""Translations are longer or wider than English, and must fit the same paper."""

import pytest
from django.utils import translation

from assistant.engine import registry
from assistant.pads.services import ready_made
from assistant.printing import jobs
from tests.languages.catalogues import LANGUAGES
from tests.printing import checks
from tests.printing.reading import refusal_of
from tests.printing.test_every_item import ITEMS, LINK, linked
from tests.serving import in_process
from tests.sweeps import sweep

pytestmark = pytest.mark.slow
CASES = [(language, *item) for language in LANGUAGES for item in ITEMS]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_item_and_pad_is_laid_out_on_as_many_pages_as_in_english(language):
    scorepad = registry.find("scorepad")

    def page_counts():
        wanted = [linked(game, item, paper="letter") for game, item in ITEMS if item != "reference"]
        wanted += [jobs.read_job(scorepad, "sheet", {}, pad.document, link=LINK) for pad in ready_made()]
        return {(at, it.item.name): refusal_of(it) or len(it.run.leaves) for at, it in enumerate(wanted)}

    english = page_counts()
    with translation.override(language):
        assert page_counts() == english


@pytest.mark.parametrize(
    ("language", "game", "item"), sweep(CASES, [("de", "saturn", "sheet"), ("ja", "voyage", "reference")])
)
def test_an_item_prints_whole_with_no_missing_letter(language, game, item):
    with translation.override(language):
        wanted = linked(game, item, paper="letter")
        made = jobs.make(wanted)
    assert not made.fontless
    checks.assert_sound(made.content, wanted.paper.size)


def test_the_command_prints_in_another_language(tmp_path, db):
    done = in_process("print", "voyage", "sheet", "--language", "ja", "--output", str(tmp_path / "sheet.pdf"))
    assert done.returncode == 0, done.stderr
    assert "航海の時代" in checks.letters((tmp_path / "sheet.pdf").read_bytes())
