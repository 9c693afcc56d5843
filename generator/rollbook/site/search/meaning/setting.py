"""From the setting in mkdocs.yml to a game's meaning file, or to an error that says what to change."""

from importlib.util import find_spec
from typing import Any

from rollbook.catalog.sources import Folders
from rollbook.rules.text.language import book_language
from rollbook.site.search.meaning.errors import setting_error
from rollbook.site.search.records import Collection

ENGLISH_MODEL = "Xenova/all-MiniLM-L6-v2"
_EXTRA = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers", "wordfreq")


def meaning_file(collections: list[Collection], folders: Folders, game_id: str) -> dict[str, Any]:
    """Raises ProjectError."""
    setting, language = folders.search_by_meaning, book_language().tag
    if not all(map(find_spec, _EXTRA)):
        raise setting_error(
            "Its packages are not installed. Install Rollbook again with its extra, from where you got it: as in"
            ' "rollbook[meaning] @ git+https://…", or "./rollbook-….whl[meaning]".'
        )
    if setting is True and language.split("-")[0] != "en":
        raise setting_error(
            f'The usual model knows only English, and this book is in "{language}". In place of "true", give the'
            " name or folder of an ONNX sentence model that knows that language."
        )
    # Imported late: these take a second, and most books do without them.
    from rollbook.site.search.meaning.links import word_links
    from rollbook.site.search.meaning.model import SentenceModel

    model = SentenceModel(setting if isinstance(setting, str) else ENGLISH_MODEL, folders.root)
    return word_links(collections, model, language, folders.root / ".cache" / "rollbook" / "meaning" / game_id)
