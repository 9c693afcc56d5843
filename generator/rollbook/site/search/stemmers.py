"""The one Snowball stemmer that a book's readers need. English is built into search."""

from rollbook.rules.text.language import book_language
from rollbook.site.engine.files import DIST


def stemmer_files() -> dict[str, bytes]:
    language = book_language().tag.split("-")[0]
    language = {"no": "nb", "nn": "nb"}.get(language, language)
    if language == "en":
        return {}
    stemmer = DIST / "stemmers" / f"{language}.js"
    return {"assets/search/stemmer.js": stemmer.read_bytes() if stemmer.is_file() else b"export {};\n"}
