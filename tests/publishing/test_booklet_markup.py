"""What a chapter's Markdown, HTML and pictures become on paper."""

from urllib.parse import quote

import pytest

from tests.support.booklets import PICTURE, booklet_of, pdf, place_of, whole_text
from tests.support.projects import write_project
from tests.support.server import serve

PRINTED = {
    '#read("/main.typ") $x$ @a <1> // b \\\\" ]': '#read("/main.typ") $x$ @a <1> // b \\" ]',
    "un**believ**able *as* `it` ~~was~~": "unbelievable as it was",
    "### Łódź\n\nZażółć": "Łódź Zażółć",
    "![Map](<old map.svg>)": "Charted",
    "3. third\n4. fourth\n    - within": "3. third 4. fourth • within",
    "> quoted\n\n---\n\n```\n#let a = [\n```": "quoted #let a = [",
    "<div>loose<p>held</p>again<br>broken</div>": "loose held again broken",
    "<dl><dt>Term</dt><dd>Meaning</dd></dl>": "Term Meaning",
    "<details><summary>Spoiler</summary>Told</details>": "Spoiler Told",
    "<table><caption>Odd</caption><tr><td>p<td rowspan=9><tr><td colspan=2>q<tr></table><table></table>": "Odd p q",
    '<table><tr id="row"><td>Target</td></tr></table>\n\n<a href="#row">There</a>': "Target There",
    '<a href="http://">no host</a> <a href="//[">no address</a>': "no host no address",
    '<svg viewBox="0 0 90 30"><text y="20">Drawn</text></svg>': "Drawn",
    f'<img width="50%" src="data:image/svg+xml,{quote(PICTURE.format("Inlined #1"))}">': "Inlined #1",
    'Seen<i hidden>1</i><b class="no-print">2</b><script>3</script><!-- 4 --><u style="display: none">5</u>.': "Seen.",
}


def chapter(markdown):
    return {"docs/mygame/a.md": f"# A\n\n{markdown}\n"}


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    files = chapter("\n\n".join(PRINTED)) | {
        "docs/mygame/empty.md": "# Empty\n",
        "docs/mygame/old map.svg": PICTURE.format("Charted"),
    }
    return whole_text(booklet_of(tmp_path_factory.mktemp("markup"), files))


@pytest.mark.parametrize("printed", PRINTED.values())
def test_it_prints(text, printed):
    assert printed in text


def test_the_index_leaves_out_a_catalog_that_has_no_entries(text):
    assert "Weapons" not in text


def test_a_tables_columns_keep_their_alignment(tmp_path):
    booklet = booklet_of(tmp_path, chapter("| Price |\n|--:|\n| Dear |\n\nBeside"))
    assert place_of(booklet, "Dear")[1] > place_of(booklet, "Beside")[1] + 250


def test_an_outside_link_can_be_clicked(tmp_path):
    booklet = booklet_of(tmp_path, chapter('[Shop](https://example.com/?a=1&b) <a href="javascript:x()">Run</a>'))
    links = [link.get_object() for link in booklet.pages[3]["/Annots"]]
    assert [link["/A"]["/URI"] for link in links if "/A" in link] == ["https://example.com/?a=1&b"]


def test_it_takes_nothing_from_the_network_or_outside_the_project(tmp_path, capsys):
    secret = tmp_path / "secret.svg"
    secret.write_text(PICTURE.format("Classified"))
    framing = f'<svg xmlns="http://www.w3.org/2000/svg"><image width="200" height="30" href="{secret}"/></svg>'
    with serve(tmp_path) as server:
        sources = [f"{server.url}secret.svg", secret.as_uri(), "/%2e%2e/%2e%2e/secret.svg"]
        pictures = "".join(f'<img src="{source}">' for source in [*sources, "../framing.svg"])
        attached = f'<a rel="attachment" href="{server.url}secret.svg">x</a>'
        root = write_project(tmp_path / "project", {"docs/mygame/framing.svg": framing})
        booklet = booklet_of(root, chapter(pictures + attached))
        assert server.log == []
    assert "Classified" not in whole_text(booklet)
    said = capsys.readouterr().err
    # The one on another site has become a link, as on the site.
    assert said.count("a booklet takes files only from the docs folder") == len(sources) - 1
    assert "Left out /mygame/framing.svg" in said


def test_a_damaged_picture_gives_way_to_its_description(tmp_path, capsys):
    booklet = booklet_of(
        tmp_path, chapter('<img alt="The keep" src="../map.png">') | {"docs/mygame/map.png": b"\x89PNG\r\n\x1a\n"}
    )
    assert "The keep" in whole_text(booklet)
    assert "Left out /mygame/map.png: it is not a sound PNG" in capsys.readouterr().err


@pytest.mark.parametrize("depth", [150, 2000])
def test_html_nested_too_deeply_is_refused(tmp_path, capsys, depth):
    assert pdf(write_project(tmp_path, chapter("<blockquote>" * depth + "deep"))) == 1
    assert "HTML that is left open or nested very deeply" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.pdf"))
