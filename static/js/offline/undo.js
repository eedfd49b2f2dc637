// While entries wait, Undo takes back the last of them. The button itself names the last one that the server has.

export class Undo {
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
