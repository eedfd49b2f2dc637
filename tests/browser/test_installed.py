"""The installed app: opening with no connection or a hopeless one, upgrading, and leaving a group."""

import shutil
import subprocess
from base64 import b64decode, b64encode
from hashlib import sha256

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.installing import KEPT, home_of, keeps, member, reopen, secure, shows_when_kept, until
from tests.browser.phones import FLAGS, HOST, Phone, executable
from tests.browser.tables import Laid
from tests.browser.test_outbox import STORED, amounts
from tests.serving import Server

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
)
EVERYTHING_KEPT = """async () => {
    const texts = [];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            texts.push(request.url, await (await cache.match(request)).text());
        }
    }
    return texts.join();
}"""


@pytest.fixture
def tally(lay):
    return lay("scorepad", pad="tally", name="Darts")


def test_it_opens_cold_with_its_tables_rules_and_history(phone, link, tally):
    done = {"game": "scorepad", "mode": "score", "players": ["Ana"], "options": {"name": "Chess"}}
    ended = tally.api(f"/groups/{tally.group['id']}/tables", done)[1]
    tally.api(f"/tables/{ended['id']}/actions", {"id": "1", "type": "finish"})
    ana = member(phone(link.port), tally)
    ana.tap("Ana +5")
    shows_when_kept(ana, tally.path, 'id="version" type="hidden" value="1"')
    link.set("cut")

    reopen(ana)
    expect(ana("#last-seen")).to_contain_text("Server out of reach")
    ana.tap("History")
    expect(ana("main")).to_contain_text("Chess")
    expect(ana.open("/go/history")("main")).to_contain_text("Chess")
    expect(ana.open("/rules/shiprace")(".rules").first).to_be_visible()
    expect(ana.open(f"{home_of(tally)}group")("h1")).to_have_text("No connection")
    ana.tap("Your tables")
    ana.touch("Darts")
    expect(ana("#total-1")).to_have_text("5")
    ana.touch("Ana +1")
    expect(ana("#offline")).to_contain_text("1 tap is kept")
    ana.touch("Menu")
    ana.touch("Dice")
    expect(ana("#tool-dice")).to_be_visible()
    link.set("open")
    expect(ana("#total-1")).to_have_text("6")
    assert amounts(tally) == [5, 1]


def test_a_connection_that_never_answers_is_no_worse_than_none(phone, link, tally):
    ana = member(phone(link.port), tally)
    link.set("stalled")
    reopen(ana).touch("Darts")
    ana.touch("Ana +5")
    expect(ana("#add-1-3")).to_contain_class("pending")
    assert amounts(tally) == []
    expect(ana.open("/pads/")("h1")).to_have_text("No connection")
    link.set("open")
    until(ana, f"async () => await ({STORED})() === 0")
    assert amounts(tally) == [5]


def test_no_secret_is_kept_and_leaving_clears_the_rest(phone, link, lay, tally):
    other = lay("scorepad", name="Go")
    ana = member(phone(link.port), tally)
    secrets = [
        url.split("/j/")[1].split("?")[0] for url in (tally.group["url"], tally.url, ana.link("Big screen"))
    ]
    for url in (
        f"/j/{secrets[2]}",
        f"{tally.path}?watch",
        f"{tally.path}invite",
        f"{home_of(tally)}group",
        tally.url,
    ):
        ana.open(url)
    ana.open(other.url).connected()
    keeps(ana, other.path)
    everything = ana.page.evaluate(EVERYTHING_KEPT)
    assert "Darts" in everything
    assert [secret for secret in secrets if secret in everything] == []

    ana.open(tally.path).connected()
    link.set("busy")
    ana.touch("Ana +5")
    expect(ana("#offline")).to_contain_text("1 tap is kept")
    tally.act(None, "abandon")
    link.set("open")
    expect(ana("#refused")).to_be_visible()
    ana.open(f"{home_of(tally)}group").tap("Leave this group")
    expect(ana(".problem")).to_have_text("1 tap has not reached the server, and would be lost.")
    assert ana.faults() == []
    ana.tap("Leave the group")
    expect(ana("main")).to_contain_text("has been cleared")
    everything = ana.page.evaluate(EVERYTHING_KEPT)
    assert [word for word in ("Darts", tally.group["id"], tally.path) if word in everything] == []
    assert ana.page.evaluate(STORED) == 0
    assert other.path in ana.page.evaluate(KEPT)
    expect(ana.open(tally.path)("h1")).to_have_text("Nothing here")


