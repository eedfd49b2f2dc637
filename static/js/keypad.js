// The score keypad. A phone's own has no minus key, and covers the box being filled in.
// The text being typed is held outside the screen's regions, so that another phone's move cannot wipe it.

import { _, localize } from "./i18n.js";
import { choicesFor, showKeys } from "./one-tap-keys.js";

const KEYBOARD = { "-": "−", "*": "×", x: "×", ",": ".", Escape: "Close" };
const OPERATOR_AT_END = /[+−×]+$/;
const EMPTY = _("empty");
const LONGEST = 200;
const CUT_SHORT = _("The scores were closed while this was being typed.");

export class Keypad {
  // The id and data of the box being filled in, as they were when it was opened.
  #cell;
  #text = "";
  #untouched = true;
  #wantsDigits = false;

  // With no `storageKey`, a reload forgets what was being typed.
  constructor(table, submit, storageKey) {
    this.storageKey = storageKey;
    this.table = table;
    this.submit = submit;
    this.panel = document.getElementById("keypad");
    if (storageKey) this.#restore();
    table.addEventListener("click", ({ target }) => {
      const cell = target.closest("[data-keypad]") ?? document.getElementById(target.closest("[data-edits]")?.dataset.edits);
      cell?.closest("dialog")?.close();
      if (cell) this.#open(cell);
      const choice = target.closest(".one-tap [data-value]");
      if (choice) this.#choose(choice.dataset.value);
      const key = target.closest("[data-key]");
      if (key) this.#press(key.dataset.key);
    });
    addEventListener("keydown", (event) => {
      const key = KEYBOARD[event.key] ?? event.key;
      const isElsewhere = event.target.closest("dialog, input") || (key === "Enter" && event.target.closest("a, button"));
      if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      // Typing on a box fills in that box, as in a spreadsheet.
      if (event.target.matches("[data-keypad]:not(.editing)") && /^[0-9.−]$/.test(key)) this.#open(event.target);
      if (this.#cell && /^([0-9.+−×]|Backspace|Enter|Close)$/.test(key)) {
        event.preventDefault();
        this.#press(key);
      }
    });
  }

