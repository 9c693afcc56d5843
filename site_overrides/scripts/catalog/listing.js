// A catalog page: filters, sorts and lays out its entries as the form changes.

import { closest } from "../events.js";
import { _ } from "../language.js";
import { drawBlock, laterBlocks } from "../later-blocks.js";
import { packsOff, switchedOff } from "../packs.js";
import { elementAt } from "../position.js";
import { loadStemmer } from "../search/terms.js";
import { currentGame, root } from "../site.js";
import { FilterForm } from "./form.js";
import { idsFoundBy } from "./found-by.js";
import { underChosenGroups } from "./groups.js";
import { watchRows } from "./opening.js";
import { choose, readRows, renumber } from "./rows.js";

const BLOCK = 48;
// A block near the screen is laid out whole, so the first is small. Both sizes fill whole rows of cards.
const FIRST_BLOCK = 12;
// A keystroke draws a screenful, and the rest follows a little at a time.
const FIRST_DRAWN = matchMedia("(width < 600px)").matches ? 6 : FIRST_BLOCK;
const DRAWN_PER_STEP = BLOCK;
const READ_PER_STEP = 240;
const PAUSE_MS = 200;
const FRAME_MS = 20;

/** @param {HTMLElement} listing @param {AbortSignal} leaving */
export async function mount(listing, leaving) {
  const search = new URLSearchParams(location.search).get("found-by");
  // A link to a search's entries shows none of the others first.
  listing.hidden = Boolean(search);
  if (search) document.querySelector(".filters__count span")?.replaceChildren(_("Searching…"));
  const [found] = await Promise.all([search ? idsFoundBy(search) : null, loadStemmer(root).catch(() => {})]);
  listing.hidden = false;
  if (leaving.aborted) return;
  const container = /** @type {HTMLElement} */ (listing.querySelector(".listing__entries"));
  const form = new FilterForm(/** @type {HTMLFormElement} */ (document.querySelector(".filters")));
  if (search && found) form.offerSearch(search);
  const isShort = !listing.matches(".listing--long, .listing--middling");
  /** @type {ReturnType<typeof readEntries> | undefined} */
  let known;
  const entries = () => (known ??= readEntries(container, found));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {{atOnce: boolean, typing?: boolean}} pace */
  function update({ atOnce, typing }) {
    const { rows, headings, listed, searched } = entries();
    const query = form.query;
    const { matches, counts } = choose(form.foundBy.checked ? searched : listed, query);
    form.showCounts(counts, matches.length, listed.length);
    listing.dataset.view = form.view;
    const target = atOnce && elementAt(document, location.hash);
    const linked = rows.filter((row) => row.element === target && !matches.includes(row));

    clearTimeout(timer);
    const whole = atOnce || matches.length <= FIRST_BLOCK || (isShort && !typing);
    // From now on, only the blocks near the screen are laid out.
    if (typing) listing.classList.add("listing--long");
    if (atOnce || isShort) container.replaceChildren();
    const stale = hideBlocks(container);
    const grouped = query.order < 0;
    const shown = grouped ? underChosenGroups(matches, form.groups, headings) : matches;
    // A linked row that the filter would hide comes first, under no heading.
    const drawing = draw([...linked.map((row) => ({ ...row, group: null })), ...shown], container, grouped);
    showRulingsOf(matches, listing);
    /** @param {number} count @param {number} pause */
    const step = (count, pause) => {
      let drawn = 0;
      while (drawn < count && !drawing.next().done) drawn++;
      if (drawn === count || stale.length) timer = setTimeout(carryOn, pause);
    };
    const carryOn = () => {
      stale.pop()?.remove();
      step(DRAWN_PER_STEP, 0);
    };
    step(whole ? Number.POSITIVE_INFINITY : FIRST_DRAWN, typing ? PAUSE_MS : FRAME_MS);
  }

  /** @param {Event} [event] */
  function changed(event) {
    form.writeAddress();
    update({ atOnce: false, typing: event instanceof InputEvent && event.inputType !== "" });
  }

  form.form.addEventListener("input", changed);
  form.form.addEventListener("submit", (event) => {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  });
  form.form.addEventListener("click", (event) => {
    if (!closest(event, "[data-clear]")) return;
    form.clear();
    changed();
  });
  form.form.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    closest(event, ".facet")?.querySelector("summary")?.focus();
    form.closeFacetsExcept(null);
  });
  // A list of choices hangs below the form, where the dock or the screen's end may hide its last rows.
  /** @param {Event} event */
  const showChoices = (event) =>
    closest(event, ".facet[open]")?.querySelector("fieldset")?.scrollIntoView({ block: "nearest" });
  form.form.addEventListener("toggle", showChoices, { capture: true });
  for (const type of ["click", "keyup"]) {
    document.addEventListener(type, (event) => form.closeFacetsExcept(closest(event, ".facet")), { signal: leaving });
  }
  // Before the page looks for the target, which the filter may be hiding.
  addEventListener("popstate", () => location.hash && showTarget(), { signal: leaving });
  function showTarget() {
    if (elementAt(document, location.hash)?.matches(":not(.listing__block--stale *)")) return;
    container.append(...entries().rows.map((row) => row.element));
    update({ atOnce: true });
  }
  leaving.addEventListener("abort", () => clearTimeout(timer));
  watchRows(listing);

  const typedEarly = form.isNarrowed && !location.search;
  if (typedEarly) changed();
  else if (location.search || hasPackOff()) {
    // What was typed while the page was still loading outranks the address.
    const typed = form.text.value;
    form.readAddress();
    if (typed) {
      form.text.value = typed;
      form.writeAddress();
    }
    update({ atOnce: true });
  }
  readAhead(() => entries().rows, form.query, leaving);
}

