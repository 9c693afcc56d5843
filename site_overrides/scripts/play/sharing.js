// A sheet in a link. It rides in the fragment, compressed, so no server ever sees it.

import { html, nothing, svg } from "lit-html";
import { copyText } from "../clipboard.js";
import { EngineError } from "../engine/client.js";
import { _ } from "../language.js";
import { showWait } from "../network.js";
import { command } from "./buttons.js";
import { openDialog } from "./dialogs.js";
import { fileOf } from "./files.js";
import { tooLarge } from "./importing.js";

/** @import {SheetRecord} from "./answers.js" */
/** @import {Session} from "./session.js" */

export const SHARED = "#sheet=";
// The most that the largest QR code holds.
const QR_BYTES = 2953;

/** @param {Session} session @param {SheetRecord} record */
export async function share(session, record) {
  const { title } = record;
  const packed = new Blob([JSON.stringify(fileOf(session, record))])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const url =
    location.origin + location.pathname + SHARED + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const code =
    url.length > QR_BYTES
      ? html`<p>${_("This sheet is too long for a QR code. The link still works.")}</p>`
      : await qrView(url);
  // Closing the system's share sheet rejects, and needs no answer.
  const sendOn = () => navigator.share({ title, url }).catch(() => {});
  openDialog(session.leaving).show(
    _("Share {name}", { name: title }),
    html`<div class="part__body">
      <p>${_("Whoever opens this gets a copy of the sheet as it is now.")}</p>
      ${code}
      <input class="field" readonly aria-label=${_("Link")} .value=${url} />
      <div class="buttons">
        ${command(_("Copy link"), () => copyText(url, _("Link copied.")), "button--primary")}
        ${"share" in navigator ? command(_("Send…"), sendOn) : nothing}
      </div>
    </div>`,
  );
}

/** The text of a shared sheet. Unpacking stops as soon as it passes the limit. @param {Session} session @param {string} hash */
export async function unpack(session, hash) {
  const pieces = [];
  let size = 0;
  try {
    const base64 = hash.slice(SHARED.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const reader = inSlices(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > session.startPage.most_bytes) break;
      pieces.push(next.value);
    }
    await reader.cancel();
  } catch {
    throw new EngineError({
      message: _("This link is damaged or cut short."),
      hint: _("Ask for it again, or for a file."),
    });
  }
  if (size > session.startPage.most_bytes) throw tooLarge(session);
  return new Blob(pieces).text();
}

/** A browser unpacks each chunk whole, so the chunks are kept small. @param {Uint8Array<ArrayBuffer>} bytes */
function inSlices(bytes) {
  const SLICE = 1024;
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start < bytes.length) controller.enqueue(bytes.subarray(start, start + SLICE));
      else controller.close();
      start += SLICE;
    },
  });
}

/** @param {string} url */
async function qrView(url) {
  // With no signal the link is still worth having.
  const library = await showWait(import("uqr")).catch(() => null);
  if (!library) return nothing;
  const { data, size } = library.encode(url, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" role="img" aria-label=${_("QR code of the link")} viewBox="0 0 ${size} ${size}">
    ${svg`<path d=${squares.join("")} />`}
  </svg>`;
}
