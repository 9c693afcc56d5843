// What the list offers for a query: results under their headings, a roll, and somewhere to go after a miss.

import { _, dieLetter, pgettext } from "../language.js";
import { navigate } from "../navigation.js";
import { withModule } from "../network.js";
import { packsOff } from "../packs.js";
import { pins } from "../pins.js";
import { rollIn } from "../roller/address.js";
import { currentGame, gameAt, games } from "../site.js";
import { ask } from "./client.js";
import { noteOpened, recent } from "./recent.js";

/**
 * @typedef {Partial<import("./excerpt.js").Result> & {title: string[], icon?: string, badge?: string, run: () => void}} Choice
 * @typedef {{heading: string, choices: Choice[]}} Group
 */

const MOST_RECENT = 5;
// Only a guess at what the reader is after. The rules core reads the roll, and says so if it is not one.
// Translators: Not shown. The one word that a reader might type before dice, as in "roll 2d6".
const ROLL_WORD = pgettext("search: before dice", "roll").replace(/\P{L}/gu, "");
const COMMAND = String.raw`^(?:/r(?:oll)? |roll |${ROLL_WORD} )?\s*`;
const DICE = new RegExp(String.raw`${COMMAND}([-+−(\d\s]*[d${dieLetter}](?:\d|%|f(?![a-z])).*)$`, "i");
const DICE_THEN_WORD = /^\S*\d\S* \p{L}{2}/u;
const CHECK = new RegExp(String.raw`${COMMAND}([a-z][\w.-]* +\w+=.*)$`, "i");

/** @param {string} query @param {boolean} brief @returns {Promise<{groups: Group[], missed: boolean}>} */
export async function choicesFor(query, brief) {
  const game = currentGame();
  const here = (/** @type {{url: string}} */ { url }) => !game || gameAt(url) === game;
  const pinned = query ? [] : pins().filter(here);
  const isPinned = (/** @type {{url?: string}} */ { url }) => pinned.some((pin) => pin.url === url);
  const opened = query ? [] : recent().filter((one) => here(one) && !isPinned(one));
  const { results, match } = await ask({
    query,
    brief,
    game: game?.id ?? null,
    units: document.documentElement.dataset.units ?? "both",
    packsOff: packsOff(),
    saved: [...opened.slice(0, MOST_RECENT), ...pinned],
  });
  const found = results.map(resultChoice);
  const roll = rollChoice(query);
  const missed = match === "none" && !roll;

  /** @type {[heading: string, choices: Choice[]][]} */
  let groups;
  if (!query) {
    groups = [
      [_("Recent"), found.filter((one) => !isPinned(one))],
      [_("Pinned"), found.filter(isPinned)],
      [_("Browse"), browsing()],
    ];
  } else if (missed) {
    groups = [
      [_("Did you mean"), found],
      [_("Browse"), browsing()],
    ];
  } else {
    const matches = match === "none" ? [] : found;
    const first = matches.filter((one) => !game || one.game === game.id);
    const later = matches.filter((one) => !first.includes(one));
    // An entry may be named like dice, and "2d6 weapon" is more likely a search by fields than a roll with a label.
    const isName = match === "exact" && results[0].name.toLowerCase() === query.toLowerCase();
    const outranked = isName || (match === "fields" && DICE_THEN_WORD.test(query));
    if (roll) first.splice(outranked ? 1 : 0, 0, roll);
    groups = [
      ["", first],
      [_("In other games"), later],
    ];
  }
  const shown = groups.filter(([, choices]) => choices.length);
  return { groups: shown.map(([heading, choices]) => ({ heading, choices })), missed };
}

const loadRoller = () => import("../roller/roller.js");

/** @param {import("./excerpt.js").Result} result @returns {Choice} */
function resultChoice(result) {
  const game = games.find(({ id }) => id === result.game);
  return {
    ...result,
    where: game === currentGame() || games.length === 1 ? result.where : `${game?.title} · ${result.where}`,
    badge: game?.packs.find(({ id }) => id === result.pack)?.title,
    async run() {
      noteOpened(result);
      // A generator has no page, so it opens in the roller.
      const roll = rollIn(result.url);
      if (roll) await withModule(loadRoller, ({ openRoller }) => openRoller(roll));
      else navigate(result.url);
    },
  };
}

/** @param {string} query @returns {Choice | undefined} */
function rollChoice(query) {
  const roll = (DICE.exec(query) ?? CHECK.exec(query))?.[1];
  if (!roll) return undefined;
  const run = () => withModule(loadRoller, ({ openRoller }) => openRoller(roll, { rollNow: true }));
  return { title: [_("Roll {dice}", { dice: roll })], icon: "icon-dice", run };
}

/** @returns {Choice[]} */
function browsing() {
  const game = currentGame();
  /** @param {string} title @param {string} icon @param {string} url */
  const page = (title, icon, url) => ({ title: [title], icon, run: () => navigate(url) });
  if (!game) return games.map(({ id, title }) => page(title, "icon-book", `${id}/`));
  const reference = game.reference ? [page(_("Quick reference"), "icon-reference", game.reference)] : [];
  return [...reference, page(_("A to Z"), "icon-book", `${game.id}/a-z/`)];
}
