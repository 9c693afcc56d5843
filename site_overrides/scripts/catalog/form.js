// A catalog's filter form, and its state in the address.

import { formatNumber, ngettext } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { RangeFilter } from "./ranges.js";

export class FilterForm {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.text = /** @type {HTMLInputElement} */ (form.querySelector("[type=search]"));
    this.foundBy = /** @type {HTMLInputElement} */ (form.querySelector("[name=found-by]"));
    this.sort = /** @type {HTMLSelectElement} */ (form.querySelector("select[name=sort]"));
    this.views = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[type=radio]")]);
    this.facets = Array.from(form.querySelectorAll(".facet--options"), (facet) => [...facet.querySelectorAll("input")]);
    this.ranges = Array.from(form.querySelectorAll(".range"), (range) => new RangeFilter(range));
    this.ends = this.ranges.flatMap((range) => range.ends);
  }

  get view() {
    return this.views.find((view) => view.checked)?.value;
  }

  /** @returns {import("./rows.js").Query} */
  get query() {
    return {
      text: this.text.value,
      facets: this.facets.map((boxes) => new Set(boxes.flatMap((box, at) => (box.checked ? [at] : [])))),
      ranges: this.ranges.map((range) => range.bounds),
      // After the book's order, each order has an option for rising and one for falling.
      order: Math.floor((this.sort.selectedIndex - 1) / 2),
      descending: this.sort.selectedIndex % 2 === 0,
    };
  }

  get #boxes() {
    return [this.foundBy, ...this.facets.flat()];
  }

  /** Shows the chip that keeps the list to what a search found. @param {string} search */
  offerSearch(search) {
    this.foundBy.value = search;
    this.foundBy.nextElementSibling?.replaceChildren(search);
    this.foundBy.parentElement?.removeAttribute("hidden");
  }

  get isNarrowed() {
    return [this.text, ...this.ends].some(({ value }) => value.trim()) || this.#boxes.some((box) => box.checked);
  }

  /** The boxes of the kind's groups, which are its first facet if it has several. */
  get groups() {
    return this.facets[0]?.[0].name === "group" ? this.facets[0] : [];
  }

  clear() {
    for (const field of [this.text, ...this.ends]) field.value = "";
    for (const box of this.#boxes) box.checked = false;
  }

  /** @param {Element | null} kept */
  closeFacetsExcept(kept) {
    for (const facet of this.form.querySelectorAll("details")) facet.open &&= facet === kept;
  }

  readAddress() {
    const given = new URLSearchParams(location.search);
    this.text.value = given.get("filter") ?? "";
    for (const end of this.ends) end.value = given.get(end.name) ?? "";
    this.sort.selectedIndex = Math.max(
      0,
      [...this.sort.options].findIndex(({ value }) => value === given.get("sort")),
    );
    for (const input of [...this.views, ...this.#boxes]) {
      if (given.getAll(input.name).includes(input.value)) input.checked = true;
    }
  }

  writeAddress() {
    const url = new URL(location.pathname + location.search, location.href);
    const unchangedView = this.views.find((view) => view.defaultChecked)?.value;
    for (const field of this.form.querySelectorAll("[name]")) url.searchParams.delete(field.getAttribute("name") ?? "");
    for (const [name, value] of new FormData(this.form)) {
      if (value && !(name === "view" && value === unchangedView)) url.searchParams.append(name, String(value));
    }
    replaceAddress(url);
  }

  /** @param {number[][]} counts @param {number} shown @param {number} total */
  showCounts(counts, shown, total) {
    this.facets.forEach((boxes, facet) => {
      boxes.forEach((box, option) => {
        /** @type {Text} */ (box.nextElementSibling?.firstChild).data = String(counts[facet][option] ?? 0);
      });
    });
    for (const range of this.ranges) range.showFaults();
    this.form.querySelector(".facet--ranges")?.classList.toggle(
      "facet--set",
      this.ends.some(({ value }) => value),
    );
    const count = /** @type {Element} */ (this.form.querySelector(".filters__count span"));
    count.textContent = this.isNarrowed
      ? ngettext("{shown} of {n} entry", "{shown} of {n} entries", total, { shown: formatNumber(shown) })
      : ngettext("{n} entry", "{n} entries", total);
    this.form.querySelector("[data-clear]")?.toggleAttribute("hidden", !this.isNarrowed);
  }
}
