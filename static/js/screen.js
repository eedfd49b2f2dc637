// Keeps the table's screen up to date, without disturbing the person who is using it.

import { outbox } from "./outbox.js";
import { fetchScreen, backOff, parseHtml } from "./request.js";

const LONGEST_PRESS_MS = 1500;
const CLICK_FOLLOWS_MS = 150;

export class Screen {
  trouble = "";
  // The answer to our own tap brings the new screen, so there is no need to fetch it.
  expectsAnswer = false;
  // The screen is cached or rendered locally, so its version number cannot be trusted.
  isUnconfirmed = "kept" in document.documentElement.dataset;
  // Replaced on a board whose pieces glide.
  animate = (region, redraw) => redraw();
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
    // With many players, this seat's chip can be scrolled out of view.
    table.querySelector(".chip[aria-current]")?.scrollIntoView({ block: "nearest" });

    // Replacing a button between pointerdown and pointerup would lose the tap.
    table.addEventListener("pointerdown", () => this.#holdFor(LONGEST_PRESS_MS));
    addEventListener("pointerup", () => this.#holdFor(CLICK_FOLLOWS_MS));
    addEventListener("pointercancel", () => this.#holdFor(0));
    addEventListener("click", () => this.#holdFor(0), { capture: true });

    table.addEventListener("focusin", ({ target }) => target.closest("dialog") || (this.#focused = target));
    table.addEventListener("close", () => this.keepFocus(), { capture: true });
  }

  // If the focused element was redrawn, hidden or disabled, focuses its replacement, or else the prompt.
  keepFocus() {
    if (!this.#focused) return;
    const candidates = [this.#focused.id, "keypad", "prompt", "board"].map((id) => document.getElementById(id));
    for (const candidate of [this.table.querySelector("dialog[open] [data-close]"), ...candidates]) {
      if (document.activeElement.matches("dialog[open]") || document.activeElement.offsetParent) return;
      candidate?.focus({ preventScroll: true });
    }
  }

  get version() {
    return Number(document.getElementById("version").value);
  }

  get isLocal() {
    return "local" in document.getElementById("version").dataset;
  }

  // The screen shows taps that the server has not received, so the server's screen would be older.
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

  // A pushed screen may already have a tap of ours that is still marked as waiting, so that one is left out.
  onVersion(version, pushed) {
    this.#newest = Math.max(this.#newest, version);
    if (pushed && !this.expectsAnswer) this.show(pushed.html, { query: pushed.query });
    this.catchUp();
  }

  showSeat(seat) {
    this.query = `?seat=${seat}`;
    history.replaceState(null, "", this.path + this.query);
    this.clearNotice();
    this.catchUp();
    this.changed();
    this.table.dispatchEvent(new Event("seat"));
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
    const { html, trouble } = await fetchScreen(this.path, query);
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
    const answer = parseHtml(html);
    const version = answer.getElementById("version");
    // Responses can arrive out of order. An old one may still carry a refusal, which must be shown.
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
    const focused = region.contains(document.activeElement) && document.activeElement.id;
    this.animate(region, () => (region.innerHTML = html));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    // Scroll a new result to the top, where the winner is.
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
