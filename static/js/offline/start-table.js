// Starts a table offline. The request that creates it is queued in the outbox, ahead of its taps.

import { _ } from "../i18n.js";
import { newId, outbox } from "../outbox.js";
import { parseHtml } from "../request.js";
import { copies } from "./log-copies.js";
import { element } from "./elements.js";
import { callServiceWorker } from "./service-worker-client.js";
import { showProblem } from "./cached-page.js";
import { ask } from "./rules.js";

const NOT_KEPT = _("This phone has not kept all that it needs to start this game. Open the app once with a connection.");
const NO_ROOM = _("This phone has no room to keep a new game.");

// Goes to the new table, or resolves to the `problem` or `question` that stands in the way.
export async function startTable(group, call, args) {
  const path = `/t/${newId(8)}/`;
  const kit = await copies.read(`/g/${group}/`);
  if (!kit) return { problem: NOT_KEPT };
  const started = await ask(call, { ...args, kit, path }).catch(() => ({ problem: NOT_KEPT }));
  if (started.question && call === "rematch") {
    const edition = await answerTo(started.question);
    return edition ? startTable(group, call, { ...args, edition }) : {};
  }
  if (!started.copy) return started;
  const { copy, title, html, tools } = started;
  const { game, mode, options, seats, roles, seats_in_order, edition } = copy;
  const rematch_of = args.copy?.id.split("/")[2];
  const fields = { group, set_up: JSON.stringify({ game, mode, options, seats, roles, seats_in_order, edition, rematch_of, began: Date.now() }) };
  const start = { id: `start ${path}`, to: "start", path, group, title, fields, label: _("The start of the game"), played: true };
  const isStored = (await outbox.add(start)) && (await copies.write(copy));
  if (isStored && (await callServiceWorker("adopt", { path, group, game, html, tools }))) {
    location.assign(path);
    return {};
  }
  await outbox.remove(start);
  return { problem: isStored ? NOT_KEPT : NO_ROOM };
}

// Returns the handler for the set-up form when the server is unreachable.
export function offlineStartHandler({ group, game }, isLikely) {
  if (isLikely) ask("warm_up", { game }).catch(() => {}); // Start the rules while names are being typed.
  return async (form, submitter) => {
    const fields = {};
    for (const [name, value] of new FormData(form)) (fields[name] ??= []).push(value);
    if (submitter?.name) fields[submitter.name] = [submitter.value];
    form.ariaBusy = "true";
    const { problem, question } = await startTable(group, "start", { game, form: fields });
    form.ariaBusy = null;
    form.querySelector("dialog")?.remove();
    if (problem) showProblem(form, problem);
    if (question) showQuestion(question, form);
    return true;
  };
}

// For a question that has no form of its own. Resolves to the value of the button that is tapped, if any is.
async function answerTo(question) {
  const form = document.body.appendChild(element("form"));
  const dialog = showQuestion(question, form);
  const answer = await new Promise((resolve) => {
    dialog.onclose = () => resolve();
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve(event.submitter.value);
    };
  });
  form.remove();
  return answer;
}

function showQuestion(question, form) {
  const dialog = form.appendChild(parseHtml(question).firstElementChild);
  dialog.querySelector("[data-close]").onclick = () => dialog.close();
  dialog.showModal();
  return dialog;
}
