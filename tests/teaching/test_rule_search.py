import pytest

from assistant.engine import registry
from assistant.pages.rule_search import RESULTS, search
from tests.teaching.questions import HELD_OUT, TUNED


def found(slug, question):
    return [rule.id for rule in search(registry.find(slug), question)]


def unanswered(slug, questions):
    return [asked for asked, rules in questions.items() if not set(found(slug, asked)) & set(rules.split())]


@pytest.mark.parametrize("slug", TUNED)
def test_ten_of_a_dozen_questions_are_answered_by_one_of_the_results(slug):
    assert (len(TUNED[slug]), RESULTS) == (12, 3)
    assert len(unanswered(slug, TUNED[slug])) <= 2


def test_four_in_five_questions_that_it_was_not_tuned_on_are_answered():
    missed = [asked for slug, questions in HELD_OUT.items() for asked in unanswered(slug, questions)]
    assert len(missed) <= sum(map(len, HELD_OUT.values())) / 5, missed


def test_a_rules_number_finds_it():
    assert found("saturn", "s11")[0] == "S11"


@pytest.mark.parametrize("question", ["", "can I?", "zebra", '"', "* NEAR(", "\x00", "船", "_", "x" * 5000])
def test_a_question_with_no_word_of_the_rules_finds_nothing(question):
    assert found("shiprace", question) == []


def test_the_syntax_of_a_query_is_only_punctuation():
    assert found("shiprace", 'id: "seasick* ^(') == found("shiprace", "seasick") != []


def test_the_page_shows_the_answers_above_all_the_rules_and_keeps_the_question_as_text(client, db):
    page = client.get("/rules/shiprace", {"q": '"><b>Can I block seasick?'}).text
    assert page.index("No card stops it") < page.index('id="R1"') < page.rindex("No card stops it")
    assert "<b>Can I" not in page
    assert "No rule has those words" in client.get("/rules/shiprace?q=zebra").text
    assert 'id="answers"' not in client.get("/rules/shiprace").text
