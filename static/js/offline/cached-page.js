// A page served from the service worker's cache: says so, holds back its forms while the server is unreachable,
// and refreshes it when the server is back or has received the queued taps.

import { LOCALES, _ } from "../i18n.js";
import { newId } from "../outbox.js";
import { backOff, parseHtml } from "../request.js";
import { element } from "./elements.js";

const TIMEOUT_MS = 8000;
// Home and History, which have no script of their own and so can be drawn again in place.
const REDRAWN = new RegExp("^/(g/[^/]+/(history|(players|games)/[^/]+)?)?$");
const ADDED_HERE = "#backlog, #refused, #refusals";

export async function isServerReachable(timeoutMs) {
  const response = await fetch("/healthz", { signal: AbortSignal.timeout(timeoutMs) }).catch(() => undefined);
  return Boolean(response?.ok && response.headers.has("Tableside-Release"));
}

export function markAsCached(page, keptAt) {
  const when = new Date(keptAt).toLocaleString(LOCALES, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const line = element("a", { id: "last-seen", className: "aside", href: location.pathname + location.search }, element("small", {}, _("Server out of reach. As seen {when}.", { when })));
  if (!location.pathname.startsWith("/rules/")) page.prepend(line);
  for (const nonce of page.querySelectorAll("[name=nonce]")) nonce.value = newId(); // The cached one may have been used.
}

// Checks that the server is reachable before a POST. If not, `fallback` may handle the form, and resolves to true if it did.
export function guardForms(page, timeoutMs, fallback) {
  let isCleared, isBusy;
  addEventListener("pageshow", () => page.querySelector("button.pending")?.classList.remove("pending"));
  page.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (isCleared || form.method !== "post") return;
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    submitter?.classList.add("pending");
    if (await isServerReachable(timeoutMs)) {
      isCleared = true;
      form.requestSubmit(submitter?.isConnected ? submitter : null); // It stays pending until the next page comes.
    } else {
      if (!(await fallback(form, submitter))) showProblem(form, _("That needs the server, which is out of reach. Nothing was sent."));
      submitter?.classList.remove("pending");
    }
    isCleared = isBusy = false;
  });
}

export function showProblem(form, words) {
  document.getElementById("not-sent")?.remove();
  const problem = element("p", { id: "not-sent", className: "problem", role: "alert" }, words);
  form.before(problem);
  problem.scrollIntoView({ block: "nearest" });
}

// Returns the function to call when the server has something new.
export function refreshWhenOnline(page) {
  let isEdited = false;
  let updating = Promise.resolve();
  page.addEventListener("input", () => (isEdited = true));

  async function catchUp() {
    for (let failures = 0; !(await isServerReachable(TIMEOUT_MS)); failures++) await pause(backOff(failures));
    const fresh = REDRAWN.test(location.pathname) && (await fetchAgain().catch(() => undefined));
    if (fresh && !isEdited) redraw(page, fresh);
    else page.querySelector("#last-seen small")?.replaceChildren(_("The server is back. Tap here for the latest."));
    page.querySelector("#away")?.replaceChildren(_("The server is back, so try again."));
    if (navigator.serviceWorker?.controller) import("./service-worker-client.js").then(({ refresh }) => refresh());
  }

  const update = () => (updating = updating.then(catchUp));
  if (page.querySelector("#last-seen, #away")) update();
  return update;
}

// This is not a navigation, so the service worker does not answer it from its cache.
async function fetchAgain() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.headers.has("Tableside-Keep") && !response.redirected && parseHtml(await response.text()).querySelector("main");
}

function redraw(page, fresh) {
  for (const child of [...page.children]) if (!child.matches(ADDED_HERE)) child.remove();
  page.append(...fresh.children);
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
