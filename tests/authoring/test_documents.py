"""Markdown books, brought in with `rollbook new --from` and built."""

import re

import pytest

from tests.support.commands import rollbook, succeeds
from tests.support.imported_books import Imported
from tests.support.word_files import png

GEAR = """\
| Item | Cost | Damage | Notes |
|:--|--:|---|---|
| **Poles** | | | |
| Gaff | 3 sp | d4 | See [drowning](#drowning) |
| Eel spear | 8 gp | d8 | |
| **Slings** | | | |
| Reed sling | 15 gp | 2d6 | Quiet<br>Needs stones |
"""


def test_a_jekyll_site_keeps_its_order_links_and_dice_tables(tmp_path, monkeypatch):
    book = Imported(
        tmp_path,
        {
            "_config.yml": "title: The Fens\nurl: https://fens.example\nkeeper: Warden\nexclude: [plots]\n",
            "_includes/warning.md": "Mind the tide.",
            "_layouts/default.html": "<p>LAYOUT {{ content }}</p>",
            "_drafts/next.md": "SECRET draft",
            "plots/mill.md": "SECRET plot",
            "plots/villains.csv": "Name,HP\nSECRET villain,3\n",
            "travel.md": "---\ntitle: Travel\nnav_order: 1\n---\n# Travel\n\n[Boats](travel/punts), "
            "[signs](/travel/luck#signs), [old](/boats/), [whole](https://fens.example/travel/luck.html), "
            "[plot](plots/mill) and [lost](nowhere).\n\nAsk the {{ site.keeper }}. {% include warning.md %}\n",
            "travel/luck.md": "---\ntitle: Luck\nnav_order: 3\nnavorder: 3\n---\n## Signs\n\n|||\n|-|-|\n"
            "| **d4** | **Sign** |\n| 1-3 | Mist |\n| 4 | Frost |\n\n{% for x in site.posts %}{{ x }}{% endfor %}\n",
            "travel/punts.md": "---\ntitle: Punts\nnav_order: 2\nredirect_from: /boats/\n---\n# Punts\n{: .no_toc }\n\n"
            '<img src="{{ site.baseurl }}/art/punt.png" alt="A punt">\n',
            "art/punt.png": png(),
        },
    )
    assert (book.game["title"], book.game["chapters"]) == ("The Fens", ["travel", "travel/punts", "travel/luck"])
    links = [book.link("travel", words) for words in ("Boats", "signs", "old", "whole", "plot", "lost")]
    assert links == ["travel/punts", "travel/luck#signs", "travel/punts", "travel/luck", None, None]
    assert "plot and lost. Ask the Warden. Mind the tide." in book.text("travel")
    assert book.pictures("travel/punts") == ["A punt"]
    assert "travel.md:7" in book.report and "nowhere" in book.report and "{% for x in site.posts %}" in book.report
    assert not book.holds("SECRET") and not book.holds("LAYOUT")
    monkeypatch.chdir(book.project)
    assert "Frost" in succeeds("draw", "Signs", "--faces", "4").out


def test_a_vault_becomes_chapters_and_a_kind_and_keeps_its_secrets(tmp_path):
    book = Imported(
        tmp_path,
        {
            ".obsidian/app.json": "{}",
            "Foes/Birds/Heron.md": "---\nhp: 4\nbeak: 1d6\nimage: '[[heron.png]]'\naliases: [Crane]\n---\n"
            "Eats the [[Eel|eels]] at [[Night#Lamps|dusk]]. %%SECRET%%\n",
            "Foes/Fish/Eel.md": "---\nhp: 2\nbeak: 1d4\n---\n# Eel\n\n"
            "Flees [a heron](../Birds/Heron.md) and [[Nobody]].\n",
            "Foes/Fish/Pike.md": "---\nhp: 9\nbeak: 1d8\nbroken: [\npublish: no\n---\nSECRET ![[map.png]]\n",
            "Night.md": "Hear the [[Crane]], not the [[Pike]]. [[Night#Lamps]] [[Eel]\n\n"
            "![[heron.png|120]] ![[gone.png]]\n\n"
            "%%\n# SECRET\n\nSECRET\n%%\n\n## Lamps\n\nA lamp lasts 50%.\n\n<!-- SECRET, and no end\n\nSECRET",
            "Art/heron.png": png(),
            "Art/map.png": png("red"),
        },
    )
    catalog = "".join(path.read_text() for path in (book.project / "catalogs/marsh").glob("*.yaml"))
    assert all(line in catalog for line in ("hp: 4", "beak: 1d6", "Birds", "image: Art/heron.png", "Crane"))
    kind = next(path for path in (book.site / "marsh/catalog").iterdir() if path.is_dir()).name
    assert book.link("Night", "Crane") == f"catalog/{kind}#heron"
    assert book.link(f"catalog/{kind}", "dusk") == "Night#lamps"
    assert book.link(f"catalog/{kind}", "a heron") == f"catalog/{kind}#heron"
    assert "[[Night#Lamps]]" in book.chapter("Night.md") and book.link("Night", "Pike") is None
    assert book.pictures("Night") == [""]
    assert not book.holds("SECRET") and not list(book.project.rglob("map*"))
    assert all(name in book.report for name in ("Pike.md", "gone.png", "Nobody", "has no end"))


