"""A game's contents: whole on its front page, and on every other page only as much as is near that page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rollbook.catalog.chapters.model import Branch, Chapter
from rollbook.catalog.game_file import label_for
from rollbook.rules.text.language import _, format_number
from rollbook.site.pages import Menu, Page

# A menu lists no more than this of one folder, so that the site grows in proportion to its pages.
_MOST_LISTED = 40
_COUNTS = ("count", "added")


@dataclass(eq=False, slots=True)
class Topic:
    """A page, a folder or section of pages, or a folder that has a page of its own."""

    title: str
    page: Page | None = None
    topics: "list[Topic]" = field(default_factory=list)
    # Of its list on the front page.
    anchor: str = ""

    def pages(self) -> Iterator[Page]:
        if self.page:
            yield self.page
        for topic in self.topics:
            yield from topic.pages()

    @property
    def entrance(self) -> Page:
        return self.page or self.topics[0].entrance

    @property
    def menu_item(self) -> "dict[str, str | Menu]":
        if self.page and not self.topics:
            return self.page.menu_item
        return {self.title: [*([self.page.menu_item] if self.page else []), *(one.menu_item for one in self.topics)]}


def chapter_topics(branches: Sequence[Branch], pages: Mapping[Chapter, Page]) -> list[Topic]:
    """Chapters that `pages` lacks are listed elsewhere."""
    topics = []
    for branch in branches:
        page, inside = pages.get(branch.chapter) if branch.chapter else None, chapter_topics(branch.branches, pages)
        if page or inside:
            title = page.title if page else label_for(branch.id.rpartition("/")[2])
            topics.append(Topic(title, page, inside, f"in-{branch.id}".replace(" ", "-")))
    return topics


def give_menus(front_page: Page, sections: list[Topic]) -> list[dict[str, Any]]:
    """Each page gets `meta["menu"]`, in which only the folders that hold it are open. Returns one with none open."""

    def line(topic: Topic, path: list[tuple[Topic, int]]) -> dict[str, Any]:
        own = topic.page.meta if topic.page else {}
        shown = {"title": topic.title, "url": topic.entrance.url} | {key: own[key] for key in _COUNTS if key in own}
        if path and path[0][0] is topic:
            shown |= {"is_current": len(path) == 1, "lines": lines(topic, path[1:])}
        return shown | ({"is_folder": True} if topic.topics else {})

    def lines(folder: Topic, path: list[tuple[Topic, int]]) -> list[dict[str, Any]]:
        count = len(folder.topics)
        first = max(0, min((path[0][1] if path else 0) - _MOST_LISTED // 2, count - _MOST_LISTED))
        listed = [line(topic, path) for topic in folder.topics[first : first + _MOST_LISTED]]
        more = {
            "title": _("All {count}…", count=format_number(count)),
            "url": f"{front_page.url}#{folder.anchor}",
            "is_more": True,
        }
        return [*listed, more] if count > _MOST_LISTED else listed

    def menu(path: list[tuple[Topic, int]]) -> list[dict[str, Any]]:
        return [
            {"title": section.title, "lines": lines(section, path[1:] if path and path[0][0] is section else [])}
            for section in sections
        ]

    def visit(topics: list[Topic], path: list[tuple[Topic, int]]) -> None:
        for index, topic in enumerate(topics):
            if topic.page:
                topic.page.meta["menu"] = menu([*path, (topic, index)])
            visit(topic.topics, [*path, (topic, index)])

    visit(sections, [])
    front_page.meta["menu"] = closed = menu([])
    return closed
