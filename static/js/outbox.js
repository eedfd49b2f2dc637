// The queue of taps that the server has not yet accepted, stored in IndexedDB and shared by every tab.

import { _ } from "./i18n.js";
import { fetchScreen } from "./request.js";

const TOO_LARGE = 413;
const otherTabs = new BroadcastChannel("outbox");
// Where storage is full or forbidden, taps still wait in memory.
const unstored = new Set();
let database;
let edits = 0;

export const outbox = Object.assign(new EventTarget(), {
  // Oldest first. One that has been `refused` stays until its owner redoes or drops it.
  taps: [],

  waiting(path) {
    const taps = this.taps.filter((tap) => tap.path === path);
    return taps.some((tap) => tap.to && tap.refused) ? [] : taps.filter((tap) => !tap.refused);
  },

  async load() {
    const before = edits;
    const stored = await inStore("taps", (taps) => taps.getAll());
    if (edits !== before) return this.load();
    const taps = new Map([...(stored ?? this.taps), ...unstored].map((tap) => [tap.id, tap]));
    this.taps = [...taps.values()].sort((a, b) => a.order - b.order);
    this.dispatchEvent(new Event("change"));
  },

  // Resolves to whether the tap was stored.
  async add(tap) {
    tap.order ??= Math.max(Date.now(), (this.taps.at(-1)?.order ?? 0) + 1);
    this.taps.push(tap);
    unstored.add(tap);
    return (await edit((taps) => taps.put(tap))) && unstored.delete(tap);
  },

  // Updates a tap, unless another tab has already delivered and removed it.
  amend({ id }, changes) {
    Object.assign(this.taps.find((tap) => tap.id === id) ?? {}, changes);
    return edit((taps) => {
      taps.get(id).onsuccess = ({ target: { result } }) => result && taps.put({ ...result, ...changes });
    });
  },

  remove({ id }) {
    for (const tap of unstored) if (tap.id === id) unstored.delete(tap);
    this.taps = this.taps.filter((tap) => tap.id !== id);
    return edit((taps) => taps.delete(id));
  },

  // The server applies an id once, so sending a tap again is always safe.
  async deliver(tap, query, isWatched) {
    const answer = await fetchScreen(tap.path, (tap.to ?? "act") + query, tap.fields);
    if (answer.status === TOO_LARGE) Object.assign(answer, { trouble: "", refused: _("That was too long to send.") });
    if (answer.trouble) return answer;
    const undone = this.taps.find((other) => other.id === tap.undoes);
    // The next response could replace the conflict notice before it is read.
    const isCovered = answer.retry && this.waiting(tap.path).length > 1;
    answer.isKept = answer.refused && !undone && (isCovered || !isWatched?.());
    // The tap that this one undoes was refused, so drop that too.
    if (undone) this.remove(undone);
    if (answer.isKept) this.amend(tap, { refused: answer.refused, retry: answer.retry });
    else this.remove(tap);
    return answer;
  },

  async open() {
    try {
      // Version 0.1 kept taps in localStorage.
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith("tap:"))) {
        const [, path, id] = key.split(":");
        if (await this.add({ ...JSON.parse(localStorage[key]), path, id })) localStorage.removeItem(key);
      }
    } catch {}
    await this.load();
  },
});

otherTabs.onmessage = () => outbox.load();

// crypto.randomUUID is not available on plain HTTP.
export function newId(bytes = 12) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function edit(use) {
  edits++;
  const result = await inStore("taps", use);
  otherTabs.postMessage(0);
  return result;
}

// Resolves to the result of the request that `use` returns, once committed; or to undefined.
export async function inStore(name, use, tries = 2) {
  try {
    database ??= new Promise((resolve, onerror) => Object.assign(indexedDB.open("tableside", 1), {
      onupgradeneeded: ({ target }) => ["taps", "copies"].map((store) => target.result.createObjectStore(store, { keyPath: "id" })),
      onsuccess: ({ target }) => resolve(Object.assign(target.result, { onversionchange: () => target.result.close() })),
      onerror,
    }));
    // By default a commit need not have reached the disk, and a phone's battery can die.
    const transaction = (await database).transaction(name, "readwrite", name === "taps" ? { durability: "strict" } : {});
    const request = use(transaction.objectStore(name));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request?.result;
  } catch {
    // A phone can close the database while the page sleeps.
    database = undefined;
    return tries > 1 ? inStore(name, use, 1) : undefined;
  }
}
