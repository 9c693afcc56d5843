"""Takes private comments out of Markdown before anything else reads it.

A comment may start in one paragraph and end in another, or hold a broken template, so no parser could do this later.
Code keeps its marks, but where it is doubtful whether something is code, the comment goes.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

# Stands for a line break that was taken out, so that the lines after it can still be numbered as in the file.
LOST_LINE = "\ue003"

_CODE = (
    r"(?P<fence>^[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?(?P<bars>`{3,}(?=[^`\n]*$)|~{3,}))"
    r"|(?P<span>\\[`<%\\]|(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]{1,2000}?(?<!`)(?P=ticks)(?!`))"
)
_COMMENT = r"%%|<!--|\{%-? *comment *-?%\}|\{::comment\}"
# In a template's quotes, %% is a percent sign.
_QUOTED = r"""(?<=[{( ])(?P<quote>["'])[^\n"']{0,200}(?P=quote)(?= *[|%][^\n{}]{0,200}[}%]\})"""
_CODE_ONLY = re.compile(_CODE, re.MULTILINE)
_CODE_OR_COMMENT = re.compile(f"{_CODE}|{_QUOTED}|(?P<comment>{_COMMENT})", re.MULTILINE)
ANY_COMMENT = re.compile(_COMMENT)
_ENDS = {"%%": "%%", "<!": "-->", "{%": "{% endcomment %}", "{:": "{:/comment}"}
_END_PATTERNS = {"%%": "%%", "<!": "-->", "{%": r"\{%-? *endcomment *-?%\}", "{:": r"\{:/(?:comment)?\}"}
_REST_OF_LINE = re.compile(r"[ \t]*(?:\n|\Z)")


class Uncommented(NamedTuple):
    """`marked` has a LOST_LINE for each line break that went. A comment with no end takes the rest of the text."""

    marked: str
    unclosed: str = ""

    @property
    def text(self) -> str:
        return self.marked.replace(LOST_LINE, "")

    @property
    def fault(self) -> str:
        end = _ENDS[self.unclosed[:2]]
        return f"The comment that {self.unclosed} starts here has no end. Close it with {end}, or put it in backticks."

    @property
    def last_line(self) -> int:
        """Counted from 0: where the comment with no end starts."""
        return self.marked.count("\n") + self.marked.count(LOST_LINE)


def without_comments(markdown: str) -> Uncommented:
    if not ANY_COMMENT.search(markdown):
        return Uncommented(markdown)
    kept: list[str] = []
    position, scanner = 0, _Scanner(markdown, _CODE_OR_COMMENT)
    for mark, _ in scanner:
        if not mark["comment"]:
            continue
        start = mark.start()
        if not (closing := re.compile(_END_PATTERNS[mark[0][:2]]).search(markdown, start + 2)):
            return Uncommented("".join([*kept, markdown[position:start]]), mark[0])
        end = closing.end()
        # A comment on lines of its own takes them along, so that the table or list around it stays whole.
        before = markdown[position:start].rstrip(" \t>")
        starts_line = before.endswith("\n") or (not before and markdown[position - 1 : position] in "\n")
        if starts_line and (rest := _REST_OF_LINE.match(markdown, end)):
            start, end = position + len(before), rest.end()
        kept += [markdown[position:start], LOST_LINE * markdown.count("\n", start, end)]
        position = scanner.position = end
    return Uncommented("".join([*kept, markdown[position:]]))


def outside_code(markdown: str, change: Callable[[str], str]) -> str:
    """Changes each stretch of text between code spans and fenced blocks."""
    parts, position = [], 0
    for mark, end in _Scanner(markdown, _CODE_ONLY):
        parts += [change(markdown[position : mark.start()]), markdown[mark.start() : end]]
        position = end
    return "".join([*parts, change(markdown[position:])])


def stretches_of_text(markdown: str) -> Iterator[str]:
    position = 0
    for mark, end in _Scanner(markdown, _CODE_ONLY):
        yield markdown[position : mark.start()]
        position = end
    yield markdown[position:]


class _Scanner:
    """Gives each mark and where it ends, which for a fence is the end of its block. An open fence is no fence."""

    def __init__(self, markdown: str, marks: re.Pattern[str]) -> None:
        self._markdown = markdown
        self._marks = marks
        self.position = 0

    def __iter__(self) -> Iterator[tuple[re.Match[str], int]]:
        unclosed: dict[str, int] = {}
        while mark := self._marks.search(self._markdown, self.position):
            self.position = mark.end()
            if (bars := mark["bars"]) and len(bars) < unclosed.get(bars[0], len(bars) + 1):
                closer = re.compile(rf"\n[ \t>]*{bars[0]}{{{len(bars)},}}[ \t]*$", re.MULTILINE)
                if closing := closer.search(self._markdown, mark.end()):
                    self.position = closing.end()
                else:
                    unclosed[bars[0]] = len(bars)
            yield mark, self.position
