"""Has photos read by the worker process, one at a time. In a thread of this one, that would delay taps."""

import os
import pickle
import sys
import threading
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any
from urllib.parse import parse_qs, urlsplit

from assistant.engine import limits
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.i18n import _
from assistant.groups.models import Link
from assistant.printing.links import find_page
from assistant.printing.models import PrintedPage
from assistant.scanning.readings import BadPhoto, Reading
from assistant.web.worker_process import WorkerProcess

WORKER = "assistant.scanning.reader.worker"
EXTRA = ("cv2", "onnxruntime", "pillow_heif", "rapidocr", "zxingcpp")
TIMEOUT = 120  # Seconds.
NOT_INSTALLED = _('Reading photos needs the extra `scan`. On the server, run: pip install ".[scan]"')


class Unavailable(Rejection):
    status = 503


@dataclass(frozen=True)
class Scan:
    printed: PrintedPage
    readings: list[Reading]  # For each of the page's boxes.
    picture: bytes  # The page, straightened, as a JPEG.


def is_installed() -> bool:
    return all(map(find_spec, EXTRA))


def uploaded(file: Any) -> bytes:
    if file is None:
        raise Malformed("file", _("Choose a photo of the sheet."))
    if file.size > limits.PHOTO_BYTES:
        raise BadPhoto("too_large")
    return bytes(file.read())


class PhotoReader(WorkerProcess):
    def read(self, group_id: str, content: bytes) -> Scan:
        if not is_installed():
            raise Unavailable("no_scan", NOT_INSTALLED)
        with self._lock:
            codes = self._ask("codes", content)
            found = {text: printed for text in codes if (printed := _page_for(group_id, text))}
            pages = {text: printed.page for text, printed in found.items() if printed.page.boxes}
            if not pages:
                self._ask("forget", None)
                raise BadPhoto("no_boxes" if found else _why_unknown(group_id, codes))
            text, readings, picture = self._ask("read", pages)
        return Scan(found[text], readings, picture)

    def _ask(self, method: str, argument: object) -> Any:
        worker = self._ensure_worker("-m", WORKER, env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)})
        assert worker.stdin
        assert worker.stdout
        watchdog = threading.Timer(TIMEOUT, worker.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump((method, argument), worker.stdin)
            worker.stdin.flush()
            answer = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            message = _("The process that reads photos stopped, or took too long. Try again.")
            raise Unavailable("unavailable", message) from None
        except BaseException:
            self.stop()  # Otherwise the next photo would get this one's answer.
            raise
        finally:
            watchdog.cancel()
        if "problem" in answer:
            raise BadPhoto(answer["problem"])
        if "failure" in answer:
            raise RuntimeError(f"Reading a photo failed:\n{answer['failure']}")
        return answer["result"]


def _parse(text: str) -> tuple[str, str]:
    """The secret and suffix in a sheet's QR code. Its address is never opened, and may since have changed."""
    try:
        address = urlsplit(text)
    except ValueError:
        return "", ""
    suffix = parse_qs(address.query).get("s", [""])[0]
    is_ours = address.path.startswith("/j/") and address.path.isprintable() and suffix
    return (address.path.removeprefix("/j/"), suffix) if is_ours else ("", "")


def _page_for(group_id: str, text: str) -> PrintedPage | None:
    """A sheet whose link has been replaced can still be read."""
    secret, suffix = _parse(text)
    is_others = Link.objects.filter(secret=secret).exclude(group=group_id).exists()
    return None if is_others else find_page(group_id, suffix)


def _why_unknown(group_id: str, codes: list[str]) -> str:
    if not (secrets := [secret for secret, _ in map(_parse, codes) if secret]):
        return "no_code"
    return "older_sheet" if Link.objects.filter(group=group_id, secret__in=secrets) else "other_group"


reader = PhotoReader()
