// A page that the service worker showed from memory says so, and sends no form into the void.

import { newId } from "../outbox.js";
import { element } from "./elements.js";

export async function isServerThere(patienceMs) {
  const response = await fetch("/healthz", { signal: AbortSignal.timeout(patienceMs) }).catch(() => undefined);
  return Boolean(response?.ok && response.headers.has("Tableside-Release"));
}

export function markAsLastSeen(page, keptAt) {
  const when = new Date(keptAt).toLocaleString([], { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const line = element("a", { id: "last-seen", className: "aside", href: location.pathname + location.search }, element("small", {}, `Server out of reach. As seen ${when}.`));
  if (!location.pathname.startsWith("/rules/")) page.prepend(line);
  for (const nonce of page.querySelectorAll("[name=nonce]")) nonce.value = newId(); // Its own may have been used.
}

// `instead` may deal with a form that cannot be sent, and then resolves to true.
export function guardForms(page, patienceMs, instead) {
  let isCleared, isBusy;
  addEventListener("pageshow", () => page.querySelector("button.pending")?.classList.remove("pending"));
  page.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (isCleared || form.method !== "post") return;
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    submitter?.classList.add("pending");
    if (await isServerThere(patienceMs)) {
      isCleared = true;
      form.requestSubmit(submitter?.isConnected ? submitter : null); // It stays pending until the next page comes.
    } else {
      if (!(await instead(form, submitter))) complain(form, "That needs the server, which is out of reach. Nothing was sent.");
      submitter?.classList.remove("pending");
    }
    isCleared = isBusy = false;
  });
}

export function complain(form, words) {
  document.getElementById("not-sent")?.remove();
  const problem = element("p", { id: "not-sent", className: "problem", role: "alert" }, words);
  form.before(problem);
  problem.scrollIntoView({ block: "nearest" });
}
