// Taps that need the network. A wait shows, and a failure leaves the page as it is and offers another try.

import { pressedControl } from "./events.js";
import { _ } from "./language.js";
import { root } from "./site.js";
import { toast } from "./toast.js";

const UNSHOWN_MS = 150;
const SILENCE_MS = 20_000;

// A popover, so that it lies over any dialog.
const bar = Object.assign(document.createElement("div"), { className: "waiting", popover: "manual" });
Object.assign(bar, { role: "progressbar", ariaLabel: _("Loading") });
// A screen reader passes over what is in no landmark, unless it is news.
const news = Object.assign(document.createElement("div"), { role: "status" });
news.append(bar);
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
let waits = 0;
let hasScriptFailed = false;

/** Shows a bar, and marks the control that was pressed, if the work takes long. @template T @param {Promise<T>} work */
export async function showWait(work) {
  const control = pressedControl();
  waits++;
  const timer = setTimeout(() => {
    document.body.append(news);
    bar.showPopover();
    control?.setAttribute("aria-busy", "true");
  }, UNSHOWN_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    control?.removeAttribute("aria-busy");
    if (--waits === 0) news.remove();
  }
}

/** @param {() => void} retry */
export function offerRetry(retry) {
  toast(_("That could not be loaded. Check your connection."), { label: _("Try again"), run: retry });
}

/**
 * Uses a module that is fetched when first needed.
 * @template T @param {() => Promise<T>} load @param {(module: T) => unknown} use
 * @returns {Promise<unknown>}
 */
export async function withModule(load, use) {
  const isRetry = hasScriptFailed;
  const module = await showWait(load()).catch((error) => {
    // A failed download is a TypeError. Anything else is a fault in the module.
    if (!(error instanceof TypeError)) throw error;
  });
  if (module) return use(module);
  hasScriptFailed = true;
  // Some browsers never fetch a script again once it has failed, and a new publication renames them.
  if (!(isRetry && (await reloadIfReachable()))) offerRetry(() => withModule(load, use));
}

/** Adds a style sheet of the bundle, once. It fails as `import` does. @param {string} name */
export function loadStyles(name) {
  const loading =
    styles.get(name) ??
    new Promise((resolve, reject) => {
      const href = new URL(`assets/rollbook/${name}`, root);
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve });
      link.onerror = () => {
        link.remove();
        styles.delete(name);
        reject(new TypeError(`${href} could not be loaded.`));
      };
      // The game's look and the author's own styles still come after it.
      document.querySelector("link[href$='assets/rollbook/app.css']")?.after(link);
    });
  styles.set(name, loading);
  return loading;
}

/** Whether it did. With no signal, a reload would leave the browser's error page. */
export async function reloadIfReachable() {
  const isReachable = await showWait(downloadPage(location.href, { cache: "no-cache", redirect: "manual" })).then(
    () => true,
    () => false,
  );
  if (isReachable) location.reload();
  return isReachable;
}

/**
 * A page's HTML, or the host's 404 page. It is empty if the host answers otherwise, as by asking the reader to sign in.
 * Rejects if the host fails, or falls silent for long.
 * @param {string} href @param {RequestInit} [options]
 */
export async function downloadPage(href, options = {}) {
  const stop = new AbortController();
  options.signal?.addEventListener("abort", () => stop.abort());
  let silence = setTimeout(() => stop.abort(), SILENCE_MS);
  try {
    const response = await fetch(href, { ...options, signal: stop.signal });
    if (response.status >= 500) throw new Error(`${href} answered ${response.status}.`);
    if (!response.ok && response.status !== 404) return "";
    const watched = new TransformStream({
      transform(chunk, output) {
        clearTimeout(silence);
        silence = setTimeout(() => stop.abort(), SILENCE_MS);
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(watched)).text();
  } finally {
    clearTimeout(silence);
  }
}