def test_one_file_is_split_and_its_links_and_footnotes_follow(tmp_path):
    text = (
        "Read [the second][again] first.[^1]\n\nWater\n=====\n\n## Rolling\n\n## Drowning\n\n"
        "```\n# No heading [x](y)\n```\n\n"
        f"# Gear\n\nWrite {{{{ name }}}} here.\n\n{GEAR}\nSee [[#Drowning]].\n\n# Play\n\n## Rolling\n\n"
        "Back to [the first](#rolling) or [gear](#gear).[^1]\n\n[again]: #rolling-1\n\n[^1]: In good light.\n"
    )
    book = Imported(tmp_path, {"rules.md": text}, "rules.md")
    assert [one for one in book.game["chapters"] if one != "index"] == ["water", "gear", "play-2"]
    assert book.link("", "the second") == "play-2#rolling"
    assert (book.link("play-2", "the first"), book.link("play-2", "gear")) == ("water#rolling", "gear")
    assert book.link("gear", "drowning") == book.link("gear", "Drowning") == "water#drowning"
    assert "In good light." in book.text() and "In good light." in book.text("play-2")
    assert "# No heading [x](y)" in book.text("water")
    assert "table(" in book.chapter("gear.md") and "Reed sling" not in book.chapter("gear.md")
    assert re.search(r"Write \{\{ name \}\} here.*Poles.*Gaff.*Slings.*Reed sling.*See Drowning", book.text("gear"))


def test_an_mkdocs_site_follows_its_nav(tmp_path):
    settings = (
        "site_name: Marais\ntheme: {name: material, language: fr}\nexclude_docs: |\n  mj.md\n"
        "x: !!python/object/apply:os.abort []\nnav:\n- index.md\n- Règles:\n  - Les dés: z.md\n  - a.md\n- b.md\n"
    )
    pages = {
        "index": "[Dés](z.md#deux){ .md-button }",
        "z": '## Deux { #deux }\n\n=== "Jour"\n\n    Clair.',
        "a": "A",
        "b": "B",
    }
    files = {f"docs/{name}.md": text for name, text in (pages | {"mj": "SECRET"}).items()}
    book = Imported(tmp_path, files | {"mkdocs.yml": settings, "README.md": "SECRET"})
    assert [one for one in book.game["chapters"] if one != "index"] == ["Règles/z", "Règles/a", "b"]
    assert book.link("", "Dés") == "Règles/z#deux" and "md-button" not in book.text()
    assert "Les dés" in book.text("Règles/z") and book.page("Règles/z").css_first(".admonition").text().split() == [
        "Jour",
        "Clair.",
    ]
    assert not book.holds("SECRET")


def test_nothing_in_a_source_runs_fetches_or_stops_the_build(tmp_path):
    braces = ["{{ 7*7 }}", '{{ roll("2d6") }}', "{% if x %}", "{% endraw %}", "{# hm #}", "{{ page.title }}"]
    active = [
        "<script>ATTACK()</script>",
        "<div>`<script>ATTACK()</script>`</div>",
        '<b onclick="ATTACK()">bold</b> <img src=x onerror="ATTACK()"> <svg onload="ATTACK()">',
        '[go](javascript:ATTACK()) <a href="jav&#x61;script:ATTACK()">go</a>',
        "> <style>@import 'https://far.example/a.css';</style><link rel=stylesheet href=//far.example/b.css>",
        '![far](https://far.example/a.png) <iframe src="https://far.example/film"></iframe>',
        "- `a\n- ![far](https://far.example/b.png) <video src=//far.example/c autoplay> [x](gone.md) `",
        "![cut](cut.png) ![code](code.svg) ![out](../outside.png) [page](run.xhtml) Sign <your name> for d%% gold.",
    ]
    (tmp_path / "outside.png").write_bytes(png())
    book = Imported(
        tmp_path,
        {
            **{f"braces{number}.md": f"Say {text} now." for number, text in enumerate(braces)},
            "active.md": "\n\n".join(active),
            "cut.png": png()[:60],
            "code.svg": '<svg xmlns="http://www.w3.org/2000/svg"><script>ATTACK()</script></svg>',
            "run.xhtml": "<script>ATTACK()</script>",
            **dict.fromkeys(
                ["play.md", "catalog/a.md", "a.md", "a/index.md", "A#?.md", "index.md", "README.md"], "Words."
            ),
            "open.md": "---\ntitel: [\nWords.",
            "rule.md": "---\nOpens with a rule\n\n---\n\nand more.",
        },
    )
    for number, text in enumerate(braces):
        assert f"Say {text} now." in book.text(f"braces{number}")
    page = book.page("active")
    assert not page.css("script, style, link, iframe, video, svg[onload], img, [onclick], [href^=javascript]")
    assert "Sign <your name> for d%% gold." in book.text("active") and "Opens with a rule" in book.text("rule")
    assert "https://far.example/a.png" in book.report
    assert sum(path.read_text().count("Words.") for path in (book.project / "docs").rglob("*.md")) == 8
    assert not [path for path in (book.project / "docs").rglob("*.*") if path.suffix != ".md"]


