"""Checks of whatever a page now shows: axe-core's findings, and targets too small for a thumb."""

from playwright.sync_api import expect

from tests.support.projects import CHECKOUT

AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"

_AUDIT = """async () => {
  // The rest of a long list repeats its start, and axe would take minutes over it.
  for (const list of document.querySelectorAll(".listing__entries, .listing__block, .index, tbody")) {
    for (const item of [...list.children].slice(6)) item.remove();
  }
  const within = document.querySelector("dialog:modal, .preview:popover-open") ?? document;
  const found = [];
  for (const [theme, runOnly] of [["light", undefined], ["dark", ["color-contrast", "link-in-text-block"]]]) {
    document.documentElement.dataset.theme = theme;
    // Dialogs fade in. Links fade to the theme's colors, and what inherits from one starts to when that has finished.
    const ends = (one) => one.playState !== "finished" && one.effect.getComputedTiming().endTime < Infinity;
    const fading = () => document.getAnimations().filter(ends);
    while (fading().length) for (const one of fading()) one.finish();
    const { violations } = await axe.run(within, { runOnly, resultTypes: ["violations"] });
    for (const { id, impact, nodes } of violations) {
      const [{ target, html, failureSummary }] = nodes;
      found.push(`${theme}, ${impact}, ${id}, ${nodes.length} like ${target}: ${html} ${failureSummary}`);
    }
  }
  return found;
}"""

_SMALL_TARGETS = """() => {
  const within = document.querySelector("dialog:modal, .preview:popover-open") ?? document;
  const small = [];
  for (const control of within.querySelectorAll("a[href], button, input, select, textarea, summary")) {
    const target = control.closest("label") ?? control;
    const inText = control.matches("a") && getComputedStyle(control).display === "inline";
    if (inText || !target.checkVisibility({ visibilityProperty: true })) continue;
    const { offsetWidth: width, offsetHeight: height } = target;
    if (Math.min(width, height) < 44) small.push(`${width} by ${height}: ${target.cloneNode().outerHTML}`);
  }
  return small;
}"""


def violations(page):
    """In both themes. A dialog that is open is checked alone, since it covers the page."""
    # What is still on its way would otherwise be checked on some runs only.
    expect(page.locator("[aria-busy=true]:visible")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    return page.evaluate(_AUDIT)


def small_targets(page):
    """Links that run with the text are left out: they are as tall as a line."""
    return page.evaluate(_SMALL_TARGETS)
