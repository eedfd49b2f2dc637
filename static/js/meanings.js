// Says in words what an icon or a card at the table means. The words are the legend on the game's rules page.
//
// A tap explains only what is not a control. A control is explained by holding it, or by any tap after the
// menu's Explain. A row of the legend is about the icons in its <dt>, or else the selector in its `data-for`.

const HOLD_MS = 550;
const TAP_PX = 10;
const NEAR = [[0, 0], [-9, 0], [9, 0], [0, -9], [0, 9]]; // An icon is smaller than a fingertip.
const GAP_PX = 8;
const TIMEOUT_MS = 8000;
const CONTROLS = "a[href], button:enabled, input, select, label, summary";
const AREAS = "#board, #prompt, #sheet-body";
const ALWAYS_LIVE = "#meaning, #menu, #open-menu, [data-close]";

const table = document.getElementById("table");
const seen = new WeakSet();
let loading;
let rows = [];
let parts;
let press;
let isExplaining = false;
let wasHeld = false;

for (const type of ["pointerdown", "pointerup", "pointercancel", "keyup"]) table.addEventListener(type, onInput);

// dialogs.js also passes each event on, a moment later, so that those that came before this module did are not lost.
export function onInput(event) {
  if (seen.has(event)) return;
  seen.add(event);
  loading ??= load().catch(() => (loading = undefined));
  loading.then(addToMenu);
  if (event.type === "pointerdown") begin(event);
  else if (event.type === "pointerup") end(event);
  else if (event.type === "pointercancel") clearTimeout(press?.timer);
}

