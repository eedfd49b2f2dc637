// The review of a photo: the keypad, and totals that follow each correction. It works without them.

import { _ } from "./i18n.js";
import { Keypad } from "./keypad.js";

const form = document.querySelector("[data-review]");
const keypad = new Keypad(form, (_, { control, text }) => {
  const cell = document.getElementById(control);
  cell.previousElementSibling.value = text;
  show(cell);
  refresh();
});
let refreshes = 0;

function show(cell) {
  const { value } = cell.previousElementSibling;
  keypad.showWaiting(cell, { text: value });
  cell.ariaLabel = `${cell.dataset.label}: ${value || "empty"}`;
}

// The server works the totals out. An answer is dropped if a later one has been asked for.
async function refresh() {
  const number = ++refreshes;
  const response = await fetch(location.href, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => {});
  const page = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html");
  if (number !== refreshes) return;
  if (!page) return (document.getElementById("totals").textContent = _("The totals could not be worked out again just now."));
  for (const id of ["totals", "saving"]) {
    const [shown, fresh] = [document, page].map((each) => each.getElementById(id));
    if (fresh && shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
  }
}

// The first name that is missing for a column with something in it.
function firstUnnamed() {
  const data = new FormData(form);
  const used = [...form.querySelectorAll(".line")].filter((line) => data.get(line.querySelector("[name]").name));
  const names = used.map(({ dataset }) => `name.${dataset.column}`).sort((a, b) => a.length - b.length || a.localeCompare(b));
  const missing = names.find((name) => !data.getAll(name).some((value) => value.trim()));
  return missing && form.querySelector(`[name="${missing}"]`);
}

// Each input is replaced by a button that opens the keypad, and keeps the value.
const cells = [...form.querySelectorAll(".figure")].map((input) => {
  const cell = Object.assign(document.createElement("button"), { type: "button", className: "cell", id: input.name.replace(".", "-") });
  // With an unread photo, Next goes through every box. Otherwise it stays among the doubtful ones.
  const run = form.querySelector(".unread") ? "all" : input.closest("details") ? cell.id : "doubtful";
  Object.assign(cell.dataset, input.dataset, { keypad: '{"args":{}}', arg: "value", run });
  input.hidden = true;
  input.after(cell);
  return cell;
});
cells.forEach(show);
addEventListener("pageshow", () => cells.forEach(show));
form.addEventListener("change", refresh);
form.addEventListener("change", () => (form.querySelector("[data-unnamed]").hidden ||= !firstUnnamed()));
form.addEventListener("submit", (event) => {
  keypad.close();
  const unnamed = firstUnnamed();
  if (!unnamed) return;
  // The server would refuse it too, but at the top of the page, far from the names.
  event.preventDefault();
  unnamed.closest("details").open = true;
  unnamed.closest("details").scrollIntoView({ block: "start" });
  form.querySelector("[data-unnamed]").hidden = false;
});
form.addEventListener("focusin", ({ target }) => {
  if (!form.matches(".typing") || !target.matches("input, select")) return;
  keypad.close();
  target.focus();
});
// Enter in a name would otherwise save before the boxes have been looked at.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  event.target.blur();
});
form.querySelector(".unread")?.addEventListener("click", ({ currentTarget }) => currentTarget.classList.toggle("zoomed"));
