// Set-up's seats. They follow the order in which names are tapped or typed, and can be moved up or shuffled.
// The server reads their order from the rows of the list, each of which has a `seat` field and a `role`.

import { _ } from "./i18n.js";
import { element } from "./offline/elements.js";
import { plain } from "./plain-name.js";
import { shuffled } from "./tools/random.js";

const TYPED = "name:";
const MOST_MATCHES = 6;

export function arrangeSeats(section) {
  const list = section.querySelector("ol");
  const inOrder = section.querySelector("[name=seats_in_order]");
  const matches = element("div", { className: "toggles matches" });
  const all = (selector) => [...section.querySelectorAll(selector)];
  const inputs = () => all("[name=player], [name=name]");
  const isTick = (input) => input.type === "checkbox";
  const isSeated = (input) => (isTick(input) ? input.checked : Boolean(input.value.trim()));
  const keyOf = (input) => (isTick(input) ? input.value : TYPED + input.value);
  const nameOf = (input) => (isTick(input) ? input.labels[0].querySelector("bdi").textContent : input.value);
  const field = (row, name) => row.querySelector(`[name=${name}]`);
  const withKey = (key) => inputs().find((input) => keyOf(input) === key && !rows.has(input));
  const rows = new Map(); // By the input that seats the player.

  function seat(input) {
    rows.set(input, list.appendChild(section.querySelector("template").content.firstElementChild.cloneNode(true)));
    if (input.closest(".others") && !input.closest("[open]")) section.querySelector(".regulars").append(input.labels[0]);
  }

  // Gives every seated player a row, and numbers them.
  function update() {
    for (const input of inputs()) {
      if (isSeated(input) && !rows.has(input)) seat(input);
      if (!isSeated(input)) {
        rows.get(input)?.remove();
        rows.delete(input);
      }
      const row = rows.get(input);
      const number = [...list.children].indexOf(row) + 1;
      if (isTick(input)) input.nextElementSibling.dataset.seat = number || "";
      if (!row) continue;
      field(row, "seat").value = keyOf(input);
      row.querySelector("bdi").textContent = nameOf(input);
      field(row, "role").ariaLabel = _("Role or faction of {name}", { name: nameOf(input) });
      row.querySelector("[data-up]").ariaLabel = _("Move {name} up", { name: nameOf(input) });
    }
  }

  function seatOnly(keys, isChosen) {
    for (const input of inputs()) Object.assign(input, isTick(input) ? { checked: false } : { value: "" });
    update();
    for (const input of keys.map(withKey).filter(Boolean)) {
      input.checked = true;
      update();
    }
    inOrder.checked = isChosen;
    matches.replaceChildren();
  }

  function showMatches(box) {
    const typed = plain(box.value);
    const starts = (input) => plain(nameOf(input)).startsWith(typed);
    const found = typed ? all("[name=player]:not(:checked)").filter((input) => plain(nameOf(input)).includes(typed)) : [];
    const pill = (input) => element("button", { type: "button", className: "pill", onclick: () => takeMatch(box, input) }, element("bdi", { className: "clip" }, nameOf(input)));
    matches.replaceChildren(...found.sort((a, b) => starts(b) - starts(a)).slice(0, MOST_MATCHES).map(pill));
    if (box.nextElementSibling !== matches) box.after(matches);
    if (found.length) matches.scrollIntoView({ block: "nearest" });
  }

  // The player takes the seat of the letters that found them.
  function takeMatch(box, input) {
    rows.set(input, rows.get(box));
    rows.delete(box);
    if (input.closest(".others")) section.querySelector(".regulars").append(input.labels[0]);
    input.checked = true;
    box.value = "";
    const last = all("[name=name]").at(-1);
    if (last !== box && !last.value) last.remove(); // Typing added it.
    matches.replaceChildren();
    input.focus({ preventScroll: true });
    update();
  }

  function rearranged() {
    inOrder.checked = true;
    update();
  }

  section.querySelector("[data-names]").after(matches);
  for (const row of [...list.children]) {
    const input = withKey(field(row, "seat").value);
    if (input) rows.set(input, row);
    else row.remove();
  }
  // Taps before this script came can tick names in an order that nobody saw.
  if (inputs().some((input) => isSeated(input) && !rows.has(input))) inOrder.checked = false;
  update();

  section.addEventListener("input", ({ target }) => {
    if (!target.matches("[name=player], [name=name]")) return;
    // Starting from nobody is choosing the order, except that "Your name" is always asked first.
    if (!rows.size) inOrder.checked = !target.matches("[data-you]");
    update();
    if (!isTick(target)) showMatches(target);
  });

  section.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.matches("[data-seat-only]")) {
      seatOnly(button.dataset.seatOnly.split(" ").filter(Boolean), "inOrder" in button.dataset);
    } else if (button?.matches("[data-shuffle]")) {
      list.append(...shuffled([...list.children]));
      rearranged();
    } else if (button?.matches("[data-up]")) {
      const row = button.closest("li");
      list.insertBefore(row, row.previousElementSibling); // The first goes round to the end.
      button.focus();
      rearranged();
    }
  });

  // Keeps the players through Back, and through a detour to find or build a pad.
  const { form } = section;
  const players = () => {
    const names = all("[name=name]").map((box) => box.value).filter((name, place) => name || place === 0); // The first may be "Your name".
    const seats = [...list.children].map((row) => [field(row, "seat").value, field(row, "role").value]);
    return { group: form.dataset.group, names, seats, isChosen: inOrder.checked };
  };
  form.querySelector(".more-pads")?.addEventListener("click", () => store(players()));
  addEventListener("click", () => history.replaceState({ players: players() }, ""));
  const { group, names, seats, isChosen } = { ...history.state?.players, ...takeStored() };
  if (!seats || (group && group !== form.dataset.group) || all("[name=name]").some((box) => box.value)) return;
  seatOnly(seats.map(([key]) => key), false);
  for (const [place, value] of (section.querySelector("[data-you]") ? names : names.filter(Boolean)).entries()) {
    Object.assign(all("[name=name]")[place], { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }
  for (const [key, role] of seats) {
    const row = [...list.children].find((each) => field(each, "seat").value === key);
    if (row) field(list.appendChild(row), "role").value = role;
  }
  inOrder.checked = isChosen;
  matches.replaceChildren();
  update();
}

// Where storage is forbidden, the players are entered again.

function store(players) {
  try {
    sessionStorage.players = JSON.stringify(players);
  } catch {}
}

function takeStored() {
  try {
    const players = JSON.parse(sessionStorage.players ?? "{}");
    sessionStorage.removeItem("players");
    return players;
  } catch {
    return {};
  }
}
