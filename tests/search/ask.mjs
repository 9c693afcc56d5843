// Runs the browser's search under Node: {games, questions} on standard input, and the answers on standard output.
// With `language` and `root`, it is a built site's language data and its address on disk.

import { json } from "node:stream/consumers";

const { games, questions, language, root } = await json(process.stdin);
globalThis.rollbookLanguage = language;
const { Library } = await import("../../site_overrides/scripts/search/library.js");
const { loadStemmer } = await import("../../site_overrides/scripts/search/terms.js");
await loadStemmer(root);

const library = new Library();
for (const [game, { meanings, ...file }] of Object.entries(games)) {
  await library.add(game, file, async () => {});
  if (meanings) library.addMeanings(game, meanings);
}

/** A filtered catalog gets the ids of the entries that its page would show. */
function answer(question) {
  const { results, match } = library.answer(question);
  for (const result of results) {
    const [catalog, query] = result.url.split("?found-by=");
    if (query) result.selected = library.answer({ ...question, game: result.game, catalog }).selected;
  }
  return { results, match };
}

const defaults = { game: null, units: "both", packsOff: [], saved: [] };
process.stdout.write(JSON.stringify(questions.map((question) => answer({ ...defaults, ...question }))));
