"""The import page's form."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest

from assistant.engine.i18n import _
from assistant.transfer import uploads
from assistant.transfer.answers import read_answers
from assistant.transfer.formats.import_context import Answers
from assistant.web.forms import Form, TextField, UploadField


class ImportForm(Form):
    """A new upload, or the token of one that has been previewed, with the answers to its questions.

    Cleaning adds `content` and `answers`. The command and the API share the checks of both.
    """

    file = UploadField()
    upload = TextField()  # The token from `uploads.keep`.
    file_name = TextField()
    time_zone = TextField()
    layout = TextField()  # `layout_of` the answers with which the columns were shown.
    do = TextField()  # "import", "cancel", or empty for a preview.

    def __init__(self, request: HttpRequest, group_id: str) -> None:
        super().__init__(request.POST, request.FILES)
        self.group_id, self.lists = group_id, dict(request.POST.lists())

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data["do"] == "cancel":
            return data
        file, token = data["file"], data["upload"]
        data["file_name"] = (file.name if file else data["file_name"]) or _("A file")
        names = ("player", "column")
        with self.catching_rejections():
            data["content"] = uploads.fetch(self.group_id, token) if token else uploads.content_of(file)
            data["answers"] = read_answers(self.lists | {name: self._gathered(name) for name in names})
            if data["layout"] not in ("", layout_of(data["answers"])):  # The columns have moved.
                data["answers"] = replace(data["answers"], columns=())
        return data

    def _gathered(self, option: str) -> list[str]:
        """Each question has its own radio buttons, named `player-1`, `player-2` and so on. They come last."""
        names = sorted(name for name in self.lists if name.partition("-")[0] == option)
        return [value for name in names for value in self.lists[name]]


def layout_of(answers: Answers) -> str:
    """The answers that decide which column has which number."""
    return f"{answers.sheet}|{answers.plays_in}"
