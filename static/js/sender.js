// Sends a table's taps: each gets an id, is queued in the outbox, and is retried in order until it is answered.

import { _ } from "./i18n.js";
import { newId, outbox } from "./outbox.js";
import { backOff } from "./request.js";

const OTHER_TABS_TURN_MS = 3000;

export class Sender {
  trouble = "";
  #failures = 0;
  // Starts true, so that nothing is sent until the stored outbox has been loaded.
  #sending = true;
  #timer;
  #listeners = new Map();
  // Taps sent without delay. The user is still looking, so a notice is enough if one is refused.
  #watched = new Set();

  constructor(screen, changed) {
    this.screen = screen;
    this.changed = changed;
  }

  get waiting() {
    return outbox.waiting(this.screen.path);
  }

  // A move is valid only for the screen that it was tapped on, so the next must wait for the new screen.
  get locked() {
    return this.waiting.some((tap) => tap.locks && !tap.played) || this.screen.isHeld;
  }

  async start() {
    outbox.addEventListener("change", () => {
      for (const id of this.#listeners.keys()) if (!this.waiting.some((tap) => tap.id === id)) this.answer(id, {});
      if (!this.#sending) this.#retryIn(OTHER_TABS_TURN_MS);
      this.changed();
    });
    await outbox.open();
    this.#sending = false;
    this.flush();
  }

  // Resolves to the answer, however long that takes.
  send(fields, about) {
    const id = newId();
    const { path, group } = this.screen.table.dataset;
    const title = document.querySelector("#top h1").textContent;
    // Listen before queueing, since the local renderer may answer at once.
    const answered = new Promise((resolve) => this.#listeners.set(id, resolve));
    outbox.add({ id, path, group, title, fields: { ...fields, id }, ...about });
    if (!this.trouble) this.#watched.add(id);
    this.screen.clearNotice();
    this.changed();
    this.flush();
    return answered;
  }

  // A queued tap may have arrived with its response lost, so send an undo instead of just dropping it.
  takeBack({ id, label }) {
    this.send({ action: JSON.stringify({ type: "undo", args: { action: id } }) }, { undoes: id, label: _("Undo: {label}", { label }) });
  }

  isAwaited(id) {
    return this.#listeners.has(id);
  }

  answer(id, answer) {
    this.#watched.delete(id);
    this.#listeners.get(id)?.({ id, ...answer });
    this.#listeners.delete(id);
  }

  async flush() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = this.screen.expectsAnswer = true;
    while (this.waiting.length && (await this.#deliver(this.waiting[0])));
    this.#sending = this.screen.expectsAnswer = false;
    this.#retryIn(backOff(this.#failures));
    this.screen.catchUp();
  }

  #retryIn(milliseconds) {
    clearTimeout(this.#timer);
    if (this.waiting.length) this.#timer = setTimeout(() => this.flush(), milliseconds);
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
