from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "assistant.tables"

    def ready(self) -> None:
        from assistant.editions.services import values_entered
        from assistant.tables.edition_sync import teach_tables

        values_entered.connect(teach_tables)
