// The roll being set up: its text, the form's edits, and what the core makes of them.

import { callInBackground } from "../engine/background.js";
import { call } from "../engine/client.js";
import { storedDecks } from "./decks.js";
import { latestOnly } from "./latest.js";

/** @import {Odds, Reading, Refusal, Value} from "./answers.js" */

export class Draft {
  /** The game meant by a check that names none. @type {string | null} */
  game = null;
  text = "";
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
  #latestChart = latestOnly();
  #latest = latestOnly();

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** What to send with an `op`. It is complete at once, so a roll never waits for the reading or the odds. */
  get request() {
    return { game: this.game, text: this.text, inputs: this.edits, decks: storedDecks() };
  }

  /** The text for the typed line, with the form's edits worked in. */
  get line() {
    return this.reading && Object.keys(this.edits).length ? this.reading.text : this.text;
  }

  get values() {
    return { ...this.reading?.inputs, ...this.edits };
  }

  /** @param {string} text */
  write(text) {
    Object.assign(this, { text, edits: {}, understood: false });
    return this.refresh();
  }

  /** @param {string} name @param {Value} value */
  edit(name, value) {
    this.edits = { ...this.edits, [name]: value };
    return this.refresh();
  }

  async refresh() {
    this.oddsCurrent = false;
    this.#changed();
    const blank = !this.text.trim();
    const read = await this.#latest(blank ? Promise.resolve(null) : call({ op: "read", ...this.request }));
    if (!read) return;
    this.refusal = read.error ?? null;
    this.oddsRefusal = null;
    if (!read.error) {
      if (read.ok?.check?.text !== this.reading?.check?.text) this.odds = this.charted = this.chart = null;
      Object.assign(this, { reading: read.ok, understood: true, game: read.ok?.game ?? this.game });
    }
    if (!read.ok) this.odds = null;
    this.#changed();
    if (read.ok) await Promise.all([this.#findOdds(), this.#findChart()]);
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
