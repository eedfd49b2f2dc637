import pytest

from assistant.engine.errors import Malformed
from assistant.games.saturn.edition import HOUSE, read_edition
from assistant.games.saturn.rules.state import Ring
from tests.games.saturn.table import ANA, BEN, CY, GAME, SAMPLE, Table, as_json, cards, in_peril, racing
from tests.games.saturn.test_the_end import IMMUNE, contest

BOX = GAME.components
RESOURCES = SAMPLE["resources"]


def test_the_house_edition_is_complete_and_labelled():
    assert (BOX.missing(HOUSE), HOUSE["house"], HOUSE["journeys"]) == ([], True, [3, 4, 5])
    assert all(read_edition(HOUSE).hired_by(crew) for crew in range(1, 100))


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"resources": {"red": RESOURCES["red"]}}, "resources"),
        ({"resources": RESOURCES | {"red": {"name": "Tin", "colour": "blue"}}}, "resources"),
        ({"resources": RESOURCES | {"red": {"name": "Blue", "colour": "red"}}}, "resources"),
        ({"resources": RESOURCES | {"red": {"name": "x" * 13, "colour": "red"}}}, "resources.red.name"),
        ({"resources": RESOURCES | {"red": {"name": "Tin", "colour": "puce"}}}, "resources.red.colour"),
        ({"journeys": [3, 4]}, "journeys"),
        ({"journeys": [0, 4, 5]}, "journeys"),
        ({"journeys": [4, 4, 5]}, "journeys"),
        ({"hire": {"many": 1}}, "hire"),
        ({"hire": {"3": -1}}, "hire.3"),
        ({"hire_ends_at": 0}, "hire_ends_at"),
        ({"events": {"mutiny": ["7"]}}, "events"),
        ({"events": {"everyone": ["13"]}}, "events.everyone"),
        ({"events": {"give_crew": ["7"], "everyone": ["7"]}}, "events.everyone"),
        ({"anomalies": {"1": {"crew": -1}}}, "anomalies.1.crew"),
        ({"anomalies": {"first": {}}}, "anomalies"),
        ({"hires": {}}, "hires"),
    ],
)
def test_a_bad_value_is_named(change, field):
    with pytest.raises(Malformed) as caught:
        BOX.check(SAMPLE | change)
    assert caught.value.field == field


def test_an_empty_box_asks_for_two_values_and_then_for_each_crew_size_once():
    table = Table(document=BOX.blank("Ours"))
    assert table.position.needs == ("resources", "journeys")
    for path in table.position.needs:
        table.do("learn", path=path, value=SAMPLE[path])
    table.do("draw_tokens")
    table.do("first", captain=ANA)
    table.at("hire")
    assert [table.position.needs, table.position.asks(ANA), table.position.asks(BEN)] == [(), ("hire.5",), ()]
    assert table.refused("stop_spending", ANA) == "needs_value"
    table.do("learn", path="hire.5", value=1)
    table.face("r")
    table.at("hire")
    assert (table[BEN].crew, table.position.asks(BEN)) == (6, ())


def test_a_captain_who_does_not_answer_can_be_passed_over():
    table = racing(document=SAMPLE | {"hire": {}}).at("hire")
    table.do("pass", ANA)
    assert (table.race.mover.seat, table[ANA].crew) == (BEN, 5)


def test_the_set_up_is_answered_a_piece_at_a_time_and_ends_in_format_1():
    table = Table(document=BOX.blank("Ours"))
    for slot, hue in zip(SAMPLE["resources"], ("pink", "grey", "red", "blue"), strict=True):
        if slot != "red":
            taken = {"name": "Other", "colour": "pink"}
            assert table.refused("learn", path=f"resources.{slot}", value=taken) == "resources"
        table.do("learn", path=f"resources.{slot}", value={"name": hue, "colour": hue})
    table.do("learn", path="journeys.outer", value=7)
    assert (table.position.needs, table.position.edition["format"]) == (("journeys",), 2)
    assert table.refused("learn", path="journeys.middle", value=5) == "journeys"
    table.do("learn", path="journeys.middle", value=4)
    table.do("learn", path="journeys.inner", value=1)
    box = table.position.edition
    assert (box["format"], box["journeys"], box["resources"]["green"]["colour"]) == (1, [7, 4, 1], "red")


def test_a_crew_over_the_limit_is_asked_about_and_then_listed():
    def listed():
        return "hire.20" in [part.path for part in table.position.parts if part.in_box]

    table = racing(document={key: value for key, value in SAMPLE.items() if key != "hire_ends_at"})
    table.holding(ANA, crew=20).at("hire")
    assert not listed()
    table.make(table.moves(ANA)[0])
    assert (listed(), table.position.edition["samples"]) == (True, ["hire.20"])


def test_an_unusual_anomaly_is_learnt_when_it_comes_up():
    table = in_peril()
    form = BOX.entry(table.position.edition, "anomalies.4")
    answers = {"red": "0", "blue": "0", "green": "1", "yellow": "1", "crew": "0"}
    table.do("learn", path="anomalies.4", value=form.read(answers))
    table.do("anomaly", ANA, card={"colours": as_json("gy")})
    assert table[ANA].crew == 3


def test_a_resource_with_no_name_goes_by_its_colour():
    answers = {"colour-red": "pink", "colour-blue": "grey", "colour-green": "red", "colour-yellow": "purple"}
    value = BOX.entry(BOX.blank("Ours"), "resources").read(answers | {"name-blue": "Tin"})
    table = racing(document=SAMPLE | {"resources": value})
    table.do("land", ANA, colour="red")
    assert (table.news, value["blue"]["name"]) == (["Ana landed and took 1 Pink"], "Tin")


def test_a_journey_corrected_to_be_longer_asks_for_its_tokens_and_the_turn_then_goes_on():
    table = racing()
    table.correct(None, "edition.journeys", [2, 2, 4])
    assert table.race.now == "tokens"
    table.do("token", BEN, colour="yellow")
    assert (table.race.fare(Ring.INNER), table.now) == (cards("rbgy"), ("Ana", "land"))


def test_a_new_card_that_can_hurt_the_rest_keeps_the_contest_going():
    immune = {"shields": IMMUNE}
    table = contest(immune, immune, {"crew": 1}, players=4, document=SAMPLE | {"anomalies": {}})
    table.do("anomaly", CY, card={"crew": 1}, new=True)
    assert (table.race.fallen, table.position.status) == ((CY,), "playing")
