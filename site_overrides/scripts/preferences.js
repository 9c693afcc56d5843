// The reader's settings. Each is an attribute of the root element, which the styles follow.

import { usualUnits } from "./language.js";
import { recall, remember } from "./storage.js";

/** @returns {Record<string, string>} */
export function preferences() {
  return { theme: "auto", units: usualUnits, ...recall("preferences", {}) };
}

export function applyPreferences() {
  const { theme, units } = preferences();
  Object.assign(document.documentElement.dataset, { theme, units });
}

/** @param {string} name @param {string} value */
export function prefer(name, value) {
  remember("preferences", { ...recall("preferences", {}), [name]: value });
  document.documentElement.dataset[name] = value;
}
