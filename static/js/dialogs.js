// The table's dialogs. They are outside the redrawn regions, so another phone's move never closes one.

import { _ } from "./i18n.js";

const TIMER_RETRY_MS = 4000;
const TIMEOUT_MS = 8000;

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export function watchDialogs(table, screen) {
  const body = document.getElementById("sheet-body");

  // Loads the dialog from the server or from the local renderer, whichever answers first.
  async function open(link) {
    const title = showWaiting();
    const url = link.pathname + (link.search || screen.query);
    const fromPhone = async () => (await screen.localRenderer?.dialog(url, () => title.isConnected)) || Promise.reject();
    const html = await Promise.any([fetchFragment(url), fromPhone()]).catch(() => "");
    if (!title.isConnected) return;
    if (html) show(html);
    else showFailure();
  }

  function show(html) {
    body.innerHTML = html;
    (body.querySelector("[autofocus]") ?? body.querySelector("[data-close]")).focus({ preventScroll: true });
    const form = body.querySelector("[data-entry]");
    if (!form) return;
    // Until its script has loaded, a tap on an icon would do nothing.
    form.inert = true;
    import("./entry-form.js").then(({ setUpEntryForm }) => setUpEntryForm(form)).finally(() => (form.inert = false));
  }

  table.addEventListener("click", (event) => {
    const control = event.target.closest("[data-sheet], [data-dialog], [data-close]");
    if (control) event.preventDefault();
    if (control?.matches("[data-sheet]")) open(control);
    else if (control?.matches("[data-dialog]")) document.querySelector(control.hash).showModal();
    else if (control || isBackdrop(event)) closeDialogs();
  });
}

export async function fetchFragment(url) {
  const response = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.ok ? response.text() : Promise.reject();
}

// What icons mean is fetched at the first touch or key, and so is there if the connection drops later.
export function watchMeanings(table) {
  const pass = (event) => import("./meanings.js").then(({ onInput }) => onInput(event), () => {});
  if (table.dataset.legend) for (const type of ["pointerdown", "pointerup", "pointercancel", "keyup"]) table.addEventListener(type, pass);
}

// The menu is sent with every screen, so its fixed items are added here to save bytes.
export function addToolsToMenu() {
  const menu = document.querySelector("#menu .menu");
  if (!menu.querySelector("[data-tool]")) menu.append(document.getElementById("menu-tools").content.cloneNode(true));
}

// First player, dice and timer are fetched when one is first asked for, or when this table has a timer going.
export function watchTools(table, screen) {
  let tools, coming;
  const load = () => (coming ??= fetchTools(table, screen).then((came) => (tools = came)).finally(() => (coming = null)));

  table.addEventListener("click", async ({ target }) => {
    const name = target.closest("[data-tool]")?.dataset.tool;
    if (!name) return;
    if (!tools) {
      const title = showWaiting();
      await load().catch(() => title.isConnected && showFailure());
      if (!tools || !title.closest("[open]")) return;
    }
    closeDialogs();
    tools.open(name);
  });

  const resume = () => tools ?? load().catch(() => setTimeout(resume, TIMER_RETRY_MS));
  try {
    if (localStorage.getItem(`timer:${screen.path}`)) resume();
  } catch {} // Where storage is forbidden, no timer was kept.
}

async function fetchTools(table, screen) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const read = async (url) => (await fetch(url, { signal })).text();
  const { content } = Object.assign(document.createElement("template"), { innerHTML: await read(`${screen.path}tools`) });
  // A browser never retries a failed import, so first fetch the files into its cache.
  await Promise.all(content.getElementById("tools").dataset.files.split(" ").map(read));
  const { Tools } = await import("./tools/tools.js");
  return Tools.addTo(table, screen, content);
}

function showWaiting() {
  const body = document.getElementById("sheet-body");
  closeDialogs();
  body.replaceChildren(document.getElementById("sheet-waiting").content.cloneNode(true));
  document.getElementById("sheet").showModal();
  return document.getElementById("sheet-title");
}

function showFailure() {
  document.getElementById("sheet-title").textContent = _("That could not be loaded. Try again in a moment.");
}

function isBackdrop({ target, clientX, clientY }) {
  const { top, left, right } = target.getBoundingClientRect();
  return target.matches("dialog") && (clientY < top || clientX < left || clientX > right);
}
