"""Stored tables replay through these values, so they must never change. They were made with sha256sum."""

from assistant.engine import chance


def test_draws_are_pinned():
    assert chance.draw(7, "deck", 1) == 12351721298880861242
    assert chance.draw("é") == 5375421630974772051


def test_a_choice_is_pinned():
    assert chance.choose("ABCDEF", 7, "deck", 1) == "C"


def test_a_shuffle_is_pinned_whatever_the_order_it_began_in():
    assert chance.shuffled("ABCDEF", 7, "deck") == chance.shuffled("FEDCBA", 7, "deck") == tuple("ACFEBD")


def test_purposes_do_not_run_together():
    assert chance.draw(1, 23) != chance.draw(12, 3)


def test_choices_are_even():
    rolls = [chance.choose(range(6), 1, "roll", n) for n in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in range(6))
