from assistant.games.saturn.game import CaptainsLog
from tests.engine.sitting import Sitting


def test_an_arrival_who_loses_a_tie_break_still_wins():
    table = Sitting(CaptainsLog(), "score", players=3)
    for seat, journeys in enumerate((3, 3, 1), 1):
        table.do("score", seat, field="journeys", value=journeys)
    table.do("finish")
    table.do("break_tie", 2)
    assert (table.places, table.winners) == ([2, 1, 3], ["Ana", "Ben"])
