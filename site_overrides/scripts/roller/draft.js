// The roll being set up: its text, the form's edits, and what the core makes of them.

import { callInBackground } from "../engine/background.js";
import { call } from "../engine/client.js";
import { storedDecks } from "./decks.js";
import { latestOnly } from "./latest.js";
import { preparedRoll } from "./prepared.js";

/** @import {Odds, Reading, Refusal, Value} from "./answers.js" */

export class Draft {
  /** The game meant by a check that names none. @type {string | null} */
  game = null;
  text = "";
  /** The card or saved roll that it came from, for the result's title. @type {string | null} */
  name = null;
  /** The form's fields as typed, laid over those in the text. @type {Record<string, Value>} */
  edits = {};
  /** The last text that could be read. It stays while a new one is being typed. @type {Reading | null} */
  reading = null;
  /** Whether `reading` is of the present text. */
  understood = false;
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {Odds | null} */
  odds = null;
  /** @type {Refusal | null} */
  oddsRefusal = null;
  /** Whether `odds` are of the present roll. Those of the last one stay until these come. */
  oddsCurrent = true;
  /** The stepper whose range is charted. @type {string | null} */
  charted = null;
  /** @type {{ok?: import("./chart.js").Chart, error?: Refusal} | null} */
  chart = null;
  #changed;
  /** Whether `reading` has the edits worked in. */
  #editsAreRead = false;
  /** The games that the engine has loaded, and so answers for at once. @type {Set<string | null>} */
  #loadedGames = new Set();
  #latestChart = latestOnly();
  #latest = latestOnly();

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** What to send with an `op`. It is complete at once, so a roll never waits for the reading or the odds. */
  get request() {
    return { game: this.game, text: this.text, name: this.name, inputs: this.edits, decks: storedDecks() };
  }

  /** The text for the typed line, with the form's edits worked in. */
  get line() {
    return this.understood && this.reading && Object.keys(this.edits).length ? this.reading.text : this.text;
  }

  /** The whole roll as the core writes it, or null until the core has read it. */
  get standardText() {
    return this.understood && this.#editsAreRead && !this.refusal ? (this.reading?.text ?? null) : null;
  }

  /** What `write` needs to bring this roll back. */
  get whole() {
    const { standardText, text, edits } = this;
    return standardText && this.reading?.check ? { text: standardText, edits: {} } : { text, edits };
  }

  get values() {
    return { ...this.reading?.inputs, ...this.edits };
  }

  /**
   * Settles once there is a form to show, or a refusal.
   * @param {string} text
   * @param {{name?: string | null, edits?: Record<string, Value>}} [more]
   */
  async write(text, { name = null, edits = {} } = {}) {
    Object.assign(this, { text, name, edits, understood: false });
    const reading = this.refresh();
    await Promise.race([reading, this.#showPrepared().then((shown) => (shown ? undefined : reading))]);
  }

  /** @param {Record<string, Value>} values */
  edit(values) {
    // With another weapon, it is no longer the roll of that name.
    if (this.reading?.check?.inputs.some(({ name, type }) => type === "entry" && name in values)) this.name = null;
    this.edits = { ...this.edits, ...values };
    this.refresh();
  }

  async refresh() {
    this.oddsCurrent = this.#editsAreRead = false;
    this.#changed();
    const blank = !this.text.trim();
    const read = await this.#latest(blank ? Promise.resolve(null) : call({ op: "read", ...this.request }));
    if (!read) return;
    this.refusal = read.error ?? null;
    if (!read.error) this.#take(read.ok ?? null, true);
    if (!read.ok) this.odds = this.oddsRefusal = null;
    this.#changed();
    if (!read.ok) return;
    if (read.ok.game) this.#loadedGames.add(read.ok.game);
    this.#findOdds();
    this.#findChart();
  }

  /** Shows the form and odds from the build, unless the engine is sooner. Tells whether it did. */
  async #showPrepared() {
    const { game, text, edits } = this;
    const found = text.trim() && !this.#loadedGames.has(game) && (await preparedRoll(game, text));
    if (!found || text !== this.text || edits !== this.edits || this.understood) return false;
    const isUnedited = !Object.keys(edits).length;
    this.#take(found.reading, isUnedited);
    this.oddsCurrent = isUnedited && Boolean(found.odds ?? found.refusal);
    Object.assign(this, { refusal: null, odds: found.odds, oddsRefusal: isUnedited ? found.refusal : null });
    this.#changed();
    return true;
  }

  /** @param {Reading | null} reading @param {boolean} hasEdits whether the edits are worked into it */
  #take(reading, hasEdits) {
    if (reading?.check?.text !== this.reading?.check?.text)
      this.odds = this.oddsRefusal = this.charted = this.chart = null;
    Object.assign(this, { reading, understood: true, game: reading?.game ?? this.game });
    this.#editsAreRead = hasEdits;
  }

  /** @param {string | null} name an input's, or null for no chart */
  chartAcross(name) {
    Object.assign(this, { charted: name, chart: null });
    this.#changed();
    return this.#findChart();
  }

  async #findChart() {
    const input = this.charted;
    if (!input) return;
    const found = await this.#latestChart(callInBackground({ op: "chart", ...this.request, input }));
    if (!found || input !== this.charted) return;
    this.chart = found;
    this.#changed();
  }

  async #findOdds() {
    const found = await this.#latest(callInBackground({ op: "odds", ...this.request }));
    if (!found) return;
    Object.assign(this, { oddsCurrent: true, odds: found.ok ?? null, oddsRefusal: found.error ?? null });
    this.#changed();
  }
}
