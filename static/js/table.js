// The table page's entry point: connects the screen, sender, event stream, keypad and dialogs.

import { _ } from "./i18n.js";
import { showConnection } from "./connection.js";
import { outbox } from "./outbox.js";
import { Panels } from "./panels.js";
import { hasRules, hasSetting, server } from "./request.js";
import { Screen } from "./screen.js";
import { Sender } from "./sender.js";
import { closeDialogs, addToolsToMenu, fetchFragment, watchDialogs, watchMeanings, watchTools } from "./dialogs.js";
import { follow } from "./stream.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
const RELOAD_AT_MOST_EVERY_MS = 30000;
const MALFORMED = 400;

const table = document.getElementById("table");
const screen = new Screen(table, paint);
const sender = new Sender(screen, paint);
const panels = new Panels(table);
// Features that are imported only when needed, by name, to keep the first load small.
const extras = {};
let trouble;
// Unknown until the stream has opened or failed.
let isStreaming;
let lacksKeypad;
let followed;
let pressed = {};
let lastLockingPress = {};

function loadExtra(name, load) {
  if (name in extras) return;
  extras[name] = undefined;
  load().then((extra) => paint((extras[name] = extra)), () => {});
}

function paint() {
  const { waiting } = sender;
  trouble = sender.trouble || screen.trouble || (isStreaming === false ? "offline" : "");
  const marked = waiting.filter((tap) => !tap.played && !tap.undoes && !waiting.some((later) => later.undoes === tap.id));
  addToolsToMenu();
  paintExtras(marked);
  for (const control of table.querySelectorAll(".pending")) control.classList.remove("pending");
  for (const tap of marked) {
    const control = tap.control ? document.getElementById(tap.control) : null;
    control?.classList.add("pending");
    if (control && tap.text !== undefined) extras.keypad?.showWaiting(control, tap);
  }
  for (const tap of waiting) if (tap.played && tap.text) document.getElementById(tap.control)?.classList.add("pending");
  table.classList.toggle("locked", sender.locked);
  extras.keypad?.paint();
  panels.paint();
  screen.keepFocus();
  keepInSight(table.querySelector("[data-follow]"));
  extras.wakeLock?.stayAwake(!table.querySelector(".result-head"));
  showConnection(trouble, isStreaming, waiting.length, screen.localRenderer?.words);
  const isOld = server.release && server.release !== table.dataset.release;
  if ((isOld || (lacksKeypad && !trouble)) && !waiting.length && !screen.isInUse) reload();
}

// On a slow connection a reload can bring the old page again, so it must not loop.
function reload() {
  if (Date.now() - history.state?.reloaded < RELOAD_AT_MOST_EVERY_MS) return;
  history.replaceState({ reloaded: Date.now() }, "");
  location.reload();
}

function paintExtras(marked) {
  const refused = outbox.taps.filter((tap) => tap.refused && tap.path === screen.path);
  const has = (selector) => table.querySelector(selector);
  loadExtra("wakeLock", () => import("./wake-lock.js"));
  if (has("[data-glides]")) loadExtra("pieces", async () => (screen.animate = (await import("./animate-pieces.js")).withPieceAnimation));
  if (has("[data-keypad]")) loadExtra("keypad", fetchKeypad);
  if (has("[data-keypad]")) loadExtra("scores", async () => new (await import("./offline/pending-scores.js")).PendingScores(table, sender));
  if (has("[data-keypad], [data-opposite], [data-holder]")) loadExtra("controls", async () => new (await import("./offline/pending-controls.js")).PendingControls(table, sender));
  if (has(".result-head")) loadExtra("nextGame", async () => (await import("./next-game.js")).pollForNextGame(screen));
  if (refused.length) loadExtra("refused", async () => new (await import("./offline/refused-taps.js")).RefusedTaps((...parts) => table.append(...parts), () => sender.flush()));
  if (outbox.taps.some((tap) => tap.path !== screen.path)) loadExtra("backgroundSender", async () => new (await import("./offline/background-sender.js")).BackgroundSender(screen.path).flush());
  for (const part of table.querySelectorAll("[data-loads]")) loadInto(part);
  screen.localRenderer?.paint(trouble);
  for (const name of ["scores", "controls"]) extras[name]?.paint(marked, Boolean(trouble));
  extras.refused?.paint(refused);
  table.querySelector("[data-nudge]")?.setAttribute("aria-pressed", Boolean(extras.nudge?.isOn));
}

// If this fails, the part keeps its link to the same content.
function loadInto(part) {
  fetchFragment(part.dataset.loads).then((html) => (part.innerHTML = html), () => {});
  delete part.dataset.loads;
}

// A browser never retries a failed import, so if this one fails the page must be reloaded.
async function fetchKeypad() {
  const fetched = await import("./keypad.js").catch(() => {});
  lacksKeypad = !fetched;
  return fetched && new fetched.Keypad(table, sendAction, `keypad:${screen.path}`);
}

function sendAction(action, about) {
  sender.send({ action: JSON.stringify(action) }, about);
}

async function fetchNudge() {
  const { Nudge } = await import("./offline/nudge.js");
  return (extras.nudge ??= new Nudge());
}

