// The buttons on an entry's card.

import { copyText } from "./clipboard.js";
import { _ } from "./language.js";
import { navigate } from "./navigation.js";
import { entryOf, setPinned } from "./pins.js";
import { gameAt, root } from "./site.js";
import { toast } from "./toast.js";

/** @param {HTMLElement} button */
export function togglePin(button) {
  const entry = entryOf(button);
  const pinning = button.ariaPressed !== "true";
  if (!setPinned(entry, pinning))
    return toast(_("The pin was not saved: this browser's storage is full or turned off."));
  const seePins = { label: _("See pins"), run: () => navigate(`${gameAt(entry.url)?.id}/pinned/`) };
  const { name } = entry;
  if (pinning) toast(_("Pinned {name}.", { name }), seePins);
  else toast(_("Unpinned {name}.", { name }));
}

/** @param {HTMLElement} button */
export function copyLink(button) {
  return copyText(new URL(entryOf(button).url, root).href, _("Link copied."));
}
