// Decides when the rest of the offline code is fetched, so that it never competes with the first roll.

import { onState, savesData } from "../engine/client.js";
import { SERVICE_WORKER } from "../site.js";

const AFTER_ENGINE_MS = 1000;

export function startOffline() {
  // Plain HTTP has no service workers, and `mkdocs serve` leaves the manifest out.
  if (!navigator.serviceWorker || !document.querySelector("link[rel=manifest]")) return;
  reloadOnTakeOver();
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const reloaded = arrival?.type === "reload";
  const isUrgent = savesData() || (reloaded && navigator.serviceWorker.controller);
  const quiet = savesData() ? Promise.resolve() : engineSettled();
  (isUrgent ? Promise.resolve() : quiet)
    // With the signal gone by now there is nothing to save from, and the next visit tries again.
    .then(() => import("./offline.js").catch(() => undefined))
    .then((offline) => offline?.keepOffline({ reloaded, quiet }));
}

/** Every open tab moves to a new publication at once, so that none runs old code on new data. */
function reloadOnTakeOver() {
  // A book higher up the same origin may control this page until this one's worker arrives.
  const isControlled = () => navigator.serviceWorker.controller?.scriptURL === SERVICE_WORKER;
  let wasControlled = isControlled();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (wasControlled) location.reload();
    wasControlled = isControlled();
  });
}

function engineSettled() {
  return new Promise((resolve) => {
    onState(({ status }) => (status === "ready" || status === "failed") && setTimeout(resolve, AFTER_ENGINE_MS));
  });
}
