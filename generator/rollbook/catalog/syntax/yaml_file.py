"""Reads a YAML file, and explains its syntax errors in an author's terms.

Most are prose that needed quotes. Such a line is reported, quoted and read again, so that one run finds them all.
"""

import json
import re
from pathlib import Path

import yaml

from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Folders, Source
from rollbook.catalog.syntax.yaml_tree import NO_BREAK_SPACE, QUOTE_IT, TOO_DEEP, Map, TreeBuilder, UnreadableError

# Each retry reads the whole file again, so large files get fewer.
_RETRY_BUDGET_CHARACTERS = 5_000_000
_MAX_RETRIES = 50
_KEY_AND_VALUE = re.compile(r"([\w -]+: +)(\S.*)")
_SPECIAL_STARTS = tuple("[{*&!%@`|>\"'")
_BRACKETS = {"[": "]", "{": "}"}
# Slips that YAML may notice only on the line after.
_SLIPS = {
    r"[ -]*(?:\w[\w -]*:)?\xa0": NO_BREAK_SPACE,
    "```": "This line is the fence of a Markdown code block. Delete it, and the one that closes it.",
    r" *(?:- +)?\w+(?::[^\s/]| *=)": 'YAML finds no key here. Write it as "key: value", with a space after the colon.',
    r" *-\w+:": 'This dash needs a space after it. Write "- ".',
}
_BARE_ITEM = re.compile(r" *- +[^\s:#][^:#]*")


def read_file(path: Path, folders: Folders, problems: Problems) -> Map | None:
    source = folders.read(path, problems)
    return read_mapping(source, problems) if source else None


def read_mapping(source: Source, problems: Problems) -> Map | None:
    """The file's top-level mapping, which is empty for an empty file, or None if it cannot be read."""
    for _ in range(1 + min(_MAX_RETRIES, _RETRY_BUDGET_CHARACTERS // (len(source.text) + 1))):
        found = Problems()
        try:
            root = TreeBuilder(source, found).document()
        except UnreadableError as error:
            problems.add(source.place.at(error.line), str(error))
        except yaml.reader.ReaderError as error:
            line = source.text.encode().count(b"\n", 0, error.position) + 1
            problems.add(source.place.at(line), "This line holds an invisible control character. Delete it.")
        except yaml.MarkedYAMLError as error:
            if fixed := _explain(error, source, problems):
                source = source._replace(text=fixed)
                continue
        else:
            problems.extend(found)
            if root is None or isinstance(root, Map):
                return root or Map()
            problems.add(source.place, 'This file must be made of keys, such as "kind:" and "entries:". Add them.')
        break
    return None


def _explain(error: yaml.MarkedYAMLError, source: Source, problems: Problems) -> str | None:
    """Reports the error, and gives the text with that line fixed where the fix is plain."""
    lines = source.text.split("\n")
    marks = [min(mark.line, len(lines) - 1) for mark in (error.problem_mark, error.context_mark) if mark]
    at = marks[0]
    # The scanner reads ahead, so it can meet its own limit before the tree meets ours.
    if "nesting depth" in str(error.problem):
        problems.add(source.place.at(at + 1), TOO_DEEP)
        return None
    if re.match(r" *\t", lines[at]):
        problems.add(source.place.at(at + 1), "This line is indented with a tab. Indent with spaces.")
        return None
    for number in marks:
        match = _KEY_AND_VALUE.fullmatch(lines[number])
        if match and not _reads_alone(match[2]):
            problems.add(source.place.at(number + 1), _why_misread(match[2]))
            lines[number] = match[1] + json.dumps(match[2], ensure_ascii=False)
            return "\n".join(lines)
    number, message = _slip(error, lines, marks)
    problems.add(source.place.at(number + 1), message)
    return None


def _slip(error: yaml.MarkedYAMLError, lines: list[str], marks: list[int]) -> tuple[int, str]:
    """The likeliest line to be at fault, and what is wrong with it."""
    at, above = marks[0], max(marks[0] - 1, 0)
    for number in (above, *marks):
        for pattern, message in _SLIPS.items():
            if re.match(pattern, lines[number]):
                return number, message
    if "mapping values" in str(error.problem) and _BARE_ITEM.fullmatch(lines[above]):
        return above, 'An item with keys below it needs a key too. Start an entry with "- name: ".'
    cause = f"YAML cannot read this line ({error.problem})."
    if "simple key" in str(error.context):
        advice = 'Write it as "key: value", or indent it under the text that it continues.'
        return marks[-1], f"{cause} {advice}"
    return at, f'{cause} Line it up with the lines above, close any bracket or quote, and quote text that holds ": ".'


def _why_misread(value: str) -> str:
    first = value[0]
    advice = QUOTE_IT
    if '"' in value[1:] or "\\" in value:
        advice = "Write >- after the key, and put the text on the next line, indented further."
    if first in _BRACKETS and value.count(first) > value.count(_BRACKETS[first]):
        return f"YAML finds no end to this {first}. Close it with {_BRACKETS[first]}, or quote the value if it is text."
    if first == '"' and value.count('"') == 1:
        return "YAML finds no end to this quote. Close it."
    if value.startswith(_SPECIAL_STARTS):
        return f"YAML gives a value that starts with {first} a meaning of its own. {advice}"
    cause = 'YAML reads ": " inside this text as another key.' if ":" in value else "YAML cannot read this text."
    return f"{cause} {advice}"


def _reads_alone(value: str) -> bool:
    try:
        TreeBuilder(Source(Place(""), f"key: {value}"), Problems()).document()
    except (yaml.YAMLError, UnreadableError):
        return False
    return True
