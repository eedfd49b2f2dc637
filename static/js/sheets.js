// The sheets that slide up. They stand outside what is redrawn, so another phone's move never closes one.

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export function watchSheets(table, screen) {
  const body = document.getElementById("sheet-body");

  function open(link) {
    closeSheets();
    body.replaceChildren(document.getElementById("sheet-waiting").content.cloneNode(true));
    document.getElementById("sheet").showModal();
    htmx.trigger(body, "htmx:abort");
    htmx.ajax("GET", link.pathname + (link.search || screen.query), { source: body, target: body }).catch(() => {});
  }

  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    body.addEventListener(failure, () => {
      document.getElementById("sheet-title").textContent = "That could not be loaded. Try again in a moment.";
    });
  }
  body.addEventListener("htmx:afterSwap", () => {
    body.querySelector("[data-close]").focus({ preventScroll: true });
    const form = body.querySelector("[data-entry]");
    if (!form) return;
    form.inert = true; // Until its script has come, a tap on an icon would do nothing.
    import("./entry.js").then(({ enliven }) => enliven(form)).finally(() => (form.inert = false));
  });

  table.addEventListener("click", (event) => {
    const control = event.target.closest("[data-sheet], [data-dialog], [data-close]");
    if (control) event.preventDefault();
    if (control?.matches("[data-sheet]")) open(control);
    else if (control?.matches("[data-dialog]")) document.querySelector(control.hash).showModal();
    else if (control || isBackdrop(event)) closeSheets();
  });
}

function isBackdrop({ target, clientX, clientY }) {
  const { top, left, right } = target.getBoundingClientRect();
  return target.matches("dialog") && (clientY < top || clientX < left || clientX > right);
}
