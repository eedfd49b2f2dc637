"""What each guide must have. They are found in the registry, so a new game's is checked too."""

import re
from dataclasses import replace

import pytest

from assistant.engine import LEARNER, chance, referee, registry
from assistant.engine.practice import MOST_MOVES, Practice, illustrated
from assistant.web.icons import icon_files

GUIDED = [game for game in registry.games() if game.guide]
WORDS_A_MINUTE = 200
LONGEST_GUIDANCE = 100  # Characters, which is three lines on a small phone.
each_game = pytest.mark.parametrize("game", GUIDED, ids=lambda game: game.slug)


def test_the_five_tracked_games_have_guides():
    assert {game.slug for game in GUIDED} >= {"voyage", "saturn", "shiprace", "carrrds", "guilds"}


@each_game
def test_how_to_play_has_five_to_seven_pictured_steps_and_takes_a_minute(game, client, db):
    guide = game.guide
    assert 5 <= len(guide.steps) <= 7
    text = " ".join([guide.aim, *(f"{step.title} {step.text}" for step in guide.steps)])
    assert len(text.split()) <= WORDS_A_MINUTE
    page = client.get(f"/how-to-play/{game.slug}").text
    pictures = re.findall(r'class="illustration" inert>(.*?)</div>\s*</div>\s*</li>', page, re.DOTALL)
    assert len(pictures) == len(guide.steps)
    assert all(re.sub(r"<[^>]*>|\s", "", picture) for picture in pictures)
    assert ("House edition: our own numbers" in page) == bool(game.components)


def test_a_picture_that_the_bots_never_reach_is_an_error_that_names_its_step():
    game = type(registry.find("carrrds"))()
    game.guide = replace(game.guide, steps=(replace(game.guide.steps[0], when=lambda hunt: False),))
    with pytest.raises(LookupError, match="Look at your hand"):
        illustrated(game)


@each_game
@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_learner_does_they_have_a_move_and_guidance_until_the_round_ends(game, seed):
    practice = Practice.start(game)
    assert not practice.is_over
    while not practice.is_over:
        assert 0 < len(practice.guidance) <= LONGEST_GUIDANCE
        moves = [move for move in referee.moves(practice.position, LEARNER) if move.type != "finish"]
        practice = practice.after(chance.choose(moves, f"{seed}/{practice.moves}"))
    assert practice.moves <= MOST_MOVES


@each_game
def test_the_bots_play_and_a_sensible_learner_ends_the_round_in_under_thirty_moves(game):
    practice = Practice.start(game)
    while not practice.is_over:
        move = game.bot(practice.position.state, LEARNER, practice.moves)
        practice = (
            practice.after(move.as_action(LEARNER)) if move else replace(practice, moves=practice.moves + 1)
        )
    assert game.guide.is_practice_over(practice.position.state)
    assert practice.moves < 30
    assert {entry.action.seat for entry in practice.timeline.entries()} == {1, 2, 3}


@each_game
def test_the_legend_has_each_of_the_games_icons(game, client, db):
    legend = client.get(f"/rules/{game.slug}").text.split("The pictures")[1]
    own = {name for name, file in icon_files().items() if file.parent.name == game.slug}
    prefixes = tuple(re.findall(r"href\^='#i-([\w-]+)'", legend))
    missing = {name for name in own if f'#i-{name}"' not in legend and not name.startswith(prefixes)}
    assert missing <= {"anchor", "instant", "repeat"}  # Era of Voyage has these only on paper.


def test_a_game_without_a_guide_has_its_rules_and_no_links_to_one(client, db):
    for page in ("/rules/scorepad", "/new/scorepad"):
        assert "How to play" not in client.get(page).text
    for page in ("/how-to-play/scorepad", "/practice/scorepad/start/", "/how-to-play/chess"):
        assert client.get(page).status_code == 404


def test_space_guilds_has_its_caveats_on_its_rules_page_and_not_on_its_tile(client, db):
    assert "our label" not in client.get("/").text.lower()
    assert "only from its cards and player aids" in client.get("/rules/guilds").text
