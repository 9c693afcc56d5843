// An entry's card or a chapter's section, lifted from its own page to be shown on another.

import { anchorOf } from "./anchor.js";
import { downloadPage } from "./network.js";
import { elementAt, recordAt } from "./position.js";

const BEFORE_CARD = /(?=<article class="entry[" ])/;

/** Each page's HTML. A catalog's is cut into cards, since parsing thousands to show one takes too long. @type {Map<string, Promise<string[]>>} */
const pages = new Map();

/** Null if the page no longer has it; rejects if the page cannot be fetched. @param {string | URL} address */
export async function loadFragment(address) {
  const url = new URL(address);
  const parts = await loadPage(url.origin + url.pathname);
  const sought = ` id="${anchorOf(url.hash)}`;
  const likely = parts.length > 1 ? parts.filter((part) => part.includes(sought)) : parts;
  const page = new DOMParser().parseFromString(likely.join(""), "text/html");
  const found = url.hash ? elementAt(page, url.hash) : page.querySelector(".passage");
  const whole = found?.closest(".entry, .passage");
  if (!whole) return null;

  recordAt(page, url.hash)?.classList.add("is-target");
  const fragment = /** @type {HTMLElement} */ (document.importNode(whole, true));
  // Asked for by name, so it shows even if its pack is off.
  delete fragment.dataset.pack;
  for (const element of [fragment, ...fragment.querySelectorAll("[id]")]) element.removeAttribute("id");
  for (const [selector, attribute] of [
    ["a[href]:not([href^='?'])", "href"],
    ["img[src]", "src"],
  ]) {
    for (const element of fragment.querySelectorAll(selector)) {
      element.setAttribute(attribute, new URL(element.getAttribute(attribute) ?? "", url).href);
    }
  }
  return fragment;
}

/** @param {string} href */
function loadPage(href) {
  const loading = pages.get(href) ?? fetchPage(href);
  pages.set(href, loading);
  loading.catch(() => pages.delete(href));
  return loading;
}

/** @param {string} href */
async function fetchPage(href) {
  const html = await downloadPage(href);
  if (!html) throw new Error(`${href} was refused.`);
  return html.includes('<div class="listing__entries">') ? html.split(BEFORE_CARD) : [html];
}
