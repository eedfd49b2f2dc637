"""The builder, used as a browser with no scripts would use it."""

import pytest

from assistant.engine import limits
from assistant.engine.pads.pad import read_pad
from assistant.games.scorepad.starter_pads import starters
from assistant.pads import services as pads
from tests.games.scorepad.building import document, row
from tests.pads.test_pages import FORM
from tests.pages.browsing import post, visit

SAVE = "Save the pad"
# With the starter pads, these use every setting, also where the builder would not offer it.
UNUSUAL = {
    "choices": document(
        row("a", "lookup", points=[0.5, "1+2"], thresholds=[-1, 2.5], zero=-3, least=-5, start=4, step=2),
        row(
            "b",
            "choice",
            optional=True,
            choices=[
                {"id": "x", "label": "A = B", "points": -1.5},
                {"id": "y", "label": "Mixed [up]"},
                {"id": "z", "label": "将棋", "team": 2},
            ],
        ),
        row("c", "majority", points=[5], fewest=True, ties="full", round_down=True, not_with="solo"),
        row("d", "count", worth=2, formula="chosen(b, x)", scores=False, shown=True, only_with="solo"),
        format=2,
        variants=[{"id": "solo", "label": "Solo"}],
        ranked_by=[{"row": "c", "wins": "lowest"}],
        target=50,
        steps=[0.5],
    ),
    "tally": document(row("a", start=3, steps=[-0.5, 2]), format=2, kind="tally", ends_when="a > 9"),
}


@pytest.fixture
def new(host, shelf):
    return visit(host, f"{shelf}new?name=Orchard")


def saved_pad(group):
    return group.pads.get().pad


@pytest.mark.parametrize("slug", starters())
def test_a_starter_pad_is_copied_and_saved_unchanged(host, group, shelf, slug):
    builder = visit(host, f"{shelf}{slug}/").tap("Copy")
    assert "pad-preview" in builder.html
    builder.tap(SAVE, follow=False)
    assert saved_pad(group) == starters()[slug]


@pytest.mark.parametrize("name", UNUSUAL)
def test_an_imported_pad_is_edited_and_saved_unchanged(host, group, shelf, name):
    before = pads.add(group.id, UNUSUAL[name])
    saved = visit(host, f"{shelf}orchard/edit").tap("Add a row").tap(SAVE)
    assert (saved.address, group.pads.get().document) == (f"{shelf}orchard/", before.document)


def test_the_largest_pad_is_tried_at_the_largest_table_and_saved(host, group, shelf):
    rows = [row(f"r{at}", only_with="solo" if at else "") for at in range(limits.PAD_ROWS)]
    pads.add(group.id, document(*rows, format=2, kind="rounds", variants=[{"id": "solo", "label": "Solo"}]))
    trial = {"trial.players": "4", "trial.rounds": "3", "trial.variants": "solo"}
    page = visit(host, f"{shelf}orchard/edit").tap("Update the preview", trial)
    assert "example.3.3.r39" in page.fields()
    page.tap(SAVE, {"name": "Grove"})
    assert (saved_pad(group).name, len(saved_pad(group).rows)) == ("Grove", limits.PAD_ROWS)


@pytest.mark.parametrize("is_saved_first", [False, True])
def test_a_renamed_copy_drops_the_originals_other_names_and_id(host, group, shelf, is_saved_first):
    page = visit(host, f"{shelf}new?from=wingspan").tap("Add a row")
    if is_saved_first:
        page = page.tap(SAVE).tap("Edit")
    page.tap(SAVE, {"name": "Our birds", "aliases": "Flügelschlag\r\nVögel"})
    assert (saved_pad(group).aliases, saved_pad(group).bgg_id) == (("Vögel",), None)


def test_a_renamed_pad_of_our_own_keeps_them(host, group, shelf):
    pads.add(group.id, document(row("a"), format=2, aliases=["Obstgarten"], bgg_id=7))
    visit(host, f"{shelf}orchard/edit").tap(SAVE, {"name": "The Orchard"})
    assert (saved_pad(group).aliases, saved_pad(group).bgg_id) == (("Obstgarten",), 7)


