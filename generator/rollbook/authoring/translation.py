"""Adds phrases to a project's own gettext catalog, ready for the author to change."""

import re
from collections.abc import Sequence
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from rollbook.catalog.language.po_files import key_of, known_phrases, plural_table, sample_counts
from rollbook.rules.text.language import Language, phrase_forms, plural_phrase
from rollbook.rules.text.wording import capitalized

_OPENING = """\
# Your own wording for what Rollbook says to readers.
# Write it between the quotes after msgstr. Leave msgid as it is, and any {blank}. An empty msgstr changes nothing.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"""


def new_file(tag: str, catalog: Catalog) -> str:
    return f'{_OPENING}"Language: {tag.replace("-", "_")}\\n"\n"Plural-Forms: {catalog.plural_forms}\\n"\n'


def with_words(language: Language, words: str) -> list[Message]:
    """Those that have the words in them, in English or as the book has them now."""
    return [
        message
        for key, message in known_phrases().items()
        if any(
            _pattern(words).search(text)
            for text in (*re.split("[\0\x04]", key), *phrase_forms(language.phrases.get(key, ())))
        )
    ]


def replaced(text: str, old: str, new: str) -> str:
    """Where the old words start a sentence, the new ones get its capital."""
    return _pattern(old).sub(
        lambda found: capitalized(new) if found[0][0].isupper() and old[0].islower() else new, text
    )


def _pattern(words: str) -> re.Pattern[str]:
    """Whole words, in any case, but not the name of a blank."""
    return re.compile(rf"(?<![\w{{]){re.escape(words)}(?![\w}}])", re.IGNORECASE)


def wording(message: Message, language: Language, catalog: Catalog) -> list[str]:
    """As the book has it now, in each of the catalog's plural forms. `language` must be the one in use."""
    if not isinstance(message.id, str):
        singular, plural = message.id
        return [plural_phrase(singular, plural, count) for count in sample_counts(plural_table(catalog.plural_expr))]
    return [language.phrases.get(key_of(message), message.id)]


def entries(worded: Sequence[tuple[Message, list[str]]], like: Catalog) -> str:
    """The text to add to a catalog."""
    catalog = Catalog()
    catalog.mime_headers = [("Plural-Forms", like.plural_forms)]
    for message, forms in worded:
        forms = forms + [""] * (like.num_plurals - len(forms))
        text = tuple(forms) if message.pluralizable else forms[0]
        catalog.add(message.id, text, auto_comments=message.auto_comments, context=message.context).flags.clear()
    file = BytesIO()
    write_po(file, catalog, width=0, omit_header=True)
    return file.getvalue().decode().rstrip("\n") + "\n"
