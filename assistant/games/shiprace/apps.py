from django.apps import AppConfig

from assistant.engine import registry
from assistant.games.shiprace.game import ShipRace


class ShipRaceConfig(AppConfig):
    name = "assistant.games.shiprace"

    def ready(self) -> None:
        registry.register(ShipRace())
