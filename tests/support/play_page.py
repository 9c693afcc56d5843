"""The play page, driven by the names that a player sees."""

import io
import json
import re
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader


class PlayPage:
    def __init__(self, page, book, game="fast"):
        self.page, self.url = page, f"{book}{game}/play/"

    def visit(self, query=""):
        self.page.goto(self.url + query)
        return self

    def start(self, name="Robin Hood"):
        self.visit("?sheet=").tap(name)
        expect(self.button("All sheets")).to_be_visible()
        return self

    def button(self, name):
        """In the open dialog, if there is one. On a scene's card, the member's name may follow the button's."""
        named = re.compile("^" + re.escape(name).replace("/", r"\/") + "(, [^,]+)?$")
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        checkbox = within.get_by_role("checkbox", name=named).and_(self.page.locator("button"))
        return within.get_by_role("button", name=named).or_(checkbox)

    def tap(self, *names):
        for name in names:
            self.button(name).click()
            self.page.locator(".play__working.is-waiting").wait_for(state="detached")
        return self

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        return self

    def shows(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self

    def has(self, name, figures):
        expect(self.page.get_by_role("group", name=name, exact=True)).to_contain_text(figures)
        return self

    def download(self, name):
        with self.page.expect_download() as arriving:
            self.button(name).click()
        return Path(arriving.value.path()).read_text(encoding="utf-8")

    def import_text(self, text):
        file = {"name": "sheets.json", "mimeType": "application/json", "buffer": text.encode()}
        self.page.get_by_label("Import").set_input_files(file)
        return self

    def share(self):
        self.tap("More", "Share")
        return self.page.get_by_label("Link", exact=True).input_value()

    def printed(self):
        """The text of the one page that it prints on."""
        [page] = PdfReader(io.BytesIO(self.page.pdf(format="Letter"))).pages
        return page.extract_text()

    def stored(self):
        """The text of each saved sheet, by its key."""
        everything = self.page.evaluate("({...localStorage})")
        return {key: text for key, text in everything.items() if ":sheet:" in key}

    def sheets(self):
        return [json.loads(text)["sheet"] for text in self.stored().values()]
