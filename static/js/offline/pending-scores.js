// Shows queued scores in a pad, a tally or Score only. It displays what was entered, and applies no rules.

import { _, localize } from "../i18n.js";

const actionOf = ({ fields }) => JSON.parse(fields.action ?? fields.move ?? "{}");

export class PendingScores {
  #settled = new Map(); // Each box that shows a waiting entry, and what it held before.

  constructor(table, sender) {
    this.table = table;
    this.sender = sender;
  }

  // Called before the waiting `taps` are written into their boxes.
  paint(taps, isStuck) {
    if (!this.sender.screen.isHeld) this.#restoreBoxes();
    for (const tap of taps) {
      const { type, seat, args } = actionOf(tap);
      if (type === "score" && seat) this.#addRoundsUpTo(parseInt(args.field) + 1);
      for (const id of tap.text === undefined ? [] : [tap.control, ...Object.keys(tap.filled ?? {})]) {
        const box = document.getElementById(id);
        if (box && !this.#settled.has(box)) this.#settled.set(box, [box.dataset.typed, ...box.childNodes]);
      }
    }
    for (const total of this.table.querySelectorAll("[data-waiting]")) delete total.dataset.waiting;
    if (isStuck) for (const [total, amounts] of this.#toAdd(taps)) total.dataset.waiting = signedSum(amounts);
  }

  // The queued amounts for each total of a tally. A total may already include a tap whose response was lost.
  // That tap is the last that the server has from this phone, so it is the one that the Undo button names.
  #toAdd(taps) {
    const counted = JSON.parse(document.getElementById("undo")?.value || "{}").args?.action;
    const added = new Map();
    for (const tap of this.sender.waiting) {
      const { type, args } = actionOf(tap);
      const total = type === "add" && !tap.played && document.getElementById(tap.control)?.closest(".stepper")?.querySelector(".cell");
      const times = taps.includes(tap) - (tap.id === counted);
      if (total && times) added.set(total, [...(added.get(total) ?? []), times * args.amount]);
    }
    return added;
  }

  #restoreBoxes() {
    for (const [box, [typed, ...nodes]] of this.#settled) {
      box.dataset.typed = typed;
      box.replaceChildren(...nodes);
    }
    this.#settled.clear();
  }

  // The server renders only a few rounds ahead, so more may be needed offline.
  #addRoundsUpTo(wanted) {
    for (const grid of this.table.querySelectorAll("[data-last-round]")) {
      const body = grid.tBodies[0];
      for (let last = Number(body.lastElementChild.dataset.round); last < Math.min(wanted, grid.dataset.lastRound); last++) {
        body.append(...[...body.querySelectorAll(`[data-round="${last}"]`)].map((row) => inNextRound(row, last)));
      }
    }
  }
}

function inNextRound(original, last) {
  const row = original.cloneNode(true);
  const round = last + 1;
  const [before] = _("Round {number}").split("{");
  const renamed = (text) => text.replace(new RegExp(`(^|${before}|"field":")${last}(?![0-9])`), `$1${round}`);
  const title = row.querySelector("bdi");
  row.classList.remove("current");
  row.dataset.round = round;
  if (row.matches(".heading") || !original.closest(".with-rows")) title.textContent = renamed(title.textContent);
  for (const box of row.querySelectorAll(".cell")) {
    box.id = box.id.replace(/^(cell-\d+-)\d+/, `$1${round}`);
    box.ariaLabel = renamed(box.ariaLabel);
    for (const name of ["keypad", "label", "run", "opposite"]) if (box.dataset[name]) box.dataset[name] = renamed(box.dataset[name]);
    if (box.value) box.value = renamed(box.value);
    else Object.assign(box, { className: "cell", textContent: "–" }).dataset.typed = "";
    delete box.dataset.fillsTo; // Only the rules know it for a later round.
  }
  return row;
}

function signedSum(amounts) {
  const sum = Number(amounts.reduce((sum, amount) => sum + amount, 0).toFixed(4));
  return Number.isNaN(sum) ? "+…" : localize(sum < 0 ? `−${-sum}` : `+${sum}`);
}
