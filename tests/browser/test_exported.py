"""An exported project, built by Zensical."""

import subprocess
import sys
from contextlib import chdir

import pytest
from playwright.sync_api import expect

from rollbook.cli.main import main
from tests.support.chromium import PHONE
from tests.support.offline import cut_off, open_until_ready
from tests.support.projects import build_with_zensical, copy_shipped
from tests.support.server import serve


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    with chdir(copy_shipped(tmp_path_factory.mktemp("original"), "fast")):
        assert main(["export", str(folder)]) == 0
    build_with_zensical(folder)
    return folder


def search_and_roll(page):
    page.get_by_role("button", name="Search", exact=True).click()
    page.get_by_role("combobox", name="Search").fill("shotgun")
    page.get_by_role("option").filter(has_text="Shotgun").first.click()
    expect(page.locator(".is-target .entry__name")).to_have_text("Shotgun")

    page.locator(".is-target").get_by_role("link", name="Roll Shotgun").click()
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.get_by_role("status", name="Result")).to_contain_text("Attack")


def test_it_reads_searches_and_rolls(new_page, exported):
    page = new_page(**PHONE, service_workers="allow")
    with serve(exported / "site", "/some/path/") as server:
        page.goto(server.url)
        expect(page.get_by_role("heading", level=1)).to_have_text("Fast TTRPG")
        page.get_by_role("button", name="Menu", exact=True).click()
        page.locator(".menu").get_by_role("link", name="Tasks").click()
        expect(page.get_by_role("heading", name="Pushing")).to_be_visible()
        search_and_roll(page)
        expect(page.locator(".toast")).to_be_hidden()


def test_a_missing_page_leads_back_to_the_book(phone, exported):
    with serve(exported / "site", "/some/path/") as server:
        phone.goto(f"{server.url}no/such/page/")
        phone.get_by_role("link", name="Read").click()
        expect(phone).to_have_url(f"{server.url}fast/")


def test_its_own_script_makes_it_work_offline(new_page, exported):
    # Isolated and without site packages, as where Rollbook is not installed.
    subprocess.run([sys.executable, "-IS", "offline.py", "site"], cwd=exported, check=True)
    page = new_page(**PHONE, service_workers="allow")
    with serve(exported / "site", "/some/path/") as server:
        open_until_ready(page, server.url)
        cut_off(server)
        page.goto(f"{server.url}fast/combat/")
        search_and_roll(page)