  // Closing saves what was typed.
  close() {
    if (!this.#cell) return;
    const { id } = this.#cell;
    this.#save();
    this.paint();
    document.getElementById(id)?.focus({ preventScroll: true });
  }

  // `filled` has the text for each other box that the entry fills in.
  showWaiting(cell, { text, filled = {} }) {
    const choice = cell.dataset.choices && choicesFor(cell.dataset).find(([value]) => value === text);
    cell.dataset.typed = text;
    cell.textContent = text ? (choice?.[1] ?? localize(total(text))) : "–";
    for (const [id, text] of Object.entries(filled)) {
      const other = document.getElementById(id);
      other?.classList.add("pending");
      if (other) this.showWaiting(other, { text });
    }
  }

  paint() {
    // If the boxes have gone, as when the game ends, the typed text is listed as a refused tap.
    if (this.#cell && !this.table.querySelector("[data-keypad]")) this.#save(CUT_SHORT);
    if (this.#isDoneByOthers()) this.#save();
    for (const cell of this.table.querySelectorAll(".editing")) cell.classList.remove("editing");
    this.panel.hidden = !this.#cell;
    this.table.classList.toggle("typing", Boolean(this.#cell));
    showKeys(this.panel, this.#wantsDigits ? undefined : this.#cell);
    if (!this.#cell) return;
    const sum = this.#text.replace(OPERATOR_AT_END, "");
    document.getElementById(this.#cell.id)?.classList.add("editing");
    document.getElementById("keypad-label").textContent = this.#cell.label;
    document.getElementById("keypad-sum").textContent = this.#cell.choices ? "" : localize(/.[+−×]/.test(sum) ? `${this.#text} = ${total(sum)}` : this.#text);
    document.getElementById("keypad-enter").textContent = this.#cell.verb ?? (this.#nextEmpty() ? _("Next") : _("Done"));
  }

  #open(cell) {
    if (this.#cell) this.#save();
    this.#cell = { id: cell.id, ...cell.dataset };
    this.#text = (cell.dataset.typed ?? "").replace(/[-*x,]/g, (sign) => KEYBOARD[sign]).replaceAll(" ", "");
    this.#untouched = true;
    this.#wantsDigits = false;
    this.paint();
    this.panel.focus({ preventScroll: true });
    document.getElementById(cell.id)?.scrollIntoView({ block: "nearest" });
  }

  #choose(value) {
    if (!this.#cell) return;
    this.#text = value;
    this.#untouched = false;
    this.#press(value ? "Enter" : "Close");
  }

  #press(key) {
    const next = key === "Enter" && this.#nextEmpty();
    if (next) return this.#open(next);
    if (key === "Enter" || key === "Close") return this.close();
    if (this.#cell.choices) return;
    this.#wantsDigits = true;
    if (key === "Digits") return this.paint();
    // A digit replaces the old score; a sign or Erase goes on from it.
    this.#text = typed(this.#untouched && /^[0-9.]$/.test(key) ? "" : this.#text, key);
    this.#untouched = false;
    this.#store();
    this.paint();
  }

  #store() {
    if (!this.storageKey) return;
    try {
      if (this.#cell) sessionStorage.setItem(this.storageKey, JSON.stringify([this.#cell, this.#text]));
      else sessionStorage.removeItem(this.storageKey);
    } catch {
      // Storage can be full or forbidden.
    }
  }

  #restore() {
    try {
      [this.#cell, this.#text] = JSON.parse(sessionStorage.getItem(this.storageKey)) ?? [undefined, ""];
    } catch {}
    this.#untouched = !this.#cell;
    this.#wantsDigits = true;
    if (!this.#cell) return;
    this.paint();
    document.getElementById(this.#cell?.id)?.scrollIntoView({ block: "nearest" });
  }

  #save(refused) {
    const { id, keypad, arg, verb, label, typed: seen } = this.#cell;
    const text = this.#text.replace(OPERATOR_AT_END, "").replaceAll("−", "-");
    const filled = this.#filled();
    this.#cell = undefined;
    this.#store();
    if (this.#untouched || (verb && !text)) return;
    const action = JSON.parse(keypad);
    action.args[arg] = text || null;
    if (action.type === "score") action.args.seen = seen;
    if (filled) action.args.fill = true;
    this.submit(action, { refused, control: id, text: verb ? undefined : text, filled, label: `${label}: ${text ? localize(text) : EMPTY}` });
  }

  // The boxes of this one's run, in order. The list of every round is in a dialog, and has no runs.
  #run() {
    return [...this.table.querySelectorAll("[data-typed]:not(dialog *)")]
      .filter((cell) => cell.dataset.run === this.#cell.run && (cell.id === this.#cell.id || !("optional" in cell.dataset)))
      .sort((a, b) => a.dataset.seat - b.dataset.seat);
  }

  // What the typed figure leaves for the rest of its row, by box. This predicts what the rules will fill in.
  #filled() {
    const { id, keypad, fillsTo } = this.#cell;
    const text = this.#text.replace(OPERATOR_AT_END, "");
    if (!fillsTo || this.#untouched || !text) return;
    const fieldOf = (action) => JSON.parse(action).args.field;
    const others = this.#run().filter((cell) => cell.id !== id && fieldOf(cell.dataset.keypad) === fieldOf(keypad));
    const empty = others.filter((cell) => !cell.dataset.typed);
    const rest = others.reduce((rest, cell) => rest - total(cell.dataset.typed || "0"), fillsTo - total(text));
    const isCertain = empty.length && (rest === 0 || (rest > 0 && empty.length === 1));
    return isCertain ? Object.fromEntries(empty.map((cell) => [cell.id, String(rest)])) : undefined;
  }

  // Next led to an empty box, and the others have since filled in all of this step on their own phones.
  #isDoneByOthers() {
    if (!this.#cell || !this.#untouched || this.#cell.typed || !("wraps" in this.#cell)) return false;
    const cells = this.#run();
    return cells.some((cell) => cell.id === this.#cell.id) && cells.every((cell) => cell.dataset.typed);
  }

  // The next empty box: down this player's column and then the next one's, or along a run, such as a round.
  // It stops at the foot of the column if a later one is half done, since people are then filling in their own.
  #nextEmpty() {
    const filled = this.#filled() ?? {};
    const cells = this.#run().filter((cell) => !filled[cell.id]);
    const at = cells.findIndex((cell) => cell.id === this.#cell.id);
    const wraps = "wraps" in this.#cell && !this.#cell.typed && !("optional" in this.#cell);
    const later = at < 0 ? [] : [...cells.slice(at + 1), ...cells.slice(0, wraps ? at : 0)];
    const empty = later.filter((cell) => !cell.dataset.typed);
    const isHalfDone = ({ dataset }) => dataset.typed && empty.some((cell) => cell.dataset.seat === dataset.seat);
    return empty[0]?.dataset.seat === this.#cell.seat || !later.some(isHalfDone) ? empty[0] : undefined;
  }
}

// Only well-formed sums can be typed.
function typed(text, key) {
  if (key === "Backspace") return text.slice(0, -1);
  if (text.length >= LONGEST) return text;
  if (key === ".") return /\.\d*$/.test(text) ? text : text + (/\d$/.test(text) ? "." : "0.");
  if (/\d/.test(key) || (key === "−" && text.endsWith("×"))) return text + key;
  const start = text.replace(OPERATOR_AT_END, "");
  return start || key === "−" ? start + key : start;
}

// A preview only. The server does the exact arithmetic.
function total(text) {
  const terms = text.replaceAll("−", "-").replaceAll(",", ".").replace(/([\d.])([+-])/g, "$1 $2").split(" ");
  const sum = terms.reduce((sum, term) => sum + term.split("×").reduce((product, factor) => product * factor, 1), 0);
  return Number(sum.toFixed(4));
}
