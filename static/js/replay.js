// Steps through a replay without reloading the page. Quick taps all count, and only the last screen is drawn.

import { _ } from "./i18n.js";

const scrub = document.getElementById("scrub");
const STEPS = { earlier: -1, later: 1 };
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };
let asking;

async function show() {
  const url = new URL(location);
  url.searchParams.set("step", scrub.value);
  asking?.abort();
  const { signal } = (asking = new AbortController());
  try {
    const answer = await fetch(url, { signal });
    if (!answer.ok) return location.assign(url);
    draw(new DOMParser().parseFromString(await answer.text(), "text/html"));
    history.replaceState(null, "", url);
  } catch {
    if (!signal.aborted) document.getElementById("said").textContent = _("No connection. Try again in a moment.");
  }
}

function draw(page) {
  for (const region of page.querySelectorAll("[data-region]")) {
    document.getElementById(region.id).replaceChildren(...region.childNodes);
  }
  for (const id of Object.keys(STEPS)) {
    const [link, drawn] = [document, page].map((each) => each.getElementById(id));
    link.href = drawn.getAttribute("href");
    if (drawn.hasAttribute("aria-disabled")) link.setAttribute("aria-disabled", "true");
    else link.removeAttribute("aria-disabled");
  }
}

function move(event, by) {
  event.preventDefault();
  scrub.valueAsNumber += by;
  show();
}

scrub.addEventListener("change", show);
for (const [id, by] of Object.entries(STEPS)) {
  document.getElementById(id).addEventListener("click", (event) => move(event, by));
}
addEventListener("keydown", (event) => {
  if (event.key in KEYS && event.target !== scrub && !event.altKey && !event.metaKey) move(event, KEYS[event.key]);
});
