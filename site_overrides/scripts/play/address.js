// Each sheet has an address, so that Back goes to the scene or list that it was opened from.

import { onAddressChange, pushAddress, replaceAddress } from "../navigation.js";
import { restorePosition } from "../position.js";

/** @import {Session} from "./session.js" */

/** Gives a function that makes the address match what is open. @param {Session} session */
export function keepAddress(session) {
  /** @type {string | null | undefined} */
  let shownId;
  let isReturning = false;
  /** The tab that each sheet was left at. @type {Map<string | null, string | null>} */
  const tabs = new Map();

  onAddressChange(async () => {
    const id = new URLSearchParams(location.search).get("sheet") || null;
    if (id === session.id) return;
    isReturning = true;
    const opening = session.open(id, tabs.get(id));
    isReturning = false;
    await opening;
    if (id === session.id) restorePosition();
  }, session.leaving);

  return () => {
    const { id, tab, store } = session;
    tabs.set(id, tab);
    if (id === shownId) return;
    const url = new URL(location.href);
    url.searchParams.delete("add");
    url.searchParams.set("sheet", id ?? "");
    // There is no going back to a deleted sheet, nor to a share link, which would be imported again.
    const isDeadEnd = url.hash || (shownId && store.text(shownId) === null);
    if (shownId === undefined || isReturning || isDeadEnd) replaceAddress(url);
    else pushAddress(url, { openedFrom: shownId ?? "" });
    shownId = id;
  };
}

/** The scene that the open sheet was opened from, if it was. @param {Session} session */
export function sceneBehind({ store }) {
  const record = history.state?.openedFrom ? store.record(history.state.openedFrom) : null;
  return record?.links ? record : null;
}

/** To that scene, or else to the list. @param {Session} session */
export function leaveSheet(session) {
  if (sceneBehind(session) || history.state?.openedFrom === "") history.back();
  else session.open(null);
}
