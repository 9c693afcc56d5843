"""A game's style, colors, fonts, art and credits, as the built site has them."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor
from selectolax.lexbor import LexborHTMLParser

from rollbook.catalog.problems import ProjectError
from rollbook.catalog.sources import Folders
from rollbook.resources import OVERRIDES
from rollbook.site.book import BookRenderer
from rollbook.site.build.settings import BookSettings
from rollbook.site.theme.look import STYLES
from rollbook.site.theme.palette import dark_palette, light_palette
from tests.support.looks import LOGO, SITE_URL, desktop_font, manuals_example, picture, without_default_game
from tests.support.projects import GAME_YAML, build_site, problems_in, render_book, write_project

GAME = "catalogs/mygame/game.yaml"
SHARED_COLORS = re.findall(
    r"--(\w+): light-dark\((#\w+), (#\w+)\)", (OVERRIDES / "styles/tokens.css").read_text("utf-8")
)
TONES = ("great", "good", "mixed", "bad", "dire")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(without_default_game(write_project(tmp_path_factory.mktemp("look"), manuals_example())))


def page_at(site, url):
    return LexborHTMLParser((site / url / "index.html").read_text("utf-8"))


def fonts_in(files):
    return sorted(re.sub(r".*/|-\w{8}\..*", "", str(path)) for path in files if ".woff" in str(path))


def test_the_manuals_example_ships_its_own_fonts_and_none_of_ours(site):
    assert fonts_in(site.rglob("*")) == ["harbor", "ledger", "ledger-italic"]
    css = (site / "assets/rollbook/looks/bell.css").read_text("utf-8")
    assert "--accent:light-dark(#1d5c63," in css
    assert "--paper:light-dark(#eef0e6," in css
    assert re.search(r'"bell text";font-weight:100 900;font-style:italic;[^}]*ledger-italic', css)


def test_the_home_screen_icons_are_drawn_from_the_logo(site):
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    assert [icon["purpose"] for icon in icons] == ["any", "any", "maskable"]
    for icon in icons:
        with Image.open(site / icon["src"]) as drawn:
            assert icon["sizes"] == f"{drawn.width}x{drawn.height}"
            assert drawn.getpixel((drawn.width // 2, drawn.height // 2)) == (0, 0, 0, 255)
            assert drawn.getpixel((0, 0))[3] == (255 if icon["purpose"] == "maskable" else 0)


def test_a_link_to_a_chapter_previews_with_the_cover(site):
    tags = page_at(site, "bell/rules").css("meta[property]")
    preview = {tag.attributes["property"]: tag.attributes["content"] for tag in tags}
    assert (preview["og:title"], preview["og:site_name"]) == ("Rules", "The Drowned Bell")
    assert preview["og:description"].startswith("Salvage")
    assert preview["og:image"].startswith(SITE_URL)
    with Image.open(site / preview["og:image"].removeprefix(SITE_URL)) as image:
        assert image.size == (1200, 630)
        assert image.getpixel((600, 300)) == pytest.approx((0, 128, 128), abs=3)


@pytest.mark.parametrize("url", ["", "bell", "credits"])
def test_credits_are_markdown(site, url):
    credits = page_at(site, url).css_first(".credits")
    assert "By Your name and Your co-author" in credits.text()
    assert [link.text() for link in credits.css("a, strong")] == ["Your name", "your artist", "CC BY 4.0"]


def test_one_games_front_page_is_the_home_page_and_the_menu_does_not_name_it(site):
    for url in ("", "bell"):
        assert [title.text() for title in page_at(site, url).css("h1")] == ["The Drowned Bell"]
        assert page_at(site, url).css_first("link[rel=canonical]").attributes["href"] == SITE_URL
    assert page_at(site, "").css_first(".passage a").attributes["href"] == "bell/rules/#diving"
    for url in ("", "bell/rules", "credits"):
        menu = page_at(site, url).css_first(".menu").text(separator="|")
        assert re.findall("Home|Relic|Credits|Drowned|Test Book", menu) == ["Home", "Relic", "Credits"]


def test_a_pack_has_credits_of_its_own(tmp_path):
    pack = "title: Frontier\nauthors: A *fan*\nlicense: '[CC0](https://example.org/0) <b>'"
    credits = render_book(tmp_path, {"catalogs/mygame/frontier/pack.yaml": pack}).pages[-1].html
    assert re.search(r"<h3>Frontier</h3>.*By A <em>fan</em>.*>CC0</a> &lt;b&gt;", credits, re.S)


@pytest.mark.parametrize(("text", "subsets"), [("Größe", ["latin"]), ("Łódź", ["latin-ext", "latin"])])
def test_a_site_holds_only_the_fonts_of_its_style_and_its_letters(tmp_path, text, subsets):
    book = render_book(tmp_path, {GAME: GAME_YAML + "style: Pulp\n", "docs/mygame/rules.md": f"# {text}"})
    wanted = ["asap-{}-wght-italic", "asap-{}-wght-normal", "bangers-{}-400-normal"]
    assert fonts_in(book.files) == sorted(name.format(subset) for name in wanted for subset in subsets)


def test_the_themes_logo_serves_every_game_that_has_none(tmp_path):
    files = {"docs/press.png": picture("red", (64, 64)), "catalogs/own/game.yaml": "title: Own\nlogo: own.svg"}
    renderer = BookRenderer(Folders.of(write_project(tmp_path, files | {"catalogs/own/own.svg": LOGO})))
    book = renderer.book(BookSettings(logo="press.png", favicon="tab.ico"))
    assert [re.search("press|own-", book.looks[game]["logo"]["url"])[0] for game in ("", "mygame", "own")] == [
        *("press", "press", "own-")
    ]
    assert book.looks["own"]["logo"]["tone"] == "dark"
    assert book.looks[""]["favicon"] == "tab.ico"
    for folder, color in (("", (255, 0, 0, 255)), ("own/", (0, 0, 0, 255))):
        icon = json.loads(book.files[f"{folder}manifest.webmanifest"])["icons"][0]["src"]
        with Image.open(book.files[icon.removeprefix("../")]) as drawn:
            assert drawn.getpixel((96, 96)) == color
    with pytest.raises(ProjectError, match=r'mkdocs.yml:1: There is no picture "pres.png". Did you mean docs/press'):
        renderer.book(BookSettings(logo="pres.png"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("style: gothik", 'Did you mean "gothic"?'),
        ("paper: beige", "Write a color like"),
        ("fonts: {text: harbour.ttf}", 'There is no font "harbour.ttf". Did you mean "harbor.ttf"?'),
        ("fonts: {text: Garamond}", "Save a WOFF2, WOFF, TTF or OTF beside this file"),
        ("fonts: {headings: cut.ttf}", "is not a sound WOFF2, WOFF, TTF or OTF font"),
        ("fonts: {text: ../../../outside.ttf}", "is outside the project"),
        ("icon: cut.png", "is not a sound JPEG"),
        ("logo: https://example.org/logo.png", "Save a copy"),
        ("license: See [[Nothing]].", "Nothing"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line(tmp_path, line, message):
    (tmp_path / "outside.ttf").write_bytes(desktop_font())
    files = {"harbor.ttf": desktop_font(), "cut.ttf": desktop_font()[:3000], "cut.png": picture("red", (99, 99))[:90]}
    files = {f"catalogs/mygame/{name}": content for name, content in files.items()}
    [problem] = problems_in(tmp_path / "project", files | {GAME: f"title: My Game\n{line}\n"})
    assert problem.startswith(f"{GAME}:2: ")
    assert message in problem


def contrast(*colors):
    """As WCAG 2 defines it."""

    def luminance(color):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(luminance(ImageColor.getrgb(one) if isinstance(one, str) else one) for one in colors)
    return (lighter + 0.05) / (darker + 0.05)


def mixed(color, share, base):
    return [a * share + b * (1 - share) for a, b in zip(*map(ImageColor.getrgb, (color, base)), strict=True)]


channels = st.integers(0, 255) | st.sampled_from([0, 255])
colors = st.none() | st.tuples(channels, channels, channels).map(lambda rgb: "#" + bytes(rgb).hex())


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(sorted(STYLES)), colors, colors, colors, colors)
def test_any_colors_can_be_read_in_both_themes(style, paper, ink, accent, trim):
    chosen = STYLES[style].colors.with_choices(paper, ink, accent, trim)
    light, dark = light_palette(chosen), dark_palette(chosen)
    for theme, palette in enumerate((light, dark)):
        shared = {name: pair[theme] for name, *pair in SHARED_COLORS}
        surfaces = [palette.paper, palette.card, palette.well, mixed(palette.accent, 0.09, palette.card)]
        for surface in surfaces:
            for text in (palette.ink, palette.muted, palette.accent, *(shared[tone] for tone in TONES)):
                assert contrast(text, surface) >= 4.5
        assert min(contrast(palette.edge, surface) for surface in surfaces[:3]) >= 3
        assert contrast(palette.on_accent, palette.accent) >= 4.5
        assert min(contrast(text, shared["highlight"]) for text in (palette.ink, palette.muted)) >= 4.5
    # On a cover, where the trim is for large titles only.
    assert contrast("#fffdf7", light.accent) >= 4.5
    assert min(contrast(light.trim, light.accent), contrast(light.trim, dark.paper)) >= 3
