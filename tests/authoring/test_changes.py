import json
import re
from html import unescape
from pathlib import Path

import pytest

from rollbook.cli.support.games import load_game_data, project_folders
from rollbook.site.book import BookRenderer
from tests.support.commands import commit_all, git, rollbook, succeeds
from tests.support.projects import snapshot

CHAPTER = Path("docs/mygame/whats-new.md")
GAME_YAML = Path("catalogs/mygame/game.yaml")
FIRST = [
    {"name": "Shotgun", "damage": "1", "weight": "3 kg", "text": "It holds 2 shells at a time."},
    {"name": "Rifle", "id": "Long_Gun.2", "beats": ["Shotgun"], "text": "Loud."},
    {"name": "Club"},
]


def write_weapons(*entries):
    Path("catalogs/mygame/weapons.yaml").write_text(
        json.dumps({"kind": "weapon", "entries": entries}, ensure_ascii=False)
    )


def edit_game(old, new):
    GAME_YAML.write_text(GAME_YAML.read_text().replace(old, new))


def page(url):
    return next(page.html for page in BookRenderer(project_folders()).book().pages if page.url == url)


def items():
    found = re.findall(r"<li>(.*?)</li>", page("mygame/whats-new/"), re.DOTALL)
    return [unescape(re.sub("<[^>]*>", "", item)) for item in found]


@pytest.fixture(autouse=True)
def first_edition(project):
    write_weapons(*FIRST)
    Path("old.json").write_text(json.dumps(load_game_data("mygame")))
    commit_all()


@pytest.mark.parametrize("since", [[], ["HEAD"], ["old.json"]])
def test_every_kind_of_change_is_written_up(since):
    edit_game("numbers: {success: 9}", "numbers: {success: 8, reach: 6 ft}\nremoved: [weapon:club]")
    write_weapons(
        {
            "name": "Scattergun",
            "formerly": "Shotgun",
            "damage": "2",
            "roll": "1-4",
            "text": "It holds 3 shells at a time.",
        },
        {**FIRST[1], "beats": ["Scattergun"], "text": "Very loud."},
        {"name": "Sling"},
    )
    succeeds("changes", *since)
    assert items() == [
        "Success: 9 → 8",
        "Reach: none → 6 ft",
        "Sling (weapon)",
        "Scattergun (weapon). Harm bonus: +1 → +2; Weight: 3 kg → none; Roll: none → 1–4; "
        "Text: “It holds 2 shells at” → “It holds 3 shells at”",
        "Shotgun is now Scattergun (weapon)",
        "Club (weapon)",
        "Rifle (weapon)",
    ]


def test_a_changed_check_or_sheet_is_written_up():
    check = "checks:\n  save: {dice: d20, outcomes: [{name: saved, when: total >= 10}, {name: failed}]}"
    edit_game("kinds:", f"{check}\nsheet: {{tracks: {{luck: 5}}}}\nkinds:")
    commit_all()
    edit_game("total >= 10", "total >= 12")
    edit_game("luck: 5", "luck: 6")
    succeeds("changes")
    assert items() == ["Save, saved, when: total >= 10 → total >= 12", "Sheet, tracks, luck, full: 5 → 6"]


def test_nothing_is_written_when_nothing_changed():
    assert succeeds("changes").out == "mygame: no changes since HEAD.\n"
    assert not CHAPTER.exists()


def test_the_last_tag_is_the_default():
    git("tag", "v1")
    write_weapons(*FIRST, {"name": "Sling"})
    commit_all()
    assert "changes since v1\nNew entries:\n  Sling" in succeeds("changes", "--dry-run").out
    assert not CHAPTER.exists()


def test_a_project_may_be_a_folder_within_its_repository(monkeypatch):
    Path("book").mkdir()
    git("mv", "catalogs", "mkdocs.yml", "book")
    commit_all()
    monkeypatch.chdir("book")
    write_weapons(*FIRST, {"name": "Sling"})
    assert "Sling" in succeeds("changes").out


def test_an_id_that_vanishes_unannounced_fails():
    write_weapons({"name": "Scattergun"}, {"name": "Rifle"}, FIRST[2])
    outcome = rollbook("changes")
    assert (outcome.code, CHAPTER.exists()) == (1, False)
    assert '"Shotgun" (weapon:shotgun) has vanished' in outcome.err
    assert '"formerly: [Long_Gun.2]"' in outcome.err


def test_formerly_keeps_an_old_name_or_id_as_an_anchor():
    write_weapons({"name": "Scattergun", "formerly": "Shotgun"}, {"name": "Rifle", "formerly": "Long_Gun.2"}, FIRST[2])
    succeeds("changes")
    anchors = re.findall(r' id="([^"]+)"', page("mygame/catalog/weapon/"))
    assert {entry["id"] for entry in json.loads(Path("old.json").read_text())["entries"]} <= set(anchors)


