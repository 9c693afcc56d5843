// What a saved book still lacks: pictures that wait for the reader's yes, and files that its host refused.

import { _, formatNumber } from "../language.js";
import { recall, remember } from "../storage.js";
import { explained, showStatus } from "./indicator.js";
import { megabytes, needsAsking } from "./size.js";

/** @typedef {import("./publication.js").BookFile} BookFile */
/** @typedef {import("./saving.js").Trouble} Trouble */

let isSaving = false;

/** @param {ServiceWorkerRegistration} registration @param {Trouble} [failedUpdate] */
export async function reportSaved(registration, failedUpdate) {
  /** @type {BookFile[]} */
  const missing = await ask(registration, {});
  if (isSaving || registration.waiting) return;
  if (!missing.length) {
    showStatus("ready", {
      detail: failedUpdate && _("A newer version could not be saved. {reason}", { reason: explained(failedUpdate) }),
    });
  } else if (needsAsking(missing)) {
    const detail = _("They take {size} MB.", { size: formatNumber(Math.ceil(megabytes(missing))) });
    showStatus("large", { act: () => saveAll(registration, missing), detail, announce: isFirstMention(detail) });
  } else {
    saveAll(registration, missing);
  }
}

/**
 * One message a file, since the browser stops a worker that spends minutes on one.
 * @param {ServiceWorkerRegistration} registration @param {BookFile[]} missing
 */
async function saveAll(registration, missing) {
  isSaving = true;
  /** @type {BookFile[]} */
  const failed = [];
  let detail = "";
  for (const [done, file] of missing.entries()) {
    if (!registration.waiting)
      showStatus("saving", { detail: _("File {number} of {total}.", { number: done + 1, total: missing.length }) });
    /** @type {Trouble | undefined} */
    const trouble = await ask(registration, { save: file.path });
    if (!trouble) continue;
    detail ||= explained(trouble);
    failed.push(file);
  }
  isSaving = false;
  if (registration.waiting) return;
  if (!failed.length) return showStatus("ready");
  showStatus("partly", { act: () => saveAll(registration, failed), detail, announce: isFirstMention(detail) });
}

/** The sign stays, but the note opens by itself only once for the same news. @param {string} news */
function isFirstMention(news) {
  const isNew = recall("offline-told", "") !== news;
  remember("offline-told", news);
  return isNew;
}

/** @param {ServiceWorkerRegistration} registration @param {{save?: string}} question @returns {Promise<any>} */
function ask({ active }, question) {
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
