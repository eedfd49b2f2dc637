"""Real Chromium, as a small phone on plain HTTP and a name that is not localhost."""

import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser import accessibility

HOST = "table.local"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MAC_BROWSERS = ("Chromium.app/Contents/MacOS/Chromium", "Google Chrome.app/Contents/MacOS/Google Chrome")
HUMAN_PAUSE_MS = 380  # Two taps on one spot that come sooner than this are one double tap.
FLAGS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",  # Without a card, Chromium imitates one, which is far slower than drawing plainly.
)

expect.set_options(timeout=15_000)


def executable():
    candidates = [*map(shutil.which, BROWSERS), *(f"/Applications/{app}" for app in MAC_BROWSERS)]
    found = [path for path in candidates if path and Path(path).exists()]
    assert found, "Chromium is not installed. `make test` says how to get it."
    return found[0]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        # The same engine with no window round it, at less than half the work.
        program = shutil.which("chromium-headless-shell") or executable()
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


class Phone:
    def __init__(self, browser, port, **options):
        phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
        self.origin = f"http://{HOST}:{port}"
        self.context = browser.new_context(**phone | {"reduced_motion": "reduce"} | options)
        self.taps = 0
        self.errors = []
        self._last_spot = None
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._note)

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, url):
        """Whatever host the address has, it is opened on ours."""
        self.page.goto(self.origin + re.sub(r"^https?://[^/]+", "", url))
        return self

    def named(self, name):
        pattern = name if isinstance(name, re.Pattern) else re.compile(f"^{re.escape(name)}")
        return (
            self.page.get_by_role("button", name=pattern)
            .or_(self.page.get_by_role("link", name=pattern))
            .first
        )

    def touch(self, target):
        """One tap on a selector (starting with # or .), a control's name, or a locator."""
        if isinstance(target, str):
            target = self(target).first if target[0] in "#." else self.named(target)
        box, is_dimmed = target.evaluate(
            "(e) => [e.getBoundingClientRect().toJSON(), e.ariaDisabled !== null]"
        )
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if self._last_spot and all(abs(a - b) < 30 for a, b in zip(spot, self._last_spot, strict=True)):
            self.page.wait_for_timeout(HUMAN_PAUSE_MS)
        self._last_spot = spot
        self.taps += 1
        target.tap(force=is_dimmed)

    def double_tap(self, x, y, gap_ms):
        """Each press carries its own time, so that a busy machine cannot stretch the gap."""
        devtools, began = self.context.new_cdp_session(self.page), time.time()
        for at in (began, began + gap_ms / 1000):
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": at}
                devtools.send("Input.dispatchMouseEvent", press)
            self.page.wait_for_timeout(gap_ms)

    def settle(self):
        self.page.wait_for_load_state()
        expect(self(".pending, #table.locked")).to_have_count(0)

    def tap(self, target):
        self.touch(target)
        self.settle()

    def type(self, keys):
        """On our keypad."""
        for key in keys:
            self(f'[data-key="{key}"]').tap()

    def sit(self, url, name):
        self.open(url)
        self.tap(self("#prompt").get_by_role("button", name=name))
        expect(self(".chip[aria-current]")).to_contain_text(name)
        return self.connected()

    def connected(self):
        expect(self("#dot.online")).to_be_visible()
        return self

    @contextmanager
    def asleep(self):
        """It follows nothing meanwhile, so a long run of moves costs it no screens."""
        self.page.evaluate(SET_HIDDEN, True)
        yield
        self.page.evaluate(SET_HIDDEN, False)

    def start(self, game, names, *choices, button="Start", edition=None):
        """From a first visit to a table."""
        self.open("/").tap(game)
        for number, name in enumerate(names):
            self("[name=name]").nth(number).fill(name)
        for choice in choices:
            self.page.get_by_label(choice).tap()
        self.tap(button)
        if edition:
            self.tap(edition)
        return self.connected()

    def link(self, heading):
        """The address behind one of the invitation sheet's QR codes."""
        self.touch("Menu")
        self.touch(self("#menu").get_by_text("Invite"))
        url = self("#sheet details").filter(has_text=heading).locator("a.url").get_attribute("href")
        self.touch(self("#sheet [data-close]"))
        return url

    def menu(self, item):
        self.touch("Menu")
        self.tap(self("#menu").get_by_text(item))

    def first_load(self, url):
        """The bytes of each response that opening a table takes, its icons and manifest included."""
        finished = []
        self.page.on("requestfinished", lambda request: finished.append(request))
        self.open(url).connected()
        self.page.evaluate(FETCH_ICONS)
        self.page.wait_for_timeout(300)
        sizes = {}
        for request in finished:  # An icon may be asked for twice, and then comes from the cache, at no size.
            size = request.sizes()["responseBodySize"] + request.sizes()["responseHeadersSize"]
            sizes[request.url] = max(size, sizes.get(request.url, 0))
        return list(sizes.values())

    def faults(self):
        """What axe finds serious, what sticks out sideways, repeated ids, and targets too small."""
        return accessibility.faults(self.page) + self.layout_faults()

    def layout_faults(self):
        return self.page.evaluate(LAYOUT_FAULTS, self.page.viewport_size["width"])

    def needs_scrolling(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll("html, #board, #prompt, .choices")]
                .filter((e) => e.scrollHeight > e.clientHeight + 1)
                .map((e) => e.id || e.className || e.tagName)"""
        )


SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
FETCH_ICONS = """Promise.all([...document.querySelectorAll("link[rel*=icon], link[rel=manifest]")]
    .map((link) => fetch(link.href).then((response) => response.blob())))"""
LAYOUT_FAULTS = """(width) => {
    const faults = [];
    const named = (e) => e.outerHTML.slice(0, 120);
    if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
    for (const e of document.querySelectorAll("#board, #prompt, #chips, .choices, dialog[open], .panel")) {
        if (e.scrollWidth > e.clientWidth + 1) faults.push(`too wide: ${named(e)}`);
    }
    const ids = [...document.querySelectorAll("[id]")].map((e) => e.getAttribute("id"));
    faults.push(...ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `used twice: #${id}`));
    const targets = "button, a.button, a.chip, a.icon-button, summary, input:not([type=hidden])";
    for (const e of document.querySelectorAll(targets)) {
        const { width, height } = e.getBoundingClientRect();
        if (e.checkVisibility() && Math.min(width, height) < 43.5) faults.push(`too small: ${named(e)}`);
    }
    return faults;
}"""
