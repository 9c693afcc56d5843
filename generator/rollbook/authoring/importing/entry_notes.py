"""Edits an entry that is kept as a Markdown file. What is not edited stays as it was."""

import re

from rollbook.authoring.editing.catalog_file import CatalogFile, Edit
from rollbook.authoring.editing.yaml_text import block_mapping

_PARTS = re.compile(
    r"(?P<bom>\ufeff?)(?:\s*---[ \t]*\n(?P<head>.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z))?"
    r"(?P<title>\s*# [^\n]*\n*)?(?P<body>.*)",
    re.DOTALL,
)
_HAS_KEYS = re.compile(r"^[^\s#]", re.MULTILINE)


def edited_note(text: str, edit: Edit, stem: str) -> str:
    """`text` is empty for a new file, which is called `stem`."""
    parts = _PARTS.fullmatch(text.replace("\r\n", "\n"))
    bom, head, title, body = parts.groups("") if parts else ("", "", "", "")
    keys = {key: value for key, value in edit.items() if key != "text"}
    if not text and keys.get("name") == stem and not stem.islower():
        del keys["name"]
    if "text" in edit and re.search(r"^text *:", head, re.MULTILINE):
        keys["text"] = edit["text"]
    elif "text" in edit:
        body = f"{edit['text']}\n" if edit["text"] else ""
        title = title if title.endswith("\n") or not title else f"{title}\n\n"
    if _HAS_KEYS.search(head):
        head = CatalogFile(head).with_keys(keys)
    elif values := {key: value for key, value in keys.items() if value is not None}:
        head += block_mapping(values, 0) + "\n"
    edited = bom + (f"---\n{head}---\n" if head else "") + title + body
    return edited.replace("\n", "\r\n") if "\r\n" in text else edited