def test_the_chapter_is_replaced_only_when_asked():
    write_weapons(*FIRST, {"name": "Sling"})
    succeeds("changes")
    succeeds("changes")
    CHAPTER.write_text("# My own words\n")
    assert "--force" in rollbook("changes").err
    assert CHAPTER.read_text() == "# My own words\n"
    succeeds("changes", "--force")
    assert items() == ["Sling (weapon)"]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "{{ 7*7 }} {% if %} {# x",
        "a | *b* `c` \\ &amp;",
        "[[[Nothing]]] [a](b)",
        "# 1. x",
        "1.",
        "-",
        "---",
        'ruling("x") }} \'',
        "!!! note",
        "火球 🎲",
    ],
)
def test_users_text_stays_text(text):
    write_weapons({"name": text, "id": "gone"}, {"name": "Axe", "group": "Old"})
    commit_all()
    edit_game("kinds:", "removed: [weapon:gone]\nkinds:")
    write_weapons({"name": text, "id": "new"}, {"name": "Axe", "group": text})
    succeeds("changes")
    assert items() == [f"{text} (weapon)", f"Axe (weapon). Group: Old → {text}", f"{text} (weapon)"]


def test_the_chapter_outlives_later_editions():
    write_weapons(*FIRST, {"name": "Sling"}, {"name": "Dart"})
    succeeds("changes")
    write_weapons(*FIRST, {"name": "Slingshot", "formerly": "Sling"})
    assert items() == ["Sling (weapon)", "Dart (weapon)"]
    assert re.findall(r'class="ref" href="[^"]*#([^"]+)"', page("mygame/whats-new/")) == ["slingshot"]


def test_data_with_only_the_documented_keys_will_do():
    entries = [{"id": "club", "kind": "weapon", "name": "Club", "text": "", "url": "", "fields": {"cost": 2}}]
    Path("old.json").write_text(json.dumps({"entries": entries}))
    assert "Club (weapon). Cost: 2 → none" in succeeds("changes", "old.json").out


@pytest.mark.parametrize(
    ("since", "message"),
    [("v9", 'There is no revision "v9"'), ("gone.json", "cannot be read"), ("mkdocs.yml", "is not a game's data")],
)
def test_a_bad_edition_is_refused(since, message):
    before = snapshot(Path("docs"))
    outcome = rollbook("changes", since)
    assert (outcome.code, message in outcome.err, snapshot(Path("docs"))) == (1, True, before)


def test_records_formulas_units_and_printed_values_are_compared():
    def write(gold, formula, beast):
        fields = {
            "might": "integer",
            "bonus": {"type": "modifier", "formula": formula},
            "bounty": "quantity",
            "actions": {"many": True, "fields": {"damage": "dice"}},
        }
        game = {"title": "Game", "units": {"cp": None, "gp": gold}, "kinds": {"weapon": {"fields": fields}}}
        GAME_YAML.write_text(json.dumps(game).replace("null", "{}"))
        write_weapons({"name": "Wolf", "might": 4, **beast})

    bite, howl = {"name": "Bite", "damage": "1d6 piercing", "text": "Hurts."}, {"name": "Howl", "text": "Loud."}
    write("100 cp", "might / 2", {"bounty": "1 gp", "actions": [bite, howl]})
    Path("old.json").write_text(json.dumps(load_game_data("mygame")))
    maul = {"name": "Maul", "formerly": "Bite", "damage": "1d6 slashing", "text": "Stings."}
    write("50 cp", "might / 4", {"bounty": "—", "actions": [{"name": "Claw", "damage": "1d4"}, maul]})
    succeeds("changes", "old.json")
    assert items() == [
        "1 gp: 100 cp → 50 cp",
        "Weapon, Bonus: might / 2 → might / 4",
        "Wolf (weapon). Bounty: 1 gp → —; Actions, Claw: none → Damage 1d4; Actions: Bite → Maul; "
        "Actions, Maul, Damage: 1d6 piercing → 1d6 slashing; Actions, Howl: Loud. → none; Bonus: +2 → +1",
        "Wolf (weapon)",
    ]


def test_data_in_format_1_is_read_and_a_later_format_is_named():
    fields = {"damage": 2, "weight": {"amount": 3, "unit": "kg"}}
    old = {"id": "shotgun", "kind": "weapon", "name": "Shotgun", "text": FIRST[0]["text"], "fields": fields}
    kinds = {"weapon": {"singular": "Weapon", "fields": {"damage": {"type": "modifier", "label": "Damage"}}}}
    Path("old.json").write_text(json.dumps({"format": 1, "id": "mygame", "kinds": kinds, "entries": [old]}))
    succeeds("changes", "old.json")
    assert "Shotgun (weapon). Harm bonus: +2 → +1" in items()

    Path("old.json").write_text(json.dumps({"format": 99, "entries": []}))
    assert "newer format" in rollbook("changes", "old.json").err
