import re

from rollbook.resources import OVERRIDES

ON_A_ROOT = re.compile(r"(?:^|[\s,])(?:html|body|:root|\.page)[^\s,{]*:has\(", re.MULTILINE)


def test_no_selector_makes_every_change_restyle_the_whole_page():
    sheets = {path.name: path.read_text(encoding="utf-8") for path in (OVERRIDES / "styles").rglob("*.css")}
    assert "frame.css" in sheets
    assert [name for name, css in sheets.items() if ON_A_ROOT.search(css)] == []
