"""Step 4, S16: the hire table."""

from assistant.games.saturn.rules.state import BANK, Race, Step
from assistant.games.saturn.stock import Stock


def missing_row(race: Race) -> str | None:
    """The row that this turn is waiting for. With no crew in the bank, it makes no difference."""
    if race.now is not Step.HIRE or race.bank.crew < 1 or race.edition.hired_by(race.mover.crew) is not None:
        return None
    return race.edition.hire_row(race.mover.crew)


def hire(race: Race) -> Race | None:
    if race.bank.crew < 1:
        return race.at(Step.ANOMALIES).telling(race.mover, "found no crew left to hire")
    if (due := race.edition.hired_by(race.mover.crew)) is None:
        return None
    hired = min(due, race.bank.crew)
    race = race.at(Step.ANOMALIES).handing(Stock(crew=hired), BANK, race.mover.seat)
    return race.telling(race.mover, f"hired {hired} crew")
