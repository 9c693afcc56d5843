import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from rollbook.authoring.schemas import SCHEMA_COMMENT
from tests.support.commands import rollbook, succeeds
from tests.support.projects import snapshot

GAME = Path("catalogs/mygame")


class EditorLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, which has no dates and in which yes and no are text."""

    def resolve(self, kind, value, implicit):
        tag = super().resolve(kind, value, implicit)
        is_text = tag.endswith((":timestamp", ":value")) or re.fullmatch("(?i)yes|no|on|off", value or "")
        return self.DEFAULT_SCALAR_TAG if is_text else tag


@cache
def check_schema(text):
    Draft7Validator.check_schema(json.loads(text))


def complaints(path):
    """What an editor would say of a file, going by the schema that its first line names."""
    text = path.read_text()
    schema = json.loads((path.parent / text.partition("\n")[0].removeprefix(SCHEMA_COMMENT)).read_text())
    return [
        f"{path}: {error.json_path}" for error in Draft7Validator(schema).iter_errors(yaml.load(text, EditorLoader))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], *(["--from", game] for game in ("fast", "grim-hack", "arc", "approach"))])
def test_every_file_of_a_new_project_fits_its_schema(options, tmp_path):
    succeeds("new", tmp_path, *options)
    paths = list(tmp_path.glob("catalogs/**/*.yaml"))
    assert paths
    assert [complaint for path in paths for complaint in complaints(path)] == []
    for path in tmp_path.glob("catalogs/*/.schemas/*"):
        check_schema(path.read_text())


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("{kind: weapon, entries: [{name: Axe, damage: +1, size: 2, aliases: hatchet, beats: [Bow], notes: }]}", True),
        ("{kind: spell, entries: [{name: Bolt, level: 1}]}", True),
        ("{kind: spell, entries: [{name: Bolt}]}", False),
        ("{kind: weapon, entries: [{name: Axe, level: 1}]}", False),
        ("{kind: weapon, entries: [{name: Axe, size: Huge}]}", False),
        ("{kind: wepon}", False),
    ],
)
def test_the_schema_knows_the_games_own_kinds(project, text, fits):
    (GAME / "list.yaml").write_text(text)
    succeeds("schema")
    assert (not complaints(GAME / "list.yaml")) == fits


def test_the_command_follows_game_yaml_and_only_adds_a_line(project):
    (GAME / "brew").mkdir()
    (GAME / "brew/pack.yaml").write_text("title: Brew\n")
    spells = GAME / "brew/spells.yaml"
    spells.write_bytes(written := b"kind: spell\r\nentries: [{name: Bolt, level: 1, school: Air}]\r\n")
    succeeds("schema")
    assert spells.read_bytes() == f"{SCHEMA_COMMENT}../.schemas/catalog.json\r\n".encode() + written
    assert complaints(spells)

    with (GAME / "game.yaml").open("a") as file:
        file.write("      school: text\n")
    assert succeeds("schema").out.startswith("Wrote catalogs/mygame/.schemas/catalog.json.\nThe")
    assert [complaint for path in GAME.rglob("*.yaml") for complaint in complaints(path)] == []


def test_a_faulty_game_file_changes_nothing(project):
    (GAME / "game.yaml").write_text("title: My Game\nkinds: {weapon: {fields: {cost: intger}}}\n")
    before = snapshot(project)
    assert (rollbook("schema").code, snapshot(project)) == (1, before)


@pytest.mark.parametrize(
    ("entry", "fits"),
    [
        ("{name: Wolf, armor: 13 (fur), size: —, image: wolf.png, actions: [{name: Bite, damage: 1d6 cold}]}", True),
        ("{name: Wolf, image: {file: wolf.png, alt: A wolf}, actions: {damage: 3}, lair: {depth: 5 gp}}", True),
        ("{name: Wolf, actions: [{name: Bite, depth: 5 ft}]}", False),
        ("{name: Wolf, lair: [{depth: 5 ft}]}", False),
        ("{name: Wolf, image: {alt: A wolf}}", False),
    ],
)
def test_the_schema_knows_records_images_and_units(project, entry, fits):
    (GAME / "game.yaml").write_text(
        "title: Game\nunits: {cp: , gp: 100 cp, $: {before: true}}\nkinds:\n  beast:\n    fields:\n"
        "      armor: integer\n      size: {options: [Small, Large], ordered: true}\n"
        "      guard: {formula: armor + 1, required: true}\n"
        "      actions: {many: true, fields: {damage: dice}}\n      lair: {fields: {depth: quantity}}\n"
    )
    (GAME / "list.yaml").write_text(f"{{kind: beast, entries: [{entry}]}}")
    succeeds("schema")
    assert complaints(GAME / "game.yaml") == []
    assert (not complaints(GAME / "list.yaml")) == fits
