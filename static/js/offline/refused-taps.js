// Lists queued taps that the server refused when they arrived. Each stays until it is redone or dropped.

import { LOCALES, _, ngettext } from "../i18n.js";
import { outbox } from "../outbox.js";
import { button, element } from "./elements.js";

export class RefusedTaps {
  #shown = "";

  // `place` puts the line that opens the list on the page. `send` is called when a tap is waiting again.
  constructor(place, send) {
    this.send = send;
    this.bar = element("button", { id: "refused", type: "button", className: "offline", hidden: true, onclick: () => this.dialog.showModal() });
    this.list = element("ul", { className: "stack" });
    this.dropAll = button(_("Drop them all"), () => this.taps.forEach((tap) => this.#drop(tap)));
    const head = element("div", { className: "sheet-head" }, element("h2", { id: "refused-title" }, _("Not used")), button(_("Close"), () => this.dialog.close()));
    const why = element("small", {}, _("The game had changed before these arrived. Redo tries one on the game as it is now."));
    this.dialog = element("dialog", { id: "refusals", className: "sheet" }, head, element("div", { className: "stack" }, why, this.list, this.dropAll));
    this.dialog.setAttribute("aria-labelledby", "refused-title");
    place(this.bar, this.dialog);
  }

  paint(taps) {
    this.taps = taps;
    const shown = JSON.stringify(taps.map(({ id, refused }) => [id, refused]));
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.bar.hidden = !taps.length;
    this.bar.replaceChildren(ngettext("{count} tap was not used.", "{count} taps were not used.", taps.length), " ", element("u", {}, _("See why")));
    this.list.replaceChildren(...taps.map((tap) => this.#item(tap)));
    this.dropAll.hidden = taps.length < 2;
    if (!taps.length) this.dialog.close();
  }

  #item(tap) {
    const label = tap.label ?? _("A tap from before the upgrade");
    const when = new Date(tap.order).toLocaleString(LOCALES, { weekday: "short", hour: "numeric", minute: "2-digit" });
    const choice = (verb, act, kind) => Object.assign(button(verb, act, kind), { ariaLabel: `${verb}: ${label}` });
    return element("li", { className: "panel stack" },
      element("span", { className: "grow" }, element("b", { dir: "auto" }, label), element("small", {}, [tap.title, when].filter(Boolean).join(" · "))),
      element("p", {}, tap.refused),
      element("div", { className: "actions" }, choice(_("Drop"), () => this.#drop(tap)), choice(tap.retry ? _("Replace") : _("Redo"), () => this.#redo(tap), "primary")),
    );
  }

  // Dropping a table's refused start drops all of its taps too.
  async #drop(tap) {
    const dropped = tap.to ? outbox.taps.filter(({ path }) => path === tap.path) : [tap];
    if (dropped.length > 1 && !confirm(ngettext("This drops the whole game, with its {count} tap.", "This drops the whole game, with its {count} taps.", dropped.length - 1))) return;
    await Promise.all(dropped.map((each) => outbox.remove(each)));
    await outbox.load();
  }

  // Removes `step`, so that the tap is checked against the current game. Its id was never applied, so it is reused.
  async #redo(tap) {
    const { step, ...fields } = tap.retry ? { id: tap.id, action: tap.retry } : tap.fields;
    for (const name of ["action", "move"]) if (fields[name]) fields[name] = JSON.stringify({ ...JSON.parse(fields[name]), step: undefined });
    await outbox.amend(tap, { fields, refused: "", played: false, order: tap.to ? tap.order : Date.now() });
    await outbox.load();
    this.send();
  }
}
