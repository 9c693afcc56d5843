// Serves one publication of the book from a Workbox precache. site/build/offline.py copies this script to the site's root as
// sw.js, with the list of files in front, so any changed file makes it a new worker. A new worker takes over only when
// it has saved the book, and then only when told to or when the book is next opened.

import { registerRoute, setCatchHandler } from "workbox-routing";
import { CACHE, fileAt, NOT_FOUND_PAGE, precache } from "./publication.js";
import { missingFiles, saveBook, saveFile, troubleOf } from "./saving.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const AUTHORS_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const AUTHORS_SERVER_MS = 500;

/** @typedef {import("workbox-core").RouteHandlerCallbackOptions} Asked */

if (AUTHORS_HOSTS.includes(location.hostname)) {
  registerRoute(({ request, url }) => request.mode === "navigate" && Boolean(fileAt(url)), openUnlessAuthoring);
}
registerRoute(({ url }) => Boolean(fileAt(url)), openSaved);
registerRoute(({ request }) => request.mode === "navigate", openUnlisted);
setCatchHandler(({ request }) => fetch(request));

worker.addEventListener("install", (event) => event.waitUntil(saveBook().catch(tellPages)));
worker.addEventListener("activate", precache.activate);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else event.waitUntil(answer(event.data).then((reply) => event.ports[0].postMessage(reply)));
});

/** Saves one file and gives any trouble, or lists the files that are missing. @param {{save?: string}} question */
async function answer({ save }) {
  return save ? saveFile(save).catch(troubleOf) : missingFiles();
}

/** A page learns only that installing failed, unless it is told why. @param {unknown} error */
async function tellPages(error) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    page.postMessage({ scope: worker.registration.scope, trouble: troubleOf(error) });
  }
  throw error;
}

/** A file that was not saved comes from the network. @param {Asked} asked */
function openSaved({ event, request, url }) {
  return precache.strategy.handle({ event, request, params: { cacheKey: fileAt(url)?.cacheKey } });
}

/**
 * `mkdocs serve` has no sw.js. If it now has the address where a built site once was, this worker steps aside.
 * @param {Asked} asked
 */
async function openUnlessAuthoring(asked) {
  const signal = AbortSignal.timeout(AUTHORS_SERVER_MS);
  const script = await fetch(location.href, { cache: "no-cache", signal }).catch(() => undefined);
  if (script?.status !== 404) return openSaved(asked);
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
  return Response.redirect(asked.request.url, 307);
}

/** An address that is no file of this book may be another book's, so the network is asked first. @param {Asked} asked */
async function openUnlisted({ request, url }) {
  if (fileAt(new URL(`${url.origin}${url.pathname}/`))) return Response.redirect(`${url.pathname}/${url.search}`);
  return fetch(request).catch(async () => (await precache.matchPrecache(NOT_FOUND_PAGE)) ?? Response.error());
}
