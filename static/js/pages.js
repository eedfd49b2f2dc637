// Progressive enhancements for every page but the table's. Each page works without them.

import { watchOutbox } from "./offline/outbox-status.js";
import { guardForms, markAsCached } from "./offline/cached-page.js";
import { hasRules } from "./request.js";

const page = document.querySelector("main");
const { kept, posted } = document.documentElement.dataset;
const offered = new Promise((resolve) => addEventListener("beforeinstallprompt", resolve));

function ifPresent(selector, setUpElement) {
  const found = document.querySelector(selector);
  if (found) setUpElement(found);
}

// Back and Reload cannot repeat a POST, so they lead to the page that the form was on.
if (posted) history.replaceState(null, "", document.referrer.startsWith(`${location.origin}/`) ? document.referrer : location.href);

if (kept) markAsCached(page, Number(kept));
const setUp = hasRules() ? page.querySelector("form[data-game]")?.dataset : undefined;
const offlineStart = setUp && import("./offline/start-table.js").then(({ offlineStartHandler }) => offlineStartHandler(setUp, kept));
// A phone that is already offline, or can start the game itself, gives up on the server sooner.
const timeoutMs = kept || setUp ? 2500 : 8000;
if (kept || page.querySelector("[data-guarded]")) guardForms(page, timeoutMs, async (...form) => (await offlineStart)?.(...form));
watchOutbox(page).then(() => navigator.serviceWorker && import("./offline/service-worker-client.js").then(({ registerServiceWorker }) => registerServiceWorker()));
ifPresent("#install", async (section) => (await import("./offline/about-page.js")).showInstallHint(section, offered));
ifPresent("#rules", async (section) => (await import("./offline/about-page.js")).setUpRulesDownload(section));
ifPresent("[data-leaving]", async (line) => (await import("./offline/leave-group.js")).warnOfUnsentTaps(line));
ifPresent("[data-left]", async (heading) => (await import("./offline/leave-group.js")).clearGroupData(heading));
ifPresent("#builder", async (form) => (await import("./pad-builder.js")).enhanceBuilder(form));
ifPresent("[data-reload]", (button) => button.addEventListener("click", () => location.reload()));

for (const field of document.querySelectorAll("[name=time_zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
}

for (const link of document.querySelectorAll("[data-back]")) {
  link.addEventListener("click", (event) => {
    if (history.length > 1 && document.referrer.startsWith(location.origin)) {
      event.preventDefault();
      history.back();
    }
  });
}

// A list of names always ends in an empty box, and Enter goes on to it.
for (const list of document.querySelectorAll("[data-names]")) {
  const boxes = () => [...list.querySelectorAll("[name=name]")];
  list.addEventListener("input", () => {
    const last = boxes().at(-1);
    if (last.value && boxes().length < Number(list.dataset.names)) {
      list.append(Object.assign(last.cloneNode(), { value: "" }));
    }
  });
  list.addEventListener("keydown", (event) => {
    const next = boxes()[boxes().indexOf(event.target) + 1];
    if (event.key === "Enter" && !event.isComposing && event.target.name === "name" && event.target.value && next) {
      event.preventDefault();
      next.focus();
    }
  });
}

const entry = document.querySelector("[data-entry]");
if (entry) import("./entry-form.js").then(({ setUpEntryForm }) => setUpEntryForm(entry));

ifPresent("[data-pad-choice]", async (section) => (await import("./pad-choice.js")).suggestPads(section));
ifPresent("[data-seats]", async (section) => (await import("./seats.js")).arrangeSeats(section));
ifPresent("[data-results]", async () => (await import("./live-search.js")).searchLive(page));
