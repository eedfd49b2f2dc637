from django.apps import AppConfig

from assistant.engine import registry
from assistant.games.voyage.game import EraOfVoyage


class VoyageConfig(AppConfig):
    name = "assistant.games.voyage"

    def ready(self) -> None:
        registry.register(EraOfVoyage())
