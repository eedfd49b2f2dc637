// The connection indicator: a dot, and a line that says when taps are queued.

import { _, ngettext } from "./i18n.js";

const MANY = 9;
const WORDS = {
  offline: _("No connection."),
  failing: _("The server is having trouble."),
  unknown: _("The server does not know this phone. Scan the table's code again."),
};

export function showConnection(trouble, isStreaming, waiting, rules) {
  const dot = document.getElementById("dot");
  dot.classList.toggle("lost", Boolean(trouble));
  dot.classList.toggle("online", Boolean(isStreaming && !trouble));
  dot.setAttribute("aria-label", trouble ? _("Not connected") : isStreaming ? _("Connected") : _("Connecting"));

  const kept = ngettext("{count} tap is kept for later.", "{count} taps are kept for later.", waiting);
  const behind = waiting > MANY ? _("Sending {count} taps…", { count: waiting }) : "";
  const words = trouble ? [WORDS[trouble], rules, waiting ? kept : rules ? "" : _("Trying again…")].filter(Boolean).join(" ") : behind;
  const line = document.getElementById("offline");
  line.classList.toggle("calm", Boolean(rules) || !trouble);
  if (line.textContent !== words) line.textContent = words;
}