def test_only_tables_of_things_become_catalogs(tmp_path):
    tables = {
        "d4 | Find | Cost": ["1 | Oar | 2 gp", "2 | Net | 3 gp", "3-4 | Jar | 4 gp"],
        "Size | Cost | Slots": ["Small | 1 gp | 1", "Middling | 2 gp | 2", "Large | 3 gp | 3"],
        "Mood | Look | Voice": [f"{word} | grey | low" for word in ("Sad", "Glad", "Mad", "Bad", "Shy")],
        "Lure | Cost": ["Worm[^1] | 1 cp", "Fly | 2 cp", "Spoon | 3 cp"],
        "Boat | Preis": ["Punt | 10", "Skiff | 20", "Barge | 90"],
        "Short | header": ["one | two | OVERFLOW"],
    }
    text = "".join(
        f"## {head.split()[0]}\n\n| {head} |\n{'|---' * (head.count('|') + 1)}|\n"
        + "".join(f"| {row} |\n" for row in rows)
        + "\n"
        for head, rows in tables.items()
    )
    book = Imported(tmp_path, {"tables.md": text + "[^1]: Live.\n"})
    assert book.chapter("index.md").count("table(") == 1 and "Skiff" not in book.chapter("index.md")
    assert "Skiff" in book.text() and "OVERFLOW" in book.text()


@pytest.mark.parametrize(
    ("names", "is_catalog"),
    [(["Lantern", "10' Pole", "Sack", "Wine"], True), (["1 night", "2 days", "A week", "3 months"], False)],
)
def test_a_few_things_may_start_with_a_figure(tmp_path, names, is_catalog):
    rows = "".join(f"| {name} | {cost} |\n" for cost, name in enumerate(names, 1))
    book = Imported(tmp_path, {"gear.md": f"## Gear\n\n| Item | Cost |\n|---|---|\n{rows}"})
    assert ("table(" in book.chapter("index.md")) == is_catalog


def test_notes_with_the_same_labels_are_a_kind(tmp_path):
    names = ["Fog", "Frost", "Glow", "Hush", "Mire", "Rot"]
    files = {
        f"spells/{name.lower()}.md": f"# {name}\n\n**Range:** {number}0 feet\n**Cost**: {number}\n\nIt brings {name}."
        for number, name in enumerate(names, 1)
    }
    files["spells/wild.md"] = "**Range:** far\n**Cost**: 1\n\n| d2 | Surge |\n|-|-|\n| 1 | Hail |\n| 2 | Frogs |\n"
    book = Imported(tmp_path, files | {"index.md": "Cast [fog](spells/fog.md)."})
    assert re.fullmatch(r"catalog/\w+#fog", book.link("", "fog"))
    assert "cost: 6" in "".join(path.read_text() for path in (book.project / "catalogs/marsh").glob("*.yaml"))
    assert book.page("spells/wild").css("[data-draw]")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("rules.md", "Café".encode("cp1252"), "not UTF-8"),
        ("rules.docx", b"PK no archive", "save it again as .docx"),
        ("rules.html", b"<div>" * 5000, "nest too deeply"),
        ("mkdocs.yml", b"exclude_docs: [", "may be keeping pages private"),
    ],
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, name, content, message):
    (tmp_path / "source").mkdir()
    (tmp_path / "source" / name).write_bytes(content)
    outcome = rollbook("new", tmp_path / "marsh", "--from", tmp_path / "source")
    assert outcome.code == 1 and name in outcome.err and message in outcome.err
    assert not (tmp_path / "marsh").exists()


def test_mdx_keeps_its_words_and_loses_its_code(tmp_path):
    text = 'import Note from "../note";\n\n# Tides\n\n<Note kind="tip">\nThey *turn*.{/* SECRET */}\n</Note>\n'
    book = Imported(tmp_path, {"tides.mdx": text})
    assert book.chapter("index.md").split() == ["#", "Tides", "They", "*turn*."] and "components" in book.report


def test_a_site_tools_keys_make_no_kind(tmp_path):
    page = "---\nmenu: {0}\nbanner: wide\n---\n# {0}\n\n**Remember:** roll first.\n"
    files = {f"rules/{name}.md": page.format(name) for name in ("Boats", "Tides", "Weather")}
    book = Imported(tmp_path, files | {"rules/plot.md": "---\nprivate: true\n---\nSECRET"})
    assert [one for one in book.game["chapters"] if one != "index"] == ["Boats", "Tides", "Weather"]
    assert not book.holds("SECRET")


def test_the_lines_of_a_stat_block_stay_apart(tmp_path):
    book = Imported(tmp_path, {"heron.md": "> A tall bird,\n> and grey.\n> **HP**:: 4\n> **Beak:** sharp\n"})
    assert len(book.page().css("blockquote br")) == 2 and "HP: 4" in book.text()
