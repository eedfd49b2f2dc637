// The one way that a tap reaches the server: given an id, kept, and sent in order until it is answered.
// The server applies an id once, so sending it again is always safe.

import { askForScreen, backOff } from "./request.js";

const TOO_LARGE = 413;

export class Sender {
  waiting = [];
  trouble = "";
  #failures = 0;
  #sending = false;
  #timer;
  #listeners = new Map();

  constructor(screen, changed) {
    this.screen = screen;
    this.changed = changed;
    this.prefix = `tap:${screen.path}:`;
  }

  // A move answers the screen that it was tapped on, so the next must wait for the new one.
  get locked() {
    return this.waiting.some((tap) => tap.locks) || this.screen.isHeld;
  }

  // Takes up what an earlier page left unsent.
  start() {
    this.waiting = stored(this.prefix);
    this.changed();
    this.#work();
  }

  // Resolves to the answer, however long that takes.
  send(fields, about) {
    const order = Math.max(Date.now(), (this.waiting.at(-1)?.order ?? 0) + 1);
    const tap = { fields: { ...fields, id: newId() }, order, ...about };
    this.waiting.push(tap);
    tolerate(() => localStorage.setItem(this.prefix + tap.fields.id, JSON.stringify(tap)));
    this.screen.clearNotice();
    this.changed();
    this.#work();
    return new Promise((resolve) => this.#listeners.set(tap, resolve));
  }

  retryNow() {
    this.#work();
  }

  async #work() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = this.screen.expectsAnswer = true;
    while (this.waiting.length && (await this.#deliver(this.waiting[0])));
    this.#sending = this.screen.expectsAnswer = false;
    if (this.waiting.length) this.#timer = setTimeout(() => this.#work(), backOff(this.#failures++));
    this.screen.catchUp();
  }

  async #deliver(tap) {
    const query = this.screen.query;
    const { html, trouble, status } = await askForScreen(`${this.screen.path}act${query}`, tap.fields);
    const answered = !trouble || status === TOO_LARGE;
    this.trouble = answered ? "" : trouble;
    if (answered) {
      this.#failures = 0;
      this.waiting.shift();
      tolerate(() => localStorage.removeItem(this.prefix + tap.fields.id));
    }
    if (html) this.screen.show(html, query);
    else if (answered) this.screen.say("That was too long to send.");
    else if (status === 403) this.screen.refresh(); // Brings a new CSRF cookie, if that is what was missing.
    this.changed();
    if (answered) {
      this.#listeners.get(tap)?.({ html, status });
      this.#listeners.delete(tap);
    }
    return answered;
  }
}

// crypto.randomUUID is withheld on plain HTTP.
function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A key a tap, so that two tabs cannot overwrite each other's.
function stored(prefix) {
  const keys = tolerate(() => Object.keys(localStorage)) ?? [];
  const taps = keys.filter((key) => key.startsWith(prefix)).map((key) => JSON.parse(localStorage.getItem(key)));
  return taps.sort((a, b) => a.order - b.order);
}

// Where storage is full or forbidden, taps still wait in memory.
function tolerate(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
