// A long catalog's cards arrive in blocks, each inside a <noscript>. A browser with no scripts shows them as they are.
// Any other holds them as text, which is many times quicker, and a block is drawn here when it is first needed.
// Both early.js and app.js use this module, so it keeps no state outside the page.

import { anchorOf } from "./anchor.js";

export const BLOCK_DRAWN = "rollbook:block-drawn";
const LATER = "listing__block--later";

/** Draws blocks as they near the screen or are printed, and the one that the address names even while the page loads. */
export function watchLaterBlocks() {
  const nearness = new IntersectionObserver(
    (blocks) => {
      for (const { target, isIntersecting } of blocks) if (isIntersecting) drawBlock(target);
    },
    { rootMargin: "100%" },
  );
  addEventListener("beforeprint", () => laterBlocks().forEach(drawBlock));
  // It follows the <noscript>, so the block's text has all come by the time that it is connected.
  class BlockEnd extends HTMLElement {
    block = document.body;

    connectedCallback() {
      this.block = /** @type {HTMLElement} */ (this.parentElement);
      nearness.observe(this.block);
      const id = document.readyState === "loading" && anchorOf(location.hash);
      if (!id || document.getElementById(id) || !holds(this.block, id)) return;
      const target = elementWithId(id);
      if (!history.state?.position) target?.scrollIntoView();
    }

    disconnectedCallback() {
      nearness.unobserve(this.block);
    }
  }
  customElements.define("block-end", BlockEnd);
}

/** The blocks that are not yet drawn. */
export function laterBlocks() {
  return [...document.querySelectorAll(`.${LATER}`)].filter(isLater);
}

/** @param {Element} block */
export function drawBlock(block) {
  if (!isLater(block)) return;
  block.innerHTML = block.textContent ?? "";
  block.classList.remove(LATER);
  block.dispatchEvent(new Event(BLOCK_DRAWN, { bubbles: true }));
}

/** As `getElementById`, but draws the element if need be, and the block above it lest the page shift. @param {string} id */
export function elementWithId(id) {
  if (id && !document.getElementById(id)) {
    const blocks = [...document.querySelectorAll(".listing__block")];
    const at = blocks.findIndex((block) => isLater(block) && holds(block, id));
    blocks.slice(Math.max(0, at - 1), at + 1).forEach(drawBlock);
  }
  return document.getElementById(id);
}

/** DOMParser runs no scripts, so it would parse every block. It leaves a <noframes> as text. @param {string} html */
export function withBlocksAsText(html) {
  return html
    .replaceAll(`${LATER}"><noscript>`, `${LATER}"><noframes>`)
    .replaceAll("</noscript><block-end>", "</noframes><block-end>");
}

/** One that is still arriving has no end yet. @param {Element} block */
function isLater(block) {
  return block.lastElementChild?.localName === "block-end";
}

/** @param {Element} block @param {string} id */
function holds(block, id) {
  return Boolean(block.textContent?.includes(` id="${id}"`));
}
