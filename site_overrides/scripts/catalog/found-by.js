// The entries of this catalog that a search by fields found. Search picks them, so the two always agree.

import { _ } from "../language.js";
import { packsOff } from "../packs.js";
import { ask, progress, untilSettled } from "../search/client.js";
import { currentGame, root } from "../site.js";
import { toast } from "../toast.js";

/** Their ids, or null if search could not be loaded. @param {string} query */
export async function idsFoundBy(query) {
  const catalog = decodeURI(location.pathname.slice(root.pathname.length)).replace(/index\.html$/, "");
  await untilSettled();
  if (progress() === "failed") {
    toast(_("The book’s text could not be loaded for searching. Check your connection."));
    return null;
  }
  const game = currentGame()?.id ?? null;
  const { selected } = await ask({ query, game, catalog, units: "both", packsOff: packsOff(), saved: [] });
  return new Set(selected);
}
