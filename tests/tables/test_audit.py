import pytest

from assistant.plays.models import Play, PlaySeat
from assistant.plays.services import set_deleted
from assistant.tables.audit import audit
from assistant.tables.models import Action, Table
from tests.tables.tapping import tally, tap


@pytest.fixture(autouse=True)
def _finished_table(group):
    table = tally(group)
    tap(table, "add", 1, amount=2.5)
    tap(table, "finish")


def findings():
    return list(audit(Table.objects.get()))


def test_a_sound_table_has_no_findings_even_when_its_play_is_deleted():
    assert findings() == []
    set_deleted(Play.objects.get(), deleted=True)
    assert findings() == []


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda: Action.objects.filter(number=1).delete(), "does not hold just those"),
        (lambda: Action.objects.filter(number=2).update(number=9), "does not hold just those"),
        (lambda: Table.objects.update(version=1), "does not hold just those"),
        (lambda: Action.objects.filter(number=1).update(args={}), "cannot be replayed"),
        (lambda: Table.objects.update(game="lost"), "cannot be replayed"),
        (lambda: Table.objects.update(status="playing"), "stored as playing"),
        (lambda: Play.objects.update(withdrawn=True), "has no play"),
        (lambda: PlaySeat.objects.update(score=1), "differs"),
        (lambda: Action.objects.filter(number=1).update(seat=2), "differs"),
    ],
)
def test_damage_is_found(damage, words):
    damage()
    [finding] = findings()
    assert finding.is_fault
    assert words in finding.message


def test_a_play_scored_under_older_rules_is_only_a_notice():
    Table.objects.update(rules_version=0)
    PlaySeat.objects.update(score=1)
    assert [finding.is_fault for finding in findings()] == [False]
