// Pages change by fetch and swap, so that the engine and the search index outlive them.

import Swup, { createHistoryRecord, Location, updateHistoryRecord } from "swup";
import { noteEntry, watchBack } from "./back.js";
import { withBlocksAsText } from "./later-blocks.js";
import { prepareLook } from "./look.js";
import { downloadPage, offerRetry, showWait, withModule } from "./network.js";
import { elementAt, restorePosition, revealTarget, savePosition } from "./position.js";
import { root } from "./site.js";

/** @typedef {(element: HTMLElement, leaving: AbortSignal) => void | Promise<void>} Mount */

const CONTAINER = ".md-container";
const SCROLL_REST_MS = 150;
const HISTORY_RETRY_MS = 1000;

/** @type {{selector: string, load: () => Promise<{mount: Mount}>}[]} */
const features = [];
let shownPath = "";
let visit = new AbortController();
let download = new AbortController();
/** @type {Swup} */
let swup;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressRetry;
/** @type {(() => void) | undefined} */
let onMoveWithin;

/**
 * Mounts a module on each element that matches, on this page and on later ones. It is fetched when first needed.
 * @param {string} selector
 * @param {() => Promise<{mount: Mount}>} load
 */
export function onPage(selector, load) {
  features.push({ selector, load });
}

export function startNavigation() {
  // The head stays while the address changes, which would move its relative links.
  for (const link of document.head.querySelectorAll("link")) {
    if (link.rel !== "stylesheet") link.setAttribute("href", link.href);
  }
  history.scrollRestoration = "manual";
  // As in any browser, Back gives up a page that has not come yet.
  addEventListener("popstate", () => download.abort());
  watchBack();
  swup = new Swup({
    containers: [CONTAINER],
    animationSelector: false,
    ignoreVisit: (url, { el } = {}) => !isAnotherPage(new URL(url, location.href), el),
    skipPopStateHandling: movesWithinPage,
  });
  swup.hooks.replace("link:click", (change, click, follow) => {
    click.event.preventDefault();
    download.abort();
    if (change.to.url === change.from.url) follow?.(change, click);
    else afterDownload(change.to, () => follow?.(change, click));
  });
  swup.hooks.replace("history:popstate", async (change, move, follow) => {
    // Like a browser, Back shows the copy that it has, however old.
    if (await afterDownload(change.to, () => follow?.(change, move), "force-cache")) return;
    pushAddress(new URL(change.from.url + change.from.hash, root), {});
    savePosition();
  });
  swup.hooks.replace("content:replace", async (change) => {
    const incoming = /** @type {Document} */ (change.to.document);
    const changeLook = await showWait(prepareLook(incoming, location.href));
    // The reader may have moved on meanwhile.
    if (change !== swup.visit) return;
    changeLook();
    swapIn(incoming);
  });
  swup.hooks.replace("content:scroll", () => true);
  swup.hooks.on("page:view", async () => {
    const title = document.querySelector(".page h1");
    readFrom(title);
    await showPage();
    if (document.activeElement === title) readFrom(document.querySelector(".is-target"));
  });
  addEventListener("click", savePosition, { capture: true });
  const saveIfShown = () => isChanging() || savePosition();
  onScrollEnd(saveIfShown);
  addEventListener("toggle", ({ target }) => target instanceof HTMLDetailsElement && saveIfShown(), true);
  addEventListener("toggle", ({ target }) => target === document.querySelector(".menu") && centerMenu(), true);
  addEventListener("hashchange", () => isChanging() || arrive());
  showPage();
}

/** Opens a URL of this site, as a link to it would. @param {string | URL} address */
export function navigate(address) {
  const url = new URL(address, root);
  savePosition();
  if (url.href === location.href) revealTarget({ scroll: true });
  else if (isAnotherPage(url)) afterDownload(Location.fromUrl(url), () => swup.navigate(url.href));
  else location.assign(url);
}

/** Changes the address in place, as a filter does. @param {URL} url */
export function replaceAddress(url) {
  clearTimeout(addressRetry);
  try {
    updateHistoryRecord(url.pathname + url.search + url.hash);
    followAddress();
  } catch {
    // Safari allows a hundred changes to the history in ten seconds, and a held key makes more.
    const leaving = visit.signal;
    addressRetry = setTimeout(() => leaving.aborted || replaceAddress(url), HISTORY_RETRY_MS);
  }
}

/**
 * Adds an address to the history with no change of page, as opening a sheet does. `state` goes in `history.state`.
 * @param {URL} url @param {Record<string, unknown>} state
 */
export function pushAddress(url, state) {
  try {
    createHistoryRecord(url.pathname + url.search + url.hash, state);
    followAddress();
  } catch {
    replaceAddress(url);
  }
}

