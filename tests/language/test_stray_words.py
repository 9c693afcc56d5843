"""No words for a reader stand outside the catalog. tests/browser/test_languages.py looks for those that this misses."""

import pytest

from tests.support.projects import CHECKOUT
from tests.support.stray_words import in_python, in_script, in_styles, in_template

# Names that the code uses among itself.
NEVER_SHOWN = {"Digest", "Edition", "Edit", "Play", "broke off", "no room", "not all", "\0 for over 1 day"}


@pytest.mark.parametrize(
    ("pattern", "find"),
    [
        ("site_overrides/scripts/**/*.js", in_script),
        ("site_overrides/templates/**/*.html", in_template),
        ("site_overrides/theme/**/*.html", in_template),
        ("site_overrides/styles/**/*.css", in_styles),
        # The rest of the Python also has errors for authors, which stay in English.
        ("generator/rollbook/rules/dice/*.py", in_python),
        ("generator/rollbook/rules/text/*.py", in_python),
        ("generator/rollbook/rules/units/*.py", in_python),
    ],
)
def test_no_phrase_is_outside_the_catalog(pattern, find):
    found = {path.name: set(find(path.read_text("utf-8"))) - NEVER_SHOWN for path in CHECKOUT.glob(pattern)}
    assert found
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    ("find", "source", "found"),
    [
        (in_script, 'html`<p title="Tip">${a.map((b) => html`<b>${_("In")} out</b>`)}</p>`', ["\0 out", "Tip"]),
        (in_script, 'toast(/"/.test(a) ? "Saved." : _(`Lost ${n}`)); b.matches("ul li")', ["Saved.", "Lost \0"]),
        (in_template, '<a aria-label="Go {{ a }}">{{ "Draw" if b else _("Roll") }}</a>', ["Go \0", "Draw"]),
        (in_python, 'def f():\n    """Some words."""\n    return _("Roll it") + f"{n} dice left"', [" dice left"]),
        (in_styles, 'a::after { content: "None"; justify-content: end } b { content: "\\203a" }', ["None"]),
    ],
)
def test_stray_words_are_found(find, source, found):
    assert find(source) == found
