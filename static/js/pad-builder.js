// The pad builder: keys that write into a formula, and live updates that never disturb what is being typed.

const CARET = "…";

export function enhanceBuilder(form) {
  offerFormulaKeys(form);
  guardLiveUpdates(form);
  // The address holds what has been typed, so that Reload keeps it and Back undoes a button.
  form.addEventListener("htmx:afterRequest", () => {
    const query = form.querySelector("[data-query]")?.dataset.query;
    if (query && query !== location.search) history.replaceState(null, "", query);
  });
}

function offerFormulaKeys(form) {
  const keys = form.querySelector("#formula-keys");
  let formula;

  function follow(target) {
    if (!target.matches("[data-formula]") || target === formula) return;
    formula = target;
    formula.after(keys);
    keys.hidden = false;
    requestAnimationFrame(() => keys.scrollIntoView({ block: "nearest" })); // After the tap has placed the caret.
  }

  function insert(text) {
    const { selectionStart: start, selectionEnd: end, value } = formula;
    const spaced = /\w$/.test(value.slice(0, start)) && /^\w/.test(text) ? ` ${text}` : text; // Or two names would make a third.
    const caret = start + (spaced.includes(CARET) ? spaced.indexOf(CARET) : spaced.length);
    formula.setRangeText(spaced.replace(CARET, ""), start, end);
    formula.focus();
    formula.setSelectionRange(caret, caret);
    formula.dispatchEvent(new Event("input", { bubbles: true }));
  }

  form.addEventListener("focusin", ({ target }) => follow(target));
  follow(document.activeElement);
  keys.addEventListener("mousedown", (event) => event.target.matches("button") && event.preventDefault()); // Keeps the phone's keyboard open.
  keys.addEventListener("click", ({ target }) => target.matches("button") && insert(target.value));
  keys.addEventListener("change", ({ target }) => {
    const text = target.value;
    target.value = "";
    insert(text);
  });
}

function guardLiveUpdates(form) {
  let isStale = false; // Something was typed after the request was sent, so another will follow.
  form.addEventListener("input", () => (isStale = true));
  form.addEventListener("htmx:beforeRequest", () => (isStale = false));
  form.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (isStale) detail.shouldSwap = false;
    if (detail.shouldSwap) for (const note of form.querySelectorAll(".note")) note.replaceChildren();
  });
  // Replacing a box in use would close the phone's keyboard or its list.
  form.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    const inUse = document.activeElement;
    if (detail.target.contains(inUse) && (inUse === detail.target || inUse.matches(".examples *"))) detail.shouldSwap = false;
  });
}
