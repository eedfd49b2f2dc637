from django.db import models

from assistant.plays.models import Import


class SheetMapping(models.Model):
    """How an imported spreadsheet was read. It is not used once that import is undone."""

    source = models.OneToOneField(Import, models.CASCADE, primary_key=True, related_name="+")
    document = models.JSONField()  # An `import_context.Remembered`.

    def __str__(self) -> str:
        return str(self.source)
