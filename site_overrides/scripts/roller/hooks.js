// Everything on a page that opens the roller.

import { onState } from "../engine/client.js";
import { onClick } from "../events.js";
import { onPage } from "../navigation.js";
import { withModule } from "../network.js";
import { entryOf } from "../pins.js";
import { rollIn } from "./address.js";

const ROLL_LINKS = 'a[href^="?roll="]';

/** @type {typeof import("./roller.js") | undefined} */
let roller;

async function loadRoller() {
  roller = await import("./roller.js");
  return roller;
}

export function watchRolls() {
  onClick("[data-open=roller]", () => withModule(loadRoller, ({ openRoller }) => openRoller()));
  onClick("[data-draw]", (button) => withModule(loadRoller, ({ openTable }) => openTable(button)));
  onClick(ROLL_LINKS, (link, event) => {
    event.preventDefault();
    const how = { rollNow: link.matches(".dice"), name: nameBeside(link), remembering: true };
    withModule(loadRoller, ({ openRoller }) => openRoller(rollOf(link) ?? "", how));
  });
  onPage(".page", async () => ({ mount: arrive }));
  // Fetched as the engine's megabytes begin, so that a tap need not queue behind them. If this fails, the tap fetches it.
  onState(({ status }) => status === "starting" && !roller && loadRoller().then(prepare, () => {}));
}

function prepare() {
  const button = document.querySelector(`${ROLL_LINKS}:not(.dice)`);
  roller?.prepare(button && rollOf(button));
}

/** @param {Element} link */
function rollOf(link) {
  return rollIn(link.getAttribute("href") ?? "");
}

/** The name of the record or card that a roll's link is on. @param {HTMLElement} link */
function nameBeside(link) {
  const record = link.matches(".record__roll") && link.previousElementSibling?.textContent?.replace(/\.$/, "");
  return record || (link.closest(".entry") ? entryOf(link).name : null);
}

async function arrive() {
  const text = rollIn(location.href);
  if (text !== null) return void (await withModule(loadRoller, ({ openRoller }) => openRoller(text)));
  roller?.followPage();
  prepare();
}