/** For a page that draws all its addresses itself: Back and Forward between them call the listener. @param {() => void} listener @param {AbortSignal} leaving */
export function onAddressChange(listener, leaving) {
  onMoveWithin = listener;
  leaving.addEventListener("abort", () => (onMoveWithin = undefined));
}

function movesWithinPage() {
  if (!onMoveWithin || swup.location.pathname !== location.pathname) return false;
  followAddress();
  onMoveWithin();
  return true;
}

function followAddress() {
  swup.location = Location.fromUrl(location.href);
  noteEntry();
}

/**
 * Has swup change the page only when the next has come, so that until then the address and its relative links stay good.
 * False if the page cannot be had.
 * @param {{url: string, hash?: string}} next @param {() => void} changePage @param {RequestCache} [cache]
 */
async function afterDownload({ url, hash = "" }, changePage, cache) {
  download.abort();
  download = new AbortController();
  const { signal } = download;
  if (!swup.cache.has(url)) {
    // A redirect to another host would look like a cut connection.
    const html = await showWait(downloadPage(url, { cache, signal, redirect: "manual" })).catch(() => null);
    if (signal.aborted) return true;
    if (html === null) {
      offerRetry(() => navigate(url + hash));
      return false;
    }
    // With nothing, swup asks again, and leaves to the browser what it cannot show.
    if (html) swup.cache.set(url, { url, html: withBlocksAsText(html) });
  }
  changePage();
  return true;
}

/** swup would copy the page first, which a long catalog makes slow. @param {Document} incoming */
function swapIn(incoming) {
  const content = incoming.querySelector(CONTAINER);
  // On an error, swup has the browser load the page instead.
  if (!content) throw new Error("This page is not one of the book's.");
  visit.abort();
  document.title = incoming.title;
  document.querySelector(CONTAINER)?.replaceWith(content);
}

/** Safari has `scrollend` only from version 26.2. @param {() => void} listener */
function onScrollEnd(listener) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(listener, SCROLL_REST_MS);
  });
  addEventListener("popstate", () => clearTimeout(resting));
}

async function showPage() {
  visit = new AbortController();
  const leaving = visit.signal;
  noteEntry();
  scrollTo(0, history.state?.position || location.hash ? scrollY : 0);
  // A link's target need not wait for the page's scripts, unless a filter or a saved place will move it.
  let isReaderOnPage = false;
  if (location.hash && !location.search && !history.state?.position) {
    arrive();
    for (const type of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(type, () => (isReaderOnPage = true), { once: true, passive: true, signal: leaving });
    }
  }
  await Promise.allSettled(
    features.map(async ({ selector, load }) => {
      const elements = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
      if (!elements.length) return;
      await withModule(
        load,
        ({ mount }) => leaving.aborted || Promise.all([...elements].map((one) => mount(one, leaving))),
      );
    }),
  ).then((results) => {
    for (const result of results) if (result.status === "rejected") reportError(result.reason);
  });
  if (leaving.aborted) return;
  shownPath = location.pathname;
  if (!isReaderOnPage) arrive();
}

/** A screen reader announces the element, and Tab goes on from it. @param {Element | null} element */
function readFrom(element) {
  if (!(element instanceof HTMLElement)) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function isChanging() {
  return location.pathname !== shownPath;
}

function arrive() {
  unfoldTarget();
  revealTarget({ scroll: !restorePosition() });
  centerMenu();
}

/** A browser opens the `<details>` around a link's target only when it loads the page itself. */
function unfoldTarget() {
  let fold = elementAt(document, location.hash)?.closest("details");
  for (; fold; fold = fold.parentElement?.closest("details")) fold.open = true;
}

/** Brings this page's line into a long menu's view, and leaves the page where it is. */
function centerMenu() {
  const menu = document.querySelector(".menu");
  const line = menu?.querySelector("[aria-current]");
  if (!menu || !line) return;
  const [around, own] = [menu.getBoundingClientRect(), line.getBoundingClientRect()];
  if (own.bottom > around.bottom) menu.scrollTop += own.top - around.top - around.height / 3;
}

/** @param {URL} url @param {Element} [link] */
function isAnotherPage(url, link) {
  const isPage = url.href.startsWith(root.href) && /\/(index\.html)?$/.test(url.pathname);
  const isHere = url.pathname === location.pathname && url.search === location.search;
  const opensOverlay = link?.getAttribute("href")?.startsWith("?");
  const actsInPlace = link?.matches(".entry__add");
  return isPage && !(isHere && url.hash) && !opensOverlay && !actsInPlace;
}
