"""A picture gives away neither the author's secrets nor who reads the book."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.books import picture
from tests.support.projects import MKDOCS_YML, build_site, write_project

FAR = "https://far.example/a.png"
SHOWN_FROM_AFAR = f"""
![A map]({FAR}) [![Badge]({FAR})](https://far.example/) ![Named][far]

<img alt="Raw" src="{FAR}"> <IMG SRC=//far.example/b.png> <img src="data:," srcset="a.png 1x, {FAR} 2x">

<div style="background: url('{FAR}')"><video poster="{FAR}"></video>
<picture><source srcset="{FAR}"></picture></div>

    ![Code]({FAR})

[far]: {FAR}
"""
PRIVATE = ["art/lair.png", "art/gm/map.png", "mygame/Vault Door.png", "art/soon.png", "art/aside.png", "plot.pdf"]
PUBLIC = ["art/map.png", "art/both.png", "art/unused.png", "art/plain.png", "sheet.pdf"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {f"docs/{name}": picture("red") for name in PRIVATE + PUBLIC} | {
        "mkdocs.yml": MKDOCS_YML + "exclude_docs: |\n  plot.md\n",
        "docs/mygame/plot.md": "![](../art/lair.png) ![](../art/gm/map.png) ![[vault door.png]] [a](../plot.pdf)",
        "docs/mygame/next.md": "---\ndraft: true\n---\n<img src='/art/soon.png'> ![](../art/both.png) ![[sheet.pdf]]",
        "docs/mygame/rules.md": "# Rules\n\n[a](../art/map.png) [b](../art/both.png) [c](../sheet.pdf)\n"
        + SHOWN_FROM_AFAR,
        "docs/about.md": "# About\n\n![](art/plain.png) %% ![](art/aside.png) %%\n" + SHOWN_FROM_AFAR,
    }
    return build_site(write_project(tmp_path_factory.mktemp("privacy"), files))


def test_what_only_a_private_chapter_or_a_comment_uses_is_not_published(site):
    assert [name for name in PRIVATE + PUBLIC if (site / name).exists()] == PUBLIC
    assert not (site / "assets/pictures").exists()


@pytest.mark.parametrize("url", ["mygame/rules", "about"])
def test_a_picture_on_another_site_is_only_linked_to(site, url):
    page = LexborHTMLParser((site / url / "index.html").read_text("utf-8")).css_first(".page")
    attributes = {(node.tag, *item) for node in page.css("*") for item in node.attributes.items()}
    assert {(tag, key) for tag, key, value in attributes if "far.example" in (value or "")} == {("a", "href")}
    links = [link.text() for link in page.css("a[href*='far.example']")]
    assert links == ["A map", "Badge", "Named", "Raw", "//far.example/b.png"]
    assert page.css_first("code").text().strip() == f"![Code]({FAR})"
