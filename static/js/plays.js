// Progressive enhancements for the list of plays and its forms. Each page works without them.

import { _ } from "./i18n.js";
import { Keypad } from "./keypad.js";

for (const select of document.querySelectorAll("[data-filters] select")) {
  select.addEventListener("change", () => select.form.requestSubmit());
}

for (const button of document.querySelectorAll("[data-own-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const select = button.form.elements.zone;
  button.hidden = zone === select.value || ![...select.options].some((option) => option.value === zone);
  button.append(`: ${zone}`);
  button.addEventListener("click", () => (select.value = zone));
}

// A group with no time zone yet is about to take this phone's.
for (const field of document.querySelectorAll("[data-today]")) {
  const now = new Date();
  field.value = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const form = document.querySelector("[data-play-form]");
if (form) offerRoles(form);
if (form?.elements.outcome) {
  followTheGame(form);
  useKeypad(form);
}

// Suggests the roles from earlier plays of whichever game is typed.
function offerRoles({ elements: { game } }) {
  game.addEventListener("input", () => {
    const roles = optionFor(game)?.dataset.roles?.split("\n") ?? [];
    document.getElementById("roles").replaceChildren(...roles.map((role) => new Option("", role)));
    const toggle = document.getElementById("with-roles");
    if (toggle && roles.length) toggle.checked = true;
  });
}

function optionFor(game) {
  const typed = game.value.trim().toLowerCase();
  return [...game.list.options].find(({ value }) => value.toLowerCase() === typed);
}

// Sets whether the highest or lowest score wins from the game's name, until the user chooses.
function followTheGame(form) {
  const { game, outcome } = form.elements;
  let isChosen = Boolean(game.value);
  form.addEventListener("input", ({ target }) => {
    if (target.name === "outcome") isChosen = true;
    if (target !== game || isChosen) return;
    outcome.value = optionFor(game)?.dataset.outcome ?? "highest";
  });
}

// Replaces each score input with a button that opens the keypad. The hidden input keeps the value.
function useKeypad(form) {
  const keypad = new Keypad(form, (_, { control, text }) => {
    const cell = document.getElementById(control);
    cell.previousElementSibling.value = text;
    show(cell);
  });

  function show(cell) {
    const box = cell.previousElementSibling;
    const who = cell.parentElement.querySelector("select");
    const name = cell.parentElement.querySelector(".seat-name");
    keypad.showWaiting(cell, { text: box.value.replace(/[*x]/gi, "×").replaceAll(",", ".").replaceAll(" ", "") });
    if (cell.textContent === "NaN") cell.textContent = box.value;
    if (!who.value) delete cell.dataset.typed; // So that Next skips it.
    cell.dataset.label = (["new", "guest"].includes(who.value) && name.value) || who.selectedOptions[0].text;
    cell.setAttribute("aria-label", _("{name}'s score: {score}", { name: cell.dataset.label, score: box.value ? cell.textContent : _("none") }));
  }

  const cells = [...form.querySelectorAll(".seat-score")].map((box, seat) => {
    const cell = Object.assign(document.createElement("button"), { type: "button", className: "cell", id: `score-${seat + 1}` });
    Object.assign(cell.dataset, { keypad: '{"args":{}}', arg: "value", seat });
    box.hidden = true;
    box.after(cell);
    return cell;
  });
  cells.forEach(show);
  addEventListener("pageshow", () => cells.forEach(show));
  form.addEventListener("change", ({ target }) => {
    cells.forEach(show);
    if (target.matches("select") && target.value === "new") target.parentElement.querySelector(".seat-name").focus();
  });
  form.addEventListener("submit", () => keypad.close());
  form.addEventListener("focusin", ({ target }) => {
    if (!form.matches(".typing") || !target.matches("input, select, textarea")) return;
    keypad.close();
    target.focus();
  });
}
