// Each game has its own style sheet and icons, which the head of the page must follow as pages change.

const OF_THE_LOOK = "head [data-look]";

/**
 * Fetches the style sheet of a page that is about to be shown, and gives a function that puts its look in place.
 * @param {Document} incoming
 * @param {string} address Where `incoming` came from.
 */
export async function prepareLook(incoming, address) {
  const parts = [...incoming.querySelectorAll(OF_THE_LOOK)].map((part) => document.importNode(part));
  for (const link of parts) {
    if (link instanceof HTMLLinkElement) link.href = new URL(link.getAttribute("href") ?? "", address).href;
  }
  const shown = [...document.querySelectorAll(OF_THE_LOOK)];
  const [sheet, shownSheet] = [parts, shown].map((all) => all.find(isSheet));
  if (!sheet || !shownSheet || sheet.href === shownSheet.sheet?.href) return () => {};

  sheet.media = "not all";
  await new Promise((settle) => {
    sheet.onload = sheet.onerror = settle;
    // In the same place, so that an author's extra_css still comes after it.
    shownSheet.after(sheet);
  });
  return () => {
    for (const part of document.querySelectorAll(OF_THE_LOOK)) if (part !== sheet) part.remove();
    sheet.media = "";
    document.head.append(...parts.filter((part) => part !== sheet));
  };
}

/** @param {Element} part @returns {part is HTMLLinkElement} */
function isSheet(part) {
  return part instanceof HTMLLinkElement && part.rel === "stylesheet";
}
