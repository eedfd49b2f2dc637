// A choice made in several taps, such as Attack, a card, a target. Only the last one is sent.
// `data-opens="NAME"` shows the elements with `data-panel="NAME"` in place of those with `data-panel=""`.

export class Panels {
  #open = "";
  #decision;
  #ticked = new Map();

  constructor(table) {
    this.table = table;
    table.addEventListener("click", ({ target }) => {
      if (target.matches(".ui-key > input")) return this.#toggle(target);
      const opener = target.closest("[data-opens]");
      if (!opener) return;
      this.#open = opener.dataset.opens;
      this.paint();
      const isLeftBehind = !opener.offsetParent || opener.closest("#board");
      if (isLeftBehind) table.querySelector(".shown[data-panel] button")?.focus({ preventScroll: true });
    });
  }

  // A second tap on a radio key clears it.
  #toggle(radio) {
    radio.checked = this.#ticked.get(radio.name) !== radio;
    this.#ticked.set(radio.name, radio.checked ? radio : null);
  }

  // A half-made choice survives a redraw, but is reset when the seat or step changes.
  paint() {
    const decision = ["seat", "step"].map((id) => document.getElementById(id).value).join();
    const panels = [...this.table.querySelectorAll("[data-panel]")];
    if (decision !== this.#decision || !panels.some((panel) => panel.dataset.panel === this.#open)) this.#open = "";
    this.#decision = decision;
    this.table.classList.toggle("choosing", Boolean(this.#open));
    for (const panel of panels) panel.classList.toggle("shown", panel.dataset.panel === this.#open);
  }
}
