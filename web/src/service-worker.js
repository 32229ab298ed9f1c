// Keeps whole copies of the app, so that it starts with no network and no page mixes two versions.
// There is no version number to raise: the files are those that index.html names, and a version is
// their digest. docs/reference/page.md has the steps.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const INDEX = `${SCOPE}index.html`;
/** Caches are shared by a whole host, which may hold the app twice. */
const COPY_PREFIX = `twofold ${SCOPE} `;
/** A copy is whole once it has this entry, which is written last. */
const DIGEST = `${SCOPE}.digest`;
/** `twofold web` is close by, and its list of bots may change at each start, so it is asked first. */
const IS_SERVED = worker.location.search === "?served";
/** A page's own loading comes before the search for a new version. */
const CHECK_DELAY_MS = 1000;

/** @typedef {{url: string, body: ArrayBuffer, headers: Headers}} AppFile */

/** The entry by which a copy remembers a page that it started. A worker's own memory does not last. @param {string} id */
function pageKey(id) {
  return `${SCOPE}.page/${id}`;
}

/** Oldest first, whole or not. */
async function copyNames() {
  return (await caches.keys()).filter((name) => name.startsWith(COPY_PREFIX));
}

/** The name of the newest copy that has an entry. @param {string} key */
async function newestWith(key) {
  for (const cacheName of (await copyNames()).reverse())
    if (await caches.match(key, { cacheName })) return cacheName;
  return null;
}

/** Never from the browser's cache unless the host says that it is current. @param {string} url @returns {Promise<AppFile>} */
async function fetchFile(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url} has status ${response.status}`);
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-cache"); // Or a tab reuses the files in its memory, and never asks here.
  return { url, body: await response.arrayBuffer(), headers };
}

/** The host's files and their digest, or null if it now has some other page at this address. */
async function fetchApp() {
  const index = await fetchFile(INDEX);
  const html = new TextDecoder().decode(index.body);
  if (!html.includes('name="application-name" content="Twofold"')) return null;
  const named = [...html.matchAll(/ (?:src|href)="([^"#]+)"/g)].map(([, path]) => new URL(path, SCOPE).href);
  const urls = new Set(named.filter((url) => url.startsWith(SCOPE)));
  const files = [index, ...(await Promise.all([...urls].map(fetchFile)))];
  const hash = await crypto.subtle.digest(
    "SHA-256",
    await new Blob(files.map(({ body }) => body)).arrayBuffer(),
  );
  return { files, digest: new Uint8Array(hash).join() };
}

/** Store the host's version, if it is new and all of it can be had. */
async function takeUpdate() {
  const app = await fetchApp();
  if (!app) return void (await worker.registration.unregister());
  const cacheName = await newestWith(DIGEST);
  if (cacheName && (await (await caches.match(DIGEST, { cacheName }))?.text()) === app.digest) return;
  // If the host changed while it was being read, a second reading differs.
  if ((await fetchApp())?.digest !== app.digest) throw new Error("the host is being updated");
  const copy = await caches.open(COPY_PREFIX + crypto.randomUUID());
  await Promise.all(
    app.files.map(({ url, body, headers }) => copy.put(url, new Response(body, { headers }))),
  );
  await copy.put(DIGEST, new Response(app.digest));
}

/** Each open page that was started from a copy, with that copy's name. */
async function openPages() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const pages = await Promise.all(
    clients.map(async (client) => ({ client, copy: await newestWith(pageKey(client.id)) })),
  );
  return pages.filter(({ copy }) => copy);
}

/** Delete all but the newest copy and those in use. */
async function deleteOldCopies() {
  const kept = [await newestWith(DIGEST), ...(await openPages()).map(({ copy }) => copy)];
  for (const name of await copyNames()) if (!kept.includes(name)) await caches.delete(name);
}

async function tellOldPages() {
  const newest = await newestWith(DIGEST);
  for (const { client, copy } of await openPages()) if (copy !== newest) client.postMessage("update");
}

/** One at a time, even between an old worker and a new. */
function check() {
  return navigator.locks.request(COPY_PREFIX, async () => {
    await deleteOldCopies();
    await takeUpdate();
    await tellOldPages();
  });
}

/** With no network, or half an update, the present copy stays. */
function tryCheck() {
  return check().catch(() => {});
}

/** A page gets all its files from the newest copy, or all from the host. @param {FetchEvent} event */
async function startPage({ request, resultingClientId }) {
  const live = IS_SERVED && (await fetch(request).catch(() => null));
  if (live) return live;
  const name = await newestWith(DIGEST);
  if (!name) return fetch(request);
  const copy = await caches.open(name);
  try {
    await copy.put(pageKey(resultingClientId), new Response());
  } catch {
    // The disk is full. Until there is room no newer copy can be stored either.
  }
  return (await copy.match(INDEX)) ?? fetch(request);
}

/** @param {FetchEvent} event */
async function fileFor({ request, clientId }) {
  const cacheName = (await newestWith(pageKey(clientId))) ?? (IS_SERVED ? null : await newestWith(DIGEST));
  return (cacheName && (await caches.match(request.url, { cacheName, ignoreVary: true }))) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(check().then(() => worker.skipWaiting())));

worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "check" ? tryCheck() : tellOldPages()),
);

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE) || url.startsWith(`${SCOPE}api/`)) return;
  if (mode !== "navigate") return event.respondWith(fileFor(event));
  if (![SCOPE, INDEX].includes(url.split(/[?#]/)[0])) return;
  event.respondWith(startPage(event));
  // The worker checks, and not the page, so that a copy which cannot run is still replaced.
  event.waitUntil(new Promise((resolve) => setTimeout(resolve, CHECK_DELAY_MS)).then(tryCheck));
});
