from django.apps import AppConfig


class SaturnConfig(AppConfig):
    name = "assistant.games.saturn"
