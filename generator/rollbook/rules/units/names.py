"""The common units and the large numbers, as phrases. A symbol is the same in the singular and the plural."""

from rollbook.rules.text.language import N_, NN_

UNIT_NAMES = {
    "in": NN_("{n} in", "{n} in"),
    "ft": NN_("{n} ft", "{n} ft"),
    "yd": NN_("{n} yd", "{n} yd"),
    "mi": NN_("{n} mi", "{n} mi"),
    "cm": NN_("{n} cm", "{n} cm"),
    "m": NN_("{n} m", "{n} m"),
    "km": NN_("{n} km", "{n} km"),
    "ly": NN_("{n} light year", "{n} light years"),
    "oz": NN_("{n} oz", "{n} oz"),
    "lb": NN_("{n} lb", "{n} lb"),
    # Translators: 2,000 pounds. Its name must differ from the tonne's.
    "ton": NN_("{n} ton", "{n} tons"),
    "g": NN_("{n} g", "{n} g"),
    "kg": NN_("{n} kg", "{n} kg"),
    # Translators: 1,000 kilograms.
    "tonne": NN_("{n} tonne", "{n} tonnes"),
    "gal": NN_("{n} gal", "{n} gal"),
    "l": NN_("{n} l", "{n} l"),
    "F": NN_("{n} °F", "{n} °F"),
    "C": NN_("{n} °C", "{n} °C"),
    "second": NN_("{n} second", "{n} seconds"),
    "minute": NN_("{n} minute", "{n} minutes"),
    "hour": NN_("{n} hour", "{n} hours"),
    "day": NN_("{n} day", "{n} days"),
    "week": NN_("{n} week", "{n} weeks"),
    "year": NN_("{n} year", "{n} years"),
    # Translators: A round of combat. Authors can write a unit's name in their catalogs as you give it here.
    "round": NN_("{n} round", "{n} rounds"),
}
# Translators: These fill {measure}, as in "Range must be a {measure}".
MEASURES = (N_("length"), N_("weight"), N_("volume"), N_("temperature"), N_("time"), N_("rounds"))
MULTIPLES = {
    # Translators: A million millions.
    10**12: NN_("{n} trillion", "{n} trillion"),
    # Translators: A thousand millions.
    10**9: NN_("{n} billion", "{n} billion"),
    10**6: NN_("{n} million", "{n} million"),
}
