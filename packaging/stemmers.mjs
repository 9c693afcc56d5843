// Builds dist/stemmers/: a Snowball stemmer for each language. A site takes only that of its own.

import { build } from "esbuild";
import { DIST } from "./paths.mjs";

const LANGUAGES = {
  ar: "arabic",
  da: "danish",
  de: "german",
  el: "greek",
  es: "spanish",
  fi: "finnish",
  fr: "french",
  ga: "irish",
  hi: "indian",
  hu: "hungarian",
  hy: "armenian",
  id: "indonesian",
  it: "italian",
  lt: "lithuanian",
  nb: "norwegian",
  ne: "nepali",
  nl: "dutch",
  pt: "portuguese",
  ro: "romanian",
  ru: "russian",
  sr: "serbian",
  sv: "swedish",
  ta: "tamil",
  tr: "turkish",
};

/** @param {import("esbuild").BuildOptions} shared */
export function buildStemmers(shared) {
  const entryPoints = Object.entries(LANGUAGES).map(([out, name]) => ({ in: `@orama/stemmers/${name}`, out }));
  return build({ ...shared, entryPoints, outdir: `${DIST}/stemmers`, format: "esm" });
}
