// Rolls dice, or tosses coins, and draws them.

import { _, ngettext } from "../i18n.js";
import { randomBelow } from "./random.js";
import { isIntegerIn, loadSetting, saveSetting } from "./storage.js";

const MOST = 12;

// On a 48 × 48 grid. `middle` is the height at which the outline has most room for a figure.
const KINDS = {
  d4: { sides: 4, outline: "M24 3 46 43H2Z", middle: 30 },
  d6: { sides: 6, outline: "M11 3h26q8 0 8 8v26q0 8-8 8H11q-8 0-8-8V11q0-8 8-8Z" },
  d8: { sides: 8, outline: "M24 2 46 24 24 46 2 24Z" },
  d10: { sides: 10, outline: "M24 2 45 31 24 46 3 31Z", middle: 27 },
  d12: { sides: 12, outline: "M24 3 46 19 38 45H10L2 19Z", middle: 26 },
  d20: { sides: 20, outline: "M24 2 44 13V35L24 46 4 35V13Z" },
  d100: { sides: 100, outline: "M15 2H33L46 15V33L33 46H15L2 33V15Z" },
  coin: { sides: 2, outline: "M24 2a22 22 0 1 0 0 44 22 22 0 0 0 0-44Z" },
};
// For each face, its places on a 3 × 3 grid.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const COIN = [_("Heads"), _("Tails")];

export class Dice {
  #rolls = 0;

  constructor(part) {
    this.part = part;
    const { kind, count } = loadSetting("dice") ?? {};
    this.#choose(Object.hasOwn(KINDS, kind) ? kind : "d6", isIntegerIn(count, 1, MOST) ? count : 2);
    part.addEventListener("change", ({ target }) => this.#choose(target.value, this.count));
    part.addEventListener("click", ({ target }) => {
      const count = this.count + Number(target.dataset.more);
      if (isIntegerIn(count, 1, MOST)) this.#choose(this.kind, count);
      if (target.matches("[data-main]")) this.#roll();
    });
  }

  #choose(kind, count) {
    Object.assign(this, { kind, count });
    saveSetting("dice", { kind, count });
    const find = (selector) => this.part.querySelector(selector);
    find(`[value=${kind}]`).checked = true;
    find("output").value = count;
    find("[data-main]").textContent = kind === "coin" ? ngettext("Toss {count} coin", "Toss {count} coins", count) : _("Roll {dice}", { dice: count + kind });
    for (const button of this.part.querySelectorAll("[data-more]")) {
      if (isIntegerIn(count + Number(button.dataset.more), 1, MOST)) button.removeAttribute("aria-disabled");
      else button.setAttribute("aria-disabled", "true");
    }
    this.#rolls = 0;
    this.#show(Array(count).fill(0), "", "");
  }

  // The rolls are counted, so that the same one twice is seen and heard to be new.
  #roll() {
    const faces = Array.from({ length: this.count }, () => randomBelow(KINDS[this.kind].sides) + 1);
    this.#rolls++;
    if (this.kind === "coin") return this.#show(faces, tossed(faces), _("Toss {number}", { number: this.#rolls }));
    const working = faces.length > 1 ? `: ${faces.join(" + ")}` : "";
    this.#show(faces, faces.reduce((sum, face) => sum + face), _("Roll {number}", { number: this.#rolls }) + working);
  }

  #show(faces, headline, aside) {
    const tray = this.part.querySelector(".dice-tray");
    tray.dataset.size = faces.length > 8 ? "small" : faces.length > 3 ? "medium" : "large";
    tray.innerHTML = faces.map((face) => drawn(this.kind, face)).join("");
    this.part.querySelector("[data-headline]").textContent = headline;
    this.part.querySelector("[data-aside]").textContent = aside;
  }
}

// Face 0 is a die that has not been rolled.
function drawn(kind, face) {
  const { outline, middle = 24 } = KINDS[kind];
  const figure = kind === "coin" ? COIN[face - 1]?.[0] : face;
  const pip = (place) => `<circle cx="${13 + 11 * (place % 3)}" cy="${13 + 11 * Math.floor(place / 3)}" r="4"/>`;
  const marks = kind === "d6" && face ? PIPS[face - 1].map(pip).join("") : `<text x="24" y="${middle}" dy=".35em" class="${face > 99 ? "long" : ""}">${figure || "?"}</text>`;
  return `<svg viewBox="0 0 48 48" class="${face ? "rolled" : ""}" aria-hidden="true"><path d="${outline}"/>${marks}</svg>`;
}

function tossed(faces) {
  if (faces.length === 1) return COIN[faces[0] - 1];
  const heads = faces.filter((face) => face === 1).length;
  return [ngettext("{count} head", "{count} heads", heads), ngettext("{count} tail", "{count} tails", faces.length - heads)].join(", ");
}
