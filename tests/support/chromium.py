"""The browser for tests and benchmarks. `python -m tests.support.chromium` installs one if there is none."""

import os
import shutil
import subprocess
import sys

from tests.support.apt import apt_install

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
HEADLESS_SHELL = "chromium-headless-shell"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# As an iPhone does, which leaves the page its size.
RAISE_KEYBOARD = """([top, height]) => {
  for (const [name, value] of [["offsetTop", top], ["height", height]]) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def installed_chromium(*preferred):
    """The program that the CHROMIUM setting names, or one on the PATH."""
    programs = (*preferred, "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, programs)), None)


def launch_options(*arguments):
    """For Playwright's `launch` and `launch_persistent_context`. With none installed, Playwright uses its own."""
    return {"executable_path": installed_chromium(), "args": [*QUIET, *arguments]}


def light_launch_options(*arguments):
    """For tests. Drawing the browser's own window and optimizing wasm would be over half of a short visit's work."""
    options = launch_options("--js-flags=--wasm-tiering-budget=2000000000", "--process-per-site", *arguments)
    return options | {"executable_path": installed_chromium(HEADLESS_SHELL)}


def install():
    apt_install("chromium", HEADLESS_SHELL)
    if not installed_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not (os.environ.get("CHROMIUM") or shutil.which(HEADLESS_SHELL)):
    install()
