"""Reads gettext catalogs, and reports the mistakes in an author's."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from gettext import c2py
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.resources import LANGUAGES
from rollbook.rules.text.language import BLANK, Language, phrase_key
from rollbook.rules.text.names import nearest

TEMPLATE = LANGUAGES / "rollbook.pot"
DIE_LETTER = phrase_key("d", "die letter")
UNIT_SYSTEM = phrase_key("both", "units")

_LINE = re.compile(
    r'\s*(?:#.*|(?:(?P<keyword>msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?) )?\s*"(?:[^"\\]|\\.)*")?\s*'
)
_ENTRY = 'Write msgid "the English" on one line and msgstr "your words" on the next.'
_BROKEN_ENTRY = f"This entry lacks a line, or has too many. {_ENTRY}"


class Translations(NamedTuple):
    """A plural's value is a list of its forms, and `plural_forms` says which each count takes, as `Language` has it."""

    phrases: dict[str, str | list[str]]
    plural_forms: str

    def with_plurals(self, plural_forms: str) -> dict[str, str | list[str]]:
        """The phrases, with their forms in the order of another catalog's."""
        places = [int(self.plural_forms[count]) for count in sample_counts(plural_forms)]
        return {
            key: text if isinstance(text, str) else [text[at] for at in places] for key, text in self.phrases.items()
        }


def sample_counts(plural_forms: str) -> list[int]:
    """For each form, a count that takes it, which is 0 only if no other does."""
    return [max(plural_forms.find(str(form), 1), 0) for form in range(int(max(plural_forms)) + 1)]


def plural_table(expression: str) -> str:
    """Past 100, the rules of every language look only at the last two digits."""
    form_of = c2py(expression)
    return "".join(str(form_of(count)) for count in range(200))


def key_of(message: Message) -> str:
    return phrase_key(message.id, message.context)


@cache
def known_phrases() -> dict[str, Message]:
    with TEMPLATE.open("rb") as file:
        return {key_of(message): message for message in read_po(file) if message.id}


@cache
def shipped_catalog(name: str) -> Catalog:
    with (LANGUAGES / f"{name}.po").open("rb") as file:
        return read_po(file)


def translations(catalog: Catalog) -> Translations:
    """As in gettext, a phrase that is empty or marked fuzzy is not translated."""
    messages = (message for message in catalog if message.id and not message.fuzzy and any(forms_of(message)))
    phrases = {key_of(one): list(forms_of(one)) if one.pluralizable else str(one.string) for one in messages}
    return Translations(dict(phrases), plural_table(catalog.plural_expr))


def untranslated(language: Language) -> list[Message]:
    return [message for key, message in known_phrases().items() if key not in language.phrases]


def forms_of(message: Message) -> tuple[str, ...]:
    return (message.string,) if isinstance(message.string, str) else tuple(message.string or ())


def read_catalog(source: Source, tag: str, problems: Problems) -> Catalog | None:
    """None if it has mistakes."""
    found = Problems()
    lines = source.text.split("\n")
    _check_lines(source.place, lines, found)
    catalog = None if found else _parsed(source.place, lines, tag, found)
    if catalog is not None:
        starts = {message.lineno for message in catalog}
        for number, line in enumerate(lines, 1):
            if re.match(r'\s*msgid\s+"[^"]', line) and number not in starts:
                found.add(
                    source.place.at(number), "This phrase is in the file already, further up. Keep one of the two."
                )
        plural_forms = plural_table(catalog.plural_expr)
        for message in catalog:
            for fault in _faults(message, plural_forms) if message.id and any(forms_of(message)) else ():
                found.add(source.place.at(message.lineno or 1), fault)
    problems.extend(found)
    return None if found else catalog


def _check_lines(place: Place, lines: list[str], problems: Problems) -> None:
    """Babel would take any two characters for the quotes, and pass over a msgstr too many."""
    last = ""
    for number, line in enumerate(lines, 1):
        if not (found := _LINE.fullmatch(line)):
            advice = f'{_ENTRY} Use straight quotes, and \\" for one within the words.'
            problems.add(place.at(number), f"This line cannot be read. {advice}")
        elif found["keyword"] == "msgstr" and last != "msgid" and not problems:
            problems.add(place.at(number), _BROKEN_ENTRY)
        last = (found and found["keyword"]) or last


def _parsed(place: Place, lines: list[str], tag: str, problems: Problems) -> Catalog | None:
    try:
        catalog = read_po(lines, locale=tag.replace("-", "_"), ignore_obsolete=True, abort_invalid=True)
        if not re.fullmatch(f"[0-{min(catalog.num_plurals, 10) - 1}]{{200}}", plural_table(catalog.plural_expr)):
            raise ValueError("Plural-Forms gives a form that nplurals does not allow")
        return catalog
    except PoFileError as error:
        problems.add(place.at(error.lineno + 1), _BROKEN_ENTRY)
    except (ValueError, ArithmeticError, re.error) as error:
        problems.add(place, f"The header cannot be read ({error}). Correct it, or remove it.")
    return None


def _faults(message: Message, plural_forms: str) -> Iterator[str]:
    key = key_of(message)
    if key not in known_phrases():
        yield _unknown(message, known_phrases())
        return
    english = {blank for text in key.split("\0") for blank in BLANK.findall(text)}
    # "One round" needs no figure.
    optional = {"n"} if message.pluralizable else set()
    for form, text in enumerate(forms_of(message)):
        if message.pluralizable and str(form) not in plural_forms:
            continue
        blanks = set(BLANK.findall(text))
        if not text:
            yield f"msgstr[{form}] is empty. Give the words for a count of {sample_counts(plural_forms)[form]}."
        elif wrong := blanks - english - optional:
            advice = f"Use {_braced(english)}, untranslated." if english else "It has none, so remove the braces."
            yield f"This phrase has no blank {_braced(wrong)}. {advice}"
        elif missing := english - blanks - optional:
            yield f"The blank {_braced(missing)} is missing. Put it where it belongs in your words."
    if key == DIE_LETTER and not (len(letter := str(message.string)) == 1 and letter.isalpha() and letter not in "xX"):
        yield "A die takes one letter other than x, such as W for 2W6. Change it."
    if key == UNIT_SYSTEM and message.string not in ("metric", "imperial", "both"):
        yield "This is a setting. Write metric, imperial or both, in English."


def _braced(blanks: set[str]) -> str:
    return ", ".join(f"{{{blank}}}" for blank in sorted(blanks))


def _unknown(message: Message, known: Mapping[str, Message]) -> str:
    english = _singular(message)
    by_singular = {_singular(one): one for one in known.values()}
    if near := nearest(english, by_singular):
        meant = by_singular[near]
        parts = {"msgctxt": meant.context, "msgid": near, "msgid_plural": meant.id[1] if meant.pluralizable else ""}
        lines = " with ".join(f'{name} "{text}"' for name, text in parts.items() if text)
        advice = f"Did you mean {lines}?"
    else:
        advice = "Remove it. `rollbook translate WORD` adds the phrases that have a word in them."
    return f'Rollbook has no phrase "{english}". {advice}'


def _singular(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]
