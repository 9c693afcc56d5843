"""Joins PDFs of a few pages each into one, with one tree of tags, and with links and bookmarks across them all."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, NumberTree, Object, ObjectStreamMode, OutlineItem, Pdf

from rollbook.rules.text.language import _, book_language

# A link within the document is drawn as one to this, followed by its label.
LABEL_SCHEME = "label:"


class Destination(NamedTuple):
    """`page` counts from 1, and `top` is in points from the trimmed page's upper edge."""

    page: int
    top: float


class Bookmark(NamedTuple):
    title: str
    level: int
    destination: Destination


class JoinedPdf:
    def __init__(self, bleed: float) -> None:
        self._bleed = bleed
        self._pdf = pdf = Pdf.new()
        self._parents = NumberTree.new(pdf)
        self._tags = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot, ParentTree=self._parents.obj, RoleMap={}))
        self._document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=self._tags, K=[]))
        self._tags.K = Array([self._document])
        self._next_key = 0
        self._links: list[tuple[Object, str]] = []

    def add(self, pages: bytes) -> None:
        with Pdf.open(BytesIO(pages)) as source:
            tags = source.Root.StructTreeRoot
            _drop_cell_ids(source)
            first = len(self._pdf.pages)
            self._pdf.pages.extend(source.pages)
            copy = self._pdf.copy_foreign(tags)
        for role, standard in copy.get("/RoleMap", Dictionary()).items():
            self._tags.RoleMap[role] = standard
        for element in copy.K[0].K.wrap_in_array().as_list():
            element.P = self._document
            self._document.K.append(element)
        # Each PDF numbers its pages' and links' entries in this tree from zero.
        if "/ParentTree" in copy:
            for key, parents in NumberTree(copy.ParentTree).items():
                self._parents[self._next_key + key] = parents
        for page in self._pdf.pages[first:]:
            self._adopt(page.obj)
        self._next_key += int(copy.get("/ParentTreeNextKey", 0))

    def _adopt(self, page: Object) -> None:
        if "/StructParents" in page:
            page.StructParents += self._next_key
        left, bottom, right, top = map(float, page.MediaBox.as_list())
        page.BleedBox = Array([left, bottom, right, top])
        page.TrimBox = Array([left + self._bleed, bottom + self._bleed, right - self._bleed, top - self._bleed])
        for link in page.get("/Annots", Array()).as_list():
            if "/StructParent" in link:
                link.StructParent += self._next_key
            if (address := str(link.A.URI)).startswith(LABEL_SCHEME):
                self._links.append((link, address.removeprefix(LABEL_SCHEME)))

    def finish(
        self, details: Mapping[str, str], labels: Mapping[str, Destination], bookmarks: Sequence[Bookmark]
    ) -> bytes:
        """`details` are the document's `/Title` and the like."""
        pdf, language = self._pdf, book_language()
        pages = [page.obj for page in pdf.pages]

        def view(destination: Destination) -> Object:
            page = pages[destination.page - 1]
            return Array([page, Name.XYZ, None, round(float(page.TrimBox[3]) - destination.top), None])

        for link, label in self._links:
            del link.A
            link.Dest = view(labels[label])
            link.Contents = _("Page {number}", number=labels[label].page)
        with pdf.open_outline() as outline:
            for title, level, destination in bookmarks:
                siblings = outline.root[-1].children if level > 1 and outline.root else outline.root
                siblings.append(item := OutlineItem(title, Array(view(destination).as_list())))
                item.is_closed = True
        self._tags.ParentTreeNextKey = self._next_key
        pdf.Root.StructTreeRoot = self._tags
        pdf.Root.MarkInfo = Dictionary(Marked=True)
        pdf.Root.Lang = language.tag
        direction = Name.R2L if language.direction == "rtl" else Name.L2R
        pdf.Root.ViewerPreferences = Dictionary(Direction=direction, DisplayDocTitle=True, PrintScaling=Name("/None"))
        for key, value in details.items():
            if value:
                pdf.docinfo[key] = value
        with pdf.open_metadata(set_pikepdf_as_editor=False) as metadata:
            metadata.load_from_docinfo(pdf.docinfo)
        saved = BytesIO()
        pdf.save(saved, min_version="1.7", object_stream_mode=ObjectStreamMode.generate, deterministic_id=True)
        return saved.getvalue()


def _drop_cell_ids(pdf: Pdf) -> None:
    """Each PDF's start anew, and would clash. A heading's scope already says which cells it heads."""
    tags = pdf.Root.StructTreeRoot
    if "/IDTree" not in tags:
        return
    del tags.IDTree
    for element in pdf.objects:
        if isinstance(element, Dictionary) and element.get("/S") in (Name.TH, Name.TD):
            if "/ID" in element:
                del element.ID
            for attributes in element.get("/A", Array()).wrap_in_array().as_list():
                if "/Headers" in attributes:
                    del attributes.Headers
