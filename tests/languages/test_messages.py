import copy
import json
import pickle

import pytest
from django.template import Context, Template
from django.utils import translation

from assistant.engine.i18n import _, format_lazy, join, localize, lowercase, ngettext, translate
from assistant.engine.sums import read_figure, show
from assistant.engine.words import listed


def in_german(text):
    with translation.override("de"):
        return translate(text)


def test_a_message_is_its_english_to_programs_whatever_language_is_active():
    with translation.override("de"):
        said = _("Team {team}", team=_("Everybody"))
        assert (said, str(said), f"{said}", json.loads(json.dumps(said))) == ("Team Everybody",) * 4


def test_one_message_reads_in_each_language_with_its_parameters_translated_but_not_names():
    said = listed([_("Everybody"), "Everybody"])
    assert in_german(said) == "Alle und Everybody"
    with translation.override("ja"):
        assert translate(said) == "全員とEverybody"


@pytest.mark.parametrize(
    ("text", "german"),
    [
        (_("Back") + "!", "Zurück!"),
        ("‹ " + _("Back"), "‹ Zurück"),
        (join(" · ", [_("Back"), "Back"]), "Zurück · Back"),
        (format_lazy("{}: {:>2}", _("Score"), 7), "Punkte:  7"),
        (lowercase(_("Score")), "Punkte"),
        (lowercase(_("Score")).capitalize(), "Punkte"),
        (ngettext("{count} card", "{count} cards", 1), "1 Karte"),
        (ngettext("{count} card", "{count} cards", 0), "0 Karten"),
        (localize("1,234.5"), "1.234,5"),
        (copy.deepcopy(_("Back")), "Zurück"),
        (pickle.loads(pickle.dumps(_("Back"))), "Zurück"),
    ],
)
def test_a_message_survives_being_combined_and_copied(text, german):
    assert in_german(text) == german


def test_a_name_in_a_message_stays_text():
    with translation.override("de"):
        page = Template("{{ said }}").render(Context({"said": _("Team {team}", team="<i>{0}%s")}))
    assert page == "Team &lt;i&gt;{0}%s"


@pytest.mark.parametrize("typed", ["2.5", "1234.5", "-0.25", "12345"])
def test_a_score_as_german_shows_it_reads_back_the_same(typed):
    value = read_figure(typed, "score").value
    assert in_german(show(value)).replace("−", "-") == typed.replace(".", ",")
    with translation.override("de"):
        assert read_figure(translate(show(value)), "score").value == value
