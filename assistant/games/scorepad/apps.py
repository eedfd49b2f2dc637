from django.apps import AppConfig

from assistant.engine import registry
from assistant.games.scorepad.game import ScorePad


class ScorePadConfig(AppConfig):
    name = "assistant.games.scorepad"

    def ready(self) -> None:
        registry.register(ScorePad())
