"""The form that a phone posts for a table that it started offline."""

from assistant.engine.editions import Document, read_file
from assistant.engine.i18n import _
from assistant.web.forms import Form, TextField


class OfflineTableForm(Form):
    group = TextField()
    set_up = TextField()  # JSON, which static/js/offline/start-table.js writes.

    def clean_set_up(self) -> Document | None:
        with self.catching_rejections():
            # With a BOM, `read_file` does not have to guess the encoding.
            return read_file(self.cleaned_data["set_up"].encode("utf-8-sig"), _("A set-up"))
        return None
