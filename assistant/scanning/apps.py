from django.apps import AppConfig


class ScanningConfig(AppConfig):
    name = "assistant.scanning"

    def ready(self) -> None:
        from assistant.scanning import uploads
        from assistant.tables.pubsub import group_deleted

        group_deleted.connect(uploads.discard_all)
