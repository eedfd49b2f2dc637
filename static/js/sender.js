// The one way that a tap reaches the server: given an id, kept in the outbox, and sent in order until it is answered.

import { newId, outbox } from "./outbox.js";
import { backOff } from "./request.js";

const OTHER_TABS_TURN_MS = 3000;

export class Sender {
  trouble = "";
  #failures = 0;
  // Nothing is sent until what earlier pages left has been read.
  #sending = true;
  #timer;
  #listeners = new Map();
  // Taps that have not had to wait. A notice is enough if one is refused.
  #watched = new Set();

  constructor(screen, changed) {
    this.screen = screen;
    this.changed = changed;
  }

  get waiting() {
    return outbox.waiting(this.screen.path);
  }

  // A move answers the screen that it was tapped on, so the next must wait for the new one.
  get locked() {
    return this.waiting.some((tap) => tap.locks && !tap.played) || this.screen.isHeld;
  }

  async start() {
    outbox.addEventListener("change", () => {
      for (const id of this.#listeners.keys()) if (!this.waiting.some((tap) => tap.id === id)) this.answer(id, {});
      if (!this.#sending) this.#rest(OTHER_TABS_TURN_MS);
      this.changed();
    });
    await outbox.open();
    this.#sending = false;
    this.work();
  }

  // Resolves to the answer, however long that takes.
  send(fields, about) {
    const id = newId();
    const { path, group } = this.screen.table.dataset;
    const title = document.querySelector("#top h1").textContent;
    // Awaited first, since the phone's own rules may take it up at once.
    const answered = new Promise((resolve) => this.#listeners.set(id, resolve));
    outbox.add({ id, path, group, title, fields: { ...fields, id }, ...about });
    if (!this.trouble) this.#watched.add(id);
    this.screen.clearNotice();
    this.changed();
    this.work();
    return answered;
  }

  // A waiting tap may have arrived with its answer lost, so it is undone in the log and not just forgotten.
  takeBack({ id, label }) {
    this.send({ action: JSON.stringify({ type: "undo", args: { action: id } }) }, { undoes: id, label: `Undo: ${label}` });
  }

  isAwaited(id) {
    return this.#listeners.has(id);
  }

  answer(id, answer) {
    this.#watched.delete(id);
    this.#listeners.get(id)?.({ id, ...answer });
    this.#listeners.delete(id);
  }

  async work() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = this.screen.expectsAnswer = true;
    while (this.waiting.length && (await this.#deliver(this.waiting[0])));
    this.#sending = this.screen.expectsAnswer = false;
    this.#rest(backOff(this.#failures));
    this.screen.catchUp();
  }

  #rest(milliseconds) {
    clearTimeout(this.#timer);
    if (this.waiting.length) this.#timer = setTimeout(() => this.work(), milliseconds);
    else if (this.trouble) this.changed((this.trouble = ""));
  }

  async #deliver(tap) {
    const { query } = this.screen;
    const answer = await outbox.deliver(tap, query, () => this.#watched.has(tap.id));
    const { html, trouble, status, refused, isKept } = answer;
    this.trouble = trouble;
    this.#failures = trouble ? this.#failures + 1 : 0;
    if (trouble) this.#watched.clear();
    else this.screen.trouble = "";
    if (html && !(tap.to && refused)) this.screen.show(html, { query, isOurs: true, isQuiet: isKept || tap.undoes });
    else if (refused) this.screen.say(refused);
    // Brings a new CSRF cookie, if that is what was missing.
    else if (status === 403) this.screen.refresh();
    this.changed();
    if (!trouble) this.answer(tap.id, answer);
    return !trouble;
  }
}
