// The files that site/search/files.py writes, read into one record for each thing that can be found.

/**
 * @typedef {object} Shelf What a run of records shares.
 * @property {"entry" | "part" | "ruling" | "catalog" | "section" | "reference" | "row"} type
 * @property {string} url Their page, from the site's root.
 * @property {string} label Their kind or chapter.
 * @property {string[]} topics Other words for that.
 * @property {Record<string, [measures: string, size: number]>} [units] For their amounts, by each way of writing one.
 * @property {(Partial<Findable> & {name: string, anchor?: string})[]} records
 *
 * @typedef {object} Findable
 * @property {number} id
 * @property {Shelf} shelf
 * @property {string} name
 * @property {string} url
 * @property {string} [owner] For a part of an entry, such as "Wolf: Bite", the name of that entry.
 * @property {string[]} aliases Former names, then aliases, best first.
 * @property {string[][]} phrases The words of its name and of each alias, once it is indexed.
 * @property {string[]} groups
 * @property {[label: string, value: string][]} facts
 * @property {[low: number | null, high: number | null][]} spans The figures that a table's row stands for.
 * @property {[label: string, measures: string, size: number][]} [amounts] The quantities of a ladder's row.
 * @property {string} text
 * @property {string} pack
 * @property {string} replacedBy The pack that overrides it.
 */

/** @param {Shelf[]} shelves @returns {Findable[]} */
export function readRecords(shelves) {
  let id = 0;
  return shelves.flatMap((shelf) =>
    shelf.records.map((record) => {
      const { name, aliases = [], groups = [], facts = [], spans = [], text = "", pack = "", replacedBy = "" } = record;
      const anchor = record.anchor ?? name.toLowerCase().replaceAll(" ", "-");
      const url = anchor ? `${shelf.url}#${anchor}` : shelf.url;
      const rare = { spans, amounts: record.amounts, owner: record.owner };
      return { id: id++, shelf, name, url, aliases, phrases: [], groups, facts, ...rare, text, pack, replacedBy };
    }),
  );
}

/** The words that say what sort of thing a record is. @param {Findable} record */
export function contextOf({ shelf, groups, facts }) {
  return [shelf.label, ...shelf.topics, ...groups, ...facts.map(([label]) => label)].join(" ");
}

/** @param {Findable} record */
export function bodyOf({ facts, text }) {
  return [...facts.map(([, value]) => value), text].join(" ");
}

/** @param {Findable} record @param {number} figure */
export function spans(record, figure) {
  return record.spans.some(([low, high]) => (low ?? figure) <= figure && figure <= (high ?? figure));
}

/** Shows each measure in the reader's units. @param {string} text @param {string} units */
export function inUnits(text, units) {
  const shown = { imperial: "$1", metric: "$2" }[units] ?? "$1 ($2)";
  return text.replace(/\ue000(.*?)\ue001(.*?)\ue002/g, shown);
}
