"""Django's `makemessages`, which here also reads the ready-made pads, and leaves out what stays English."""

import json
from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages

from assistant.engine.pads.translation import texts_of

SOURCES = ("assistant", "templates", "static")
DOMAINS = {"django": ["py", "html", "json"], "djangojs": ["js"]}


class BuildFile(makemessages.BuildFile):
    def preprocess(self) -> None:
        """Writes a pad's text as the calls that xgettext looks for."""
        path = Path(self.path)
        if path.suffix != ".json":
            return super().preprocess()
        texts = texts_of(json.loads(path.read_bytes())) if path.parent.name == "starters" else []
        calls = (f"pgettext({path.stem!r}, {text!r})\n" for text in texts)
        Path(self.work_path).write_text("".join(calls), encoding="utf-8")
        return None


class Command(makemessages.Command):
    help = "Updates both catalogues, django and djangojs, of a language (--locale) or of all (--all)."
    build_file_class = BuildFile
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        others = [path.name for path in Path().iterdir() if path.name not in SOURCES]
        fixed = {"ignore_patterns": others, "add_location": "file", "no_obsolete": True, "no_wrap": True}
        for domain, extensions in DOMAINS.items():
            super().handle(*args, **options | fixed | {"domain": domain, "extensions": extensions})
