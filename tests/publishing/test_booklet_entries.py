"""Stat blocks, pictures and a designer's Markdown in the booklet."""

import re

from tests.support.bestiary import manual_example, picture
from tests.support.booklets import booklet_of, page_texts, page_with, place_of, whole_text
from tests.support.projects import GAME_YAML, weapons

MARKDOWN = """\
A ==bright== idea, not ~~this~~.[^1]

#### Tactics

- [x] Rope
- [ ] Lamp

> [!warning]- Deep water
> It pulls.

| d4 | Weather |
|---|---|
| 1-2 | Fog |
| 3-4 | Hail |

![A map](map.jpg)

[^1]: So they say.
"""


def test_a_stat_block_follows_its_layout(tmp_path):
    booklet = booklet_of(tmp_path, manual_example())
    block = (
        "Fen Wolf Medium beast Armor 13 Hit points 11 (2d8+2) STR 12 DEX 15 CON 12 It hunts in threes. Actions Bite."
    )
    assert f"{block} +4 to hit. Hit: 2d4+2 piercing." in whole_text(booklet)
    assert len({place_of(booklet, label)[2] for label in ("STR", "DEX", "CON")}) == 1


def test_a_long_stat_block_runs_on_under_its_name_and_fills_its_columns(tmp_path):
    files = manual_example()
    files["catalogs/mygame/monsters.yaml"] += "".join(
        f"      - {{name: Trick {n}, text: {'It does a thing. ' * 6}}}\n" for n in range(30)
    )
    pages = [text for text in page_texts(booklet_of(tmp_path, files)).values() if "It does a thing" in text]
    assert [text.count("Fen Wolf, continued") for text in pages] == [1, 2]
    assert all(re.search(r"continued Trick \d+\. It does", text) for text in pages)


def test_chapters_and_entries_print_all_their_markdown_and_no_metadata(tmp_path, capsys):
    text = "".join(f"    {line}\n" for line in MARKDOWN.splitlines())
    files = weapons(f"- name: Axe\n  image: map.jpg\n  text: |\n{text}") | {
        "catalogs/mygame/game.yaml": f"image: map.jpg\n{GAME_YAML}    image: map.jpg\n",
        "docs/mygame/rules.md": f'# Rules\n\n<img src="../map.jpg" width="40">\n\n{MARKDOWN}',
        "docs/mygame/map.jpg": picture((300, 100), camera=True),
    }
    booklet = booklet_of(tmp_path, files)
    printed = whole_text(booklet)
    for words in (
        "A bright idea, not this.",
        "Tactics Rope Lamp",
        "Deep water It pulls.",
        "3-4 Hail",
        "1. So they say.",
    ):
        assert printed.count(words) == 2, words
    assert not {"↩", "Draw", "[x]"} & set(printed.split())
    assert booklet.pages[0].images
    assert "Left out" not in capsys.readouterr().err
    assert b"SecretCam" not in (tmp_path / "mygame.pdf").read_bytes()


def test_a_ruling_on_many_entries_is_mentioned_once(tmp_path):
    names = ["Axe", "Bow", "Club", "Dart"]
    ruling = f"{{kind: ruling, entries: [{{name: Blunt, about: [{', '.join(names)}], text: It is.}}]}}"
    files = weapons("".join(f"- name: {name}\n" for name in names)) | {"catalogs/mygame/rulings.yaml": ruling}
    assert whole_text(booklet_of(tmp_path, files)).count("Ruling: Blunt") == 1


def test_no_stat_block_is_broken_to_fill_a_small_gap(tmp_path):
    monsters = "".join(
        f"  - {{name: Beast {n}, armor: 9, text: Opens{n}. {'It waits. ' * (n * 11 % 12)}Shuts{n}.}}\n"
        for n in range(12)
    )
    files = manual_example() | {"catalogs/mygame/monsters.yaml": f"kind: monster\nentries:\n{monsters}"}
    pages = page_texts(booklet_of(tmp_path, files))
    assert "continued" not in " ".join(pages.values())
    assert page_with(pages, "Opens0.") < page_with(pages, "Shuts11.")
