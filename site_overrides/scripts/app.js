// The entry point. It only wires things up: each feature is fetched when a page or a tap first needs it.

import { copyLink, togglePin } from "./cards.js";
import { start, startWhenIdle } from "./engine/client.js";
import { closest, onClick, watchPresses } from "./events.js";
import { followSettings } from "./follow-settings.js";
import { onPage, startNavigation } from "./navigation.js";
import { loadStyles, showWait, withModule } from "./network.js";
import { startOffline } from "./offline/start.js";
import { mountPins, watchPins } from "./pins.js";
import { watchReferences } from "./references.js";
import { watchRolls } from "./roller/hooks.js";
import { searchAddress, startSearch } from "./search/box.js";
import { watchTaps } from "./taps.js";

watchTaps();
watchPresses();
if (new URLSearchParams(location.search).has("roll")) start();

onPage(".page", async () => ({ mount: searchAddress }));
onPage(".page", async () => ({ mount: mountPins }));
onPage(".listing", () => import("./catalog/listing.js"));
onPage("[data-ladder]", () => import("./catalog/ladder.js"));
onPage("[data-compare]", () => import("./catalog/compare.js"));
onPage("[data-added], table:has([data-pack]) .table__die", () => import("./pack-counts.js"));
onPage("[data-pinned]", () => import("./pinned.js"));
onPage("[data-play]", async () => (await Promise.all([import("./play/play.js"), loadStyles("play.css")]))[0]);

onClick("[data-open=settings]", () =>
  withModule(
    () => import("./settings.js"),
    (settings) => settings.openSettings(),
  ),
);
onClick("[data-pin]", togglePin);
// Safari lets a page copy only during the tap, so this cannot wait for a download.
onClick("[data-copy-link]", copyLink);
onClick(".entry__add", (link, event) => {
  event.preventDefault();
  withModule(
    () => import("./play/adding.js"),
    ({ addToSheet }) => showWait(addToSheet(/** @type {HTMLAnchorElement} */ (link))),
  );
});
const closeMenu = () => /** @type {HTMLElement | null} */ (document.querySelector(".menu:popover-open"))?.hidePopover();
onClick(".menu a", closeMenu);
// Tab leaves a popover for the page behind it.
addEventListener("focusin", (event) => closest(event, ".menu, .dock__item--menu") || closeMenu());

followSettings();
watchPins();
watchReferences();
watchRolls();
startNavigation();
// On a slow link the engine's megabytes would crowd out the index, so they wait for it. A roll does not wait.
startSearch().then(startWhenIdle);
startOffline();
