from assistant.engine import referee
from assistant.games.shiprace.game import ShipRace
from tests.engine.sitting import Sitting


def test_a_third_players_mayday_does_not_make_the_next_players_tap_stale():
    table = Sitting(ShipRace(), players=3)
    table.do("dump", 1)
    [wind] = (move for move in referee.moves(table.position, 2) if move.type == "save")
    table.do("mayday", 3)
    table.make(wind)
    assert [ship.has_wind for ship in table.position.state.ships] == [False, True, True]