function hasPackOff() {
  return packsOff().some((key) => key.startsWith(`${currentGame()?.id}/`));
}

/** @param {Element} container @param {Set<string> | null} found The ids that a search picked. */
function readEntries(container, found) {
  laterBlocks().forEach(drawBlock);
  const rows = readRows(container);
  const headings = new Map(rows.map(({ group }) => [group?.querySelector("h2")?.textContent ?? "", group]));
  const off = new Set(container.querySelectorAll(`.entry${switchedOff()}`));
  const listed = rows.filter((row) => !off.has(row.element));
  if (off.size) renumber(listed);
  const searched = listed.filter((row) => found?.has(row.element.id.replace(/:core$/, "")));
  return { rows, headings, listed, searched };
}

/** Below a table stand only the rulings that its rows refer to. @param {import("./rows.js").Row[]} rows @param {Element} listing */
function showRulingsOf(rows, listing) {
  const notes = listing.querySelectorAll("[data-note]");
  if (!notes.length) return;
  const cited = new Set(rows.flatMap((row) => row.element.dataset.notes?.split(",") ?? []));
  for (const note of notes) note.toggleAttribute("hidden", !cited.has(note.getAttribute("data-note") ?? ""));
}

/** Removing thousands of rows takes longer than a keystroke may, so they are hidden now and removed later. @param {Element} container */
function hideBlocks(container) {
  for (const child of [...container.children]) {
    if (child.matches(".listing__group")) child.remove();
    else child.classList.add("listing__block--stale");
  }
  return [...container.children];
}

/** Puts one more row on the page at each step. @param {import("./rows.js").Row[]} rows @param {Element} container @param {boolean} grouped */
function* draw(rows, container, grouped) {
  let group = null;
  let block = null;
  for (const [at, row] of rows.entries()) {
    if (grouped && row.group && row.group !== group) {
      group = container.appendChild(row.group);
      block = null;
    }
    if (!block || block.childElementCount >= (at < 2 * FIRST_BLOCK ? FIRST_BLOCK : BLOCK)) {
      block = container.appendChild(Object.assign(document.createElement("div"), { className: "listing__block" }));
      // It is on screen, and finding that out would cost a second layout.
      if (at === 0) block.style.contentVisibility = "visible";
    }
    yield block.append(row.element);
  }
}

/**
 * In spare moments, draws the rest of the page for the browser's Find. Then tries a filter on the entries, so that the
 * first keystroke finds their words read and the code warm.
 * @param {() => import("./rows.js").Row[]} allRows @param {import("./rows.js").Query} query @param {AbortSignal} leaving
 */
async function readAhead(allRows, query, leaving) {
  const pause = (ms = 0) => new Promise((resume) => setTimeout(resume, ms));
  await pause(PAUSE_MS);
  for (const block of laterBlocks()) {
    if (leaving.aborted) return;
    drawBlock(block);
    await pause();
  }
  for (let start = 0; !leaving.aborted && start < allRows().length; start += READ_PER_STEP) {
    choose(allRows().slice(start, start + READ_PER_STEP), { ...query, text: "e" });
    await pause();
  }
}
