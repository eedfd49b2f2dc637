// Renders the table with the rules on this phone, while the server is unreachable, slow or behind the outbox.

import { _ } from "../i18n.js";
import { outbox } from "../outbox.js";
import { loadSetting } from "../tools/storage.js";
import { copies } from "./log-copies.js";
import { ask } from "./rules.js";
import { startTable } from "./start-table.js";

const GRACE_MS = 400; // How long the server has to answer before the phone does.
const FRESH_MS = 20000;
const MALFORMED = 400;

export class LocalRenderer {
  #copy;
  #trouble;
  #drawn; // The inputs of the last render, so that it is not repeated.
  #isDrawing = false;
  #isWarm = false;
  #isBroken = false;
  #release = loadSetting("rules")?.release;
  #timer;

  static async at(screen, sender) {
    const localRenderer = new LocalRenderer(screen, sender);
    await localRenderer.#readCopy();
    copies.addEventListener("change", () => localRenderer.#readCopy().then(sender.changed));
    outbox.addEventListener("change", () => localRenderer.#readCopy().then(sender.changed)); // Another tab may have sent some.
    screen.table.addEventListener("shown", ({ detail }) => detail.isLocal || (localRenderer.#drawn = undefined));
    screen.refresh(); // Brings the copy up to date.
    return localRenderer;
  }

  constructor(screen, sender) {
    this.screen = screen;
    this.sender = sender;
  }

  // False if the local log is older than the screen that the server has already sent.
  get canPlay() {
    return Boolean(this.#copy && !this.#isBroken && (this.screen.isLocal || this.#copy.actions.length >= this.screen.version));
  }

  get shouldRender() {
    const isLate = this.sender.waiting.some((tap) => tap.played || Date.now() - tap.order >= GRACE_MS);
    return this.canPlay && Boolean(this.#trouble || this.screen.isUnconfirmed || isLate);
  }

  // Status text for the connection indicator.
  get words() {
    if (this.#isBroken) return _("The rules on this phone would not start.");
    return !this.canPlay ? "" : this.#isWarm ? _("Playing on this phone.") : _("Starting the rules on this phone…");
  }

  paint(trouble) {
    this.#trouble = trouble;
    clearTimeout(this.#timer);
    if (this.shouldRender) this.#draw();
    else if (this.canPlay && this.sender.waiting.length) this.#timer = setTimeout(this.sender.changed, GRACE_MS);
  }

  // Resolves to a dialog's HTML, unless the server answered first or only the server can render it.
  async dialog(url, isStillWanted) {
    if (!this.shouldRender) await new Promise((resolve) => setTimeout(resolve, 2 * GRACE_MS));
    if (!this.canPlay || !isStillWanted()) return undefined;
    const { pathname, searchParams } = new URL(url, location);
    return this.#ask("sheet", { ...this.#table(), name: pathname.split("/").at(-1), query: Object.fromEntries(searchParams) });
  }

  // Handles picking a seat and Rematch, which work offline. Resolves to whether it was one of them.
  async submitOffline(button) {
    if (!this.canPlay) return false;
    if (button.name === "me") return !this.screen.showSeat(button.value);
    if (button.id !== "rematch" || !this.#copy.is_member) return false;
    const { problem } = await startTable(this.#copy.group, "rematch", this.#table());
    if (problem) this.screen.say(problem);
    return true;
  }

  async #readCopy() {
    const isFirst = !this.#copy;
    this.#copy = await copies.read(this.screen.path);
    if (!isFirst || !this.#copy) return;
    this.#ask("warm_up", { game: this.#copy.game, copy: this.#copy }).then(() => {
      this.#isWarm = true;
      this.screen.table.dataset.rules = this.#isBroken ? "broken" : "ready";
      this.sender.changed();
    });
  }

  #table() {
    const taps = this.sender.waiting.filter((tap) => !tap.to);
    return { copy: this.#copy, taps: taps.map(({ id, fields, order }) => ({ id, fields, at: localTime(order) })) };
  }

  async #draw() {
    const { screen, sender } = this;
    const { query } = screen;
    const waiting = sender.waiting;
    const from = JSON.stringify([this.#copy.actions.length, this.#copy.seats, waiting.map((tap) => tap.id), query]);
    if (this.#isDrawing || !this.#isWarm || from === this.#drawn) return;
    this.#isDrawing = true;
    // The user is still looking at the newest tap, so it can be refused here. Older ones are left to the server.
    const latest = waiting.findLast((tap) => !tap.played && sender.isAwaited(tap.id) && Date.now() - tap.order < FRESH_MS);
    // Whatever has left the outbox is in the stored copy, which another tab may have added to.
    const table = { ...this.#table(), copy: (await copies.read(screen.path)) ?? this.#copy };
    const drawn = await this.#ask("screen", { ...table, query: Object.fromEntries(new URLSearchParams(query)), latest: latest?.id });
    this.#isDrawing = false;
    // Rules from before an upgrade may not understand a newer page's tap, which must then wait for the server.
    const isOld = this.#release !== screen.table.dataset.release;
    if (isOld && drawn?.problem?.status === MALFORMED && !("entry" in latest.fields)) this.#isBroken = true;
    if (drawn && this.shouldRender) {
      const fresh = waiting.filter((tap) => !tap.played);
      for (const tap of fresh) {
        if (drawn.problem && tap === latest) outbox.remove(tap);
        else outbox.amend(tap, { played: true, ...drawn.played[tap.id] });
        sender.answer(tap.id, (tap === latest && drawn.problem) || {});
      }
      screen.show(drawn.html, { query, isOurs: fresh.length > 0, isLocal: true });
      this.#drawn = from;
    }
    sender.changed();
  }

  // If the rules fail, taps are just queued, as on a phone without them.
  async #ask(name, args) {
    try {
      return await ask(name, args);
    } catch (error) {
      console.error(error);
      this.#isBroken ||= name !== "sheet";
      return undefined;
    }
  }
}

function localTime(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 16);
}
