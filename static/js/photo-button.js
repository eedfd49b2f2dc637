// "Photograph a sheet" opens the camera or the gallery, and sends the photo as soon as there is one.

import { _ } from "./i18n.js";

const form = document.querySelector("[data-photo]");
const label = form.querySelector("[aria-live]");
const idle = label.textContent;

form.querySelector("a").addEventListener("click", (event) => {
  event.preventDefault();
  form.elements.file.click();
});
form.elements.file.addEventListener("change", ({ target }) => {
  if (!target.files.length) return;
  label.textContent = _("Reading the sheet…");
  form.submit();
});
// After Back, the same photo can be chosen again.
addEventListener("pageshow", () => {
  label.textContent = idle;
  form.reset();
});
