// Serves one publication of the book, whole, from a Workbox precache. site/offline.py copies this script to the site's
// root as sw.js, with the list of files in front, so any changed file makes it a new worker. A new worker takes over
// only when it has every file, and then only when told to or when the book is next opened.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope & {BOOK_FILES: Record<string, string>}} */ (
  /** @type {unknown} */ (self)
);
const CACHE = `rollbook-book ${worker.registration.scope}`;
const AUTHORS_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const AUTHORS_SERVER_MS = 500;
// Workbox fetches one file at a time, so a slow link is mostly idle. Browsers allow a host six connections.
const LANES = 4;

const entries = Object.entries(worker.BOOK_FILES).map(([url, hash]) => ({
  url,
  revision: hash,
  integrity: `sha256-${hash}`,
}));
const precache = precacheOf(entries);
const files = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false });

if (AUTHORS_HOSTS.includes(location.hostname)) {
  registerRoute((context) => context.request.mode === "navigate" && files.match(context), openUnlessAuthoring);
}
registerRoute(files);
registerRoute(({ request }) => request.mode === "navigate", openUnlisted);
// The browser may evict a file, and the site may have moved on from the version that would repair it.
setCatchHandler(({ request }) => fetch(request));

worker.addEventListener("install", (event) => {
  for (let lane = 0; lane < LANES; lane++) precacheOf(entries.filter((_, at) => at % LANES === lane)).install(event);
});
worker.addEventListener("activate", precache.activate);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());

/** @param {typeof entries} share */
function precacheOf(share) {
  const controller = new PrecacheController({
    cacheName: CACHE,
    plugins: [
      // Workbox would download again what the page has just loaded. Each file's hash guards against a stale copy.
      { requestWillFetch: async ({ request }) => revalidating(request) },
      { handlerWillRespond: async ({ response }) => asRequested(response) },
    ],
  });
  controller.addToCacheList(share);
  return controller;
}

/** @param {Request} request */
function revalidating(request) {
  return new Request(request, { cache: "no-cache" });
}

/**
 * A page is kept as index.html. Under that address it would look like a redirect, which loses a link's anchor.
 * @param {Response} response
 */
function asRequested(response) {
  return response.url.endsWith("/index.html") ? new Response(response.body, response) : response;
}

/**
 * `mkdocs serve` has no sw.js. If it now has the address where a built site once was, this worker steps aside.
 * @param {import("workbox-core").RouteHandlerCallbackOptions} options
 */
async function openUnlessAuthoring(options) {
  const signal = AbortSignal.timeout(AUTHORS_SERVER_MS);
  const script = await fetch(location.href, { cache: "no-cache", signal }).catch(() => undefined);
  if (script?.status !== 404) return files.handler.handle(options);
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
  return Response.redirect(options.request.url, 307);
}

/**
 * An address that is no file of this book may be another book's, so the network is asked first.
 * @param {{request: Request, url: URL}} options
 */
async function openUnlisted({ request, url }) {
  if (precache.getCacheKeyForURL(`${url.pathname}/index.html`))
    return Response.redirect(`${url.pathname}/${url.search}`);
  return fetch(request).catch(async () => (await precache.matchPrecache("404.html")) ?? Response.error());
}
