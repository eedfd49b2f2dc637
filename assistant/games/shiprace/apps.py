from django.apps import AppConfig


class ShipRaceConfig(AppConfig):
    name = "assistant.games.shiprace"