def test_the_template_scores_the_figures_that_are_tried(new, group):
    page = new.tap("Start from bids and tricks")
    assert "= Tricks + (10 if Tricks = Bid otherwise 0)" in page.text
    page = page.tap("Update the preview", {"example.1.0.bid": "0", "example.1.0.tricks": "0"})
    assert ("The examples give 10" in page.text, "Round 1: The tricks" in page.text) == (True, False)
    page = page.tap("Update the preview", {"example.1.1.tricks": "5", "example.1.1.bid": "many"})
    assert "Round 1: The tricks should add up" in page.text
    assert "Round 1: Bid, column 2: “many” is not a number" in page.text
    page.tap(SAVE)
    assert [each.id for each in saved_pad(group).rows] == ["bid", "tricks", "points"]


def test_a_duplicate_has_its_own_name_and_its_formulas_mean_itself(new, group):
    typed = {"rows.0.label": "Apples", "rows.0.most": "9", "rows.0.points_formula": "a * 2"}
    new.tap("Duplicate", typed).tap(SAVE)
    assert [(it.id, it.label, it.most, it.points_formula) for it in saved_pad(group).rows] == [
        ("a", "Apples", 9, "a * 2"),
        ("b", "Apples 2", 9, "b * 2"),
    ]


def test_checks_and_options_are_added_and_removed(new, group):
    page = new.tap("Add a check", {"rows.0.label": "Apples"}).tap("Add a check")
    page = page.tap("Remove check 1", {"checks.1.formula": "a < 9", "checks.1.message": "Too many."})
    page = page.tap("Add an option").tap("Add a row", {"variants.0.label": "Pears"})
    page = page.tap("Remove option 1", {"rows.1.label": "Pears", "rows.1.only_with": "with_a"})
    assert "Pears · Only with: There is no variant" in page.tap(SAVE).text
    page.tap(SAVE, {"rows.1.only_with": ""})
    assert ([check.formula for check in saved_pad(group).checks], saved_pad(group).variants) == (
        ["a < 9"],
        (),
    )


@pytest.mark.parametrize(
    ("typed", "field", "said"),
    [
        ({"name": ""}, "name", "Which game: A name cannot be empty."),
        (
            {"rows.0.fed_by": "2 +* 3"},
            "rows.0.fed_by",
            "Apples · Take its figure from other rows: At character 4",
        ),
        ({"rows.0.most": "lots"}, "rows.0.most", "Apples · At most: Must be a whole number."),
        (
            {"rows.0.kind": "choice", "rows.0.choices": "Red\r\nGold = lots"},
            "rows.0.choices",
            "Apples · Choices: On line 2: “lots” is not a number",
        ),
        (
            {"checks.0.listed": "on", "checks.1.formula": "z > 1", "checks.1.message": "No."},
            "checks.1.formula",
            "Check 2: At character 1: there is no row called “z”.",
        ),
        ({"kind": "rounds", "ends_when": "a = 1"}, "ends_when", "true for anybody: At character 3: write =="),
        ({"kind": "tally", "steps": "1,5"}, "steps", "up to four: “1,5” could be one number or two."),
        ({"kind": "tally", "steps": "1, 2,5"}, "steps", "up to four: “2,5” could be one number or two."),
    ],
)
def test_a_mistake_names_its_place_and_its_field_gets_the_focus(new, group, typed, field, said):
    page = new.tap(SAVE, {"rows.0.label": "Apples"} | typed)
    assert said in page.by_id("problem").text
    assert "autofocus" in page.by_id(field.replace(".", "-")).attrs
    assert not group.pads.exists()


@pytest.mark.parametrize(
    ("typed", "steps"),
    [("0,5 1,5 3", [0.5, 1.5, 3]), ("1, 3, 6", [1, 3, 6]), ("1,3,6", [1, 3, 6]), ("-0,5; 2", [-0.5, 2])],
)
def test_a_comma_is_a_decimal_point_unless_it_cannot_be(new, group, typed, steps):
    new.tap(SAVE, {"kind": "tally", "steps": typed})
    assert [step.value for step in saved_pad(group).steps] == steps


def test_the_released_builders_hidden_rows_are_still_left_out(host, group, shelf):
    post(host, f"{shelf}new", FORM | {"do": "save", "kind": "rounds", "rounds": "5", "steps": "1,5"})
    assert saved_pad(group) == read_pad(document(name=FORM["name"], kind="rounds", rounds=5))
