// Shows buttons as they will be once the queued taps have reached the server.

import { _ } from "../i18n.js";

export class PendingControls {
  constructor(table, sender) {
    this.parts = [new PendingToggles(sender.screen), new PendingHolders(table, sender), new PendingUndo(table, sender)];
  }

  paint(taps, isStuck) {
    for (const part of this.parts) part.paint(taps, isStuck);
  }
}

// Flips an on/off button, so that a second tap does the opposite of the first.
// `data-opposite` is its other value, and a <template> inside it may hold its other face.
class PendingToggles {
  // Each button that has waiting taps, and the value that the server gave it.
  #settled = new Map();

  constructor(screen) {
    this.screen = screen;
  }

  paint(taps) {
    const wanted = new Map(this.screen.isHeld ? [] : this.#settled);
    if (!this.screen.isHeld) this.#settled.clear();
    for (const { control, fields } of taps) {
      const button = document.getElementById(control);
      if (!button?.dataset.opposite) continue;
      if (!this.#settled.has(button)) this.#settled.set(button, wanted.get(button) ?? button.value);
      wanted.set(button, fields[button.name] === button.value ? button.dataset.opposite : button.value);
    }
    // Flip only when needed, since changing a button that is being pressed can lose the tap.
    for (const [button, value] of wanted) if (button.value !== value) flip(button);
  }
}

function flip(button) {
  [button.value, button.dataset.opposite] = [button.dataset.opposite, button.value];
  button.setAttribute("aria-pressed", button.matches("[aria-pressed=false]"));
  const other = button.querySelector("template");
  if (!other) return;
  const face = [...button.childNodes].filter((node) => node !== other);
  other.before(other.content);
  other.content.append(...face);
}

// Shows who holds a tile, and lets that be changed. A tile has `data-holder`, and opens a panel with a button for each player.
class PendingHolders {
  // Each panel that shows a waiting tap, with that tap and its tile as the server drew it.
  #shown = new Map();

  constructor(table, sender) {
    this.screen = sender.screen;
    // The panel's buttons were rendered before the queued tap, so undo that tap first.
    table.addEventListener("click", (event) => {
      const key = event.target.closest("[data-opens='']:not([id^=back-], [aria-disabled])");
      const { tap } = this.#shown.get(key?.closest("[data-panel]")) ?? {};
      if (!tap) return;
      if (key.id === tap.control) event.preventDefault();
      else sender.takeBack(tap);
    });
  }

  paint(taps) {
    const waiting = new Map(taps.map((tap) => [document.getElementById(tap.control)?.closest("[data-panel]"), tap]));
    for (const [panel, { tap, restore }] of this.#shown) {
      if (waiting.get(panel)?.id === tap.id || this.screen.isHeld) continue;
      restore();
      this.#shown.delete(panel);
    }
    for (const [panel, tap] of waiting) {
      const tile = document.querySelector(`[data-holder][data-opens="${panel?.dataset.panel}"]`);
      if (tile && !this.#shown.has(panel)) this.#shown.set(panel, { tap, restore: showHolder(tile, panel, document.getElementById(tap.control)) });
    }
  }
}

// Returns a function that restores the tile and its panel.
function showHolder(tile, panel, key) {
  const drawn = tile.cloneNode(true);
  const name = key.querySelector(".avatar + bdi")?.textContent;
  const current = panel.querySelector("[aria-current]");
  const nobody = Object.assign(panel.querySelector("button").cloneNode(), { id: `${panel.dataset.panel}-nobody`, textContent: _("Nobody"), ariaLabel: null });
  if (!document.getElementById(nobody.id)) panel.firstElementChild.append(nobody);
  tile.querySelector(".holder")?.remove();
  if (name) tile.append(Object.assign(document.createElement("span"), { className: "holder", innerHTML: key.innerHTML }));
  tile.classList.toggle("held", Boolean(name));
  const status = name ? _("Held by {name}", { name }) : _("Still out");
  tile.ariaLabel = `${drawn.ariaLabel.split(/\. |。/)[0]}. ${status}`;
  current?.removeAttribute("aria-current");
  key.ariaCurrent = "true";
  return () => {
    Object.assign(tile, { className: drawn.className, ariaLabel: drawn.ariaLabel, innerHTML: drawn.innerHTML });
    nobody.remove();
    key.ariaCurrent = null;
    current?.setAttribute("aria-current", "true");
  };
}

// Makes Undo take back the last queued tap. The button itself names the last one that the server has.
class PendingUndo {
  #tap;

  constructor(table, sender) {
    table.addEventListener("submit", (event) => {
      if (event.submitter?.id !== "undo" || !sender.waiting.some(({ id }) => id === this.#tap?.id)) return;
      event.preventDefault();
      event.stopPropagation();
      sender.takeBack(this.#tap);
    }, { capture: true });
  }

  paint(taps, isStuck) {
    const button = document.getElementById("undo");
    this.#tap = isStuck && !taps.some((tap) => tap.locks) ? taps.at(-1) : undefined;
    if (button && !button.value) {
      button.disabled = !this.#tap;
      button.setAttribute("form", "tap");
    }
  }
}
