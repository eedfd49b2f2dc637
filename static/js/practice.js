// A practice round. Each move is an ordinary form and a new page, so this only adds what the table's page has.

import { watchDialogs, watchMeanings } from "./dialogs.js";
import { Panels } from "./panels.js";

const table = document.getElementById("table");

// A refusal is the answer to a POST, which Back and Reload must not repeat.
history.replaceState(null, "", table.dataset.path);

new Panels(table).paint();
watchDialogs(table, { query: "" });
watchMeanings(table);

table.addEventListener("click", ({ target }) => target.closest("[data-dismiss]")?.closest(".notice-card").remove());
table.addEventListener("submit", ({ submitter }) => submitter?.classList.add("pending"));
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const control of table.querySelectorAll(".pending")) control.classList.remove("pending");
  for (const dialog of table.querySelectorAll("dialog[open]")) dialog.close();
});
