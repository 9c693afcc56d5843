// Builds dist/looks/: each style's CSS, and the fonts of all the styles. A site takes only those that its games use.

import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { DIST, inCheckout } from "./paths.mjs";

const FONTS = [
  "@fontsource-variable/asap/files/asap-*-wght-italic",
  "@fontsource-variable/asap/files/asap-*-wght-normal",
  "@fontsource-variable/crimson-pro/files/crimson-pro-*-wght-italic",
  "@fontsource-variable/crimson-pro/files/crimson-pro-*-wght-normal",
  "@fontsource-variable/fraunces/files/fraunces-*-wght-normal",
  "@fontsource-variable/grenze-gotisch/files/grenze-gotisch-*-wght-normal",
  "@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-*-wght-italic",
  "@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-*-wght-normal",
  "@fontsource-variable/oxanium/files/oxanium-*-wght-normal",
  "@fontsource-variable/source-sans-3/files/source-sans-3-*-wght-italic",
  "@fontsource-variable/source-sans-3/files/source-sans-3-*-wght-normal",
  "@fontsource/bangers/files/bangers-*-400-normal",
];

/** @param {import("esbuild").BuildOptions} shared */
export function buildLooks(shared) {
  const styles = readdirSync(inCheckout("site_overrides/styles/looks")).map((file) => `styles/looks/${file}`);
  const fonts = FONTS.flatMap((font) => ["latin", "latin-ext"].map((subset) => `${font.replace("*", subset)}.woff2`));
  return build({
    ...shared,
    entryPoints: [...styles, ...fonts],
    outdir: `${DIST}/looks`,
    entryNames: "[name]",
    loader: { ".woff2": "copy", ".svg": "dataurl" },
  });
}
