"""A game's edit page, and roles on a play's pages."""

from assistant.plays.manual_entry import add_play, correct_play
from assistant.plays.models import Play, PlaySeat
from assistant.plays.shelf import scoring_options
from tests.pages.browsing import visit
from tests.playlog.test_edit_conflicts import edit, play, save  # noqa: F401
from tests.tables.tapping import tally, tap


def edit_title(phone, title):
    return visit(phone, f"/g/{title.group_id}/games/{title.id}/edit")


def roles():
    return list(PlaySeat.objects.values_list("role", flat=True))


def test_a_games_page_sets_its_scoring_and_its_box(host, group):
    title = group.titles.create(name="Reef")
    address = "https://boardgamegeek.com/boardgame/4711/reef-2"
    typed = {"pad": "rounds", "sides": "teams", "wins": "lowest", "bgg_id": address, "min_players": "2"}
    edit_title(host, title).tap("Save", typed)
    title.refresh_from_db()
    assert scoring_options(title) == {"name": "Reef", "pad": "rounds", "sides": "teams", "wins": "lowest"}
    assert (title.bgg_id, title.min_players, title.max_players) == (4711, 2, None)

    edit_title(host, title).tap("Save", {"pad": "hanabi"})
    assert edit_title(host, title).fields().items() >= {"sides": ["together"], "wins": ["highest"]}.items()


def test_saving_a_game_as_it_is_shown_changes_nothing(host, group):
    title = group.titles.create(name="Hearts")
    before = scoring_options(title)
    edit_title(host, title).tap("Save")
    title.refresh_from_db()
    assert (scoring_options(title), title.pad) == (before, "")


def test_a_bad_number_is_named_as_on_the_page_and_what_was_typed_stays(host, group):
    refused = edit_title(host, group.titles.create(name="Reef")).tap(
        "Save", {"max_players": "x", "pad": "tally"}
    )
    assert (refused.status, refused.values("pad")) == (400, ["tally"])
    assert "Most players: Must be a whole number" in refused.text


def test_two_names_of_one_game_are_offered_a_merge(host, group):
    first, _, other = (group.titles.create(name=name) for name in ("Flügelschlag", "Wingspan", "Reef"))
    assert not edit_title(host, other).controls("Preview a merge")
    assert "Wingspan" in edit_title(host, first).tap("Preview a merge").text
    assert group.titles.count() == 3


def test_roles_board_and_expansions_are_typed_in_shown_and_offered_next_time(host, group):
    form = visit(host, f"/g/{group.id}/plays/new")
    typed = {"game": "Woods", "who.1": "new", "name.1": "Ana", "role.1": "<i>Cats", "board": "Winter"}
    shown = save(form, typed | {"expansions": "Rivers\r\n\r\nMoles"})
    assert "Board: Winter Expansions: Rivers , Moles" in shown.text
    assert "Ana <i>Cats" in shown.text
    assert '<datalist id="roles"><option value="&lt;i&gt;Cats">' in shown.tap("Add another play").html


def test_changing_only_a_role_leaves_an_imported_score_as_it_is(host, play):  # noqa: F811
    play.seats.filter(number=2).update(typed="30, 44", score=None)
    save(edit(host, play), {"role.2": "Birds"})
    assert play.seats.values_list("typed", "role").get(number=2) == ("30, 44", "Birds")


def test_a_new_score_keeps_a_role_that_somebody_else_has_just_given(host, play):  # noqa: F811
    first, second = edit(host, play), edit(host, play)
    save(first, {"role.1": "Cats"})
    assert (save(second, {"score.2": "8"}).status, roles()) == (200, ["Cats", ""])


def test_a_role_is_not_given_to_whoever_has_taken_the_seat_since(host, play):  # noqa: F811
    form = edit(host, play)
    correct_play(play, {"players": ["Ben", "Ana"]})
    assert (save(form, {"role.1": "Cats"}).status, roles()) == (409, ["", ""])


def test_a_tables_play_takes_roles_and_keeps_them_when_it_is_finished_again(host, group):
    tap(table := tally(group), "finish")
    save(edit(host, Play.objects.get()), {"role.2": "Birds"})
    for action in ("reopen", "finish"):
        tap(table, action)
    assert roles() == ["", "Birds"]


def test_a_co_operative_game_is_added_as_one(host, group):
    added, _ = add_play(group, {"game": "Plague", "cooperative": True, "players": ["Ana", "Ben"]})
    assert visit(host, f"/g/{group.id}/plays/new?game={added.title_id}").values("outcome") == ["won"]
