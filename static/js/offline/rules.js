// Calls the rules in a Pyodide worker. The first call starts the worker.

import { LANGUAGE } from "../i18n.js";
import { loadSetting } from "../tools/storage.js";

let rules;

export async function ask(name, args) {
  const { files } = loadSetting("rules");
  if (!rules) {
    rules = startWorker();
    // Rules from a release without this language still play, in English.
    if (LANGUAGE !== "en") rules.call(files, "set_language", JSON.stringify({ language: LANGUAGE })).catch(() => {});
  }
  return JSON.parse(await rules.call(files, name, JSON.stringify(args)));
}

// Resolves to the two compiled zips. It takes seconds, so it has its own worker, which no tap waits for.
export function compile(files) {
  const { worker, call } = startWorker();
  return call(files, "compile").finally(() => worker.terminate());
}

function startWorker() {
  const worker = new Worker("/offline/worker.js", { type: "module" });
  const broken = new Promise((resolve) => (worker.onerror = () => resolve({ error: "The worker could not be loaded." })));

  async function call(files, name, args) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ files, name, args }, [port2]);
    const { answer, error } = await Promise.race([new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data))), broken]);
    port1.close();
    if (error) throw new Error(error);
    return answer;
  }

  return { worker, call };
}
