// Leaving a group: warns of unsent taps, and afterwards clears the group's data from this phone.

import { _, ngettext } from "../i18n.js";
import { inStore, outbox } from "../outbox.js";
import { callServiceWorker } from "./service-worker-client.js";

export async function warnOfUnsentTaps(line) {
  function paint() {
    const { length } = outbox.taps.filter((tap) => tap.group === line.dataset.leaving);
    line.textContent = length ? ngettext("{count} tap has not reached the server, and would be lost.", "{count} taps have not reached the server, and would be lost.", length) : "";
  }
  outbox.addEventListener("change", paint);
  await outbox.load();
}

export async function clearGroupData(heading) {
  const group = heading.dataset.left;
  await outbox.load();
  await Promise.all(outbox.taps.filter((tap) => tap.group === group).map((tap) => outbox.remove(tap)));
  await outbox.load();
  for (const copy of (await inStore("copies", (copies) => copies.getAll())) ?? []) {
    if (copy.group === group) await inStore("copies", (copies) => copies.delete(copy.id));
  }
  if (navigator.serviceWorker) await callServiceWorker("forget", { group });
  heading.nextElementSibling.prepend(_("What it kept of the group has been cleared."), " ");
}
