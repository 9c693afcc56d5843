"""The buttons that a page makes of the dice in its text."""

import re
from html import unescape
from urllib.parse import unquote

from rollbook.rules.dice import parse
from rollbook.rules.text.plain_markdown import plain_text
from tests.support.projects import render_book, weapons

TEXT = "Find 3d6 x 10 coins, (1d4+1) x 10 gems and 2D6+3 rats. Roll 1d6 - 1-2 is a miss, or 1d12+1/2 level."
BUTTONS = [("3d6 x 10", "3d6 * 10"), ("(1d4+1) x 10", "(1d4 + 1) * 10"), ("2D6+3", "2d6 + 3"), ("1d6", "1d6")]


def buttons(html):
    links = re.findall(r'<a class="dice" href="\?roll=([^"]*)">([^<]*)</a>', html)
    return [(unescape(printed), parse(unquote(roll)).notation) for roll, printed in links]


def test_chapters_and_entries_roll_the_whole(tmp_path):
    files = weapons(f"- name: Axe\n  text: {TEXT}\n") | {"docs/mygame/rules.md": f"# Rules\n\n{TEXT}\n"}
    pages = {page.url: page.html for page in render_book(tmp_path, files).pages}
    assert buttons(pages["mygame/rules/"]) == BUTTONS
    assert buttons(next(html for url, html in pages.items() if "weapon" in url))[:4] == BUTTONS


def test_a_result_keeps_the_stars_that_multiply():
    assert plain_text(None, "2d6*10 gold or 3d6*10 *old* silver") == "2d6×10 gold or 3d6×10 old silver"


def test_a_computed_size_stays_true_and_stars_multiply(tmp_path):
    text = "Roll d{{ 60 + 6 }}, 2d{{ 4 + 2 }} and d66, and{{ 66 }}. Find 2d6*10 *gold* or 3d6*10 silver."
    pages = render_book(tmp_path, {"docs/mygame/rules.md": f"# Rules\n\n{text}\n"}).pages
    html = next(page.html for page in pages if page.url == "mygame/rules/")
    assert [roll for _, roll in buttons(html)] == ["1d(66)", "2d6", "1d66", "2d6 * 10", "3d6 * 10"]
    assert "and66" in html
