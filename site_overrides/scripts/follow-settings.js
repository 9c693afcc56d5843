// Brings the page into line with the settings, whether they were changed here or in another tab.

import { offerRetry, reloadIfReachable } from "./network.js";
import { packsOff } from "./packs.js";
import { applyPreferences, preferences } from "./preferences.js";
import { onStored } from "./storage.js";

export function followSettings() {
  let inUse = rulesSettings();

  // Lists, search, the roller and open sheets all start again from a new choice, once the reader is there to see it.
  async function startAgain() {
    if (rulesSettings() === inUse || document.hidden || document.querySelector("dialog:modal")) return;
    const before = inUse;
    inUse = rulesSettings();
    if (await reloadIfReachable()) return;
    inUse = before;
    offerRetry(startAgain);
  }

  onStored("preferences", applyPreferences);
  for (const name of ["preferences", "packs-off"]) onStored(name, startAgain);
  for (const type of ["visibilitychange", "close"]) addEventListener(type, startAgain, { capture: true });
}

/** What the rules core's answers depend on. */
function rulesSettings() {
  return [preferences().units, ...packsOff().toSorted()].join();
}
