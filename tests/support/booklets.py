"""Making a booklet as an author would, and reading it back."""

from contextlib import chdir

from pypdf import PdfReader, mult

from rollbook.cli.main import main
from tests.support.projects import write_project

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="30"><text y="20">{}</text></svg>'


def pdf(root, *arguments):
    with chdir(root):
        return main(["pdf", *arguments])


def booklet_of(root, files, *arguments):
    assert pdf(write_project(root, files), *arguments) == 0
    return PdfReader(root / "mygame.pdf")


def page_texts(booklet):
    """By each page's printed number."""
    if not hasattr(booklet, "texts"):
        booklet.texts = {number: " ".join(page.extract_text().split()) for number, page in enumerate(booklet.pages, 1)}
    return booklet.texts


def whole_text(booklet):
    return " ".join(page_texts(booklet).values())


def page_with(pages, words):
    return next(number for number, text in pages.items() if words in text)


def place_of(booklet, words):
    """The page where these words first print, and their distance in points from its left and top."""
    found = []
    number = page_with(page_texts(booklet), words)
    page = booklet.pages[number - 1]

    def visit(text, frame, line, *_):
        if words in text:
            x, y = mult(line, frame)[4:]
            found.append((number, round(x), round(page.mediabox.height - y)))

    page.extract_text(visitor_text=visit)
    return found[0]


def size_in_mm(box):
    return [round(float(side) * 25.4 / 72) for side in (box.width, box.height)]


def linked_pages(booklet, number):
    links = [link.get_object() for link in booklet.pages[number - 1].get("/Annots", [])]
    return {booklet.get_page_number(link["/Dest"][0].get_object()) + 1 for link in links if "/Dest" in link}


def tags(element):
    """The tags below this one, in reading order."""
    children = element.get("/K", [])
    for child in (one.get_object() for one in (children if isinstance(children, list) else [children])):
        if isinstance(child, dict) and "/S" in child:
            yield child
            yield from tags(child)
