// Every game's index, and the answer to a question put to all of them.

import { present, presentCatalog } from "./excerpt.js";
import { GameIndex } from "./game-index.js";
import { EXACT } from "./ranking.js";

/**
 * @typedef {import("./game-index.js").Hit & {game: string}} Hit
 * @typedef {import("./game-index.js").Allowed} Allowed
 * @typedef {(index: GameIndex, allowed: Allowed) => import("./game-index.js").Hit[]} Find
 * @typedef {object} Question
 * @property {string} query
 * @property {string | null} game The one being read, whose results come first.
 * @property {boolean} [brief] Only the best few are wanted, from that game if it has any.
 * @property {string} [catalog] The address of one of that game's catalogs. Only its `selected` entries are wanted.
 * @property {string} units
 * @property {string[]} packsOff Each as `game/pack`.
 * @property {{url: string, name: string}[]} saved What to show while the query is empty.
 * @typedef {{results: import("./excerpt.js").Result[], match: "exact" | "fields" | "some" | "none", selected?: string[]}} Answer
 * With no match, the results are names that look like the query. `selected` holds entries' ids.
 */

const LONGEST_QUERY = 200;
const MOST = { brief: 5, here: 20, elsewhere: 5, lookalikes: 4 };
const EXCERPT = { first: 420, later: 170 };
const WARM_UP_NAMES = 20;
const WORK_BETWEEN_PAUSES_MS = 6;

export class Library {
  /** @type {Map<string, GameIndex>} */
  #games = new Map();

  /**
   * Puts this index in place of the game's last, which goes on answering until then.
   * @param {string} game @param {import("./records.js").SearchFile} file @param {() => Promise<unknown>} pause
   */
  async add(game, file, pause) {
    const index = new GameIndex(file);
    let resumed = performance.now();
    for (const _step of index.build()) {
      if (performance.now() - resumed < WORK_BETWEEN_PAUSES_MS) continue;
      await pause();
      resumed = performance.now();
    }
    this.#games.set(game, index);
  }

  /** @param {string} game @param {import("./meaning.js").MeaningFile} file */
  addMeanings(game, file) {
    this.#games.get(game)?.addMeanings(file);
  }

  /** Code that has not run yet runs slowly, so it answers a few made-up keystrokes first. @param {string} game @param {() => Promise<unknown>} pause */
  async warmUp(game, pause) {
    const names = this.#games.get(game)?.records.slice(0, WARM_UP_NAMES) ?? [];
    for (const { name } of names) {
      for (const query of [name.slice(0, 2), `${name} for over 1 day`]) {
        await pause();
        this.answer({ query, game, brief: true, units: "both", packsOff: [], saved: [] });
      }
    }
  }

  /** @param {Question} question @returns {Answer} */
  answer(question) {
    const query = question.query.slice(0, LONGEST_QUERY);
    if (!query.trim()) return { results: this.#present(this.#saved(question), question), match: "some" };
    const { catalog, game } = question;
    if (catalog && game) {
      const records = this.#games.get(game)?.selected(query, catalog, allowedIn(game, question)) ?? [];
      return { results: [], match: "some", selected: records.map(({ anchor }) => anchor) };
    }

    /** @type {Find} */
    const find = (index, allowed) => index.search(query, allowed);
    const near = question.brief && question.game ? this.#gather(question, find, question.game) : [];
    const hits = near.length ? near : this.#gather(question, find);
    if (!hits.length) {
      const lookalikes = this.#gather(question, (index, allowed) => index.lookalikes(query, allowed));
      return { results: this.#present(lookalikes.slice(0, MOST.lookalikes), question), match: "none" };
    }
    const here = hits.filter((hit) => !question.game || hit.game === question.game).slice(0, MOST.here);
    const elsewhere = hits.filter((hit) => question.game && hit.game !== question.game).slice(0, MOST.elsewhere);
    const shown = [...here, ...elsewhere].slice(0, question.brief ? MOST.brief : undefined);
    const match = shown[0].score >= EXACT ? "exact" : shown[0].byFields ? "fields" : "some";
    return { results: this.#present(shown, question), match };
  }

  /** @param {Question} question @param {Find} find @param {string} [only] One game. @returns {Hit[]} */
  #gather(question, find, only) {
    return [...this.#games]
      .filter(([game]) => !only || game === only)
      .flatMap(([game, index]) => find(index, allowedIn(game, question)).map((hit) => ({ ...hit, game })))
      .sort((first, second) => second.score - first.score);
  }

  /** In the order given, less any that have left the book. @param {Question} question */
  #saved(question) {
    return this.#gather(question, (index, allowed) =>
      question.saved.flatMap(({ url, name }, at) => {
        const there = index.records.filter((record) => record.url === url && allowed(record));
        // A chapter's table rows share their section's address.
        const record = there.find((one) => one.name === name) ?? there[0];
        return record ? [{ record, score: -at, words: [] }] : [];
      }),
    );
  }

  /** @param {Hit[]} hits @param {Question} question */
  #present(hits, question) {
    const { units, query } = question;
    return hits.map((hit, at) => {
      const leads = at === 0 && Boolean(query);
      const view = { game: hit.game, query, units, length: leads ? EXCERPT.first : EXCERPT.later, leads };
      if (hit.selected) return presentCatalog(hit.selected, { ...view, length: EXCERPT.later });
      const namesakes = this.#games.get(hit.game)?.namesakes(hit.record) ?? [];
      return present(hit, namesakes.filter(allowedIn(hit.game, question)), view);
    });
  }
}

/** Leaves out what the reader's choice of packs hides. @param {string} game @param {Question} question @returns {Allowed} */
function allowedIn(game, { packsOff }) {
  const isOff = (/** @type {string} */ pack) => packsOff.includes(`${game}/${pack}`);
  return ({ pack, replacedBy }) => (pack ? !isOff(pack) : !replacedBy || isOff(replacedBy));
}
