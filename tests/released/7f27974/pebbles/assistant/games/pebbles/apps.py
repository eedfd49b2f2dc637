from django.apps import AppConfig

from assistant.engine import registry
from assistant.games.pebbles.game import Pebbles


class PebblesConfig(AppConfig):
    name = "assistant.games.pebbles"

    def ready(self) -> None:
        registry.register(Pebbles())
