// The service worker. It keeps the offline page and nothing else: every board comes from the
// network. /service-worker.js sets `kept` and loads this.

const worker = /** @type {ServiceWorkerGlobalScope & { kept: Kept }} */ (
  /** @type {unknown} */ (self)
);
/** @typedef {{ release: string, page: string, files: string[] }} Kept */
const { release, page, files } = worker.kept;

async function install() {
  await (await caches.open(release)).addAll(files);
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== release) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
function offlinePage({ method, referrer }) {
  // A form can't be sent again from here, so the page stands in for the one that it was on.
  if (method !== "GET") return Response.redirect(referrer || "/", 303);
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(page, { headers });
}

/** @param {Request} request */
const keptFile = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? Response.error();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(() => offlinePage(request)));
  } else if (files.includes(new URL(request.url).pathname)) {
    event.respondWith(fetch(request).catch(() => keptFile(request)));
  }
});
