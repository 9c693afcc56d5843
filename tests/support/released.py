"""Projects as `rollbook new` made them at an earlier format."""

from string import Template

from rollbook.authoring.upgrade.release import STARTER, released_files

SCHEMA_LINE = "# yaml-language-server: $schema=.schemas/catalog.json\n"


def released_project(root, game=None, format_number=1):
    """A copy of a shipped game, or else the starter, as `mygame`."""
    name = game or "mygame"
    own = {"pages.yml": ".github/workflows/pages.yml"}
    files = {own.get(path, path): text for path, text in released_files(format_number, f"{STARTER}/project").items()}
    for folder in ("catalogs", "docs"):
        source = f"{folder}/{game}" if game else f"{STARTER}/game/{folder}"
        files |= {f"{folder}/{name}/{path}": text for path, text in released_files(format_number, source).items()}
    for path, text in files.items():
        filled = Template(text).safe_substitute(game=name, name="My Game", title="My Game", requirement="")
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes((SCHEMA_LINE * path.endswith(".yaml") + filled).encode())
    return root
