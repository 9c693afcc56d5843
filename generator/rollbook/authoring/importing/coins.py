"""Finds the coins and other units of a game's own in its prices."""

import re
from collections.abc import Iterator

from rollbook.authoring.editing.yaml_text import Blank, Value
from rollbook.authoring.importing.listing import Listing
from rollbook.authoring.importing.words import key_slug, split_unit
from rollbook.catalog.entries.printed import DASHES
from rollbook.rules.units.quantities import Units

# The rates that most games which have these coins use.
_USUAL_COINS = {"cp": Blank(), "sp": "10 cp", "gp": "10 sp"}
_RARER_COINS = {"ep": "5 sp", "pp": "10 gp"}
_PRICE_WORDS = re.compile(r"cost|price|value|worth|wage|kosten|preis|prix|cout|precio|preco|prezzo|custo|cena|цена")
_AMOUNT = r"\d[\d,.]*(?:/\d)?"
_PRICE = re.compile(rf"(?P<sign>[$€£¥₹]) ?{_AMOUNT}|(?:{_AMOUNT} ?(?P<word>[^\W\d_]{{1,20}}(?:\.\w)?|[$€£¥₹])\.?,? ?)+")


def is_price(heading: str) -> bool:
    return bool(_PRICE_WORDS.search(key_slug(heading)))


def new_units(listings: list[Listing], known: Units) -> dict[str, Value]:
    """As `units` in game.yaml declares them."""
    units: dict[str, Value] = {}
    for heading, found in _priced_columns(listings):
        unknown = {word.lower(): word for word in found if not known.one(word)}
        if unknown and {word.lower() for word in found} <= {*_USUAL_COINS, *_RARER_COINS}:
            if not known.own.keys() & _USUAL_COINS.keys():
                units |= _USUAL_COINS
            if "gp" in {*units, *known.own} and "sp" in {*units, *known.own}:
                units |= {coin: worth for coin, worth in _RARER_COINS.items() if coin in unknown}
        elif len(unknown) == len({word.lower() for word in found}) == 1 and is_price(heading):
            word = min(found)
            if not any(word.lower().removesuffix("s") == other.lower().removesuffix("s") for other in units):
                units[word] = {"before": "true"} if found[word] else Blank()
    return units


def _priced_columns(listings: list[Listing]) -> Iterator[tuple[str, dict[str, bool]]]:
    """Each column of nothing but amounts, with its units and whether each stands before its amount."""
    for listing in listings:
        declared = listing.kind.spec.fields if listing.kind and not listing.is_inferred else {}
        for key, heading in listing.headings.items():
            if key in declared or key == "name":
                continue
            found, unit = {}, split_unit(heading)[1]
            for cell in listing.column(key):
                if isinstance(cell, str) and cell in DASHES:
                    continue
                text = f"{cell} {unit}" if unit and isinstance(cell, str) and cell[-1:].isdigit() else cell
                if not isinstance(text, str) or len(text) > 40 or not (price := _PRICE.fullmatch(text)):
                    break
                found[price["sign"] or price["word"].replace(".", "")] = bool(price["sign"] or unit in ("$", "£", "¥"))
            else:
                yield heading, found
