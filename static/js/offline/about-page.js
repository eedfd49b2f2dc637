// The page about playing offline: "Make available offline", and the hint on how to install the app.

import { _ } from "../i18n.js";
import { refresh } from "./service-worker-client.js";
import { download, isComplete, remove, use } from "./pack.js";
import { ask } from "./rules.js";

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export async function setUpRulesDownload(section) {
  if (!navigator.serviceWorker) return;
  const [progress, status, problem] = ["progress", "[role=status]", ".problem"].map((part) => section.querySelector(part));
  const without = "pack" in section.dataset ? "offered" : "missing";

  section.querySelector("#make-available").onclick = async () => {
    showOnly(section, "working");
    problem.textContent = "";
    status.textContent = _("Starting the download…");
    navigator.storage?.persist?.();
    let failure = _("The download stopped. What came is kept, so try again when the connection is better.");
    try {
      await use(await download((done, total) => {
        progress.value = done / total;
        status.textContent = `${megabytes(done)} of ${megabytes(total)} MB`;
      }));
      progress.removeAttribute("value");
      status.textContent = _("Keeping your tables, and preparing the rules. This can take a minute…");
      if (!(await refresh())) throw new Error("The server went away.");
      failure = _("The rules would not start in this browser. Everything else works without them.");
      await ask("warm_up", { game: section.dataset.game }).catch((error) => remove().then(() => Promise.reject(error)));
      showOnly(section, "ready");
    } catch (error) {
      console.warn(error);
      problem.textContent = error.name === "QuotaExceededError" ? _("This phone has no room for the rules.") : failure;
      showOnly(section, "offered");
    }
  };
  section.querySelector("#remove-rules").onclick = () => remove().then(() => showOnly(section, without));
  showOnly(section, (await isComplete()) ? "ready" : without);
}

function showOnly(section, state) {
  for (const part of section.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
}

// `offered` resolves to the browser's `beforeinstallprompt` event, if it ever fires.
export async function showInstallHint(section, offered) {
  if (!navigator.serviceWorker) return;
  if (matchMedia("(display-mode: standalone)").matches || navigator.standalone) return showOnly(section, "installed");
  const isApple = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  showOnly(section, isApple ? "apple" : "menu");
  addEventListener("appinstalled", () => showOnly(section, "installed"));
  const offer = await offered;
  showOnly(section, "offered");
  section.querySelector("button").onclick = () => {
    showOnly(section, "menu"); // The event can prompt only once.
    offer.prompt();
  };
}
