// Starts a table with no server. Its start waits in the outbox, ahead of its taps.

import { newId, outbox } from "../outbox.js";
import { parsed } from "../request.js";
import { copies } from "./copies.js";
import { element } from "./elements.js";
import { tell } from "./keep.js";
import { complain } from "./last-seen.js";
import { ask } from "./rules.js";

const NOT_KEPT = "This phone has not kept all that it needs to start this game. Open the app once with a connection.";
const NO_ROOM = "This phone has no room to keep a new game.";

// Goes to the new table, or resolves to the `problem` or `question` that stands in the way.
export async function startTable(group, call, args) {
  const path = `/t/${newId(8)}/`;
  const kit = await copies.read(`/g/${group}/`);
  if (!kit) return { problem: NOT_KEPT };
  const laid = await ask(call, { ...args, kit, path }).catch(() => ({ problem: NOT_KEPT }));
  if (laid.question && call === "rematch") {
    const edition = await answerTo(laid.question);
    return edition ? startTable(group, call, { ...args, edition }) : {};
  }
  if (!laid.copy) return laid;
  const { copy, title, html, tools } = laid;
  const { game, mode, options, seats, edition } = copy;
  const rematch_of = args.copy?.id.split("/")[2];
  const fields = { group, set_up: JSON.stringify({ game, mode, options, seats, edition, rematch_of, began: Date.now() }) };
  const start = { id: `start ${path}`, to: "start", path, group, title, fields, label: "The start of the game", played: true };
  const isStored = (await outbox.add(start)) && (await copies.write(copy));
  if (isStored && (await tell("adopt", { path, group, game, html, tools }))) {
    location.assign(path);
    return {};
  }
  await outbox.remove(start);
  return { problem: isStored ? NOT_KEPT : NO_ROOM };
}

// For the set-up page: what to do with its form if the server is not there.
export function standBy({ group, game }, isLikely) {
  if (isLikely) ask("warm_up", { game }).catch(() => {}); // While names are being typed.
  return async (form, submitter) => {
    const fields = {};
    for (const [name, value] of new FormData(form)) (fields[name] ??= []).push(value);
    if (submitter?.name) fields[submitter.name] = [submitter.value];
    form.ariaBusy = "true";
    const { problem, question } = await startTable(group, "start", { game, form: fields });
    form.ariaBusy = null;
    form.querySelector("dialog")?.remove();
    if (problem) complain(form, problem);
    if (question) put(question, form);
    return true;
  };
}

// For a question that has no form of its own. Resolves to the value of the button that is tapped, if any is.
async function answerTo(question) {
  const form = document.body.appendChild(element("form"));
  const dialog = put(question, form);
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

function put(question, form) {
  const dialog = form.appendChild(parsed(question).firstElementChild);
  dialog.querySelector("[data-close]").onclick = () => dialog.close();
  dialog.showModal();
  return dialog;
}
