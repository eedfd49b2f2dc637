"""The worker process of `photo_reader`. Questions and answers are pickled on its standard streams.

A photo takes two questions, because only the server can look up a code's page. The worker exits when its
input closes, so it cannot outlive the server.
"""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import cv2

from assistant.engine.paper import Entry
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning.reader import locate
from assistant.scanning.reader.boxes import read_boxes
from assistant.scanning.reader.digits import Recogniser
from assistant.scanning.reader.ink import Page
from assistant.scanning.reader.locate import Array, Code
from assistant.scanning.readings import BadPhoto, Reading

MOST_SHEETS = 4  # In one photo, as on paper that has not been cut apart.


class Reader:
    def __init__(self) -> None:
        self._recogniser = Recogniser()
        self._held: tuple[Array, list[Code]] | None = None

    def codes(self, content: bytes) -> list[str]:
        """The text of each QR code. The photo is held for `read`."""
        photo = locate.decode(content)
        if not (codes := locate.find_codes(photo)):
            raise BadPhoto("blurred" if locate.is_blurred(photo) else "no_code")
        self._held = photo, codes
        return [code.text for code in codes]

    def read(self, pages: Mapping[str, SheetPage]) -> tuple[str, list[Reading], bytes]:
        """Takes the pages by their codes. Returns the filled-in one's code, its boxes and a JPEG of it."""
        assert self._held
        (photo, codes), self._held = self._held, None
        sheets, failure = [], BadPhoto("no_code")
        for code in [code for code in codes if code.text in pages][:MOST_SHEETS]:
            try:
                sheets.append((code.text, *self._read_page(photo, code, pages[code.text])))
            except BadPhoto as error:
                failure = error
        filled = [sheet for sheet in sheets if any(reading.text for reading in sheet[1])]
        if len(filled) > 1:
            raise BadPhoto("several")
        if not sheets:
            raise failure
        text, readings, picture = (filled or sheets)[0]
        jpeg = cv2.imencode(".jpg", locate.evenly_lit(picture), [cv2.IMWRITE_JPEG_QUALITY, 65])[1]
        return text, readings, jpeg.tobytes()

    def forget(self, _: None) -> None:
        self._held = None

    def _read_page(self, photo: Array, code: Code, page: SheetPage) -> tuple[list[Reading], Array]:
        # Printed names are not handwriting.
        boxes = [it for it in page.boxes if not (page.names and it.kind is Entry.NAME)]
        problem = "cut_off"
        for picture in locate.straightened(photo, code, page):
            if (inked := Page(picture, [it.box for it in boxes])).is_aligned:
                found = dict(zip(boxes, read_boxes(inked, boxes, self._recogniser), strict=True))
                return [found.get(box, Reading()) for box in page.boxes], picture
            problem = "not_flat"
        raise BadPhoto(problem)


def _answer(reader: Reader, method: str, argument: object) -> dict[str, Any]:
    try:
        return {"result": getattr(reader, method)(argument)}
    except BadPhoto as error:
        return {"problem": error.code}
    except Exception:  # noqa: BLE001 - The server raises it again, and logs it.
        return {"failure": traceback.format_exc()}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server.
    if hasattr(os, "nice"):
        os.nice(10)
    # Libraries print advice on standard output, which must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    reader = Reader()
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_answer(reader, *pickle.load(sys.stdin.buffer)), answers)
            answers.flush()


if __name__ == "__main__":
    main()
