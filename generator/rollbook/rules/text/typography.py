"""Typeset, pasted and full-width text as a plain keyboard would have typed it."""

import re

# The star of 2d6*10, which Markdown would take for emphasis if the text has two.
TIMES_STAR = r"(?<=[0-9)])\*(?=[0-9(]|[^\W\d][0-9])"
_PLAIN = str.maketrans(
    {
        **{chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)},
        **dict.fromkeys("−‐‑‒–—", "-"),
        **dict.fromkeys("×✕⋅·", "*"),
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", " "),
        **dict.fromkeys("‘’′", "'"),
        **dict.fromkeys("“”", '"'),
        "÷": "/",
    }
)


def untypeset(text: str) -> str:
    """One character stands for one, so that a position in the result is the same in the text."""
    if text.isascii() and text.isprintable():
        return text
    return re.sub(r"\s", " ", text.translate(_PLAIN))
