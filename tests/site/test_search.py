from tests.search.asking import search_data
from tests.support.projects import write_project

WEAPONS = """\
kind: weapon
group: Firearms
entries:
  - name: Shotgun
    aliases: [scattergun]
    formerly: [Boomstick]
    text: "*Brutal* within [[=10 ft]]: 2d6, unlike the [[rifle|long gun]]. <b>Loud</b> & a | b."
    damage: 1
  - name: Jäger's Rifle
    id: rifle
"""
CHAPTER = """\
---
aliases:
  Cover: [hide]
---
# Fights

## Cover

Duck behind something.

{{ odds("2d6") }}

{{ table("weapon") }}

| Roll | Effect |
|---|---|
| 1 | Exposed |
"""


def collections(tmp_path, part="full", chapter=CHAPTER):
    write_project(tmp_path, {"catalogs/mygame/weapons.yaml": WEAPONS, "docs/mygame/fights.md": chapter})
    found = search_data(tmp_path, part)["mygame"]["collections"]
    return {(collection["type"], collection["url"]): collection["records"] for collection in found}


def test_an_entry_is_recorded_in_plain_words(tmp_path):
    assert collections(tmp_path)["entry", "mygame/catalog/weapon/"][0] == {
        "name": "Shotgun",
        "aliases": ["Boomstick", "scattergun"],
        "groups": ["Firearms"],
        "facts": [["Damage", "+1", 1]],
        "text": "Brutal within \ue00010 ft\ue0013 m\ue002: 2d6, unlike the long gun. <b>Loud</b> & a | b.",
    }


def test_the_first_file_holds_only_names_and_the_anchors_that_differ_from_them(tmp_path):
    records = collections(tmp_path, "names")["entry", "mygame/catalog/weapon/"]
    assert records == [{"name": "Shotgun"}, {"name": "Jäger's Rifle", "anchor": "rifle"}]


def test_a_section_keeps_its_prose_and_only_names_the_rows_of_its_tables(tmp_path):
    cover = collections(tmp_path)["section", "mygame/fights/"][1]
    assert cover == {"name": "Cover", "aliases": ["hide"], "text": "Duck behind something.\nShotgun, Jäger's Rifle"}


def test_a_chapters_own_table_gives_a_record_for_each_row(tmp_path):
    assert collections(tmp_path)["row", "mygame/fights/"] == [
        {"name": "Roll 1", "anchor": "cover", "groups": ["Cover"], "facts": [["Effect", "Exposed"]]}
    ]


def test_html_that_an_author_typed_and_a_templates_values_are_read_as_words(tmp_path):
    chapter = """\
# Fights

<div class="box"><b>Mind</b> the gap &amp; run.<script>secret()</script></div>

A shotgun adds {{ value("Shotgun", "damage") }} within [[=10 ft]], says {{ mention("Shotgun", "the *maker*") }}.

<table><tr><th>Weather</th><th>Effect</th></tr><tr><td>Fog</td><td>No<br>shooting</td></tr></table>
"""
    found = collections(tmp_path, chapter=chapter)
    assert found["section", "mygame/fights/"][0]["text"].split("\n") == [
        "Mind the gap & run.",
        "A shotgun adds +1 within \ue00010 ft\ue0013 m\ue002, says the *maker*.",
        "Fog",
    ]
    assert found["row", "mygame/fights/"][0]["facts"] == [["Effect", "No shooting"]]
