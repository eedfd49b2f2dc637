from django.apps import AppConfig

from assistant.engine import registry
from assistant.games.saturn.game import CaptainsLog


class SaturnConfig(AppConfig):
    name = "assistant.games.saturn"

    def ready(self) -> None:
        registry.register(CaptainsLog())
