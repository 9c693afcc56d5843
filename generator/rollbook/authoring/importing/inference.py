"""Infers a field from its values. It gets a type only if every value bears that out, and otherwise stays text."""

import re
import unicodedata
from collections import Counter, defaultdict
from typing import TypeAlias

from rollbook.authoring.editing.yaml_text import Value
from rollbook.authoring.importing.book import Data
from rollbook.authoring.importing.coins import is_price
from rollbook.authoring.importing.fitting import TRUTHS, Fitter, UnfitError, as_record, split_list
from rollbook.authoring.importing.headings import part_keys
from rollbook.authoring.importing.markup import Reference, is_prose
from rollbook.authoring.importing.words import (
    ADDRESS_WORDS,
    IMAGE_WORDS,
    VALUE_WORDS,
    key_slug,
    label_of,
    singular,
    split_unit,
)
from rollbook.catalog.entries.printed import DASHES, Printed, read_value
from rollbook.catalog.game_file import label_for
from rollbook.rules.dice.letter import with_d

# A field's options, as game.yaml has them.
Declaration: TypeAlias = dict[str, Value]

_DEEPEST_RECORD = 2
_MOST_PARTS = 30
_MOST_OPTIONS = 30
_SCALES = (
    ("fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"),
    ("common", "uncommon", "rare", "very rare", "epic", "legendary", "artifact", "unique"),
    ("self", "touch", "melee", "very close", "close", "near", "far", "very far", "distant"),
    ("light", "medium", "heavy", "superheavy"),
    ("trivial", "easy", "normal", "moderate", "hard", "very hard", "extreme"),
)
_BONUS = re.compile(r"(?:^|-)(?:bonus|mod|modifier|to-hit)$")
_TO_HIT = ("attack_bonus", "to_hit", "hit_bonus", "atk", "attack")
_DIE = re.compile(r"(?<![^\W\d])[dD][\d%F]")
_OPTION = re.compile(r"(?=.*[^\W\d_])[^\n*_`\[\]<>|\\]{1,40}")
_RANGE = re.compile(r"\d ?(?:[-–—]|to) ?\d|\d\+| or ")
# As a unit, such a letter is as likely to be a coin or a kind of damage.
_LONE_LETTER = re.compile(r"\d ?[cfghlst]\.?$", re.IGNORECASE)


def written(declaration: Declaration) -> Value:
    """In its shortest spelling."""
    if list(declaration) == ["type"]:
        return declaration["type"]
    is_implied = "options" in declaration or "fields" in declaration
    return {key: value for key, value in declaration.items() if key != "type" or not is_implied}


