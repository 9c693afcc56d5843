"""A Markdown file's front matter: its values, whether it keeps the file private, and the lines that a chapter keeps."""

import re
from typing import Any

import yaml

from rollbook.authoring.documents.document import Document
from rollbook.authoring.importing.book import Data
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.catalog.syntax.comments import without_comments
from rollbook.catalog.syntax.front_matter import is_published, near_miss, read_front_matter, split_front_matter
from rollbook.catalog.syntax.yaml_tree import Map

_KEY = re.compile(r"""(?m)^(?=["']?[^\s#{\-"':][^\n:]{0,200}:)""")
_OPEN = re.compile(r"\s*--- *\n(?:[\w-]+:.*\n)+")
_TOML = re.compile(r"\s*\+\+\+ *\n(.*?)\n\+\+\+ *(?:\n|$)", re.DOTALL)
_PRIVACY_KEYS = ("publish", "published", "draft")
_ALSO_PRIVATE = re.compile(r"""(?:private: *["']?(?:true|yes)|visibility: *["']?(?:private|protected))\b""", re.I)
_MOST_VALUES = 10_000
_MOST_KEYS_KEPT = 200


class _Loader(yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader):  # type: ignore[misc]
    """Every value stays text as typed, and no tag runs code."""


def read_values(text: str) -> dict[str, Data] | None:
    """None if it is not a mapping in YAML."""
    budget = _MOST_VALUES + len(text)

    def data(value: Any) -> Data:
        nonlocal budget
        # Aliases can make a few lines into millions of values.
        if (budget := budget - 1) < 0:
            raise RecursionError
        if isinstance(value, dict):
            return {str(key): data(one) for key, one in value.items()}
        if not isinstance(value, list):
            return without_comments(str(value)).text.strip()
        # YAML takes an unquoted [[link]] for a list in a list.
        if len(value) == 1 and isinstance(value[0], list) and len(value[0]) == 1 and isinstance(value[0][0], str):
            return f"[[{value[0][0]}]]"
        return [data(one) for one in value]

    if re.search(r"[\[{]{50}|(?:- ){50}", text):
        return None
    try:
        values = data(yaml.load(text, _Loader))
    except (yaml.YAMLError, RecursionError):
        return None
    return values if isinstance(values, dict) else None


def read_markdown(name: str, text: str) -> Document:
    head, body = _split(text)
    blocks = [block for block in _KEY.split(head) if block.strip()]
    fields: dict[str, Data] = {}
    is_private = False
    # Key by key, since one value that is not YAML must not hide a `publish: false`.
    for block in blocks:
        key, colon, value = block.partition(":")
        typed: dict[str, Data] = {key: without_comments(value).text.strip()} if colon and _KEY.match(block) else {}
        values = read_values(block) or typed
        said = Map()
        said.update({_meant(key): value for key, value in values.items()})
        is_private |= not is_published(said) or bool(_ALSO_PRIVATE.match(block))
        fields |= values
    document = Document(name, body.lstrip("\n"), _sound(blocks), fields, text, is_private)
    document.title = document.text_field("title")
    return document


def with_title(head: str, title: str) -> str:
    others = "".join(block for block in _KEY.split(head) if not block.lower().startswith("title:"))
    return yaml.safe_dump({"title": title}, allow_unicode=True, width=1000) + others


def _meant(key: str) -> str:
    word = key.strip().lower()
    return (
        "publish" if word == "dg-publish" else word if word in _PRIVACY_KEYS else near_miss(word, _PRIVACY_KEYS) or ""
    )


def _split(text: str) -> tuple[str, str]:
    if toml := _TOML.match(text):
        return re.sub(r"(?m)^(\w+) *= *", r"\1: ", toml[1]) + "\n", text[toml.end() :]
    head, body = split_front_matter(Source(Place(""), text))
    if not head.text.strip():
        unclosed = _OPEN.match(body)
        return (unclosed[0].strip().partition("\n")[2] + "\n", body[unclosed.end() :]) if unclosed else ("", body)
    # A file may open with a rule, and have another further down.
    first = next((line for line in head.text.split("\n") if line.strip() and not line.startswith("#")), "")
    is_front_matter = re.match(r"""\s*["'{]?[\w][^:\n]{0,60}:""", first) or (
        not first and "\n\n" not in head.text.strip()
    )
    return (head.text.lstrip("\n"), body) if is_front_matter else ("", "\n" + text.replace("---", "***", 1))


def _sound(blocks: list[str]) -> str:
    """A key that would stop the build becomes a comment."""
    blocks = [without_comments(block).text.rstrip("\n") + "\n" for block in blocks]
    if _is_sound("".join(blocks)):
        return "".join(blocks)
    kept = ""
    for number, block in enumerate(blocks):
        is_kept = number < _MOST_KEYS_KEPT and _is_sound(kept + block)
        kept += block if is_kept else re.sub(r"(?m)^(?=.)", "# ", block)
    return kept


def _is_sound(head: str) -> bool:
    problems = Problems()
    front_matter, _ = read_front_matter(Source(Place(""), head), problems)
    # Aliases for a heading need that heading, which may go to another chapter.
    return not problems and not any(front_matter.aliases)
