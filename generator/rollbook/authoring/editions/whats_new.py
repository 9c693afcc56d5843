"""Words a comparison as a chapter of the game, and as a report for the terminal.

A chapter is a template that allows HTML, so every name and value is escaped. Entries are linked with `mention`, which
falls back on plain text, so the chapter keeps building whatever later editions rename or remove.
"""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from rollbook.authoring.editing.yaml_text import inline
from rollbook.authoring.editions.comparison import Comparison
from rollbook.authoring.editions.edition import Change, PublishedEntry
from rollbook.rules.sheets.view import mid_sentence
from rollbook.rules.text.language import _, word_list

CHAPTER = "whats-new"

_MARKUP = re.compile(r"[{}<>&\\`*_~|#!\[\]]|(?<=ruling)\(|(?:^[-+]|(?<=\d)[.)])(?= |$)")
# Chapters hold finished HTML behind these characters.
_RESERVED = re.compile("[\ue000-\ue002]")


class _Style(NamedTuple):
    text: Callable[[str], str]
    entry: Callable[[PublishedEntry], str]
    strong: str


def chapter(comparison: Comparison) -> str:
    old, new = comparison.old.version, comparison.new.version
    if old and new and old != new:
        opening = _("Here is what changed from edition {old} to edition {new}.", old=old, new=new)
    else:
        opening = _("Here is what changed since the last release.")
    # Translators: With commas between them, words by which a reader might search for "What's new".
    aliases = word_list(_("changelog, changes, patch notes, new edition"))
    title = _("What's new")
    parts = [f"---\naliases:\n  {inline(title)}: {inline([*aliases])}\n---\n# {_escaped(title)}", _escaped(opening)]
    for heading, lines in _sections(comparison, _Style(_escaped, _mention, "**{}**")).items():
        parts += [f"## {_escaped(heading)}", "\n".join(f"- {line}" for line in lines)]
    return "\n\n".join(parts) + "\n"


def report(comparison: Comparison) -> str:
    sections = _sections(comparison, _Style(str, lambda entry: entry.name, "{}"))
    return "\n".join("\n  ".join([f"{heading}:", *lines]) for heading, lines in sections.items())


def _sections(comparison: Comparison, style: _Style) -> dict[str, list[str]]:
    """The headings are unlike any that a rules chapter would have, which would make its links ambiguous."""

    def kind(entry: PublishedEntry) -> str:
        edition = comparison.new if entry.kind in comparison.new.kinds else comparison.old
        return f"({style.text(mid_sentence(edition.singular(entry.kind)))})"

    def changed(change: Change) -> str:
        label, old, new = map(style.text, change)
        none = style.text(_("none"))
        return f"{label}: {old or none} → {style.strong.format(new or none)}"

    sections = {
        _("Changed numbers"): [changed(change) for change in comparison.numbers],
        _("Changed mechanics"): [changed(change) for change in comparison.mechanics],
        _("New entries"): [f"{style.entry(entry)} {kind(entry)}" for entry in comparison.added],
        _("Changed entries"): [
            f"{style.entry(entry)} {kind(entry)}. {'; '.join(map(changed, changes))}"
            for entry, changes in comparison.changed
        ],
        _("Renamed entries"): [
            f"{_('{old} is now {new}', old=style.text(old.name), new=style.entry(new))} {kind(new)}"
            for old, new in comparison.renamed
        ],
        _("Removed entries"): [f"{style.text(entry.name)} {kind(entry)}" for entry in comparison.removed],
        _("Reworded entries"): [f"{style.entry(entry)} {kind(entry)}" for entry in comparison.reworded],
    }
    return {heading: lines for heading, lines in sections.items() if lines}


def _escaped(text: str) -> str:
    entities = _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", " ".join(_RESERVED.sub("\ufffd", text).split()))
    # Links are found after entities are decoded, so two brackets must also be kept apart.
    return re.sub("&#91;(?=&#91;)", "&#91;<wbr>", entities)


def _mention(entry: PublishedEntry) -> str:
    return f"{{{{ mention({_literal(entry.key)}, {_literal(entry.name)}) }}}}"


def _literal(text: str) -> str:
    """A template's string, in which the link checker finds no link and no call."""
    return json.dumps(text, ensure_ascii=False).replace("[", r"\x5b").replace("ruling(", r"ruling\x28")
