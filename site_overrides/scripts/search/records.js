// The files that site/search/files.py writes, read into one record for each thing that can be found.

/**
 * @typedef {object} SearchFile
 * @property {Collection[]} collections
 * @property {import("./units.js").Unit[]} [units]
 * @property {string[]} [synonyms] Groups of words that mean the same, with spaces between the words.
 * @property {string[]} [examples] Likewise, but only the first word of each is found by the others.
 * @property {[wordings: string[], headings: string[]][]} [sayings]
 * @property {string} [meaning] The version of the game's meaning file, if it has one.
 *
 * @typedef {object} Collection Records that share a page, a label and a type.
 * @property {"entry" | "part" | "ruling" | "catalog" | "section" | "reference" | "row"} type
 * @property {string} url Their page, from the site's root.
 * @property {string} label Their kind or chapter.
 * @property {string[]} topics Other words for that. For a kind, the first is its title.
 * @property {Record<string, {key: string, type: string, unit?: string}>} [fields] A kind's fields, by label.
 * @property {(Partial<Findable> & {name: string})[]} records
 *
 * @typedef {[low: number | null, high: number | null]} Span An open end is null.
 * @typedef {number | Span | Record<string, number>} Size A quantity's is in base units, under what it measures.
 * @typedef {[label: string, value: string, ...sizes: Size[]]} Fact
 *
 * @typedef {object} Findable
 * @property {number} id
 * @property {Collection} collection
 * @property {string} name
 * @property {string} anchor
 * @property {string} url
 * @property {string} [owner] For a part of an entry, such as "Wolf: Bite", the name of that entry.
 * @property {string} [under] For a section, the heading that it comes under.
 * @property {string[]} aliases Former names, then aliases, best first.
 * @property {string[][]} phrases The words of its name and of each alias, once it is indexed.
 * @property {string[]} [opening] The words of its name and the start of its text, once a search has needed them.
 * @property {string[]} groups
 * @property {Fact[]} facts
 * @property {Span[]} spans The numbers that a table's row stands for.
 * @property {Span} [rank] For a ladder's row, its rank and the next row's.
 * @property {import("./rows.js").Step[]} [amounts] The quantities that a ladder's row answers.
 * @property {string} text A line for each paragraph.
 * @property {string} pack
 * @property {string} replacedBy The pack that overrides it.
 */

/** @param {Collection[]} collections @returns {Findable[]} */
export function readRecords(collections) {
  let id = 0;
  return collections.flatMap((collection) => collection.records.map((record) => findable(id++, collection, record)));
}

/** @param {number} id @param {Collection} collection @param {Collection["records"][number]} record @returns {Findable} */
export function findable(id, collection, record) {
  const { name, aliases = [], groups = [], facts = [], spans = [], text = "", pack = "", replacedBy = "" } = record;
  const anchor = record.anchor ?? name.toLowerCase().replaceAll(" ", "-");
  const url = anchor ? `${collection.url}#${anchor}` : collection.url;
  const rare = { spans, rank: record.rank, amounts: record.amounts, owner: record.owner, under: record.under };
  return { id, collection, name, anchor, url, aliases, phrases: [], groups, facts, ...rare, text, pack, replacedBy };
}

/** The words that say what sort of thing a record is. @param {Findable} record */
export function contextOf({ collection, groups, facts }) {
  return [collection.label, ...collection.topics, ...groups, ...facts.map(([label]) => label)].join(" ");
}

/** @param {Findable} record */
export function bodyOf({ facts, text }) {
  return [...facts.map(([, value]) => value), text].join(" ");
}

/** Shows each measure in the reader's units. @param {string} text @param {string} units */
export function inUnits(text, units) {
  const shown = { imperial: "$1", metric: "$2" }[units] ?? "$1 ($2)";
  return text.replace(/\ue000(.*?)\ue001(.*?)\ue002/g, shown);
}
