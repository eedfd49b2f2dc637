// Keeps the screen as new as the table, without disturbing the person who is using it.

import { gliding } from "./glide.js";
import { outbox } from "./outbox.js";
import { askForScreen, backOff, parsed } from "./request.js";

const LONGEST_PRESS_MS = 1500;
const CLICK_FOLLOWS_MS = 150;

export class Screen {
  trouble = "";
  // The answer to our own tap brings the new screen, so there is no need to fetch it.
  expectsAnswer = false;
  // Not from the server, so its version proves nothing.
  isUnconfirmed = "kept" in document.documentElement.dataset;
  #drawn = new Map();
  #newest = 0;
  #fetching = false;
  #failures = 0;
  #timer;
  #press;
  #held = [];
  #focused;

  constructor(table, changed) {
    this.table = table;
    this.changed = changed;
    this.path = table.dataset.path;
    const seat = new URLSearchParams(location.search).get("seat");
    this.query = this.shownQuery = "watch" in table.dataset ? "?watch" : seat ? `?seat=${encodeURIComponent(seat)}` : "";
    // Takes a link's secret out of the address bar.
    history.replaceState(history.state, "", this.path + this.query);
    for (const region of table.querySelectorAll("[data-region]")) this.#drawn.set(region.id, region.innerHTML);
    // In a crowd, the seat's own chip can be out of sight.
    table.querySelector(".chip[aria-current]")?.scrollIntoView({ block: "nearest" });

    // Replacing a button between the finger's landing and its lifting would lose the tap.
    table.addEventListener("pointerdown", () => this.#holdFor(LONGEST_PRESS_MS));
    addEventListener("pointerup", () => this.#holdFor(CLICK_FOLLOWS_MS));
    addEventListener("pointercancel", () => this.#holdFor(0));
    addEventListener("click", () => this.#holdFor(0), { capture: true });

    table.addEventListener("focusin", ({ target }) => target.closest("dialog") || (this.#focused = target));
    table.addEventListener("close", () => this.keepFocus(), { capture: true });
  }

  // What had the focus may have been redrawn, hidden or disabled. It goes to its successor, or else to the prompt.
  keepFocus() {
    if (!this.#focused) return;
    const heirs = [this.#focused.id, "keypad", "prompt", "board"].map((id) => document.getElementById(id));
    for (const heir of [this.table.querySelector("dialog[open] [data-close]"), ...heirs]) {
      if (document.activeElement.matches("dialog[open]") || document.activeElement.offsetParent) return;
      heir?.focus({ preventScroll: true });
    }
  }

  get version() {
    return Number(document.getElementById("version").value);
  }

  get isLocal() {
    return "local" in document.getElementById("version").dataset;
  }

  // It shows taps that the server has yet to get, so the server's screen would be a step back.
  get isAhead() {
    return this.isLocal && outbox.waiting(this.path).some((tap) => tap.played);
  }

  get isChangingSeat() {
    return this.query !== this.shownQuery;
  }

  get isHeld() {
    return this.#held.some((answer) => answer.isOurs);
  }

  get isInUse() {
    return Boolean(this.#press || this.table.querySelector("dialog[open], .editing, .notice-card"));
  }

  heard(version) {
    this.#newest = Math.max(this.#newest, version);
    this.catchUp();
  }

  showSeat(seat) {
    this.query = `?seat=${seat}`;
    history.replaceState(null, "", this.path + this.query);
    this.clearNotice();
    this.catchUp();
    this.changed();
  }

  catchUp() {
    const isBehind = this.#newest > this.version || this.isUnconfirmed || this.isChangingSeat;
    if (isBehind && !this.isAhead && !this.expectsAnswer && !this.#held.length) this.refresh();
  }

  async refresh() {
    if (this.#fetching) return;
    clearTimeout(this.#timer);
    this.#fetching = true;
    const query = this.query;
    const { html, trouble } = await askForScreen(this.path, query);
    this.#fetching = false;
    this.trouble = trouble ?? "";
    if (html) {
      this.#failures = 0;
      this.show(html, { query });
      this.catchUp();
    } else {
      this.#timer = setTimeout(() => this.refresh(), backOff(this.#failures++));
    }
    this.changed();
  }

  show(html, about) {
    if (this.#press) return void this.#held.push({ html, ...about });
    const { query, isOurs, isQuiet, isLocal } = about;
    const answer = parsed(html);
    const version = answer.getElementById("version");
    // Answers can overtake each other. An old one may still carry a refusal, which must be seen.
    const isNewest = isLocal || (!this.isAhead && (this.isUnconfirmed || Number(version.value) >= this.version));
    const isCurrent = query === this.query && isNewest;
    if (isCurrent && Number(version.value) > this.version) announce(version.dataset.says);
    if (isCurrent) [this.shownQuery, this.isUnconfirmed] = [query, isLocal];
    for (const region of answer.querySelectorAll("[data-region]")) {
      const isWanted = region.id === "notice" ? region.firstElementChild && !isQuiet : isCurrent;
      if (isWanted) this.#draw(region.id, region.innerHTML);
    }
    if (isCurrent) this.table.dispatchEvent(new CustomEvent("shown", { detail: { html, isOurs, isLocal } }));
  }

  say(words) {
    const card = Object.assign(document.createElement("div"), { className: "notice-card" });
    card.append(Object.assign(document.createElement("p"), { textContent: words }));
    this.#draw("notice", card.outerHTML);
  }

  clearNotice() {
    this.#draw("notice", "");
  }

  #draw(id, html) {
    if (this.#drawn.get(id) === html) return;
    this.#drawn.set(id, html);
    const region = document.getElementById(id);
    const isResult = () => !!region.querySelector(".result-head");
    const [scrolled, wasResult] = [region.scrollTop, isResult()];
    // htmx gives focus back by id.
    gliding(region, () => htmx.swap(region, html, { swapStyle: "innerHTML", settleDelay: 0 }));
    // A result opens at its winner.
    region.scrollTop = isResult() === wasResult ? scrolled : 0;
  }

  #holdFor(milliseconds) {
    clearTimeout(this.#press);
    this.#press = setTimeout(() => {
      this.#press = undefined;
      for (const { html, ...about } of this.#held.splice(0)) this.show(html, about);
      this.changed();
      this.catchUp();
    }, milliseconds);
  }
}

function announce(words) {
  if (words) document.getElementById("announcer").textContent = words;
}
