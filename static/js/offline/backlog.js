// On the pages around a table: sends what is left in the outbox, and shows what waits and what was refused.

import { outbox } from "../outbox.js";
import { hasRules } from "../request.js";
import { Courier } from "./courier.js";
import { button, counted, element } from "./elements.js";
import { keepCurrent } from "./current.js";
import { Refused } from "./refused.js";

export async function watchOutbox(page) {
  const list = element("div", { id: "backlog", className: "stack", role: "status", hidden: true });
  const courier = new Courier("", paint);
  const update = keepCurrent(page);
  let refused, shown;
  let tables = 0;

  function paint() {
    const lines = courier.paths.map((path) => [path, outbox.waiting(path).length, courier.troubles.get(path)]);
    if (shown !== (shown = JSON.stringify(lines))) list.replaceChildren(...lines.map((line) => waitingAt(...line)));
    if (lines.length < tables) update();
    tables = lines.length;
    list.hidden = !lines.length;
    if (lines.length && !list.isConnected) page.prepend(list);
    const taps = outbox.taps.filter((tap) => tap.refused);
    if (taps.length) refused ??= new Refused((bar, sheet) => page.prepend(bar, sheet), () => courier.work());
    refused?.paint(taps);
  }

  outbox.addEventListener("change", paint);
  if (hasRules()) await import("./copies.js").catch(() => {}); // What is sent from here must reach them too.
  await outbox.open();
  courier.work();
}

function waitingAt(path, count, trouble) {
  const taps = outbox.waiting(path);
  const words = {
    unknown: "The server does not know this phone at that table. Scan its code again.",
    failing: "The server is having trouble.",
    offline: "No connection.",
  }[trouble] ?? "Sending…";
  const about = element("span", { className: "grow" }, element("b", { dir: "auto" }, taps.at(-1).title ?? "A table"), element("small", {}, `${counted(count, "tap waits", "taps wait")}. ${words}`));
  if (trouble !== "unknown") return element("a", { className: "panel row", href: path }, about, element("u", {}, "Open"));
  const drop = () => confirm("These taps will never be sent.") && Promise.all(taps.map((tap) => outbox.remove(tap))).then(() => outbox.load());
  return element("div", { className: "panel row" }, about, button("Drop", drop));
}
