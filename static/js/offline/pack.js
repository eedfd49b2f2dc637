// Downloads the offline pack (Pyodide and the rules), and keeps it and the local logs up to date.

import { inStore, outbox } from "../outbox.js";
import { fetchScreen } from "../request.js";
import { loadSetting, saveSetting } from "../tools/storage.js";
import { copies } from "./log-copies.js";
import { compile } from "./rules.js";

const CACHE = "rules";
const COMPILED = ["compiled-stdlib.zip", "compiled-rules.zip"];
const IDLE_TIMEOUT_MS = 20000;

let compiling;

// Cached files are not fetched again. The old pack stays in use until the new one is complete.
export async function download(onProgress = () => {}) {
  const { release, files } = await (await fetch("/offline/pack", { signal: AbortSignal.timeout(IDLE_TIMEOUT_MS) })).json();
  if (!files.length) throw new Error("The server has no rules to give.");
  const cache = await caches.open(CACHE);
  const total = files.reduce((sum, { sent }) => sum + sent, 0);
  let done = 0;
  for (const file of files) {
    if (!(await cache.match(file.url))) await cache.put(file.url, await fetchWithProgress(file, (part) => onProgress(done + part * file.sent, total)));
    onProgress((done += file.sent), total);
  }
  return { release, files: Object.fromEntries(files.map(({ name, url }) => [name, url])) };
}

export async function use(pack) {
  saveSetting("rules", pack);
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!Object.values(pack.files).includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}

export async function isComplete() {
  const files = Object.values(loadSetting("rules")?.files ?? {});
  return files.length > 0 && (await Promise.all(files.map((url) => caches.match(url, { cacheName: CACHE })))).every(Boolean);
}

export async function remove() {
  saveSetting("rules", null);
  await caches.delete(CACHE);
  await inStore("copies", (store) => store.clear());
}

// Takes the service worker's answer to `refresh`.
export async function catchUp({ release, kits, tables, kept }) {
  for (const kit of kits) await copies.write(kit);
  for (const { path, version } of tables) {
    if (path !== location.pathname && (await copies.read(path))?.actions.length !== version) await fetchScreen(path, "");
  }
  const needed = new Set([...kept, location.pathname, ...outbox.taps.map((tap) => tap.path)]);
  for (const id of (await inStore("copies", (store) => store.getAllKeys())) ?? []) {
    if (!needed.has(id)) await inStore("copies", (store) => store.delete(id));
  }
  if (loadSetting("rules")?.release !== release || !(await isComplete())) {
    const pack = await download();
    if (loadSetting("rules")) await use(pack);
  }
  await (compiling ??= addCompiled().finally(() => (compiling = undefined)));
}

// The rules then start in under half the time. They also work without it, so a failure is not tried again.
async function addCompiled() {
  const pack = loadSetting("rules");
  if (!pack || pack.triedCompiling) return;
  const urls = COMPILED.map((name) => new URL(name, new URL(pack.files["rules.zip"], location)).pathname);
  const cache = await caches.open(CACHE);
  const store = (zips) => Promise.all(zips.map((zip, at) => cache.put(urls[at], new Response(zip))));
  const added = await compile(pack.files).then(store).then(() => COMPILED.map((name, at) => [name, urls[at]]), () => []);
  const files = { ...pack.files, ...Object.fromEntries(added) };
  if (loadSetting("rules")?.release === pack.release) await use({ ...pack, files, triedCompiling: true });
}

async function fetchWithProgress({ url, size }, onProgress) {
  const controller = new AbortController();
  let timer;
  const resetTimeout = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), IDLE_TIMEOUT_MS);
  };
  resetTimeout();
  const response = await fetch(url, { signal: controller.signal });
  const reader = response.body.getReader();
  const parts = [];
  let received = 0;
  for (let part; (part = (await reader.read()).value); resetTimeout()) {
    parts.push(part);
    onProgress((received += part.length) / size);
  }
  clearTimeout(timer);
  if (!response.ok || received !== size) throw new Error(`${url} did not come whole.`);
  return new Response(new Blob(parts), { headers: { "Content-Type": response.headers.get("Content-Type") } });
}
