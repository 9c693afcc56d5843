"""A made-up language in which every word of Rollbook's has an accent, so that any English left over stands out."""

import re

from babel.messages import Catalog

from rollbook.authoring.translation import entries, new_file
from rollbook.catalog.language.po_files import known_phrases
from rollbook.rules.text.language import phrase_forms

_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_KEPT = re.compile(r"(\{\w+\})")
_NAMES = "rollbook material mkdocs python pyodide"
# What a reader sees or hears.
READ_TEXTS = """() => {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(":not(script, style, noscript, kbd, code)")) {
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
  }
  return [...new Set(texts)];
}"""


def accented(phrase):
    return "".join(part if place % 2 else part.translate(_ACCENTS) for place, part in enumerate(_KEPT.split(phrase)))


def pseudo_catalog(tag):
    """All but the settings, such as the die's letter."""
    like = Catalog()
    phrases = [one for one in known_phrases().values() if one.locations and one.context != "search"]
    return new_file(tag, like) + entries([(one, [*map(accented, phrase_forms(one.id))]) for one in phrases], like)


class English:
    """Tells Rollbook's words from those of the game in a project."""

    def __init__(self, root):
        files = (path for folder in ("catalogs", "docs") for path in (root / folder).rglob("*"))
        texts = [f"{path.name} {path.read_text('utf-8')}" for path in files if path.suffix in (".md", ".yaml", ".py")]
        self._own = set(_words(" ".join([_NAMES, (root / "mkdocs.yml").read_text("utf-8"), *texts])))

    def among(self, texts):
        """The texts that have a word with no accent which is not the game's."""
        return sorted({text.strip() for text in texts if set(_words(text)) - self._own})


def _words(text):
    """Those that have a vowel but no accent, and are not dice."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\b\d*[dw]\d\w*", "", text.casefold()))
    return [
        word.removesuffix("s") for word in words if word.isascii() and len(word) > 1 and re.search("[aeiouy]", word)
    ]