def next_release(folder):
    """A copy of the project in which a style, a script and a template have changed."""
    for name in ("assistant", "static", "templates"):
        shutil.copytree(settings.ASSETS_DIR / name, folder / name)
    for name, addition in (
        ("static/app.css", "#top h1 { color: rgb(1, 2, 3); }"),
        ("static/js/outbox.js", "window.isNew = true;"),
        ("templates/tables/prompt.html", "<small id='new'>New</small>"),
    ):
        with (folder / name).open("a") as file:
            file.write(addition)
    return {"PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1"}


def test_an_upgrade_replaces_the_old_app_with_no_blank_page_and_no_lost_tap(phone, tmp_path):
    def expect_the_new_app(each, total):
        expect(each("#top h1")).to_have_css("color", "rgb(1, 2, 3)")
        expect(each("#total-1")).to_have_text(total)
        expect(each("#new")).to_be_visible()
        until(each, "window.isNew")

    with Server(tmp_path / "data") as server:
        table = Laid(server, "scorepad", pad="tally", name="Darts")
        left_open, closed = (member(phone(server.port), table, name) for name in ("Ana", "Ben"))
        typing = phone(server.port).open(table.url).connected()  # On plain HTTP.
        [old_files] = (name for name in closed.page.evaluate("caches.keys()") if name != "pages")
        server.stop()
        for each in (left_open, closed, typing):
            each.touch("Ana +5")
            expect(each("#offline")).to_contain_text("1 tap is kept")
        typing.touch("#total-1")
        typing.type("2")
        reopen(closed).page.close()
        server.env = next_release(tmp_path / "next")
        server.start()

        expect_the_new_app(left_open, "10")
        expect(typing("#total-1")).to_have_text("10")
        expect(typing("#keypad-sum")).to_have_text("2")
        typing.type(["Enter"])
        expect_the_new_app(typing, "12")
        reopen(closed, table.path)
        expect_the_new_app(closed, "17")
        assert sorted(map(int, amounts(table))) == [2, 5, 5, 5]

        until(closed, "async (name) => !(await caches.has(name))", old_files)
        server.stop()
        reopen(closed).touch("Darts")
        expect_the_new_app(closed, "17")


def test_the_hint_on_installing_suits_the_phone(phone):
    expect(phone().open("/offline")("#install")).to_contain_text("it is not HTTPS", use_inner_text=True)
    apple = secure(phone(user_agent=IPHONE)).open("/offline")
    expect(apple("#install")).to_contain_text("Tap Share, then Add to Home Screen", use_inner_text=True)
    android = secure(phone()).open("/offline")
    expect(android("#install")).to_contain_text("In the browser's menu", use_inner_text=True)
    android.page.evaluate(
        "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (self.asked = 1) }))"
    )
    android.touch("Install Tableside")
    assert android.page.evaluate("window.asked")


@pytest.mark.slow
def test_on_https_the_browser_finds_it_installable_and_it_opens_with_the_server_stopped(browser, tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=t -addext subjectAltName=DNS:{HOST}"
    subprocess.run([*request.split(), "-keyout", key, "-out", cert], check=True, capture_output=True)
    with Server(tmp_path / "data", "--cert", str(cert), "--key", str(key)) as server:
        ana = Phone(OwnProfile(browser, tmp_path / "profile", cert), server.port)
        ana.origin = ana.origin.replace("http:", "https:")
        try:
            ana.start("Score pad", ["Ana"], "Running tally")
            keeps(ana, "/", "/offline")
            devtools = ana.context.new_cdp_session(ana.page)
            assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
            assert devtools.send("Page.getAppManifest")["errors"] == []
            server.stop()
            ana.open("/").touch(ana(".panel").first)
            expect(ana("#total-1")).to_have_text("0")
        finally:
            ana.context.close()
        assert ana.errors == []


class OwnProfile:
    """Chromium that trusts one certificate, with a profile on disk: a private window installs nothing."""

    def __init__(self, browser, folder, cert):
        self.chromium, self.folder, self.cert = browser.browser_type, folder, cert

    def new_context(self, **options):
        key = subprocess.check_output(["openssl", "x509", "-pubkey", "-noout", "-in", self.cert], text=True)
        digest = sha256(b64decode("".join(key.splitlines()[1:-1]))).digest()
        flags = [*FLAGS, f"--ignore-certificate-errors-spki-list={b64encode(digest).decode()}"]
        return self.chromium.launch_persistent_context(
            self.folder, executable_path=executable(), args=flags, **options
        )
