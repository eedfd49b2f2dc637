from django.apps import AppConfig
from django.utils import translation

from assistant.engine import i18n


class WebConfig(AppConfig):
    name = "assistant.web"

    def ready(self) -> None:
        i18n.install(translation)
