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
    return {number: " ".join(page.extract_text().split()) for number, page in enumerate(booklet.pages, 1)}


def whole_text(booklet):
    return " ".join(page_texts(booklet).values())


def page_with(pages, words):
    return next(number for number, text in pages.items() if words in text)


def place_of(booklet, words):
    """The page where these words first print, and their distance in points from its left and top."""
    found = []
    for number, page in enumerate(booklet.pages, 1):

        def visit(text, frame, line, *_, number=number, page=page):
            if words in text:
                x, y = mult(line, frame)[4:]
                found.append((number, round(x), round(page.mediabox.height - y)))

        page.extract_text(visitor_text=visit)
    return found[0]
