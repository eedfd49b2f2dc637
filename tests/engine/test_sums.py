import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.sums import as_json, read_figure, show

scores = st.decimals(-limits.LARGEST_NUMBER, limits.LARGEST_NUMBER, places=limits.DECIMAL_PLACES)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        (0, "0"),
        (0.1, "0.1"),
        (1e3, "1000"),
        (-0.0, "0"),
        ("3+6+2", "11"),
        (" 10 - 4 + 1 ", "7"),
        ("0.1+0.2", "0.3"),
        ("21,7", "21.7"),
        ("0,125", "0.125"),
        (".5", "0.5"),
        ("+4", "4"),
        ("−4", "-4"),
        ("2+3×4", "14"),
        ("3x-2", "-6"),
        ("5--2", "7"),
        ("999999999", "999999999"),
    ],
)
def test_figures_are_exact(typed, value):
    assert show(read_figure(typed, "value").value) == value


@pytest.mark.parametrize(
    "typed",
    [
        *("", " ", "abc", "3+", "+", "3 4", "1.2.3", "1/2", "2**8", "1e3", "(1)", "٣", "1\0", "=1+1"),
        *("1000000000", "0.00001", "1+" * 100 + "1"),
        *(True, None, [1], float("nan"), float("inf"), 1e300, 0.1 + 0.2),
    ],
    ids=lambda typed: ascii(typed)[:12],
)
def test_what_is_not_a_figure(typed):
    with pytest.raises(Malformed) as caught:
        read_figure(typed, "value")
    assert caught.value.field == "value"


def test_a_comma_that_could_mean_thousands_is_asked_about():
    with pytest.raises(Malformed, match=r"1250 or 1\.250"):
        read_figure("1,250", "value")


def test_a_sum_is_remembered_as_typed():
    assert (read_figure("3+6", "").typed, read_figure("3+6", "").is_sum) == ("3+6", True)
    assert not read_figure("-3", "").is_sum


def test_no_score_is_not_zero():
    assert (show(None), as_json(None), show(0), as_json(Decimal("0.0"))) == ("–", None, "0", 0)


@given(scores)
def test_any_score_survives_being_shown_or_sent(score):
    assert read_figure(show(score), "").value == score
    assert read_figure(json.loads(json.dumps(as_json(score))), "").value == score


@given(st.text("0123456789+-*x., ", max_size=30))
def test_any_typing_is_read_within_the_limits_or_refused(typed):
    try:
        value = read_figure(typed, "value").value
    except Malformed:
        return
    assert abs(value) <= limits.LARGEST_NUMBER
    assert value == round(value, limits.DECIMAL_PLACES)
