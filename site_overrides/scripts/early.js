// Runs before the first paint, so that a dark page never flashes white, and a link to a roll or a search
// waits for nothing.

import { launchEarly } from "./engine/launch.js";
import { watchLaterBlocks } from "./later-blocks.js";
import { hideSwitchedOff } from "./packs.js";
import { applyPreferences } from "./preferences.js";
import { fetchAhead } from "./search/files.js";

applyPreferences();
hideSwitchedOff();
watchLaterBlocks();
const asked = new URLSearchParams(location.search);
if (asked.has("roll")) launchEarly();
if (asked.has("q")) fetchAhead();
