"""Finds words for a reader that stand in the source outside the catalog."""

import ast
import re

from jinja2 import Environment, nodes

from rollbook.languages.extraction import CALLS

HOLE = "\0"
_SPOKEN_ATTRIBUTE = re.compile(
    r'\s(?:aria-(?:label|description|valuetext|roledescription)|title|placeholder|alt|label)="([^"]*)"'
)
_UNREAD = re.compile(r"<(script|style|kbd|code)\b.*?</\1>|<(?:[^>\"']|\"[^\"]*\"|'[^']*')*>|&\w+;", re.DOTALL)
_WORD = re.compile(r"[A-Za-z]{2}")
# A capitalized word, or small words with spaces between. Selectors and names of classes have other signs.
_PROSE = re.compile(
    r"(?:^|[\s\0(“])[A-Z][a-z]+(?![\w-])"
    r"|^[\0 (]*[a-z’']+(?:[ ,\0]* [a-z’']+)+[\0 .?!…):]*$"
    r"|\0,? [a-z]{2,}(?:[ .,]|$)"
)
_KEYS = re.compile(r"Enter|Escape|Tab|Home|End|Backspace|Delete|Space|Infinity")
# What is thrown as a plain Error, compared or looked up never reaches a reader.
_CODE_BEFORE = re.compile(
    r"(?:new (?:Type|Range)?Error\(|[=!]== |\bcase |className: |className = |String\.raw|new RegExp\("
    r"|(?:querySelector(?:All)?|matches|closest|onClick|onPage|matchMedia|postMessage|createDialog)"
    r"\((?:event, |_\([^)]*\), )?)\s*$"
)
_IN_CATALOG = re.compile(rf"(?<![\w$])(?:{'|'.join(CALLS)})\(\s*$|(?:pgettext|ngettext)\(\s*\0,\s*$")
_TOKEN = re.compile(
    r"""//.*|/\*(?s:.*?)\*/|(?P<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?P<sign>[`{}])"""
    r"|(?:(?<=[(,=:!&|?\[])|(?<=return)|(?<==>))\s*/(?![/*])(?:[^/\\\n\[]|\\.|\[(?:[^\]\\]|\\.)*\])+/"
)
_TEMPLATE_TEXT = re.compile(r"((?:[^`\\$]|\\.|\$(?!\{))*)(`|\$\{)", re.DOTALL)


def in_html(html):
    """Its text, and the attributes that are shown or read out. `HOLE` stands for each value that is filled in."""
    html = re.sub(r'\s(?:data-[\w-]+)="[^"]*"', "", html)
    texts = [*_SPOKEN_ATTRIBUTE.findall(html), *_UNREAD.sub("\n", html).split("\n")]
    return [text.strip() for text in texts if _WORD.search(text)]


def _is_prose(text):
    return bool(_PROSE.search(text)) and not _KEYS.fullmatch(text) and "://" not in text


def in_script(source):
    found = []
    _scan(source, 0, found)
    return found


def _scan(source, position, found):
    """Reads code up to the brace that closes it, and gives the position after that."""
    before = ""
    while token := _TOKEN.search(source, position):
        before = before[-80:] + source[position : token.start()]
        position = token.end()
        if token["sign"] == "}":
            break
        if token["sign"] == "{":
            position = _scan(source, position, found)
        elif token["sign"] == "`":
            text, position = _template(source, position, found)
            if re.search(r"\b(?:html|svg)$", before):
                found += in_html(text)
            elif _IN_CATALOG.search(before) or (_is_prose(text) and not _CODE_BEFORE.search(before)):
                found.append(text)
        elif (text := token["string"]) and not (_IN_CATALOG.search(before) or _CODE_BEFORE.search(before)):
            found += [text[1:-1]] if _is_prose(text[1:-1]) else []
        before += HOLE if token["sign"] or token["string"] else ""
    return position


def _template(source, position, found):
    text = ""
    while (part := _TEMPLATE_TEXT.match(source, position))[2] != "`":
        text, position = text + part[1] + HOLE, _scan(source, part.end(), found)
    return text + part[1], part.end()


def in_template(source):
    tree = Environment().parse(source)
    calls = (call for call in tree.find_all(nodes.Call) if getattr(call.node, "name", "") in CALLS)
    catalogued = {id(text) for call in calls for text in call.args}
    catalogued |= {id(item.arg) for item in tree.find_all(nodes.Getitem)}
    constants = (one.value for one in tree.find_all(nodes.Const) if id(one) not in catalogued)
    html = re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", HOLE, source, flags=re.DOTALL)
    return [*in_html(html), *(text for text in constants if isinstance(text, str) and _is_prose(text))]


def in_python(source):
    """Sentences and labels, but not docstrings, patterns or the names of types."""
    tree = ast.parse(source)
    passed_over = set()
    for node in ast.walk(tree):
        name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if name in CALLS:
            passed_over |= {id(text) for text in node.args if isinstance(text, ast.Constant)}
        elif (
            name.startswith("re.")
            or name in ("Unit", "phrase_words")
            or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        ):
            passed_over |= set(map(id, ast.walk(node)))
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in passed_over)
    return [text for text in texts if isinstance(text, str) and re.search(r"[A-Za-z]{2,} [a-z]{2,}", text)]


def in_styles(source):
    return [
        text
        for text in re.findall(r"""(?<![\w-])content:[^;}]*?["']([^"']*)["']""", source)
        if _WORD.search(re.sub(r"\\\w+", "", text))
    ]
