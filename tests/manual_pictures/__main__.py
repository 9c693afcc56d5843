"""Takes the manual's pictures: `python -m tests.manual_pictures`, with the names of some to take only those."""

import io
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import typst
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.manual_pictures.screens import EXAMPLE_PAGES, PICTURES
from tests.support.chromium import PHONE, light_launch_options
from tests.support.commands import succeeds
from tests.support.manual import MANUAL, examples, inherited_files, save
from tests.support.projects import CHECKOUT, build_site, write_project
from tests.support.server import serve

SCREEN = {"width": 360, "height": 640}
BROWSER_OPTIONS = PHONE | {
    "viewport": SCREEN,
    "device_scale_factor": 2,
    "reduced_motion": "reduce",
    "service_workers": "block",
}
GAP = 12
MOST_BYTES = 36_000
CHART = '# Your chances\n\n{{ chart("move stat=0..3") }}\n\n{{ odds("move stat=0..3") }}\n'


def write_examples(root):
    """A game for each page, named after it."""
    for game, count in EXAMPLE_PAGES.items():
        page = f"{game}.md"
        opening = [(one.path, one.text) for one in examples(page)[:count]]
        for path, text in [("catalogs/mygame/game.yaml", "title: My Game"), *inherited_files(page).items(), *opening]:
            save(root / path.replace("mygame", game), text)
    save(root / "docs/chapters/chart.md", CHART)
    shutil.rmtree(write_project(root, {}) / "catalogs/mygame")
    return root


def write_picture(name, shots):
    """Sets the shots side by side, at the best quality that keeps the file small."""
    images = [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots]
    height = 500 if len(images) > 2 else SCREEN["height"]
    images = [image.resize((image.width * height // image.height, height), Image.LANCZOS) for image in images]
    strip = Image.new("RGB", (sum(image.width + GAP for image in images) + GAP, height + 2 * GAP), "#4a4541")
    left = GAP
    for image in images:
        strip.paste(image, (left, GAP))
        left += image.width + GAP
    path = MANUAL / "pictures" / f"{name}.webp"
    for quality in 80, 65, 50, 35:
        strip.save(path, quality=quality, method=6)
        if path.stat().st_size <= MOST_BYTES:
            break
    print(f"{path.relative_to(CHECKOUT)}: {path.stat().st_size // 1000} kB")


def printed_pages(folder):
    """Two pages of a booklet and a sheet of cards. Typst can draw a PDF's pages."""
    with chdir(CHECKOUT):
        succeeds("pdf", "grim-hack", "--output", folder / "booklet.pdf")
        succeeds("pdf", "fast", "--cards", "power", "--output", folder / "cards.pdf")
    pages = [("booklet", 1), ("booklet", 8), ("cards", 1)]
    source = "#set page(width: auto, height: auto, margin: 0pt)\n" + "#pagebreak()\n".join(
        f'#image("{name}.pdf", page: {number})\n' for name, number in pages
    )
    (folder / "pages.typ").write_text(source)
    return typst.compile(str(folder / "pages.typ"), format="png", ppi=150)


def shots_of(walk, context, url):
    """One browser profile serves them all, since Python starts sooner on a return visit."""
    with context.new_page() as page:
        for _ in walk(page, url):
            if (put_off_backup := page.get_by_role("button", name="Later", exact=True)).count():
                put_off_backup.dispatch_event("click")
            expect(page.get_by_text("Working out the odds").filter(visible=True)).to_have_count(0)
            page.evaluate("document.activeElement.blur(); document.fonts.ready")
            page.wait_for_timeout(500)
            yield page.screenshot(animations="disabled", style=".toast, .offline-sign { display: none !important; }")
        page.evaluate("localStorage.clear()")


def main(names):
    expect.set_options(timeout=60_000)
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        if "booklet" in names:
            write_picture("booklet", printed_pages(folder))
        with (
            serve(build_site(CHECKOUT, folder / "shipped")) as shipped,
            serve(build_site(write_examples(folder / "examples"))) as made,
            playwright.chromium.launch(**light_launch_options()) as browser,
            browser.new_context(**BROWSER_OPTIONS) as context,
        ):
            for name in filter(PICTURES.__contains__, names):
                server = made if name in [*EXAMPLE_PAGES, "charts"] else shipped
                write_picture(name, shots_of(PICTURES[name], context, server.url))


if __name__ == "__main__":
    main(sys.argv[1:] or [*PICTURES, "booklet"])
