// Shows an on-or-off button as its waiting taps will leave it, so that a second tap does the opposite of the first.
// `data-opposite` is its other value, and a <template> inside it may hold its other face.

export class Toggles {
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
    // Only where it must, since changing a face under a finger can lose the tap.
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
