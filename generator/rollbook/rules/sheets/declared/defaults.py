"""Writes out what a declaration leaves unsaid: the short form's keys as the general ones, and the usual layouts.

What is written out keeps, under `at`, the path of the keys that it came from, so that a mistake is reported there.
A stat's `numbers` are those that its limits name before any part of the sheet.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.rules.checks import EntryOf, Integer
from rollbook.rules.checks.loading import find_check
from rollbook.rules.sheets.declared.reader import Reader, Spec
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import EDIT, PLAY
from rollbook.rules.text.language import _, pgettext
from rollbook.rules.text.names import slug

GROUPS = ("fields", "values", "tracks", "lists", "taps")


def written_out(spec: Spec, reader: Reader) -> Data:
    full: Data = {**spec, **{group: {} for group in (*GROUPS, "rolls")}}
    for name, stat in spec.get("stats", {}).items():
        typed = {"type": "integer", **stat, "at": (*reader.path, "stats", name)}
        if "formula" not in stat:
            typed["numbers"] = list(reader.library.numbers)
        full["values" if "formula" in stat else "fields"][name] = typed | {"stored": f"stats.{name}"}
    for group in (*GROUPS, "rolls"):
        for name, each in spec.get(group, {}).items():
            if name in full[group]:
                raise reader.at(group, name).mistake(f'Two parts are called "{name}".', "Rename one of them.")
            full[group][name] = each
    lists: dict[str, str] = {}
    for place, kind in enumerate(spec.get("entries", ())):
        with reader.carrying_on():
            title = reader.game.kind(reader.at("entries", place).require_kind(kind))["title"]
            name = lists[kind] = lists.get(kind) or _free_name(kind, full, reader)
            full["lists"][name] = {"kind": kind, "label": title, "stored": f"kind:{kind}"}
    for name, each in spec.get("checks", {}).items():
        with reader.at("checks", name).carrying_on():
            _write_out_check(name, each, full, lists, reader.at("checks", name))
    if "notes" not in full["fields"] or "stored" in full["fields"]["notes"]:
        full["fields"][_free_name("notes", full, reader)] = {"type": "passage", "label": _("Notes"), "stored": "notes"}
    return full


def _free_name(wanted: str, spec: Spec, reader: Reader) -> str:
    name = wanted.replace("-", "_")
    taken = {"name", *reader.library.numbers, *(each for group in GROUPS for each in spec[group])}
    return name if name.isidentifier() and name not in taken else f"_{len(taken)}"


def _write_out_check(name: str, spec: Spec, full: Data, lists: dict[str, str], reader: Reader) -> None:
    """Each check has a tap of its own for the stats that it takes, and one for each kind of entry."""
    check, stats = find_check(reader.game, name), full.get("stats", {})
    numeric, lacking = (
        [each.name for each in check.inputs if isinstance(each, Integer)],
        f"{check.title} has no whole-number input",
    )
    inputs: Data = {}
    for key, text in spec.get("inputs", {}).items():
        inputs[reader.at("inputs", key).require(key, numeric, lacking)] = {
            "value": text,
            "at": (*reader.path, "inputs", key),
        }
    if "stat" in spec:
        reader.at("stat").require(spec["stat"], numeric, lacking)
        if not stats:
            raise reader.at("stat").mistake("There is no stat to roll with.", 'List some under "stats".')
        among = [
            reader.at("among", place).require(each, stats, "There is no stat")
            for place, each in enumerate(spec.get("among", ()))
        ]
        among = among or [key for key, stat in stats.items() if "formula" not in stat] or list(stats)
        tap = _free_name("", full, reader)
        full["taps"][tap] = {
            "among": among,
            "default": f"'{among[0]}'",
            "label": pgettext("heading on a sheet", "Stat"),
        }
        inputs[spec["stat"]] = {"value": f"{tap}.value"}
    for kind, rows in lists.items():
        if taker := next((each for each in check.inputs if isinstance(each, EntryOf) and each.kind == kind), None):
            tap, in_book = _free_name("", full, reader), f"[row for row in {rows} if not row.own]"
            full["taps"][tap] = {
                "among": [rows],
                "where": "not row.own",
                "default": f"first({in_book})",
                "label": taker.label,
            }
            inputs[taker.name] = {"value": tap}
    full["rolls"][name] = {"inputs": inputs, "at": reader.path, "choose": []}


def _shown(spec: Spec, group: str) -> list[str]:
    return [name for name, each in spec[group].items() if not each.get("hidden") and each.get("type") != "custom"]


def _passages(spec: Spec) -> list[str]:
    return [name for name in _shown(spec, "fields") if spec["fields"][name].get("type") == "passage"]


def usual_items(spec: Spec) -> list[Any]:
    """What changes in a fight comes first."""
    actions = [
        name
        for name, each in spec.get("actions", {}).items()
        if not {"for", "takes"} & each.keys() and not each.get("hidden")
    ]
    starters = set(_names(spec.get("start", ())))
    stats = [
        *spec.get("stats", ()),
        *(name for name in (*_shown(spec, "fields"), *_shown(spec, "values")) if name not in spec.get("stats", ())),
    ]
    numbers = [
        name for name in stats if spec["fields"].get(name, {}).get("type", "integer") in ("integer", "modifier", "dice")
    ]
    switches = [name for name, tap in spec["taps"].items() if not {"among", "type"} & tap.keys()]
    rolls = [{"roll": name} for name in spec["rolls"]] if len(spec["rolls"]) > 1 else []
    return [
        "warnings",
        *["shared"] * ("shared" in spec),
        {"section": pgettext("heading on a sheet", "Tracks"), "show": _shown(spec, "tracks")},
        *({"do": name} for name in actions if name not in starters),
        {"section": pgettext("heading on a sheet", "Stats"), "show": [*numbers, *rolls, *switches]},
        *_shown(spec, "lists"),
        {
            "section": pgettext("heading on a sheet", "About"),
            "show": [name for name in stats if name not in (*numbers, *_passages(spec))],
        },
        *_passages(spec),
    ]


def _names(items: Sequence[Any]) -> Iterator[str]:
    for item in items:
        yield from [item] if isinstance(item, str) else [*[item.get("do", "")], *_names(item.get("show", ()))]


def editing_items(spec: Spec, tabs: Spec, name: str) -> list[Any]:
    """Fields stay under the headings that they have in play, with any list that goes by the same one."""
    loose = [each for each in _shown(spec, "fields") if each not in _passages(spec)]
    lists = [
        each for each in _shown(spec, "lists") if "fields" in spec["lists"][each] or "all" not in spec["lists"][each]
    ]
    sections = []
    for item in (item for tab in tabs.values() for item in tab.get("show", ())) if "layout" in spec else ():
        if not isinstance(item, str) and "section" in item and "each" not in item:
            names, heading = dict.fromkeys(_names([item])), _heading(item["section"])
            alike = [each for each in lists if heading == _heading(spec["lists"][each].get("label", each))]
            if fields := [each for each in names if each in loose]:
                sections.append({"section": item["section"], "show": [*fields, *alike]})
                loose, lists = ([each for each in left if each not in sections[-1]["show"]] for left in (loose, lists))
    return [
        {"section": pgettext("heading on a sheet", "Who"), "show": [name, *loose]},
        "warnings",
        *["shared"] * ("shared" in spec),
        *sections,
        *lists,
        {"section": _("Details"), "show": _passages(spec)},
    ]


def _heading(words: Any) -> str:
    return slug(words if isinstance(words, str) else " ".join(piece["text"] for piece in words))


def tabs_of(spec: Spec, name: str) -> Data:
    """`name` is what the sheet's own name goes by."""
    tabs = dict(spec.get("layout") or {PLAY: {"show": usual_items(spec)}})
    if not any(tab.get("edit", label == EDIT) for label, tab in tabs.items()):
        tabs[EDIT] = {"show": editing_items(spec, tabs, name), "is_usual": True}
    return {label: {"edit": label == EDIT, **tab} for label, tab in tabs.items()}
