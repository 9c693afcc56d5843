// Saves the book for offline use, and moves to a new publication when the reader says so.

import { savesData } from "../engine/client.js";
import { _ } from "../language.js";
import { root, SERVICE_WORKER } from "../site.js";
import { recall, remember } from "../storage.js";
import { explained, showStatus } from "./indicator.js";
import { reportSaved } from "./remainder.js";
import { anotherTabIsBusy } from "./tabs.js";

const workers = navigator.serviceWorker;
/** Why the last download failed. @type {import("./saving.js").Trouble | undefined} */
let trouble;

/** @type {Promise<unknown> | undefined} */
let downloadsOver;

/** @param {{reloaded: boolean, quiet: Promise<unknown>}} arrival */
export async function keepOffline({ reloaded, quiet }) {
  downloadsOver = quiet;
  const registration = await workers.getRegistration(root).catch(() => undefined);
  if (registration?.scope === root.href && registration.active) {
    follow(registration);
    if (reloaded && registration.waiting) takeOver(registration);
  } else if (savesData()) {
    showStatus("ask", { act: save, announce: !recall("offline-asked", false) });
    remember("offline-asked", true);
  } else {
    save();
  }
}

async function save() {
  removeEventListener("online", save);
  trouble = undefined;
  showStatus("saving");
  try {
    follow(await workers.register(SERVICE_WORKER));
  } catch {
    // The host's failing is news. A browser that keeps no offline copies would say so at every visit.
    const script = await fetch(SERVICE_WORKER).catch(() => undefined);
    if (!script?.ok) trouble = script ? { cause: "refused", path: "sw.js" } : { cause: "broke off" };
    reportUnsaved();
  }
}

function reportUnsaved() {
  const detail = trouble ? explained(trouble) : _("This browser does not allow it.");
  showStatus("unsaved", { act: save, detail, announce: Boolean(trouble) });
  addEventListener("online", save);
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const report = () => {
    const { installing, waiting, active } = registration;
    if (active && waiting) showStatus("update", { act: () => takeOver(registration), announce: true });
    else if (active?.state === "activated") reportSaved(registration, trouble);
    else if (active || installing || waiting) showStatus("saving");
    else reportUnsaved();
  };
  workers.onmessage = ({ data }) => {
    if (data.scope !== root.href) return;
    trouble = data.trouble;
    report();
  };
  const watchWorkers = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = report;
    }
  };
  registration.onupdatefound = watchWorkers;
  watchWorkers();
  report();

  // Pages change without a load, which is when the browser would look for a new publication.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  if (registration.active) lookForUpdate();
}

/** @param {ServiceWorkerRegistration} registration */
async function takeOver(registration) {
  // A request that reaches the old worker as it stops can start it again, and hold up the new one.
  await downloadsOver;
  if (await anotherTabIsBusy()) return showStatus("held", { act: () => takeOver(registration), announce: true });
  const { waiting } = registration;
  // After a forced reload no worker controls the page, so it hears of no change.
  if (!workers.controller) waiting?.addEventListener("statechange", () => location.reload());
  waiting?.postMessage("take over");
}
