"""Other ways to hold it: on its side, on a laptop, with large text, and by keyboard alone."""

import re

from playwright.sync_api import expect

UPRIGHT, ON_ITS_SIDE, LAPTOP = (360, 640), (640, 360), (1280, 800)
WAYS = {
    "large text": (UPRIGHT, 200),
    "on its side": (ON_ITS_SIDE, 100),
    "laptop": (LAPTOP, 100),
    "upright": (UPRIGHT, 100),
}
MOST_TABS = 80


def enlarge(phone, scale):
    phone.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", f"{scale}%")


def hold(phone, way):
    (width, height), scale = WAYS[way]
    phone.page.set_viewport_size({"width": width, "height": height})
    enlarge(phone, scale)


def faults_each_way(phone):
    """Of the screen as it stands, by the way that it is held. It is left upright."""
    found = {}
    for way in WAYS:
        hold(phone, way)
        found[way] = phone.layout_faults() + phone.page.evaluate(READING_FAULTS)
    return {way: faults for way, faults in found.items() if faults}


class Keyboard:
    """Reaches everything by Tab, and insists that the focus can be seen wherever it lands."""

    def __init__(self, phone):
        self.phone, self.keys = phone, phone.page.keyboard

    def reach(self, target):
        """A selector (starting with # or .), a control's name, or a locator."""
        if isinstance(target, str):
            target = self.phone(target).first if re.match("[#.]", target) else self.phone.named(target)
        expect(target).to_be_visible()
        for _ in range(MOST_TABS):
            if not (key := target.evaluate(WHICH_WAY)):
                return self.sees_focus()
            self.keys.press(key)
        raise AssertionError(f"Tab never reaches {target}")

    def press(self, target):
        self.reach(target)
        self.keys.press("Enter")
        self.phone.settle()

    def sees_focus(self):
        assert self.phone.page.evaluate(FOCUS_FAULT) == ""


WHICH_WAY = """(target) => {
    const at = document.activeElement;
    if (at === target) return "";
    return at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}"""
FOCUS_FAULT = """async () => {
    await new Promise(requestAnimationFrame);
    const at = document.activeElement, named = at.outerHTML.slice(0, 120);
    if (at === document.body) return "nothing has the focus";
    const ringed = at.matches(".toggle input") ? at.nextElementSibling : at;
    const { outlineStyle, outlineWidth } = getComputedStyle(ringed);
    if (outlineStyle === "none" || !parseFloat(outlineWidth)) return `no ring: ${named}`;
    const { x, y, width, height } = at.getBoundingClientRect();
    return at.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? "" : `covered: ${named}`;
}"""
READING_FAULTS = r"""() => {
    const faults = [];
    const shown = document.querySelector("dialog[open]") ?? document.body;
    const all = (selector) => [...shown.querySelectorAll(selector)].filter((e) => e.checkVisibility());
    if (document.getElementById("table") && document.documentElement.scrollHeight > innerHeight + 1) {
        faults.push("the table is taller than the screen");
    }
    for (const e of all(".actions > .button")) {
        if (e.scrollWidth > e.clientWidth + 1) faults.push(`spills out: ${e.innerText}`);
    }
    // Safari on iOS zooms in on a box with smaller text, and stays there.
    for (const e of all("select, textarea, input:not([type=radio], [type=checkbox], [type=range])")) {
        if (parseFloat(getComputedStyle(e).fontSize) < 16) faults.push(`small text to type in: ${e.name}`);
    }
    const texts = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode, within = text.parentElement;
        if (within.closest("bdi, code, .url, .unseen") || !within.checkVisibility()) continue;
        for (const word of text.data.matchAll(/(?<!\S)(\p{L}{2,10}|-?[\d.]{2,6})(?!\S)/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map((box) => box.top));
            if (lines.size > 1) faults.push(`broken in two: ${word[0]} in ${within.outerHTML.slice(0, 80)}`);
        }
    }
    return faults;
}"""