// A tap's label, for the list of refused taps.
function labelOf(form, submitter) {
  const what = form.matches("[data-entry]") ? document.getElementById("sheet-title") : submitter;
  const who = form.id === "tap" && submitter?.name === "move" && form.elements.seat?.value && table.querySelector(".chip[aria-current] bdi");
  return (who ? `${who.textContent}: ` : "") + (what?.ariaLabel || what?.innerText || _("A tap")).replace(/\s+/g, " ");
}

// Scrolls the current round into view when it changes, but not while someone is typing.
function keepInSight(element) {
  if (!element || element.dataset.follow === followed || table.matches(".typing")) return;
  followed = element.dataset.follow;
  element.scrollIntoView({ block: "nearest" });
}

// On a quick connection, the second half of a double tap would hit a button on the next screen.
function isDoubleTap() {
  const { at, x, y } = lastLockingPress;
  return pressed.at - at < DOUBLE_TAP_MS && Math.hypot(pressed.x - x, pressed.y - y) < DOUBLE_TAP_PX;
}

table.addEventListener("click", (event) => {
  pressed = event.detail ? { at: event.timeStamp, x: event.clientX, y: event.clientY } : {};
  if (isDoubleTap()) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastLockingPress = event.target.closest("[data-opens], [data-dialog]") ? pressed : {};
  }
}, { capture: true });

table.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-tap]")) return void ((trouble || screen.isLocal) && submitOffline(event));
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  if (submitter?.name) fields[submitter.name] = submitter.value;
  // This move is valid whatever taps are queued before it.
  if (submitter?.matches("[data-queues]")) delete fields.step;
  const locks = Boolean((fields.move && fields.step) || submitter?.matches("[data-locks]"));
  if (locks && (sender.locked || screen.isChangingSeat)) return;
  if (locks) lastLockingPress = pressed;
  extras.keypad?.close();
  const label = labelOf(form, submitter);
  if (form.matches("[data-entry]")) return void sendEntry(form, fields, label);
  if (submitter?.matches("[data-term]")) return sendTerm(submitter, label);
  closeDialogs();
  sender.send(fields, { control: submitter?.id, locks, label });
});

// Offline, submitting an ordinary form would show the browser's error page.
async function submitOffline(event) {
  event.preventDefault();
  closeDialogs();
  if (!(await screen.localRenderer?.submitOffline(event.submitter))) screen.say(_("That needs the server, which is out of reach."));
}

// Adds a term to a box's sum, or with none, erases the last. The box already shows the taps that are waiting.
function sendTerm({ value, dataset: { term, box } }, label) {
  const { typed } = document.getElementById(box).dataset;
  const text = term ? (typed && `${typed}+`) + term : typed.replace(/\+?[^+]*$/, "");
  const action = JSON.parse(value);
  Object.assign(action.args, { value: text || null, seen: typed });
  sendAction(action, { control: box, text, label });
}

// The form stays until it is answered, so that one with a mistake in it need not be filled in again.
async function sendEntry(form, fields, label) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const { id, status, refused } = await sender.send(fields, { control: "save", label });
  form.ariaBusy = null;
  if (!form.isConnected || !form.closest("dialog").open) return;
  if (status !== MALFORMED) return closeDialogs();
  form.querySelector(".problem").textContent = refused;
  screen.clearNotice();
  outbox.remove({ id });
  paint();
}

table.addEventListener("click", (event) => {
  const link = event.target.closest("[data-view]");
  if (link) {
    event.preventDefault();
    screen.showSeat(link.dataset.view);
  }
  if (event.target.closest("[data-dismiss]")) screen.clearNotice();
  if (event.target.closest("[data-nudge]")) fetchNudge().then((nudge) => paint(nudge.toggle()), () => {});
});
table.addEventListener("shown", ({ detail }) => extras.nudge?.shown(detail.isOurs));

watchDialogs(table, screen);
watchTools(table, screen);
watchMeanings(table);
if (document.body.matches(".big-screen")) import("./big-screen.js").then(({ keepFitted }) => keepFitted(table));
const followAgain = follow(streamAddress, {
  onVersion(version, isBack, pushed) {
    isStreaming = true;
    screen.onVersion(version, pushed);
    sender.flush();
    // The server may have been upgraded meanwhile.
    if (isBack) screen.refresh();
    paint();
  },
  onLost() {
    // Unlike a stream's error, this response tells us if the link has been replaced.
    if (isStreaming) screen.refresh();
    isStreaming = false;
    paint();
  },
  isWanted: () => extras.nudge?.isOn,
});
table.addEventListener("seat", followAgain);
begin();
paint();
if (hasSetting("nudge")) loadExtra("nudge", fetchNudge);

// A phone that has the rules fetches each screen, because the new part of the log comes with it.
function streamAddress() {
  const { path, query } = screen;
  const wanted = hasRules() ? "" : `?screens&${query.slice(1)}`;
  return { url: `${path}events${wanted}`, query };
}

async function begin() {
  const rules = hasRules() && !document.body.matches(".big-screen") && (await import("./offline/local-renderer.js").catch(() => {}));
  await sender.start();
  if (!navigator.serviceWorker) return;
  const { registerServiceWorker, cacheScreens } = await import("./offline/service-worker-client.js");
  cacheScreens(table);
  registerServiceWorker();
  if (rules) paint((screen.localRenderer = await rules.LocalRenderer.at(screen, sender)));
}
