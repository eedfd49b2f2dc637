// Picks who goes first, from those seated.

import { _ } from "../i18n.js";
import { randomBelow } from "./random.js";

const TIMEOUT_MS = 6000;

export class FirstPlayer {
  #picks = 0;

  constructor(part, screen) {
    this.part = part;
    this.screen = screen;
    this.list = part.querySelector("#seated");
    this.button = part.querySelector("[data-main]");
    this.button.addEventListener("click", () => this.#pick());
    new MutationObserver(() => this.catchUp()).observe(document.getElementById("position"), { childList: true });
    this.#begin();
  }

  // People come and go. With no connection, the list stays as it was last seen.
  async catchUp() {
    if (!this.part.matches("[open] > :not([hidden])") || this.#version >= this.screen.version) return;
    const html = await fetch(`${this.screen.path}tools`, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then((response) => response.text())
      .catch(() => "");
    const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content.getElementById("seated");
    if (!fresh || Number(fresh.dataset.version) <= this.#version) return;
    this.list.dataset.version = fresh.dataset.version;
    if (fresh.textContent === this.list.textContent) return;
    this.list.replaceChildren(...fresh.childNodes);
    this.#begin();
  }

  get #version() {
    return Number(this.list.dataset.version);
  }

  #begin() {
    const count = this.list.children.length;
    this.#picks = 0;
    this.button.disabled = !count;
    this.#say([], [_("Everybody has left."), _("Only one player is seated.")][count] ?? _("Each has a 1 in {count} chance.", { count }));
  }

  // The picks are counted, so that the same name twice is seen and heard to be a new one.
  #pick() {
    const players = [...this.list.children];
    const picked = players[randomBelow(players.length)];
    for (const player of players) player.classList.toggle("picked", player === picked);
    this.#say([picked.querySelector("bdi").cloneNode(true), _(" goes first")], _("Pick {number}", { number: ++this.#picks }));
    picked.scrollIntoView({ block: "nearest" });
  }

  #say(headline, aside) {
    this.part.querySelector("[data-headline]").replaceChildren(...headline);
    this.part.querySelector("[data-aside]").textContent = aside;
  }
}
