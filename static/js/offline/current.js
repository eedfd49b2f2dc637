// Brings a page up to date when the server is back in reach, or has been given the taps that waited.

import { backOff, parsed } from "../request.js";
import { isServerThere } from "./last-seen.js";

const PATIENCE_MS = 8000;
// Home and History, which have no script of their own and so can be drawn again in place.
const REDRAWN = /^\/(g\/[^/]+\/(history|(players|games)\/[^/]+)?)?$/;
const ADDED_HERE = "#backlog, #refused, #refusals";

// Returns the function to call when the server has something new.
export function keepCurrent(page) {
  let isEdited = false;
  let updating = Promise.resolve();
  page.addEventListener("input", () => (isEdited = true));

  async function catchUp() {
    for (let failures = 0; !(await isServerThere(PATIENCE_MS)); failures++) await pause(backOff(failures));
    const fresh = REDRAWN.test(location.pathname) && (await fetchAgain().catch(() => undefined));
    if (fresh && !isEdited) redraw(page, fresh);
    else page.querySelector("#last-seen small")?.replaceChildren("The server is back. Tap here for the latest.");
    page.querySelector("#away")?.replaceChildren("The server is back, so try again.");
    if (navigator.serviceWorker?.controller) import("./keep.js").then(({ refresh }) => refresh());
  }

  const update = () => (updating = updating.then(catchUp));
  if (page.querySelector("#last-seen, #away")) update();
  return update;
}

// Not a navigation, so the service worker does not answer it from memory.
async function fetchAgain() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
  return response.headers.has("Tableside-Keep") && !response.redirected && parsed(await response.text()).querySelector("main");
}

function redraw(page, fresh) {
  for (const child of [...page.children]) if (!child.matches(ADDED_HERE)) child.remove();
  page.append(...fresh.children);
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
