"""What `TaughtGame` needs to know about Era of Voyage."""

from assistant.games.voyage.rules.investing import EndRound
from assistant.games.voyage.rules.state import Phase
from tests.engine.teaching import TaughtGame
from tests.games.voyage.table import GAME


def taught(seed, **options):
    return TaughtGame(GAME, seed, form_taps=form_taps, extra=end_round, **options)


def form_taps(path, value):
    """A map takes three taps, and any other form one for each icon. The house's letters lack two."""
    if path.endswith("grid") or path == "cards":
        return 2 if path == "cards" else 3
    if path.endswith("investment"):
        return sum(value["cost"].values()) + 1
    return sum(value["gain"].values()) + sum(value.get("pay", {}).values()) + ("pay" in value)


def end_round(position, full):
    """A round ends by itself when no port is affordable. Until the costs are known, the player says so."""
    for sheet, same in zip(position.state.sheets, full.state.sheets, strict=True):
        has_ended = same.is_done or full.state.round > position.state.round
        if sheet.phase is Phase.INVEST and has_ended:
            return EndRound().as_action(sheet.seat)
    return None
