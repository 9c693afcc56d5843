// Rewrites wasm-profile.txt from what two Pythons run: `make wasm-profile`. The games' data is piped in.

import { readdirSync, readFileSync } from "node:fs";
import { buffer, text } from "node:stream/consumers";
import xz from "xz-decompress";
import { Interpreter } from "../site_overrides/scripts/engine/interpreter.js";
import { buildArchives } from "./engine.mjs";
import { addPackagingModules, stockPython } from "./python.mjs";
import { writeProfile } from "./wasm.mjs";

/** @type {Record<string, Uint8Array>} */
const archives = {};
for (const folder of await buildArchives()) {
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".xz"))) {
    const packed = new Blob([readFileSync(`${folder}/${name}`)]).stream();
    archives[name.replace(".xz", "")] = await buffer(/** @type {any} */ (new xz.XzReadableStream(packed)));
  }
}

await writeProfile(async (wasm) => {
  const ordinary = await stockPython(wasm);
  ordinary.call("profiled_python", "run", "");

  const browsers = await Interpreter.start(wasm, { library: archives["library.zip"], core: archives["core.zip"] });
  browsers.call("bridge", "resume", "");
  browsers.call("bridge", "handle", '{"op": "checks", "game": "none"}');
  browsers.call("bridge", "add_game", "{}");
  for (const [name, bytes] of Object.entries(archives)) browsers.writeFile(`/lib/${name}`, bytes);
  addPackagingModules(browsers);
  browsers.call("profiled_games", "run", await text(process.stdin));
  browsers.restore(browsers.memory());
  browsers.call("bridge", "resume", "");
  return [ordinary.exports, browsers.exports];
});
// Pyodide leaves a message port open, which would keep Node waiting.
process.exit();
