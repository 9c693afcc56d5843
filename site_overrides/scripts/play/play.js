// The play page. It draws what the core describes and stores what the core returns; it knows no game.

import { html, nothing, render } from "lit-html";
import { onState } from "../engine/client.js";
import { _ } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { engineView } from "../roller/trouble.js";
import { toast } from "../toast.js";
import { KEEPER } from "./acting.js";
import { keepAddress } from "./address.js";
import { importFrom } from "./importing.js";
import { libraryView } from "./library.js";
import { watchPrinting } from "./paper.js";
import { promptDrawer } from "./prompt.js";
import { unsavedView } from "./safekeeping.js";
import { Session } from "./session.js";
import { SHARED, unpack } from "./sharing.js";
import { sheetView } from "./sheet.js";
import { CHANGED_ELSEWHERE } from "./sheet-store.js";
import { watchWakeLock } from "./table-tools.js";

/** @type {import("../navigation.js").Mount} */
export function mount(element, leaving) {
  const [data, screen, paper] = /** @type {HTMLElement[]} */ ([...element.children]);
  const { searchParams: asked, hash } = new URL(location.href);
  const session = new Session(JSON.parse(data.textContent ?? ""), { draw, markWaiting }, leaving);
  const drawPrompt = promptDrawer(session);
  const showAddress = keepAddress(session);
  /** @type {string | null | undefined} */
  let shownId;
  const working = Object.assign(document.createElement("div"), { className: "play__working" });
  let shownTab = session.tab;

  // On an element of its own, since under Material's CSS any change of class restyles all that an element holds.
  function markWaiting() {
    working.classList.toggle("is-waiting", session.waiting > 0);
  }

  function draw() {
    if (leaving.aborted) return;
    const { record, id, tab, engine } = session;
    // The engine's own notice says why it is down, and offers a retry.
    if (engine.status === "failed" && session.refusal?.message === engine.reason) session.refusal = null;
    showAddress();
    const trouble = engine.status === "failed" ? engineView(engine) : nothing;
    const body = record ? sheetView(record, session) : libraryView(session);
    render(html`${working}${trouble}${unsavedView(session)}${body}`, screen);
    markWaiting();
    drawPrompt();
    if (tab !== shownTab) scrollTo(0, 0);
    shownTab = tab;
    if (id === shownId) return;
    if (shownId !== undefined) arriveAt(screen);
    shownId = id;
  }

  screen.replaceChildren();
  session.adding = asked.get("add");
  openFirst(session, asked.get("sheet"), hash);
  const stopWatching = onState((state) => {
    const wasDown = session.engine.status === "failed";
    session.engine = state;
    if (wasDown) session.refresh();
    else draw();
  });
  leaving.addEventListener("abort", stopWatching);
  addEventListener("hashchange", () => takeSharedSheet(session, location.hash), { signal: leaving });
  window.addEventListener("storage", (event) => followOtherTabs(session, event), { signal: leaving });
  addEventListener(CHANGED_ELSEWHERE, () => session.catchUp(), { signal: leaving });
  watchPrinting(paper, session);
  watchWakeLock(leaving);
}

/** An empty `id` asks for the list, and none for the last sheet used. @param {Session} session @param {string | null} id @param {string} hash */
function openFirst(session, id, hash) {
  const wanted = id ?? session.store.lastId;
  const record = wanted ? session.store.record(wanted) : null;
  const suits = !session.adding || record?.accepts.includes(session.adding.split(":")[0]);
  session.open(record && suits && !hash.startsWith(SHARED) ? wanted : null);
  takeSharedSheet(session, hash);
}

/** @param {Session} session @param {string} hash */
async function takeSharedSheet(session, hash) {
  if (!hash.startsWith(SHARED)) return;
  await importFrom(session, () => unpack(session, hash));
  // A link that could not be taken stays in the address, so that a reload tries it again.
  if (!session.refusal && !session.leaving.aborted) replaceAddress(new URL(location.search, location.href));
  session.draw();
}

/** @param {Session} session @param {StorageEvent} event */
async function followOtherTabs(session, { key }) {
  const { store, id, record } = session;
  if (!id) {
    if (key === null || key.startsWith(store.prefix)) session.draw();
    return;
  }
  // What a sheet is offered follows the shared numbers.
  if (key === store.keyOf(KEEPER) && id !== KEEPER) session.catchUp();
  if (key !== null && ![id, ...(record?.links ?? [])].some((each) => store.keyOf(each) === key)) return;
  const name = record?.title;
  if (store.text(id) === null) {
    session.open(null);
    toast(_("{name} was deleted in another tab.", { name }));
  } else if (await session.catchUp()) {
    toast(_("{name} was changed in another tab.", { name }));
  }
}

/** @param {HTMLElement} screen */
function arriveAt(screen) {
  scrollTo(0, 0);
  screen.querySelector("h1")?.focus({ preventScroll: true });
}
