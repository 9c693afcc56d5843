"""Turns the links between a site's pages into links within one document."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote, urljoin

from selectolax.lexbor import LexborNode

_OUTSIDE_LINKS = ("http://", "https://", "mailto:")


class Fragment(NamedTuple):
    """Some of what the site has at `url`, which its links and ids are relative to."""

    url: str
    body: LexborNode


def link_within(fragments: list[Fragment]) -> dict[int, str]:
    """Leaves each link with an outside address, `#label` or no `href`. Gives those labels by their elements' `mem_id`.

    Pages can share an anchor, so labels are given anew.
    """
    targets: dict[str, int] = {}
    for fragment in fragments:
        for address, node in _targets(fragment):
            targets.setdefault(address, node.mem_id)
    labels: dict[int, str] = {}
    for fragment in fragments:
        for link in fragment.body.css("a[href]"):
            href = link.attrs.sget("href")
            if href.lower().startswith(_OUTSIDE_LINKS):
                continue
            target = targets.get(unquote(site_address(fragment.url, href)))
            if target and not _is_within(link, target):
                link.attrs["href"] = "#" + labels.setdefault(target, f"at-{len(labels)}")
            else:
                # What paper has no place for, such as a roll or a page of another game, is left as plain text.
                del link.attrs["href"]
    return labels


def site_address(url: str, href: str) -> str:
    """Where `href` leads from the page at `url`: a path from the site's root, or an address elsewhere."""
    try:
        return urljoin(f"/{url}", href)
    except ValueError:
        return href


def _is_within(node: LexborNode | None, outer: int) -> bool:
    """A heading or an entry's name links to itself, which only a browser has a use for."""
    while node and node.mem_id != outer:
        node = node.parent
    return node is not None


def _targets(fragment: Fragment) -> Iterator[tuple[str, LexborNode]]:
    yield f"/{fragment.url}", fragment.body
    for entry in fragment.body.css("body.cards [data-entry], body.table [data-entry]"):
        yield f"/{fragment.url}#{entry.attrs.sget('data-entry').partition(':')[2]}", entry
    # A table's headings print more than once, so a link could not tell which to lead to.
    for node in fragment.body.css("[id]:not(thead *)"):
        yield f"/{fragment.url}#{node.id}", node
