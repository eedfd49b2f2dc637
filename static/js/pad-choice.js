// Score pad set-up: typing any of a game's names suggests its pad, or the options that the group last used.

import { element } from "./offline/elements.js";
import { _ } from "./i18n.js";
import { plain } from "./plain-name.js";

const MOST_SHOWN = 4;
const BLANK = { options: { pad: "total", wins: "highest", sides: "players", rounds: "", target: "" } };

export function suggestPads(section) {
  const form = section.closest("form");
  const field = (name) => form.querySelector(`[name="options.${name}"]`);
  const name = field("name");
  const pills = form.querySelector(".suggestions");
  const own = section.querySelector("[data-own-pad]");
  const ownBox = own.querySelector("input");
  const offers = JSON.parse(section.dataset.padChoice).map((offer) => ({ ...offer, names: [offer.options.name, ...(offer.otherNames ?? [])].map(plain) }));
  const asked = new URLSearchParams(location.search);
  const unnamed = ownBox.checked && !asked.has("game") ? asFilledIn() : BLANK; // For a name that has no pad.
  let guessed = asked.has("game") ? called(name.defaultValue) : undefined; // Filled in from the name alone, until it changes.
  let isByHand = false;

  function called(text) {
    const typed = plain(text);
    return offers.find(({ options }) => options.name === text) ?? (typed ? (offers.find(({ names }) => names[0] === typed) ?? offers.find(({ names }) => names.includes(typed))) : undefined);
  }

  function asFilledIn() {
    const entered = new FormData(form);
    const options = Object.fromEntries(Object.keys(BLANK.options).map((option) => [option, entered.get(`options.${option}`)]));
    return { options, pad: own.querySelector("bdi").textContent, kind: own.dataset.ownPad };
  }

  function fillIn({ options, pad = "", kind = "" }) {
    own.hidden = !pad;
    own.dataset.ownPad = kind;
    own.querySelector("bdi").textContent = pad;
    ownBox.value = pad ? options.pad : "";
    for (const [option, value] of Object.entries({ ...BLANK.options, ...options })) {
      if (option === "name" || !field(option)) continue;
      if (field(option).type === "radio") form.querySelector(`[name="options.${option}"][value="${CSS.escape(value)}"]`).checked = true;
      else field(option).value = value;
    }
    isByHand = false;
    summarise();
  }

  // The options are below the players, and may be off the screen.
  function summarise() {
    const chosen = [...section.querySelectorAll(":checked")].filter((input) => input.offsetParent && input.value !== BLANK.options.sides);
    form.querySelector(".scored-as").textContent = name.value ? chosen.map((input) => input.labels[0].textContent).join(" · ") : "";
  }

  function offerRoles(roles = []) {
    form.querySelector("#roles").replaceChildren(...roles.map((role) => new Option("", role)));
    if (roles.length) form.querySelector("details.seats").open = true;
  }

  function pick(offer) {
    name.value = offer.options.name;
    fillIn((guessed = offer));
    offerRoles([...new Set([called(name.value), offer].flatMap(({ roles }) => roles ?? []))]);
    pills.replaceChildren();
  }

  function pill(offer) {
    // The group has the game, and scores it in another way.
    const label = offer.pad && offer !== called(offer.options.name) ? _("{name} pad", { name: offer.pad }) : offer.options.name;
    return element("button", { type: "button", className: "pill", onclick: () => pick(offer) }, element("bdi", { className: "clip" }, label));
  }

  function show() {
    const typed = plain(name.value);
    const exact = called(name.value);
    // Keep a plain pad that was set up by hand. Replace a named game's pad, even if it was adjusted.
    if (exact !== guessed && (!isByHand || ownBox.checked)) fillIn((guessed = exact) ?? unnamed);
    offerRoles(exact?.roles);
    summarise();
    const starts = ({ names }) => names.some((each) => each.startsWith(typed));
    const fitting = typed ? offers.filter((offer) => offer !== guessed && offer.names.some((each) => each.includes(typed))) : [];
    pills.replaceChildren(...fitting.sort((a, b) => starts(b) - starts(a)).slice(0, MOST_SHOWN).map(pill));
  }

  // Offline, the plain set-up page stands in for that of the game or pad in the address.
  function followAddress() {
    const onPad = offers.filter(({ options }) => options.pad === asked.get("pad"));
    const offer = asked.has("game") ? called(asked.get("game")) : (onPad.find(({ names, pad }) => names.includes(plain(pad ?? ""))) ?? onPad[0]);
    if (offer) pick(offer);
    else name.value = asked.get("game") ?? "";
  }

  name.addEventListener("input", show);
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // The players come next.
    form.querySelector("[name=player], [name=name]").focus();
  });
  section.addEventListener("input", () => {
    isByHand = true;
    summarise();
  });
  if (document.documentElement.dataset.kept && !name.value) followAddress();
  else if (document.activeElement === name) show(); // The name may have been typed before this script loaded.
  summarise();

  section.querySelector("[data-builds]")?.addEventListener("click", ({ target }) => (target.search = new URLSearchParams({ name: name.value })));
}
