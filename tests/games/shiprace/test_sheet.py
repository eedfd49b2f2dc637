"""The race sheet on paper. The printing tests check the house's on both papers, as for every game."""

from itertools import product

import pytest

from assistant.engine.editions import HOUSE_NOTICE
from assistant.printing import jobs
from assistant.printing.stock import PAPERS
from tests.games.shiprace.table import GAME, TEST_BOARD
from tests.printing import reading
from tests.printing.test_pages import assert_prints_well
from tests.sweeps import sweep

pytestmark = pytest.mark.slow


def printed(edition, paper="a4"):
    pdf = jobs.make_pdf(reading.job("shiprace", "sheet", edition, paper=paper))
    assert_prints_well(pdf, paper)
    (page,) = reading.pages(pdf)
    return page


@pytest.mark.parametrize(("spaces", "paper"), sweep(product([20, 150], PAPERS), [(150, "letter")]))
def test_every_space_and_all_of_the_crib_is_on_the_page(spaces, paper):
    page = printed(TEST_BOARD | {"spaces": spaces, "extra_wind": [9], "floats": [15], "ships": 8}, paper)
    assert {str(space) for space in range(1, spaces + 1)} <= {word["text"] for word in page.extract_words()}
    assert all(words in page.extract_text() for words in ("Miss the next turn", "Foe (steal one each)"))
    assert HOUSE_NOTICE not in page.extract_text()


def test_a_box_that_is_not_known_gets_no_track_of_ours():
    assert "track has not been entered" in printed(GAME.components.blank("Ours")).extract_text()
