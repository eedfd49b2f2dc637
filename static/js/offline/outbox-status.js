// On every page but the table's: sends what is left in the outbox, and lists queued and refused taps.

import { _, ngettext } from "../i18n.js";
import { outbox } from "../outbox.js";
import { hasRules } from "../request.js";
import { BackgroundSender } from "./background-sender.js";
import { refreshWhenOnline } from "./cached-page.js";
import { button, element } from "./elements.js";
import { RefusedTaps } from "./refused-taps.js";

export async function watchOutbox(page) {
  const list = element("div", { id: "backlog", className: "stack", role: "status", hidden: true });
  const backgroundSender = new BackgroundSender("", paint);
  const update = refreshWhenOnline(page);
  let refused, shown;
  let tables = 0;

  function paint() {
    const lines = backgroundSender.paths.map((path) => [path, outbox.waiting(path).length, backgroundSender.troubles.get(path)]);
    if (shown !== (shown = JSON.stringify(lines))) list.replaceChildren(...lines.map((line) => waitingAt(...line)));
    if (lines.length < tables) update();
    tables = lines.length;
    list.hidden = !lines.length;
    if (lines.length && !list.isConnected) page.prepend(list);
    const taps = outbox.taps.filter((tap) => tap.refused);
    if (taps.length) refused ??= new RefusedTaps((bar, dialog) => page.prepend(bar, dialog), () => backgroundSender.flush());
    refused?.paint(taps);
  }

  outbox.addEventListener("change", paint);
  if (hasRules()) await import("./log-copies.js").catch(() => {}); // Taps sent from here must update the local logs too.
  await outbox.open();
  backgroundSender.flush();
}

function waitingAt(path, count, trouble) {
  const taps = outbox.waiting(path);
  const words = {
    unknown: _("The server does not know this phone at that table. Scan its code again."),
    failing: _("The server is having trouble."),
    offline: _("No connection."),
  }[trouble] ?? _("Sending…");
  const about = element("span", { className: "grow" }, element("b", { dir: "auto" }, taps.at(-1).title ?? _("A table")), element("small", {}, ngettext("{count} tap waits.", "{count} taps wait.", count), " ", words));
  if (trouble !== "unknown") return element("a", { className: "panel row", href: path }, about, element("u", {}, _("Open")));
  const drop = () => confirm(_("These taps will never be sent.")) && Promise.all(taps.map((tap) => outbox.remove(tap))).then(() => outbox.load());
  return element("div", { className: "panel row" }, about, button(_("Drop"), drop));
}
