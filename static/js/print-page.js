// The print page: shows only the relevant options, keeps the preview in step with them, and shows progress.

import { _ } from "./i18n.js";

const TYPING_MS = 350;
const POLL_MS = 400;
const RETRY_MS = 2000;
const UNREACHABLE = _("The server cannot be reached. Your choices are kept.");

const form = document.querySelector("#choices");
const preview = document.querySelector("#preview");
const make = document.querySelector("#make");
const making = document.querySelector("#making");

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const query = () => new URLSearchParams(new FormData(form));

// Hidden options are also disabled, so that they are not submitted.
function showRelevantOptions() {
  const item = form.querySelector("[name=item]:checked");
  const takes = item.dataset.takes.split(" ");
  const stock = (takes.includes("stock") && form.elements.stock?.value) || "plain";
  const holds = {
    link: form.querySelector("[name=link][type=checkbox]")?.checked,
    tent: item.value === "tent",
    copies: form.elements.copies.value > 1,
    stock: stock !== "plain",
    custom: stock === "custom",
    "no-stock-paper": ["plain", "custom"].includes(stock),
  };
  for (const part of form.querySelectorAll("[data-for], [data-with]")) {
    const { for: choice, with: condition } = part.dataset;
    part.hidden = part.disabled = Boolean((choice && !takes.includes(choice)) || (condition && !holds[condition]));
  }
}

function showProblem(message) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: message });
  const proof = Object.assign(document.createElement("div"), { className: "proof failed" });
  proof.append(problem);
  preview.replaceChildren(proof);
  shown = "";
}

// The server makes one page at a time, so there is one request at a time, for the latest choices.
let page = preview.querySelector(".proof").dataset.page || 1;
let shown = "";
let isUpdating = false;
const wanted = () => `${query()}&look=${page}`;

// The address holds the choices, so that they are still there after a reload, or Back from the PDF.
const saveChoicesInUrl = () => history.replaceState(null, "", `?${wanted()}`);

async function updatePreview() {
  saveChoicesInUrl();
  if (isUpdating) return;
  isUpdating = true;
  while (shown !== wanted()) {
    preview.setAttribute("aria-busy", "true");
    if (!(await show(wanted()))) await pause(RETRY_MS);
  }
  preview.setAttribute("aria-busy", "false");
  isUpdating = false;
}

async function show(choices) {
  try {
    const response = await fetch(`${form.dataset.preview}?${choices}`);
    if (response.headers.has("Retry-After")) return false;
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    const proof = answer.querySelector(".proof");
    if (choices !== wanted()) return true;
    if (proof) await swap(document.adoptNode(proof));
    else showProblem(answer.querySelector("main p")?.textContent ?? UNREACHABLE);
    shown = choices;
    return true;
  } catch {
    showProblem(UNREACHABLE);
    return false;
  }
}

// The old page stays until the new one has arrived.
async function swap(proof) {
  const old = proof.querySelector("img");
  if (old) {
    const picture = Object.assign(new Image(), { src: old.getAttribute("src"), alt: old.alt });
    await picture.decode();
    old.replaceWith(picture);
  }
  const focused = preview.contains(document.activeElement) && document.activeElement.id;
  preview.replaceChildren(proof);
  if (focused) document.getElementById(focused)?.focus();
}

// A HEAD request builds the PDF without downloading it. The server caches it, so opening it is then quick.
async function makePdf() {
  const ticket = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const choices = query();
  saveChoicesInUrl();
  const address = `${form.getAttribute("action")}/${choices.get("item")}.pdf?${choices}`;
  const bar = making.querySelector("progress");
  bar.removeAttribute("value");
  [make.hidden, making.hidden] = [true, false];
  const watcher = pollProgress(ticket, bar);
  try {
    while ((await fetch(`${address}&ticket=${ticket}`, { method: "HEAD" })).headers.has("Retry-After")) await pause(RETRY_MS);
    form.submit();
  } catch {
    showProblem(UNREACHABLE);
    updatePreview();
  } finally {
    [make.hidden, making.hidden] = [false, true];
    make.focus({ preventScroll: true });
    await watcher;
  }
}

async function pollProgress(ticket, bar) {
  for (await pause(POLL_MS); !making.hidden; await pause(POLL_MS)) {
    const asked = fetch(form.dataset.progress.replace("TICKET", ticket));
    const { percent } = await asked.then((response) => response.json()).catch(() => ({}));
    if (percent) bar.value = percent;
  }
}

let typing;
form.addEventListener("input", ({ target }) => {
  if (target.name === "item") page = 1;
  showRelevantOptions();
  clearTimeout(typing);
  typing = setTimeout(updatePreview, target.matches("select, [type=radio], [type=checkbox]") ? 0 : TYPING_MS);
});

// The pager's buttons come first in the page, so Enter in a field would otherwise press one of them.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && !event.defaultPrevented && event.target.matches("input")) {
    event.preventDefault();
    updatePreview();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.name === "look") {
    page = event.submitter.value;
    updatePreview();
  } else if (making.hidden) {
    makePdf();
  }
});

document.querySelector("#founding")?.addEventListener("submit", ({ target }) => {
  target.action = new URL(`?${query()}`, target.action);
});

// This also fires after Back.
addEventListener("pageshow", () => {
  showRelevantOptions();
  updatePreview();
});
showRelevantOptions();
