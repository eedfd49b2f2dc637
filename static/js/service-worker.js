// Lets the app open offline. The server prepends the constants RELEASE and FILES.
// Pages are network-first, falling back to the cache after a short timeout. Files are cache-first.

const PAGES = "pages";
const OWN_FILES = `files-${RELEASE}`;
const KEEP = "Tableside-Keep";
const OF_RELEASE = "Tableside-Release";
const TIMEOUT_MS = 1000;
const TIMEOUT_AFTER_POST_MS = 8000;
const LONG_WAIT_MS = 3000;
const SLOW_FOR_MS = 60000;
const SPARE_PAGES = 60;
const SCREEN = /<!--screen-->.*<!--\/screen-->/s;
const NAMED_SET_UP = /^\/g\/[^/]+\/new\/[^/]+\?(game|pad)=[^&]*$/;
const NEVER_CHANGES = /^\/static\/.*\.[0-9a-f]{12}\.\w+$|^\/offline\/files\//;

let slowUntil = 0;
let followsPost = false;
let writes = Promise.resolve();
let refreshes = Promise.resolve();

addEventListener("install", (event) => {
  event.waitUntil(caches.open(OWN_FILES).then((cache) => cache.addAll(FILES)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (mode === "navigate" && method === "POST") followsPost = true;
  if (method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (mode === "navigate" || /^\/t\/[^/]+\/tools$|^\/rules\//.test(pathname)) event.respondWith(page(event));
  else if (NEVER_CHANGES.test(pathname) || FILES.includes(pathname)) event.respondWith(file(event.request, pathname));
});

addEventListener("message", (event) => {
  const { command, about } = event.data;
  event.waitUntil(COMMANDS[command](about).catch(() => undefined).then((answer) => event.ports[0].postMessage(answer)));
});

addEventListener("notificationclick", (event) => {
  const { data: url } = event.notification;
  event.notification.close();
  event.waitUntil(clients.matchAll().then((open) => open.find((tab) => tab.url === url)?.focus() ?? clients.openWindow(url)));
});

// Files

async function file(request, path) {
  const kept = (await caches.match(path, { cacheName: OWN_FILES, ignoreVary: true })) ?? (await caches.match(path, { ignoreVary: true }));
  // Under `manage.py runserver`, files keep their names when they change.
  if (path.startsWith("/static/") && !NEVER_CHANGES.test(path)) return fetch(request).catch(() => kept);
  if (kept) return kept;
  const response = await fetch(request);
  // The file is from a newer release. Cache it now, in case the connection goes before that release's worker installs.
  if (response.ok && path.startsWith("/static/")) await (await caches.open(OWN_FILES)).put(path, response.clone()).catch(() => {});
  return response;
}

// Each release's files stay for as long as a cached page needs them.
async function dropOldFiles(pages) {
  const needed = new Set([RELEASE, ...pages.map(([, page]) => page.headers.get(OF_RELEASE))]);
  const names = (await caches.keys()).filter((name) => name.startsWith("files-"));
  const older = names.slice(0, Math.max(0, names.indexOf(OWN_FILES)));
  for (const name of older) if (!needed.has(name.slice("files-".length))) await caches.delete(name);
}

// Pages

async function page(event) {
  const { request } = event;
  const timeout = followsPost ? TIMEOUT_AFTER_POST_MS : Date.now() < slowUntil ? 0 : TIMEOUT_MS;
  const began = Date.now();
  followsPost = false;
  const fetched = fetchAndCache(request);
  event.waitUntil(fetched.then(() => Date.now() - began < TIMEOUT_MS && (slowUntil = 0), () => {}));
  const kept = await cachedPage(request.url).catch(() => undefined);
  if (!kept) return request.mode === "navigate" ? Promise.race([fetched, failIfServerIsDown(fetched)]).catch(away) : fetched;
  const response = await Promise.race([fetched, pause(timeout)]).catch(() => null);
  if (response === undefined && timeout) slowUntil = Date.now() + SLOW_FOR_MS;
  const isUnsent = response?.status === 404 && kept.headers.has("Unsent");
  return response && response.status < 500 && !isUnsent ? response : markedAsCached(kept, request.url);
}

// A slow response may be a PDF, so give up only if the health check fails too.
async function failIfServerIsDown(fetched) {
  if (await Promise.race([fetched, pause(Date.now() < slowUntil ? 0 : LONG_WAIT_MS)])) return fetched;
  await fetch("/healthz", { signal: AbortSignal.timeout(LONG_WAIT_MS) });
  return fetched;
}

async function away() {
  return (await caches.match("/offline/away", { cacheName: OWN_FILES, ignoreVary: true })) ?? Response.error();
}

async function fetchAndCache(request, more) {
  const response = await fetch(request);
  const key = keyOf(request.url);
  const isOurs = response.headers.has(OF_RELEASE);
  if (response.status >= 500 && !isOurs) throw new Error("A proxy answered for a server that is not there.");
  if (response.headers.has(KEEP) && !response.redirected) {
    const text = await response.clone().text();
    await write((pages) => pages.put(key, cacheEntry(text, response.headers, more)));
  } else if (isOurs && [403, 404].includes(response.status)) {
    await write(async (pages) => (await pages.match(key))?.headers.has("Unsent") || pages.delete(key));
  }
  return response;
}

// A table has one page, whichever seat it shows.
function keyOf(url) {
  const { pathname, search, searchParams } = new URL(url, location.origin);
  return pathname.startsWith("/t/") && !searchParams.has("watch") ? pathname : pathname + search;
}

async function cachedPage(url) {
  const key = keyOf(url);
  await writes;
  const match = (path) => caches.match(path, { cacheName: PAGES });
  // The plain set-up page is refreshed more often than one game's, and its script fills in the game from the address.
  const plain = NAMED_SET_UP.test(key) ? await match(key.split("?")[0]) : undefined;
  return plain ?? match(key.startsWith("/go/") ? "/" : key);
}

function cacheEntry(text, headers, more) {
  const copied = ["Content-Type", "Content-Security-Policy", "Referrer-Policy", "X-Content-Type-Options", KEEP, OF_RELEASE, "Unsent", "Stamp"];
  const pairs = copied.filter((name) => headers.has(name)).map((name) => [name, headers.get(name)]);
  return new Response(text, { headers: { ...Object.fromEntries(pairs), "Kept-At": Date.now(), ...more } });
}

async function markedAsCached(page, url) {
  const { headers } = page;
  if (headers.has("Home")) return Response.redirect(headers.get("Home") + (keyOf(url).split("/go/")[1] ?? ""));
  return new Response((await page.text()).replace("<html", `<html data-kept="${headers.get("Kept-At")}"`), { headers });
}

// Serialises writes, so that an older screen cannot overwrite a newer. Errors, such as a full disk, are ignored.
function write(change) {
  return (writes = writes.then(async () => change(await caches.open(PAGES))).catch(() => false));
}

async function allPages() {
  const pages = await caches.open(PAGES);
  const found = await Promise.all((await pages.keys()).map(async ({ url }) => [keyOf(url), await pages.match(url)]));
  return found.filter(([, page]) => page);
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

// Updates the cache to match the server's precache list.
// `spared` tables have taps in the outbox, so their cached pages are newer than the server's.
async function refresh({ here, spared, query = "" }) {
  const withTimeout = (url) => new Request(url, { signal: AbortSignal.timeout(15000) });
  const wanted = await (await fetch(withTimeout(`/offline/wanted${query}`))).json();
  const { release, groups, home, pages } = wanted;
  if (home) await write((cache) => cache.put("/", new Response("", { headers: { Home: home, [KEEP]: home.split("/")[2] } })));
  for (const { url, stamp } of pages) {
    const page = await cachedPage(url);
    const Stamp = `${release} ${stamp}`;
    if (page?.headers.get("Stamp") !== Stamp && !(page && spared.includes(url))) await fetchAndCache(withTimeout(url), { Stamp });
  }
  const needed = new Set(["/", ...pages.map(({ url }) => url), ...spared, ...spared.map((path) => `${path}tools`)]);
  const others = (await allPages()).filter(([key]) => !needed.has(key)).reverse();
  const unwanted = others.filter(([, { headers }], at) => at >= SPARE_PAGES || !["-", ...groups].includes(headers.get(KEEP)));
  await write((cache) => Promise.all(unwanted.map(([key]) => cache.delete(key))));
  if (here && !(await cachedPage(here))) await fetchAndCache(withTimeout(here));
  const left = await allPages();
  await dropOldFiles(left);
  return { ...wanted, kept: left.map(([key]) => key) };
}

const COMMANDS = {
  refresh: (about) => (refreshes = refreshes.catch(() => {}).then(() => refresh(about))),

  screen: ({ path, html }) => write(async (pages) => {
    const page = await pages.match(path);
    if (page) await pages.put(path, cacheEntry(withScreen(await page.text(), html), page.headers));
  }),

  // Caches a page for a table started offline. `Unsent` makes a 404 harmless until the server has the table.
  adopt: ({ path, group, game, html, tools }) => write(async (pages) => {
    const blank = await pages.match(`/offline/table/${game}`);
    const text = (await blank.text()).replaceAll("/t/NEW-TABLE/", path).replaceAll("NEW-GROUP", group);
    const more = { [KEEP]: group, Unsent: "yes" };
    await pages.put(path, cacheEntry(withScreen(text, html), blank.headers, more));
    await pages.put(`${path}tools`, cacheEntry(tools, blank.headers, more));
    return true;
  }),

  async forget({ group }) {
    await refreshes.catch(() => {});
    const theirs = (await allPages()).filter(([, page]) => page.headers.get(KEEP) === group);
    await write((pages) => Promise.all(theirs.map(([key]) => pages.delete(key))));
  },
};

function withScreen(text, html) {
  return text.replace(SCREEN, () => `<!--screen-->${html}<!--/screen-->`);
}
