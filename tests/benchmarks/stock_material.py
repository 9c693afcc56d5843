"""A book's content as a plain Material site with its stock search, to compare with."""

import json
import re
from collections import defaultdict

from tests.support.projects import build_site

MKDOCS_YML = "site_name: Stock\ntheme: {name: material, font: false}\nplugins: [search]\n"
_MEASURE = re.compile("\ue000(.*?)\ue001(.*?)\ue002")


def build_stock_twin(site, root):
    """The same pages, each entry or section under a heading. Aliases are left out, which makes its index smaller."""
    pages = defaultdict(list, {"": ["# Home"]})
    for file in sorted(site.glob("assets/search/*/full.json")):
        pages[f"{file.parent.name}/"].append(f"# {file.parent.name}")
        for collection in json.loads(file.read_bytes())["collections"]:
            pages[collection["url"]] += [_markdown(record, collection["type"]) for record in collection["records"]]
    for url, parts in pages.items():
        path = root / "docs" / url / "index.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join(parts), encoding="utf-8")
    (root / "mkdocs.yml").write_text(MKDOCS_YML)
    return build_site(root)


def _markdown(record, collection_type):
    heading = record["name"] if collection_type == "row" else f"## {record['name']}"
    facts = " ".join(f"{label} {value}." for label, value, *_sizes in record.get("facts", []))
    return _MEASURE.sub(r"\1 (\2)", f"{heading}\n\n{facts} {record.get('text', '')}")
