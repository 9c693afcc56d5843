"""Where the project is. It imports nothing of the catalog, which plain dice do without."""

from pathlib import Path


def project_root() -> Path:
    """The current folder, unless it lies within a project."""
    here = Path.cwd()
    if (here / "catalogs").is_dir() or (here / "mkdocs.yml").is_file():
        return here
    return next((one for one in here.parents if (one / "catalogs").is_dir() and (one / "mkdocs.yml").is_file()), here)