async function load() {
  const response = await fetch(table.dataset.legend, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const content = document.importNode(page.getElementById("meanings-parts").content, true);
  const [menuButton, bubble, how, still] = ["explain", "meaning", "explain-how", "explain-still"].map((id) => content.getElementById(id));
  const styles = content.querySelector("link");
  await new Promise((onload, onerror) => document.head.append(Object.assign(styles, { onload, onerror })));
  rows = [...page.querySelectorAll(".legend dt")].map((term) => ({ term, selector: selectorOf(term) })).filter((row) => row.selector);
  parts = { menuButton, bubble, how, still };
  menuButton.addEventListener("click", startExplaining);
  bubble.addEventListener("click", close);
}

function selectorOf(term) {
  return term.dataset.for ?? [...term.querySelectorAll("use")].map((icon) => `[href="${icon.getAttribute("href")}"]`).join();
}

// The menu is redrawn when it changes, which drops the button.
function addToMenu() {
  if (parts && !parts.menuButton.isConnected) table.querySelector("#menu h2").after(parts.menuButton);
}

function begin(event) {
  const { target, pointerType, isPrimary } = event;
  clearTimeout(press?.timer);
  press = { event };
  wasHeld = false;
  if (isExplaining || target.closest("#meaning")) return;
  close();
  if (pointerType === "mouse" || !isPrimary || !target.closest(AREAS)) return;
  press.timer = setTimeout(() => (wasHeld = explain(target.closest(CONTROLS) ?? target)), HOLD_MS);
}

async function end({ clientX: x, clientY: y }) {
  if (!press) return;
  const { timer, event } = press;
  clearTimeout(timer);
  const hasMoved = Math.hypot(x - event.clientX, y - event.clientY) > TAP_PX;
  if (wasHeld || hasMoved || event.button || event.target.closest(`${CONTROLS}, #meaning`)) return;
  const near = NEAR.map(([right, down]) => document.elementFromPoint(x + right, y + down)).filter((each) => each && !each.closest(CONTROLS));
  await loading;
  if (press.event === event) [event.target, ...near].some((each) => around(each).length && explain(each));
}

// These run before the table's own listeners, so that a control that was asked about makes no move.
addEventListener("click", (event) => {
  const control = event.target.closest(CONTROLS);
  const isAsking = isExplaining && control && !event.target.closest(ALWAYS_LIVE);
  if (!isAsking && !(wasHeld && event.detail)) return;
  event.preventDefault();
  event.stopPropagation();
  wasHeld = false;
  if (isAsking) explain(control) || show([heading(control)], control);
}, { capture: true });

addEventListener("contextmenu", (event) => {
  const { target, pointerType } = press?.event ?? {};
  if (pointerType === "touch" && (wasHeld ||= explain(target.closest(CONTROLS) ?? target))) event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
  if (event.key === "Enter" && event.target.id === "board") show(legend(rowsFor([...event.target.querySelectorAll("*")])));
});

// A bubble in a dialog would be hidden with it, and leave no way to stop explaining.
table.addEventListener("close", ({ target }) => target.contains(parts?.bubble ?? null) && close(), { capture: true });

function startExplaining() {
  table.querySelector("#menu").close();
  isExplaining = true;
  show([parts.how]);
  parts.bubble.querySelector("button").focus();
}

function close() {
  isExplaining = false;
  parts?.bubble.remove();
}

function isAbout({ selector }, element) {
  return element.matches(selector) || (element.matches("svg.i") && element.firstElementChild.matches(selector));
}

function rowsFor(elements) {
  return rows.filter((row) => elements.some((element) => isAbout(row, element)));
}

// The element and its ancestors, as far as the legend knows them. The innermost comes first.
function around(element) {
  if (!element.closest(AREAS) || element.closest(".legend, #meaning")) return [];
  const found = [];
  for (let each = element; !each.matches(AREAS); each = each.parentElement) if (rowsFor([each]).length) found.push(each);
  return found;
}

// Returns whether there was anything to say.
function explain(element) {
  if (!element.closest(AREAS)) return false;
  const known = [...(element.matches(CONTROLS) ? [element] : []), ...around(element)];
  const found = known.length ? rowsFor([...known, ...known[0].querySelectorAll("*")]) : [];
  if (!found.length) return false;
  const whole = element.matches(CONTROLS) ? element : known.at(-1);
  show([...(whole.matches("a") ? [] : [heading(whole)]), ...legend(found)], whole);
  return true;
}

function heading(element) {
  const words = wordsOf(element.parentElement.matches("span[aria-label]") ? element.parentElement : element);
  const tidied = words.replace(/\s+/g, " ").replace(/( ·)+/g, " ·").replace(/( ·)? ([,.:])/g, "$2").replace(/^[ ,·]+|[ ,·]+$/g, "");
  return Object.assign(document.createElement("b"), { textContent: tidied, dir: "auto" });
}

// What a screen reader would say. Figures on a drawing mean nothing without it.
function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches('[aria-hidden="true"], .avatar, svg *')) return "";
  if (node.hasAttribute("aria-label")) return ` ${node.getAttribute("aria-label")} `;
  const words = [...node.childNodes].map(wordsOf).join("");
  // A group of things ends with a dot, unless its words lead on to the next, as in "3 points, pays".
  const isGroup = node.childElementCount && getComputedStyle(node).display !== "inline" && !/, \w+\s*$/.test(words);
  return isGroup ? ` ${words} · ` : ` ${words} `;
}

function legend(found) {
  if (!found.length) return [];
  const list = Object.assign(document.createElement("dl"), { className: found[0].term.closest("dl").className });
  list.classList.remove("panel");
  list.append(...found.flatMap(({ term }) => [term, term.nextElementSibling].map((each) => document.importNode(each, true))));
  return [list];
}

// At the top, away from the controls, unless it would hide what it is about.
function show(content, subject) {
  if (!parts || !content.length) return;
  const { bubble, how, still } = parts;
  const parent = table.querySelector("dialog[open]") ?? table;
  if (bubble.parentElement !== parent) parent.append(bubble);
  bubble.firstElementChild.replaceChildren(...content, ...(isExplaining && content[0] !== how ? [still] : []));
  bubble.style.top = "";
  const [box, about] = [bubble, subject].map((each) => each?.getBoundingClientRect());
  const fitsBelow = about && about.bottom + box.height + 2 * GAP_PX < innerHeight;
  if (fitsBelow && about.top < box.bottom) bubble.style.top = `${about.bottom + GAP_PX}px`;
  document.getElementById("announcer").textContent = bubble.firstElementChild.innerText;
}
