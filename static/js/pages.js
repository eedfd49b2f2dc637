// Small comforts for the pages around a table. Each page works without them.

import { watchOutbox } from "./offline/backlog.js";
import { guardForms, markAsLastSeen } from "./offline/last-seen.js";
import { hasRules } from "./request.js";

const page = document.querySelector("main");
const { kept, posted } = document.documentElement.dataset;
const offered = new Promise((resolve) => addEventListener("beforeinstallprompt", resolve));

function ifThere(selector, fetchIt) {
  const found = document.querySelector(selector);
  if (found) fetchIt(found);
}

// Back and Reload cannot fetch the answer to a form again, so they lead to the page that the form was on.
if (posted) history.replaceState(null, "", document.referrer.startsWith(`${location.origin}/`) ? document.referrer : location.href);

if (kept) markAsLastSeen(page, Number(kept));
const setUp = hasRules() ? page.querySelector("form[data-game]")?.dataset : undefined;
const standingBy = setUp && import("./offline/starting.js").then(({ standBy }) => standBy(setUp, kept));
// A phone that is already offline, or can start the game itself, gives up on the server sooner.
const patienceMs = kept || setUp ? 2500 : 8000;
if (kept || page.querySelector("[data-guarded]")) guardForms(page, patienceMs, async (...form) => (await standingBy)?.(...form));
watchOutbox(page).then(() => navigator.serviceWorker && import("./offline/keep.js").then(({ keepApp }) => keepApp()));
ifThere("#install", async (section) => (await import("./offline/install.js")).hintAtInstalling(section, offered));
ifThere("#rules", async (section) => (await import("./offline/offer.js")).offerRules(section));
ifThere("[data-leaving]", async (line) => (await import("./offline/leaving.js")).warnOfLeaving(line));
ifThere("[data-left]", async (heading) => (await import("./offline/leaving.js")).forget(heading));
ifThere("[data-reload]", (button) => button.addEventListener("click", () => location.reload()));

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
    const next = event.target.nextElementSibling;
    if (event.key === "Enter" && !event.isComposing && event.target.name === "name" && event.target.value && next) {
      event.preventDefault();
      next.focus();
    }
  });
}

const entry = document.querySelector("[data-entry]");
if (entry) import("./entry.js").then(({ enliven }) => enliven(entry));

const padChoice = document.querySelector("[data-pad-choice]");
if (padChoice) import("./pad-choice.js").then(({ suggestPads }) => suggestPads(padChoice));
