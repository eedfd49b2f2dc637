// Keys that fill in a score pad's box with one tap: a row of numbers, or a row's choices.

import { _ } from "./i18n.js";

const key = (data, text, label = null) => {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: text, ariaLabel: label });
  Object.assign(button.dataset, data);
  return button;
};

// [value, label] for each key of the box with this dataset.
export function choicesFor({ numbers, choices }) {
  if (choices) return [...(document.getElementById(choices)?.options ?? [])].map(({ value, text }) => [value, text]);
  const [first, count] = (numbers ?? "0 0").split(" ").map(Number);
  return Array.from({ length: count }, (_, index) => [`${first + index}`, `${first + index}`]);
}

// Shows them in the keypad's `panel`, in place of its digits. With no `cell`, the digits come back.
export function showKeys(panel, cell) {
  const choices = cell ? choicesFor(cell) : [];
  const wanted = choices.length ? JSON.stringify([choices, cell.typed]) : undefined;
  const shown = panel.querySelector(".one-tap");
  // Replacing a key that is being pressed would lose the tap.
  if (shown?.dataset.keys === wanted) return;
  shown?.remove();
  if (!wanted) return;
  const keys = Object.assign(document.createElement("div"), { className: cell.choices ? "one-tap words" : "one-tap" });
  keys.dataset.keys = wanted;
  for (const [value, text] of choices) keys.append(Object.assign(key({ value }, text), { ariaCurrent: value === cell.typed || null }));
  if (!cell.choices) keys.append(key({ key: "Digits" }, "…", _("Another number")));
  if (cell.typed) keys.append(key({ value: "" }, _("Clear")));
  else if (!("wraps" in cell)) keys.append(key({ key: "Enter" }, _("Skip")));
  panel.append(keys);
}
