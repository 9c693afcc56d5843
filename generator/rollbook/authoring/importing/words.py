"""What people head their columns, and how a heading becomes a key, a label or the name of a kind."""

import re
from collections.abc import Container
from functools import lru_cache

from rollbook.rules.text.names import slug
from rollbook.rules.text.wording import capitalized


def _slugs(words: str) -> tuple[str, ...]:
    return tuple(map(slug, words.split()))


# Each in order of preference.
NAME_WORDS = _slugs(
    "name nom nombre nome naam namn navn nimi nazwa název név название имя назва 名前 名称 名稱 名字 이름 bezeichnung"
    " title titel titre título titolo"
)
TEXT_WORDS = _slugs(
    "text description desc beschreibung descripción descrição descrizione descripció beschrijving beskrivning"
    " beskrivelse kuvaus opis popis описание опис 説明 描述 说明 설명 texte texto testo body content detail details"
)
ID_WORDS = ("id", "index", "slug", "key", "uuid", "pk")
VALUE_WORDS = ("value", "val")
ADDRESS_WORDS = ("url", "href", "uri")
GROUP_WORDS = _slugs("group groups category kategorie catégorie categoría категория")
IMAGE_WORDS = _slugs("image img picture art portrait illustration icon image-url bild imagen imagem")

_GENERIC = re.compile(
    r"(?:(?:sheet|book|table|tabelle|feuille|feuil|hoja|foglio|planilha|blad|лист|export|import|data|untitled|new|list"
    r"|items|entries|results|rows|records|contents|values|index|spreadsheet|copy|of|csv|json|yaml|src|lib)-?|[\d-])*"
)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_BRACKETED = re.compile(r"(.+?)\s*[(\[（]([^()\[\]]*)[)\]）]")
_INITIALS = {"hp", "ac", "xp", "dc", "cr", "hd", "mp", "sp", "ap", "id", "url", "npc", "gm", "pc", "srd"}
_SIGNS = {"#": "number", "%": "percent", "$": "price"}
_SINGULARS = (
    ("(species|series|news|ss|us|is|ics|chaos)$", r"\1"),
    ("(zomb|cook|pix|faer|mov|^t|^l)ies$", r"\1ie"),
    ("ies$", "y"),
    ("(kni|wi|li)ves$", r"\1fe"),
    ("(wol|el|dwar|thie|staf|hal)ves$", r"\1f"),
    ("(ss|sh|ch|box|hex|tatus|onus|hero)es$", r"\1"),
    ("(...)s$", r"\1"),
)
_LONGEST_KEY = 60


@lru_cache(maxsize=8192)
def key_slug(heading: str) -> str:
    """`hitPoints`, `Hit Points` and `hit_points` all give `hit-points`."""
    return slug(_HUMP.sub(" ", heading[:300]))


def is_name_word(heading: str) -> bool:
    return key_slug(heading) in NAME_WORDS


def is_generic_title(title: str) -> bool:
    """Whether it says nothing of what the list holds, as "Sheet1" and "export" do."""
    return bool(_GENERIC.fullmatch(slug(title[:100]))) and slug(title) != "items"


def split_unit(heading: str) -> tuple[str, str]:
    """`Weight (kg)` gives `Weight` and `kg`."""
    bracketed = _BRACKETED.fullmatch(heading[:300])
    return (bracketed[1], bracketed[2].strip()) if bracketed else (heading, "")


def key_for(heading: str) -> str:
    return (key_slug(heading)[:_LONGEST_KEY].strip("-") or _SIGNS.get(heading, "column")).replace("-", "_")


@lru_cache(maxsize=8192)
def label_of(heading: str) -> str:
    """A programmer's key in plain words. A heading that a person wrote stays as it is."""
    if " " not in heading.strip() and (heading[:1].islower() or "_" in heading):
        words = (
            re.sub(r"(?<=[a-z]{3})(?=\d+$)", " ", _HUMP.sub(" ", heading)).replace("_", " ").replace("-", " ").split()
        )
        heading = (
            " ".join(word.upper() if word in _INITIALS else word.lower() if word.istitle() else word for word in words)
            or heading
        )
    return capitalized(heading)


def singular(words: str) -> str:
    """By the rules of English, which leave most other languages' words alone."""
    for ending, replacement in _SINGULARS:
        changed, count = re.subn(ending, replacement, words, flags=re.IGNORECASE)
        if count:
            return changed
    return words


def plural(words: str) -> str:
    """By the rules of English."""
    if singular(words) != words:
        return words
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub("(s|x|ch|sh)$", r"\1e", words)) + "s"


def unused(name: str, taken: Container[str], joiner: str) -> str:
    """The name, or else the first of `name-2`, `name-3` and so on that is free."""
    number, free = 1, name
    while free in taken:
        number += 1
        free = f"{name}{joiner}{number}"
    return free
