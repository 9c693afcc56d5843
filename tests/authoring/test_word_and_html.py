"""Word files and web pages, brought in with `rollbook new --from` and built. No format may lose a word."""

import random
from base64 import b64encode
from html import escape
from itertools import count

import pytest
from selectolax.lexbor import LexborHTMLParser

from rollbook.authoring.documents.html_text import html_to_markdown
from rollbook.catalog.syntax.markdown import parser
from tests.support.commands import succeeds
from tests.support.imported_books import Imported, words_of
from tests.support.word_files import NUMBERED, PICTURE, paragraph, png, run, table, word_file


def test_a_word_file_comes_in_without_what_it_hides(tmp_path, monkeypatch):
    content = word_file(
        paragraph("The Fens", style="Titel"),
        paragraph("Water 1", style="TOC1"),
        paragraph("Water", style="berschrift1"),
        paragraph(
            run("Wa", "<w:b/>"),
            run("ding.", "<w:b/>"),
            "It takes 2*3 [turns].",
            '<w:r><w:footnoteReference w:id="2"/></w:r><w:r><w:commentReference w:id="0"/></w:r>',
            run("SECRET", "<w:vanish/>"),
            f"<w:del>{run('SECRET')}</w:del><w:ins>{run(' See ')}</w:ins>",
            f'<w:hyperlink w:anchor="_Ref1">{run("the omens")}</w:hyperlink>',
        ),
        paragraph("SECRET", style="Keeper"),
        paragraph(PICTURE),
        paragraph("Luck", style="berschrift1"),
        paragraph('<w:bookmarkStart w:id="1" w:name="_Ref1"/>', "Omens", style="Rule"),
        table(["d2", "Omen"], [NUMBERED, "Mist"], [NUMBERED, paragraph("Frost") + paragraph("and hail")]),
        table(["Boat", "Cost"], ["Punt", "10 gp"], ["Skiff", "20 gp"], ["Barge", "90 gp"]),
        footnotes=f'<w:footnote w:id="2">{paragraph("At low tide.")}</w:footnote>',
        comments=f'<w:comment w:id="0">{paragraph("SECRET")}</w:comment>',
    )
    book = Imported(tmp_path, {"fens.docx": content}, "fens.docx")
    assert book.game["title"] == "The Fens"
    assert "**Wading**.It takes 2\\*3 \\[turns\\].[^1] See [the omens](luck.md#omens)" in book.chapter("water.md")
    assert "At low tide." in book.text("water") and book.pictures("water") == ["A heron"]
    assert "table(" in book.chapter("luck.md") and "<a id" not in book.chapter("luck.md")
    assert not book.holds("SECRET") and "hidden text" in book.report and "comments" in book.report
    monkeypatch.chdir(book.project)
    assert "Frost and hail" in succeeds("draw", "Omens", "--faces", "2").out


def test_large_type_is_a_heading_where_no_style_is(tmp_path):
    sizes = {"Water": 40, "Tides": 28, "The water rises twice a day, and falls as often.": 22, "Land": 40}
    content = word_file(*(paragraph(run(text, f'<w:sz w:val="{size}"/>')) for text, size in sizes.items()))
    book = Imported(tmp_path, {"fens.docx": content}, "fens.docx")
    assert book.chapter("water.md").startswith("# Water\n\n## Tides\n\nThe water") and book.chapter("land.md")


