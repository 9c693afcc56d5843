"""Who made a game or a pack, and on what terms."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.catalog.problems import Place
from rollbook.catalog.schemas.game import CreditsSpec
from rollbook.catalog.syntax.validation import line_of
from rollbook.catalog.syntax.yaml_tree import Map


class PlacedText(NamedTuple):
    markdown: str
    place: Place


class Credits(NamedTuple):
    authors: tuple[PlacedText, ...] = ()
    credit: PlacedText | None = None
    license: PlacedText | None = None

    @classmethod
    def of(cls, spec: CreditsSpec, tree: Map, place: Place) -> "Credits":
        def placed(markdown: str, *path: str | int) -> PlacedText:
            return PlacedText(markdown, place.at(line_of(tree, *path)))

        return cls(
            tuple(placed(name, "authors", index) for index, name in enumerate(spec.authors) if name),
            placed(spec.credit, "credit") if spec.credit else None,
            placed(spec.license, "license") if spec.license else None,
        )

    def texts(self) -> Iterator[PlacedText]:
        return filter(None, (*self.authors, self.credit, self.license))
