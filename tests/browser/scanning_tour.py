"""A sheet's code and its photo, for `make screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_photographs import NAMES, photo_of_wingspan, send


def tour(phone, server):
    _, group = server.api("/groups", {"name": "Tuesdays"})
    with tempfile.TemporaryDirectory() as folder:
        for kind, names in (("named", NAMES), ("blank", ())):
            photo = photo_of_wingspan(server, group, Path(folder), names)
            phone.open(group["url"]).open(f"/g/{group['id']}/")
            phone("[data-photo]").scroll_into_view_if_needed()
            yield f"photo-{kind}-home"
            send(phone, photo)
            expect(phone("#totals")).to_contain_text("wins", timeout=90_000)
            yield f"photo-{kind}-review"
            phone.touch(phone(".line .cell").first)
            yield f"photo-{kind}-keypad"
            phone.type(["Close"])
            phone("[data-columns]").scroll_into_view_if_needed()
            yield f"photo-{kind}-players"
            phone.touch("Save")
            expect(phone(".result-head" if names else "[data-unnamed]")).to_be_visible()
            yield f"photo-{kind}-after-save"
