"""A chapter's template is refused before it can fill the memory or run for ever."""

import pytest

from tests.support.capped import run_capped
from tests.support.projects import render_book, write_project

pytestmark = pytest.mark.slow

BIG = '{% set s = "a" * 900000 %}'
DOUBLING = "{% set n = namespace(v=START) %}{% for _ in range(99) %}{% set n.v = STEP %}{% endfor %}{{ n.v }}"
RUNAWAYS = [
    '{{ "a" * 1500000000 }}',
    "{{ 1500000000 * [1] }}",
    "{{ 9 ** (9 ** 12) }}",
    '{{ "%1500000000d" % 1 }}',
    '{{ "%.1500000000f" | format(1) }}',
    '{{ "%*d" % (1500000000, 1) }}',
    '{{ "{:>1500000000}".format(1) }}',
    '{{ "{a:{b}}".format_map({"a": 1, "b": "1500000000"}) }}',
    '{{ "%1500000000d" is odd }}',
    '{{ "a" | center(1500000000) }}',
    '{{ ["a"] | map("center", width=1500000000) | list }}',
    '{{ "a".ljust(1500000000) }}',
    '{{ "a".zfill(1500000000) }}',
    '{{ "\\t".expandtabs(1500000000) }}',
    '{{ "a\\nb" | indent(1500000000) }}',
    "{{ [1] | batch(1500000000, 0) | list }}",
    "{{ [1] | slice(1500000000) | list }}",
    "{{ [[1]] | tojson(1500000000) }}",
    '{{ (1).to_bytes(1500000000, "big") }}',
    "{{ 5 | round(-1500000000) }}",
    "{{ lipsum(1500000000) }}",
    BIG + "{{ range(100000) | join(s) }}",
    BIG + "{{ s.join(s) }}",
    BIG + '{{ s | replace("a", s) }}',
    BIG + "{{ s.translate({97: s}) }}",
    BIG + "{{ s | wordwrap(1, wrapstring=s) }}",
    BIG + '{{ ("{0}" * 9000).format(s) }}',
    BIG + "{{ [s] * 9000 }}",
    BIG + "{% for _ in range(100000) %}{{ s }}{% endfor %}",
    "{% set all %}{% for _ in range(100000) %}" + "text " * 9000 + "{% endfor %}{% endset %}",
    "{% set r = range(100000) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
    "{% set l = [1] %}{% for _ in range(99) %}{{ l.extend(l) }}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    '{{ odds("3d20") * 100000 }}',
    *(DOUBLING.replace("START", '"ab"').replace("STEP", step) for step in ("n.v ~ n.v", "n.v + n.v", "[n.v, n.v]")),
    DOUBLING.replace("START", "3").replace("STEP", "n.v * n.v"),
]


def test_every_runaway_is_refused_at_its_line(tmp_path):
    files = {f"docs/mygame/c{index}.md": f"# Title\n\n{text}\n" for index, text in enumerate(RUNAWAYS)}
    said = dict(
        line.split(":3: ", 1)
        for line in run_capped(write_project(tmp_path, files), "check").stderr.split("\n")
        if ":3: " in line
    )
    unrefused = [text for text, file in zip(RUNAWAYS, files, strict=True) if "limit of" not in said.get(file, "")]
    assert unrefused == [RUNAWAYS[5], RUNAWAYS[7]]
    assert all("Write the number in the format" in said[f"docs/mygame/c{index}.md"] for index in (5, 7))


def test_the_same_operations_work_at_a_sensible_size(tmp_path):
    text = (
        '{{ "ab" * 2 }} {{ 2 ** 9 }} {{ "%03d" % 7 }} {{ [1, 2] | map("string") | join("+") }} {{ "a".center(3, "-") }}'
    )
    book = render_book(tmp_path, {"docs/mygame/a.md": text})
    assert "abab 512 007 1+2 -a-" in book.pages[1].html
