"""Nests a game's chapters by their folders, and puts them in reading order."""

import re
from collections import defaultdict
from math import inf

from rollbook.catalog.chapters.model import Branch, Chapter
from rollbook.catalog.model import FRONT_PAGE


def contents(chapters: list[Chapter], listed: list[str]) -> list[Branch]:
    """What game.yaml lists comes first, then what has a `nav_order`, then the rest by file name."""
    root = Branch("")
    branches = {"": root}

    def branch(path: str) -> Branch:
        if path not in branches:
            branches[path] = Branch(path)
            branch(path.rpartition("/")[0]).branches.append(branches[path])
        return branches[path]

    ids = {chapter.id for chapter in chapters}
    folders = {one.rpartition("/")[0] for one in ids if one.count("/")}
    pageless = {folder for folder in folders if folder not in ids}
    for chapter in chapters:
        folder, _, name = chapter.id.rpartition("/")
        # A vault's folder may have a note of its own name.
        is_folder_note = folder in pageless and folder.rpartition("/")[2] == name and chapter.id not in folders
        branch(folder if is_folder_note else chapter.id).chapter = chapter
    _arrange(root, {name: rank for rank, name in enumerate(dict.fromkeys([FRONT_PAGE, *listed]))})
    return root.branches


def _arrange(folder: Branch, ranks: dict[str, int]) -> float:
    """Sorts all below `folder`, and gives the first place in game.yaml that any of it has."""
    _adopt(folder)
    places = {branch: _arrange(branch, ranks) for branch in folder.branches}

    def key(branch: Branch) -> tuple[object, ...]:
        order = branch.chapter.order if branch.chapter else None
        name = re.sub(r"\d{1,9}", lambda digits: digits[0].zfill(9), branch.id.casefold())
        return places[branch], inf if order is None else order, name

    folder.branches.sort(key=key)
    own = ranks.get(folder.id, ranks.get(folder.chapter.id if folder.chapter else ""))
    return min(places.values(), default=inf) if own is None else own


def _adopt(folder: Branch) -> None:
    """In one folder, a Jekyll page goes under the page whose title is its `parent`."""
    titled: dict[str, list[Branch]] = defaultdict(list)
    for branch in folder.branches:
        if branch.chapter and branch.chapter.id != FRONT_PAGE:
            titled[branch.chapter.title].append(branch)
    parents = {
        branch: found[0]
        for branch in folder.branches
        if branch.chapter and branch.chapter.parent and len(found := titled.get(branch.chapter.parent, [])) == 1
    }

    def has_root(branch: Branch) -> bool:
        for _ in range(8):
            if branch not in parents:
                return True
            branch = parents[branch]
        return False

    adopted = {branch: parent for branch, parent in parents.items() if has_root(branch)}
    folder.branches = [branch for branch in folder.branches if branch not in adopted]
    for branch, parent in adopted.items():
        parent.branches.append(branch)