class Inference:
    def __init__(self, fitter: Fitter, kind_id: str, attack_die: str) -> None:
        """`attack_die` is what the book adds a bonus to hit to, where that is known."""
        self._fitter, self._kind_id, self._attack_die = fitter, kind_id, attack_die

    def field(self, key: str, heading: str, values: list[Data], depth: int = 0) -> Declaration:
        declaration = self._shape(heading, values, depth)
        bare, unit = split_unit(heading)
        label = label_of(bare if declaration["type"] == "quantity" and self._fitter.units.one(unit) else heading)
        if declaration["type"] == "record" and "many" in declaration and singular(label) != label:
            declaration["singular"] = singular(label)
        if key_slug(heading) in (*ADDRESS_WORDS, *IMAGE_WORDS) and all(str(one)[:1] == "/" for one in values):
            declaration["hidden"] = "true"
        return declaration if label == label_for(key) else {**declaration, "label": label}

    def _shape(self, heading: str, values: list[Data], depth: int) -> Declaration:
        many: Declaration = {"many": "true"} if any(isinstance(value, list) for value in values) else {}
        items = [item for value in values for item in (value if isinstance(value, list) else [value])]
        texts = [item for item in items if isinstance(item, str)]
        if len(texts) < len(items):
            record = self._record(items, depth)
            return {"type": "record", **many, **record} if record else {"type": "text"}
        if many and is_prose(items):
            return {"type": "text"}
        non_blank = texts if many else [text for text in texts if text not in DASHES]
        if non_blank and (found := self._type(heading, non_blank, bool(many), depth)):
            return found | many
        lists = [item for text in non_blank for item in split_list(text)] if not many and len(non_blank) > 3 else []
        if (
            len(lists) > len(non_blank)
            and not is_prose([*non_blank])
            and not any(isinstance(one, Reference) for one in texts)
        ):
            found = self._link(heading, lists) or self._choice(lists, len(lists) // 2)
            if found and len(non_blank) == len(texts):
                return found | {"many": "true"}
        return {"type": "text", **many}

    def _record(self, items: list[Data], depth: int) -> Declaration | None:
        """None for data that reads better as a line or an outline of text."""
        if depth >= _DEEPEST_RECORD or any(isinstance(item, list) for item in items):
            return None
        columns: dict[str, list[Data]] = defaultdict(list)
        headings: dict[str, str] = {}
        for record in map(as_record, items):
            for heading, key in part_keys(record).items():
                columns[key].append(record[heading])
                headings.setdefault(key, heading)
        names, parts = columns.pop("name", []), {key: cells for key, cells in columns.items() if key != "text"}
        is_named = len(names) * 2 > len(items)
        is_nested = any(isinstance(cell, dict) for cells in parts.values() for cell in cells)
        if len(parts) > _MOST_PARTS or any(len(str(name)) > 300 for name in names):
            return None
        is_one_value = any(len(parts.get(key, ())) == len(items) for key in VALUE_WORDS)
        if not is_named and (depth or is_nested or is_one_value or any(key[0].isdigit() for key in parts)):
            return None
        fields = {key: self.field(key, headings[key], cells, depth + 1) for key, cells in parts.items()}
        declaration: Declaration = {"type": "record"}
        bonus = next((key for key in _TO_HIT if key in fields and fields[key].keys() <= {"type", "label"}), None)
        if bonus and self._attack_die and fields[bonus]["type"] == "modifier":
            declaration["check"] = f"{self._attack_die} + {{{bonus}}}"
        return declaration | ({"fields": {key: written(one) for key, one in fields.items()}} if fields else {})

    def _type(self, heading: str, texts: list[str], many: bool, depth: int) -> Declaration | None:
        distinct = list(dict.fromkeys(texts))
        if any(isinstance(text, Reference) for text in texts):
            return self._link(heading, texts)
        spelt = {text.lower() for text in distinct}
        if not many and spelt <= TRUTHS.keys() and spelt != {"n"}:
            return {"type": "boolean"}
        if parsed := self._parsed_type(heading, distinct):
            return {"type": parsed}
        # Nothing filters by a record's parts.
        return self._link(heading, distinct) or (None if depth else self._choice(texts, len(texts), is_list=many))

    def _fits(self, texts: list[str], field_type: str, unit: str = "") -> list[str]:
        try:
            return [self._fitter.parsed(text, field_type, unit) for text in texts]
        except UnfitError:
            return []

    def _parsed_type(self, heading: str, texts: list[str]) -> str | None:
        if self._is_quantity(heading, texts):
            return "quantity"
        if numbers := self._fits(texts, "integer"):
            is_signed = any(number.startswith("+") for number in numbers) or _BONUS.search(key_slug(heading))
            return "modifier" if is_signed else "integer"
        if self._fits(texts, "number"):
            return "number"
        if any("/" not in text for text in texts) and self._fits(texts, "fraction"):
            return "fraction"
        if rolled := sum(bool(_DIE.search(with_d(text))) for text in texts):
            # Among dice, "3 fire" is a fixed amount. Among words, "1d4 days" is only words.
            plain = sum(text.isdecimal() for text in texts)
            return "dice" if (rolled + plain) * 2 > len(texts) and self._fits(texts, "dice") else None
        return "span" if any(map(_RANGE.search, texts)) and self._fits(texts, "span") else None

    def _is_quantity(self, heading: str, texts: list[str]) -> bool:
        units = self._fitter.units
        unit = split_unit(heading)[1]
        numbers = self._fits(texts, "quantity", unit if units.one(unit) else "")
        if not numbers or any(number[0].isalpha() for number in numbers):
            return False
        values = [read_value("quantity", number, units) for number in numbers]
        amounts = [value.value if isinstance(value, Printed) else value for value in values]
        if not amounts[0].own and (is_price(heading) or all(map(_LONE_LETTER.search, texts))):
            return amounts[0].measures == "weight" and "weight" in key_slug(heading)
        return len({amount.measures for amount in amounts}) == 1

    def _link(self, heading: str, texts: list[str]) -> Declaration | None:
        kinds = self._fitter.references.kinds_naming(texts)
        if all(isinstance(text, Reference) for text in texts):
            return {"type": "link", "kind": kinds[0]} if kinds else {"type": "link"}
        if not kinds or not all(re.search(r"[^\W\d_]", text) for text in texts):
            return None
        words = singular(key_slug(heading))
        named = [kind for kind in kinds if kind in words or words in kind]
        # One word that happens to be an entry's name proves little.
        is_sure = named or len(set(texts)) > 1 or texts[0].startswith("[[") or isinstance(texts[0], Reference)
        others = [kind for kind in kinds if kind != self._kind_id]
        return {"type": "link", "kind": (named or others or kinds)[0]} if is_sure else None

    def _choice(self, texts: list[str], uses: int, *, is_list: bool = False) -> Declaration | None:
        """A few short values that come up again and again, or the steps of a well-known scale."""
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for text in texts:
            spellings[unicodedata.normalize("NFC", text).casefold()][str(text)] += 1
            if len(spellings) > (_MOST_OPTIONS if uses < len(spellings) * 5 else _MOST_OPTIONS * 2):
                return None
        options = [counts.most_common(1)[0][0] for counts in spellings.values()]
        if not all(_OPTION.fullmatch(one) and not _DIE.search(one) and not one.endswith(".") for one in options):
            return None
        scale = next((scale for scale in _SCALES if len(options) > 1 and spellings.keys() <= set(scale)), None)
        if scale:
            options.sort(key=lambda option: scale.index(option.casefold()))
            return {"type": "choice", "options": [*options], "ordered": "true"}
        if len(options) < 2 or uses < (len(options) + 1 if is_list else len(options) * 2):
            return None
        if not is_list and sum("," in option for option in options) * 3 > len(options):
            return None
        options.sort(key=lambda option: re.sub(r"\d+", lambda digits: digits[0].zfill(9), option.casefold()))
        return {"type": "choice", "options": [*options]}
