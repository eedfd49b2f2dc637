// Progressive enhancements for the page behind a sheet's code. It works without them.

const columns = document.querySelector("[data-columns]");
if (columns) setUpNames(columns);

// A tap on a known player fills the next empty name, or takes them out again. A team always has room for one more.
function setUpNames(columns) {
  const inputs = () => [...columns.querySelectorAll("input[list]")];
  const known = columns.querySelector("[data-known]");
  const paint = () => {
    for (const button of known?.children ?? []) {
      button.ariaPressed = inputs().some(({ value }) => value === button.value);
      button.classList.toggle("primary", button.ariaPressed === "true");
    }
    for (const last of columns.querySelectorAll("[data-shared] input:last-child")) {
      if (last.value) last.after(Object.assign(last.cloneNode(), { value: "" }));
    }
  };
  columns.addEventListener("change", paint);
  if (!known) return;
  known.hidden = false;
  known.addEventListener("click", ({ target }) => {
    const name = target.closest("button")?.value;
    const taken = inputs().find(({ value }) => value === name);
    // Each team gets two before any gets a third.
    const place = (input) => Math.floor([...input.parentElement.children].indexOf(input) / 2);
    const input = taken ?? inputs().filter(({ value }) => !value).sort((a, b) => place(a) - place(b))[0];
    if (!name || !input) return;
    input.value = taken ? "" : name;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  paint();
}
