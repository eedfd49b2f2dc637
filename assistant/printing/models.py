from functools import cached_property

from django.db import models

from assistant.groups.models import Group
from assistant.printing.sheet_pages import SheetPage


class PrintedPage(models.Model):
    """A page of a score sheet that was printed with a code. It never changes, since the paper cannot."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="printed_pages", db_index=False)
    code = models.CharField(max_length=8)  # What follows the sheet link in its QR code and short code.
    digest = models.CharField(max_length=64)  # Of the document, so that a reprint gets the same code.
    document = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "code"], name="one_page_a_code"),
            models.UniqueConstraint(fields=["group", "digest"], name="one_page_a_digest"),
        ]

    def __str__(self) -> str:
        return f"{self.page.title} sheet {self.code}"

    @cached_property
    def page(self) -> SheetPage:
        return SheetPage.from_json(self.document)
