"""What axe finds serious on a page.

A run takes most of a second, and most screens are made of the same templates. So unless the tests are run in
full, axe is spared markup that has already passed in the same colour scheme.
"""

from axe_playwright_python.base import AXE_SCRIPT

from tests.sweeps import FULL

# Gives each visible element a number, which is the same for others that a template drew in the same way.
KINDS = """() => {
    const hash = (text) => [...text].reduce((sum, each) => (sum * 131 + each.codePointAt(0)) % 2 ** 45, 7);
    const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
    const dialog = document.querySelector("dialog[open]");
    window.kinds = new Map();
    const visit = (e, above) => {
        const names = e.getAttributeNames().filter((name) => !/^(data-|d$|points$)/.test(name));
        const hasText = [...e.childNodes].some(isText);
        const kind = hash([above, e.tagName, e.getAttribute("class"), names, e.checked, hasText].join());
        if (e.checkVisibility() && (!dialog || dialog.contains(e)) && !kinds.has(kind)) kinds.set(kind, e);
        if (!e.matches(".sprite")) for (const child of e.children) visit(child, kind);
    };
    visit(document.documentElement, [matchMedia("(prefers-color-scheme: dark)").matches, !document.title]);
    return [...kinds.keys()];
}"""
# Sifted in the page, since axe's whole report is slow to carry out of it.
SERIOUS = """async (fresh) => {
    // Some rules judge a control or a list by what is inside it.
    const wholes = "a, button, label, summary, ul, ol, dl, [role=img]";
    const parts = fresh?.map((kind) => kinds.get(kind)).map((e) => e.closest(wholes) ?? e);
    const isWhole = !parts || parts.some((e) => e === document.documentElement || !e.isConnected);
    const options = { resultTypes: ["violations"], selectors: false, preload: false };
    return (await axe.run(isWhole ? document : { include: [...new Set(parts)] }, options)).violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""

_passed = set()


def faults(page):
    fresh = None if FULL else [kind for kind in page.evaluate(KINDS) if kind not in _passed]
    if fresh == []:
        return []
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(SERIOUS, fresh)
    if fresh and not found:
        _passed.update(fresh)
    return found
