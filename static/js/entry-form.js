// Forms for printed values and corrections. Taps only fill in ordinary fields, which the server parses.

const ARROW = "arrow";

export function setUpEntryForm(form) {
  form.addEventListener("click", ({ target }) => {
    const key = target.closest("[data-icon]");
    if (key) press(key);
    if (key) draw(form);
    // `change` would miss a tap on the current choice, and would fire on arrow keys.
    if (target.matches("[type=radio]")) chose(target, form);
  });
  form.addEventListener("pointerdown", () => form.classList.add("pointing"));
  form.addEventListener("keydown", () => form.classList.remove("pointing"));
  form.addEventListener("input", ({ target }) => {
    if (target.name.endsWith(".other")) for (const radio of target.parentNode.querySelectorAll(":checked")) radio.checked = false;
    draw(form);
  });
  draw(form);
}

function press(key) {
  const field = key.closest("[data-field]");
  const input = field.querySelector("input");
  const icons = input.value.split(" ").filter(Boolean);
  const { icon } = key.dataset;
  const startsOver = "alone" in key.dataset || (icon && field.querySelector(`[data-alone][data-icon="${icons[0]}"]`));
  if (startsOver) icons.length = 0;
  if (!icon) icons.pop();
  else if (icon !== ARROW || (icons.length && !icons.includes(ARROW))) icons.push(icon);
  input.value = icons.join(" ");
}

function chose(radio, form) {
  const field = radio.closest("[data-field]");
  for (const other of field.querySelectorAll("[name$='.other']")) other.value = "";
  draw(form);
  const section = field.closest("details");
  const next = section?.nextElementSibling;
  if (next && !field.nextElementSibling && form.matches(".pointing")) {
    section.open = false;
    next.open = true;
    next.scrollIntoView({ block: "nearest" });
  }
}

function draw(form) {
  for (const field of form.querySelectorAll(".icons")) field.querySelector("output").replaceChildren(...pictureOf(field));
  for (const section of form.querySelectorAll("details.section")) {
    const answers = [...section.querySelectorAll("[data-field]")].map(answerOf).filter((answer) => answer.childNodes.length);
    section.querySelector(".so-far").replaceChildren(...answers);
    section.classList.toggle("filled", answers.length > 0);
  }
  keepWithinSpan(form);
}

// Each kind of icon once, with its count, on each side of the arrow.
function pictureOf(field) {
  const sides = field.querySelector("input").value.split(ARROW);
  const counted = sides.flatMap((side, at) => {
    const icons = side.split(" ").filter(Boolean);
    const counts = [...new Set(icons)].map((icon) => [icon, icons.filter((each) => each === icon).length]);
    return at ? [[ARROW, 1], ...counts] : counts;
  });
  return counted.map(([icon, count]) => {
    const glyph = Object.assign(document.createElement("span"), { role: "img" });
    const art = field.querySelector("svg").cloneNode(true);
    art.firstChild.setAttribute("href", `#i-${icon}`);
    const key = [...field.querySelectorAll("[data-icon]")].find((each) => each.dataset.icon === icon);
    glyph.setAttribute("aria-label", `${count} ${key?.ariaLabel ?? icon}`);
    glyph.append(count > 1 ? count : "", art);
    return glyph;
  });
}

function answerOf(field) {
  const answer = Object.assign(document.createElement("span"), { className: "picture" });
  const values = [...field.querySelectorAll(":checked, [name$='.other']")]
    .map((input) => (input.checked ? input.parentNode.textContent : input.value))
    .filter(Boolean);
  if (field.matches(".icons")) answer.append(...pictureOf(field));
  else if (values.length) answer.append((field.dataset.reads ?? "{}").replace("{}", values.join(" ")));
  return answer;
}

function keepWithinSpan(form) {
  const span = form.querySelector("[data-spans]");
  if (!span) return;
  const { columns } = span.dataset;
  const corner = [...span.querySelectorAll("input")].findIndex((input) => input.checked);
  for (const grid of form.querySelectorAll("[data-columns]")) {
    grid.querySelectorAll("label").forEach((cell, at) => {
      const isOutside = at > corner || at % columns > corner % columns;
      cell.classList.toggle(grid === span ? "beyond" : "gone", grid === span ? isOutside : corner >= 0 && isOutside);
    });
  }
}
