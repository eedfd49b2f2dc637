// Shows a GET form's results as it is filled in, in the element that its `data-results` names.

import { _ } from "./i18n.js";
import { element } from "./offline/elements.js";
import { parseHtml } from "./request.js";

const PAUSE_MS = 150;
const TIMEOUT_MS = 5000;

// Listens on the whole page, because a cached Home is drawn again in place.
export function searchLive(page) {
  let timer, latest;

  async function search(form) {
    const results = document.getElementById(form.dataset.results);
    const fields = new URLSearchParams(new FormData(form));
    const address = (latest = `${form.action}?${fields}`);
    const isOwnPage = form.action === location.origin + location.pathname;
    if (isOwnPage) history.replaceState(null, "", address); // So that Back returns to these results.
    if (!isOwnPage && !fields.get("q").trim()) return results.replaceChildren();
    const found = await fetchResults(address).catch(() => undefined);
    if (address === latest) results.replaceChildren(...(found ?? unreachable(form, fields.get("q"))));
  }

  page.addEventListener("input", ({ target: { form } }) => {
    if (!form?.dataset.results) return;
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS, form);
  });
  page.addEventListener("submit", (event) => {
    if (!event.target.dataset.results) return;
    event.preventDefault();
    document.activeElement.blur(); // The phone's keyboard would cover the results.
    search(event.target);
  });

  // Back restores what was typed, and it may also have been typed before this script loaded.
  function catchUp() {
    const form = page.querySelector("[data-results]");
    const isChanged = (field) => (field.options ? field.selectedIndex > 0 && !field.selectedOptions[0].defaultSelected : field.checked !== field.defaultChecked || (field.type === "search" && field.value !== field.defaultValue));
    if ([...form.elements].some(isChanged)) search(form);
  }
  catchUp();
  addEventListener("pageshow", () => setTimeout(catchUp));
}

async function fetchResults(address) {
  const response = await fetch(address, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.ok || response.status === 400 ? [...parseHtml(await response.text()).children] : undefined;
}

// The score pad's set-up knows the group's games, and may be cached.
function unreachable(form, game) {
  const problem = element("p", { className: "problem" }, _("The search needs the server, which is out of reach."));
  if (!form.dataset.offline) return [problem];
  return [problem, element("a", { className: "button", href: `${form.dataset.offline}?${new URLSearchParams({ game })}` }, _("Look for it on the score pad"))];
}
