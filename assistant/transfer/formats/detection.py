"""Detects a file's format from its content, and calls that format's reader."""

import json
import math
import re
from collections.abc import Callable
from typing import Any

import charset_normalizer

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.transfer.formats import archive_reader, bgg, bgstats, limits, scores
from assistant.transfer.formats.import_context import FileRejection, ImportContext, Question, unreadable
from assistant.transfer.formats.records import History
from assistant.transfer.formats.spreadsheet import grids, reader

Read = Callable[[bytes, ImportContext], History]

# With "ascii" listed, charset_normalizer accepts plausible UTF-8 without weighing it against the rest.
UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Detected automatically. Adding more, or a wider one such as gb18030, misreads more short files.
DETECTED_ENCODINGS = [*UNICODE, "cp1252", "cp1251", "cp1253", "cp932", "gb2312", "cp950", "euc_kr"]
# Offered in the preview.
ENCODINGS = {
    "utf_8": _("Unicode (UTF-8)"),
    "cp1252": _("Western European"),
    "cp1250": _("Central European"),
    "cp1251": _("Cyrillic"),
    "cp1253": _("Greek"),
    "cp1254": _("Turkish"),
    "cp932": _("Japanese"),
    "gb2312": _("Chinese, simplified"),
    "gb18030": _("Chinese, with rare characters"),
    "cp950": _("Chinese, traditional"),
    "euc_kr": _("Korean"),
    "cp949": _("Korean, with rare syllables"),
    "mac_roman": _("Old Mac"),
}
WE_READ = _("Tableside reads BG Stats JSON, BoardGameGeek XML, CSV, TSV, xlsx, ods, xls and its own export.")
GUESSED = _("This file was read as {encoding}. If names look wrong, choose another encoding, such as UTF-8.")
UNCALCULATED = _(
    "Some formulas have no saved result, and are read as empty. Open the workbook and save it first."
)

_OTHER_FILE_TYPES = {
    b"%PDF": _("a PDF"),
    b"\x89PNG": _("a picture"),
    b"\xff\xd8\xff": _("a picture"),
    b"GIF8": _("a picture"),
    b"\x1f\x8b": _("a compressed archive"),
    b"SQLite format": _("a database"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_FENCE = re.compile(r"\A\s*```\w*[\r\n]+")
_JSON = re.compile(r'\s*(?://[^\n]*\s*)?(?:\{|\[\s*(?:[\[\]{"0-9]|\Z))')
_SAMPLE = 100_000


def read(content: bytes, context: ImportContext) -> History:
    """Raises if anything cannot be read. While a question is open, the result is only provisional."""
    limits.check_size(len(content))
    try:
        history = _read(content, context)
    except FileRejection as rejection:
        rejection.after(context)
        raise
    context.raise_if_problems()
    limits.check_count(len(history.plays), limits.PLAYS, "plays")
    limits.check_count(len(history.people), limits.PEOPLE, "players")
    limits.check_count(len(history.games), limits.PEOPLE, "games")
    return history


def _read(content: bytes, context: ImportContext) -> History:
    if content.startswith((grids.ZIP, grids.XLS)):
        context.format = _("Spreadsheet") if b"opendocument" in content[:100] else _("Excel workbook")
        found = grids.read_workbook(content)
        if content.startswith(grids.ZIP) and grids.has_uncalculated_formulas(content):
            context.notice(UNCALCULATED)
        return reader.read(found, context)
    for start, what in _OTHER_FILE_TYPES.items():
        if content.startswith(start):
            raise unreadable(_("This is {what}, not a file of plays. {we_read}", what=what, we_read=WE_READ))
    text = _decoded(content, context).lstrip("\ufeff")
    if len(_CONTROL.findall(text[:_SAMPLE])) > 2 + len(text[:_SAMPLE]) // 20:
        raise unreadable(_("This is not text, so it is not a file of plays. {we_read}", we_read=WE_READ))
    if fence := _FENCE.match(text):
        text = "\n" + text[fence.end() :].rstrip().removesuffix("```")
    if not text or text.isspace():
        raise unreadable(_("This file is empty."))
    if _JSON.match(text):
        return _from_json(_parsed(text), context)
    if re.match(r"\s*<[?!a-zA-Z]", text):
        context.format = _("BoardGameGeek plays")
        history = bgg.read(text, context)
        scores.offer_to_decide(history.plays, context)
        return history
    context.format = _("Spreadsheet")
    return reader.read([grids.read_csv(text)], context)


def _decoded(content: bytes, context: ImportContext) -> str:
    given = context.answers.encoding
    candidates = UNICODE if content.startswith(b"{") else DETECTED_ENCODINGS  # JSON is always Unicode.
    if given:
        candidates = ["ascii", "utf_8", "utf_16", given]
    match = charset_normalizer.from_bytes(
        content,
        cp_isolation=candidates,
        threshold=math.inf,  # A BOM or a named encoding is believed, however odd its text looks.
        chunk_size=20_000,  # A few accented names may be all there is to go on.
        preemptive_behaviour=False,  # XML keeps its declaration when an editor saves it in another encoding.
    ).best()
    if match is None and given:
        raise Malformed("encoding", _("This file cannot be read as {given}.", given=given))
    if match is None:
        raise unreadable(
            _("This is not text in an encoding that we know. Save it as UTF-8. {we_read}", we_read=WE_READ)
        )
    if given or match.encoding not in UNICODE:
        asked, encoding = _("If names look wrong, choose another alphabet."), given or match.encoding
        context.questions.append(
            Question("encoding", asked, [*({encoding: encoding} | ENCODINGS).items()], encoding, True)
        )
    if not given and match.encoding not in (*UNICODE, "cp1252"):
        context.notice(GUESSED.format(encoding=match.encoding))
    return str(match)


def _parsed(text: str) -> Any:
    if "[" * (limits.DEPTH + 1) in text[:1000]:
        raise limits.too_deep()
    limits.check_count(text.count("{") + text.count("["), limits.CONTAINERS, _("objects and lists"))
    limits.check_count(text.count(","), limits.VALUES, "values")
    try:
        document = json.loads(text, strict=False)
    except RecursionError:
        raise limits.too_deep() from None
    except json.JSONDecodeError as error:
        rest = text[error.pos :].rstrip()
        if "Unterminated" in error.msg or (len(rest) < 8 and not rest.endswith(("}", "]"))):
            raise unreadable(
                _("This JSON file is truncated: it stops before its end. Export it again.")
            ) from None
        raise unreadable(
            _("This JSON is damaged ({msg}).", msg=error.msg), _("line {lineno}", lineno=error.lineno)
        ) from None
    except ValueError:
        raise unreadable(_("This JSON holds a number that is too long to read.")) from None
    level = [document]
    for __ in range(limits.DEPTH):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if type(inner) in (dict, list)
        ]
    if level:
        raise limits.too_deep()
    return document


def _from_json(document: Any, context: ImportContext) -> History:
    if isinstance(document, dict):
        if document.get("app") == archive_reader.APP:
            context.format = _("Tableside export")
            return archive_reader.read(document, context)
        if all(isinstance(document.get(part), list) for part in ("plays", "games")):
            context.format = _("BG Stats export")
            return bgstats.read(document, context)
    raise unreadable(_("This JSON is not a file of plays that we know. {we_read}", we_read=WE_READ))