def test_web_pages_come_in_without_their_site(tmp_path):
    old = (
        '<meta charset="windows-1252"><title>Café | Fens</title><nav>MENU</nav><main><p>One<p id="fare">Two'
        "<table><tr><th colspan=3>Fares<tr><th rowspan=2>d2<th colspan=2>Boat<tr><th>Day<th>Night"
        "<tr><td>1<td rowspan=2>5<sup>1</sup><td>6<tr><td>2<td>7<tr><td colspan=3>1 In coin.</table></main>"
    )
    google = (
        "<title>Rules | Fens</title><style>.c1{font-weight:700}</style><p><span class=c1>Pay</span> the "
        '<a href="inn.html#fare">fare</a><sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup>, '
        '<a href="https://www.google.com/url?q=https://fens.example/&amp;sa=D">here</a>.<span hidden>SECRET</span>'
        f'<img alt="A heron" src="data:image/png;base64,{b64encode(png()).decode()}"><!-- SECRET -->'
        '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>SECRET</p><p>SECRET reply</p></div>'
    )
    book = Imported(tmp_path, {"inn.html": old.encode("cp1252"), "rules.html": google})
    rows = "| d2 | Boat Day | Boat Night |\n| --- | --- | --- |\n| 1 | 5¹ | 6 |\n| 2 | 5¹ | 7 |\n\n1 In coin."
    assert f"**Fares**\n\n{rows}" in book.chapter("inn.md") and book.page("inn").css("[data-draw]")
    assert book.page("inn").css_first("h1").text().strip() == "Café"
    assert "**Pay** the [fare](inn.md#fare), [here](https://fens.example/)." in book.chapter("rules.md")
    assert book.link("rules", "fare") == "inn#fare" and book.pictures("rules") == ["A heron"]
    assert not book.holds("SECRET") and not book.holds("MENU")


def test_text_in_html_reads_the_same_as_markdown():
    chance = random.Random(1)
    pieces = [*"*_`[]<>#-+|~=!\\&.", "1.", "==", "~~", "&amp;", "<b>", "word", "(x)", " ", " ", "---", "!!! ", "[^1]"]
    for _ in range(500):
        lines = ["".join(chance.choices(pieces, k=4)) for _ in range(2)]
        markdown = html_to_markdown(f"<p>{'<br>'.join(map(escape, lines))}</p>")
        shown = LexborHTMLParser(parser(html=True).render(markdown)).text()
        assert shown.split() == " ".join(lines).split(), markdown


def _blocks():
    """A book in which no word or number comes twice."""
    chance, numbers = random.Random(2), count(101)

    def text(length=1):
        return " ".join(
            f"{chance.choice(['reed', 'étang', 'топь'])}{chr(97 + n % 26)}{chr(97 + n // 26 % 26)} {n}"
            for _, n in zip(range(length), numbers, strict=False)
        )

    for _ in range(4):
        yield "heading", text()
        yield "picture", ""
        yield "text", text(5)
        yield "table", [["d4", text()], *([str(face), text(2)] for face in range(1, 5))]
        yield "text", text(3)
        yield "table", [["Name", "Cost", text()], *([text(), f"{next(numbers)} gp", text(2)] for _ in range(4))]


def _markdown(sort, content):
    if sort == "table":
        return "\n".join(f"| {' | '.join(row)} |" for row in (content[0], ["-"] * len(content[0]), *content[1:]))
    return {"heading": f"# {content}", "text": content, "picture": "![A heron](heron.png)"}[sort]


def _html(sort, content):
    if sort == "table":
        return "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in content) + "</table>"
    return {"heading": f"<h1>{content}</h1>", "text": f"<p>{content}", "picture": "<img alt='A heron' src=heron.png>"}[
        sort
    ]


def _word(sort, content):
    return (
        table(*content) if sort == "table" else paragraph(content or PICTURE, style="berschrift1" * (sort == "heading"))
    )


@pytest.mark.parametrize(
    ("name", "write", "join"),
    [
        ("a.md", _markdown, "\n\n".join),
        ("a.html", _html, "".join),
        ("a.docx", _word, lambda blocks: word_file(*blocks)),
    ],
    ids=["markdown", "html", "word"],
)
def test_every_word_number_and_picture_reaches_the_site(tmp_path, name, write, join):
    blocks = list(_blocks())
    book = Imported(tmp_path, {name: join([write(*block) for block in blocks]), "heron.png": png()}, name)
    assert words_of(str([content for _, content in blocks])) - {"name"} - book.shown_words() == set()
    assert [book.pictures(chapter) for chapter in book.game["chapters"] if chapter != "index"] == [["A heron"]] * 4
    assert {path.read_bytes() for path in (book.project / "docs").rglob("*.png")} == {png()}
