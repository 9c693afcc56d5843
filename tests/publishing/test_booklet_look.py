"""The author's cover, fonts, credits and language in the booklet."""

from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.support.bestiary import manual_example, picture
from tests.support.booklets import booklet_of, page_texts, pdf, place_of, whole_text
from tests.support.projects import GAME_YAML, write_project

# Unassigned, so that no computer has a font for them.
RARE, RARER = "\U0002fffa", "\U0002fffb"


def font(name, letters):
    """Each of its letters is a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    glyphs = [".notdef", *(f"u{ord(letter):05X}" for letter in letters)]
    builder, saved = FontBuilder(1000), BytesIO()
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(dict(zip(map(ord, letters), glyphs[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(glyphs, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (550, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2()
    builder.setupPost()
    builder.save(saved)
    return saved.getvalue()


def fonts_on(page):
    return {one.get_object()["/BaseFont"].partition("+")[2] for one in page["/Resources"]["/Font"].values()}


def test_it_takes_the_authors_cover_fonts_and_credits(tmp_path):
    keys = "cover: art.jpg\nauthors: [Ada]\nlicense: '[Free](https://example.com/terms)'\n"
    keys += "fonts: {headings: runes.ttf, fallback: [rare.ttf]}\n"
    files = {
        "catalogs/mygame/game.yaml": keys + GAME_YAML,
        "catalogs/mygame/art.jpg": picture((1500, 2000)),
        "catalogs/mygame/runes.ttf": font("Runes", "MyGame "),
        "catalogs/mygame/rare.ttf": font("Rare", RARE),
        "docs/mygame/a.md": f"# A\n\nSay {RARE}.",
    }
    booklet = booklet_of(tmp_path, files)
    cover, imprint, _contents, chapter, *_ = booklet.pages
    assert page_texts(booklet)[1].startswith("My Game By Ada")
    assert [image.image.size for image in cover.images] == [(1500, 2000)]
    assert "Runes" in fonts_on(cover)
    assert "Rare" in fonts_on(chapter)
    assert [link.get_object()["/A"]["/URI"] for link in imprint["/Annots"]] == ["https://example.com/terms"]
    assert page_texts(booklet_of(tmp_path, files, "--bare-cover", "--force"))[1] == ""


def test_a_letter_that_no_font_has_is_named_with_its_place_and_the_fix(tmp_path, capsys):
    assert pdf(write_project(tmp_path, {"docs/mygame/a.md": f"# Names\n\nŁódź → ok\n\nSay {RARE}{RARER}."})) == 1
    assert capsys.readouterr().err.startswith(
        f'docs/mygame/a.md:5: No font has "{RARE}" (U+2FFFA), in "Names", nor {RARER}. Put a font that has it beside '
        "catalogs/mygame/game.yaml, and name it there: fonts: {fallback: [FILE.ttf]}\n"
    )
    assert not list(tmp_path.glob("*.pdf"))


@pytest.mark.parametrize(("style", "face"), [("gothic", "Grenze"), ("pulp", "Bangers"), ("starship", "Oxanium")])
def test_each_style_prints_in_its_own_face(tmp_path, style, face):
    files = manual_example()
    files["catalogs/mygame/game.yaml"] += f"style: {style}\n"
    booklet = booklet_of(tmp_path, files)
    assert any(face in name for name in fonts_on(booklet.pages[0]))
    assert "It hunts in threes." in whole_text(booklet)


def test_a_right_to_left_book_says_so_and_starts_its_columns_on_the_right(tmp_path):
    files = {
        "mkdocs.yml": "site_name: Book\ntheme: {name: material, language: he}\nplugins: [rollbook]\n",
        "catalogs/mygame/weapons.yaml": "kind: weapon\nentries: [{name: A, text: First}, {name: B, text: Second}]",
    }
    booklet = booklet_of(tmp_path, files)
    assert (booklet.root_object["/Lang"], booklet.root_object["/ViewerPreferences"]["/Direction"]) == ("he", "/R2L")
    assert place_of(booklet, "First")[1] > place_of(booklet, "Second")[1] + 100
