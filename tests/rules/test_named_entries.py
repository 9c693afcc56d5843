"""Every entry of every shipped game is renamed, and every one removed, as the author of a copy might."""

import json
import re
from contextlib import chdir
from random import Random

import pytest
import yaml

from rollbook.cli.support.games import load_game_data
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug
from tests.support.commands import rollbook, succeeds
from tests.support.games import shipped_data
from tests.support.player import Player, blocks_in, revised
from tests.support.projects import GAME_YAML, copy_shipped, problems_in

pytestmark = pytest.mark.slow

STEPS = 24
GAMES = ["fast", "grim-hack", "arc", "approach"]
# What renaming adds to each name and id, and the ids of sheets, which are random.
DIFFERENCES = re.compile(r"[ -]zq\b|\b[0-9a-f]{12}\b", re.IGNORECASE)
GONE = re.compile(r'The rules use the (\S+) "(\S+)", which is gone')


def scalar(text):
    return yaml.ScalarNode("tag:yaml.org,2002:str", text, style='"')


def edit_catalogs(root, edit):
    """`edit` gets each entry's kind and its YAML nodes by key, and gives the nodes to keep, or None."""
    for path in root.glob("catalogs/**/*.yaml"):
        tree = yaml.compose(path.read_text("utf-8"), yaml.CSafeLoader)
        top = {key.value: value for key, value in tree.value}
        if "entries" in top:
            old = ({key.value: value for key, value in node.value} for node in top["entries"].value)
            new = filter(None, (edit(top["kind"].value, entry) for entry in old))
            top["entries"].value = [
                yaml.MappingNode("tag:yaml.org,2002:map", [(scalar(key), value) for key, value in entry.items()])
                for entry in new
            ]
            path.write_text(yaml.serialize(tree, Dumper=yaml.CSafeDumper, allow_unicode=True), "utf-8")


def id_of(entry):
    return entry["id"].value if "id" in entry else slug(entry["name"].value)


def renamed(kind, entry):
    earlier = [entry["name"], scalar(id_of(entry)), *(entry["formerly"].value if "formerly" in entry else ())]
    formerly = yaml.SequenceNode("tag:yaml.org,2002:seq", earlier)
    return entry | {
        "name": scalar(f"{entry['name'].value} Zq"),
        "id": scalar(f"{id_of(entry)}-zq"),
        "formerly": formerly,
    }


@pytest.fixture(scope="module", params=GAMES)
def all_renamed(request, tmp_path_factory):
    root = copy_shipped(tmp_path_factory.mktemp("renamed"), request.param)
    edit_catalogs(root, renamed)
    with chdir(root):
        succeeds("check")
        return load_game_data(request.param)


def alike(answer):
    text = DIFFERENCES.sub("", json.dumps(answer, ensure_ascii=False))
    # A roll's title names its entry, unless the two are called the same.
    return re.sub(r'"([^"()]+) \(\1\)', r'"\1', text).split(", ")


def attempt(act, *arguments):
    try:
        return act(*arguments)
    except RuleError as error:
        return error.message


def value_for(field, random):
    if field.get("options"):
        return random.choice(field["options"])["value"]
    if field["type"] == "quantity":
        return f"{random.randrange(40)} {field['unit']}"
    return random.random() < 0.3 if field["type"] == "boolean" else random.randrange(1, 7)


def rolls(player, seed):
    """Each check, as it opens and then with inputs picked at random."""
    random, answers = Random(seed), []
    for check in player.ask(op="checks")["checks"]:
        for share in (0, 0.3, 0.3, 0.3, 0.6, 0.6, 1, 1):
            asked = [each for each in check["inputs"] if each["default"] is None and not each["optional"]]
            asked += [each for each in check["inputs"] if random.random() < share]
            inputs = {each["name"]: value_for(each, random) for each in asked}
            answers.append(
                attempt(
                    lambda request: player.ask(**request),
                    {"op": "roll", "text": check["text"], "inputs": inputs, "seed": seed},
                )
            )
    return answers


def tap_anything(player, seed):
    """Does one of the things on the screen, and gives all that is then shown."""
    random, shown = Random(seed), player.showing()
    actions = [button["action"] for button in blocks_in(shown, "button") if not button["disabled"]]
    for form in blocks_in(shown, "form"):
        values = {
            each["name"]: value_for(each, random) if random.random() < 0.4 else each["value"] for each in form["fields"]
        }
        actions += [button["action"] | {"values": values} for button in form["buttons"]] * 5
    for picker in blocks_in(shown, "picker"):
        keys = [option["key"] for option in picker["options"] or ()] or list(player.saved)
        actions += [picker["action"] | {"key": random.choice(keys)}] * 5 if keys else []
    player.prompt = None
    if actions:
        player.send(random.choice(actions), seed=seed)
    return player.prompt or [player.said, player.view]


def ways_to_start(game_id, data=None):
    return len(list(blocks_in(Player(game_id, data=data).starters, "button")))


def begun(player, place):
    action = list(blocks_in(player.starters, "button"))[place]["action"]
    return player.send(action | {"values": {}}, seed=place)


def with_own_names_renamed(saved, data):
    """A copy. A sheet keeps the name that it took from an entry, so it would be no namesake of the next one made."""
    names = {entry["name"] for entry in data["entries"]}

    def rename(part):
        if {"type", "name", "data"} <= part.keys() and (stem := part["name"].rstrip(" 0123456789")) in names:
            part["name"] = part["name"].replace(stem, f"{stem} Zq")
        return part

    return json.loads(json.dumps(saved), object_hook=rename)


def test_every_check_rolls_the_same_once_every_entry_is_renamed(all_renamed):
    game_id = all_renamed["id"]
    before, after = rolls(Player(game_id), 1), rolls(Player(game_id, data=all_renamed), 1)
    assert alike(after) == alike(before)


def test_new_and_stored_sheets_play_the_same_once_every_entry_is_renamed(all_renamed):
    game_id = all_renamed["id"]
    old, new = Player(game_id), Player(game_id, data=all_renamed)
    for place in range(ways_to_start(game_id)):
        old.id = new.id = old.prompt = new.prompt = None
        assert alike(begun(new, place).view) == alike(begun(old, place).view)
        for step in range(STEPS):
            if step % (STEPS // 2) == STEPS // 4:
                old.saved = {key: {"sheet": record["sheet"]} for key, record in old.saved.items()}
                new.saved = with_own_names_renamed(old.saved, shipped_data(game_id))
                assert alike(new.open(old.id).view) == alike(old.open().view)
            seed = place * STEPS + step
            assert alike(attempt(tap_anything, new, seed)) == alike(attempt(tap_anything, old, seed))


def named_by_the_rules(root, game_id):
    """What `rollbook check` misses in a copy of the game that has no entries or chapters at all."""
    copy_shipped(root, game_id)
    edit_catalogs(root, lambda *_: None)
    for path in (root / "docs" / game_id).glob("*.md"):
        path.unlink()
    with chdir(root):
        return {":".join(found) for found in GONE.findall(rollbook("check").err)}


@pytest.mark.parametrize("game_id", GAMES)
def test_an_entry_is_either_named_by_check_or_safe_to_remove(game_id, tmp_path):
    """A link names what it leads to. The other entries go a third at a time, to leave something to play."""
    data, needed = shipped_data(game_id), named_by_the_rules(tmp_path, game_id)
    assert needed
    links = json.dumps([entry["fields"] for entry in data["entries"]])
    spare = [
        each
        for each in data["entries"]
        if (key := f"{each['kind']}:{each['id']}") not in needed and f'"{key}"' not in links
    ]
    for third in range(3):
        gone = {id(entry) for entry in spare[third::3]}
        player = Player(game_id, data=data | {"entries": [each for each in data["entries"] if id(each) not in gone]})
        answers = rolls(player, third)
        for place in range(len(list(blocks_in(player.starters, "button")))):
            player.id = player.prompt = None
            if not isinstance(start := attempt(begun, player, place), str):
                answers += [attempt(tap_anything, player, seed + third) for seed in range(place, place + 4)]
            answers.append(start)
        assert not [
            each for each in answers if isinstance(each, str) and re.search("has no .* called|went wrong", each)
        ]


def test_check_says_how_to_mend_a_rename_without_formerly(tmp_path):
    path = copy_shipped(tmp_path, "grim-hack") / "catalogs/grim-hack/attributes.yaml"
    path.write_text(path.read_text("utf-8").replace("name: Toughness", "name: Toughness\n    id: grit"), "utf-8")
    with chdir(tmp_path):
        outcome = rollbook("check")
    assert outcome.code == 1
    assert 'attribute "toughness", which is gone. If you renamed it, add "toughness" to its "formerly".' in outcome.err


def test_a_rule_that_can_lapse_goes_with_an_entry_listed_as_removed(tmp_path):
    module = 'from rollbook.rules.named import Named\nFISTS = Named("weapon", "fists", optional=True)\n'
    files = {"catalogs/mygame/game.yaml": f"module: rules.py\n{GAME_YAML}", "catalogs/mygame/rules.py": module}
    assert 'To drop its rule, list "weapon:fists" under "removed".' in problems_in(tmp_path, files)[0]
    (tmp_path / "catalogs/mygame/game.yaml").write_text(f"module: rules.py\nremoved: [weapon:fists]\n{GAME_YAML}")
    with chdir(tmp_path):
        succeeds("check")


def test_check_reads_what_an_authors_module_would_look_up_in_play(tmp_path):
    module = 'def unarmed(game):\n    return game.entry("weapon", "Fists")\n'
    files = {"catalogs/mygame/game.yaml": f"module: rules.py\n{GAME_YAML}", "catalogs/mygame/rules.py": module}
    assert 'game.yaml:1: The rules use the weapon "Fists", which is gone.' in problems_in(tmp_path, files)[0]


def test_grit_still_gives_wounds():
    hero = Player("grim-hack").tap("Copy one in").fill("Strength", 32).fill("Toughness", 34)
    assert hero.reopen(renamed={"attribute:toughness": "Grit"}).tracks()["Wounds"] == (6, 6)
    assert Player("grim-hack", data=revised("grim-hack", renamed={"attribute:toughness": "Grit"})).ask(
        op="roll", text="character"
    )


def test_a_pirate_keeps_points_skills_and_spent_luck_through_renames():
    pirate = Player("arc")
    pirate.send(next(blocks_in(pirate.starters, "button"))["action"]).tap("Become a pirate")
    for _ in range(11):
        pirate.tap("Raise Pirate level")
    for name in [each for each in pirate.buttons() if each.startswith(("Raise Points in", "Learned", "Spend Raw"))]:
        pirate.tap(name)
    kinds = ("job-class", "skill", "luck", "attribute")
    entries = [
        each for each in shipped_data("arc")["entries"] if each["kind"] in kinds and each["id"] == slug(each["name"])
    ]
    before = pirate.open().view
    after = pirate.reopen(renamed={f"{each['kind']}:{each['id']}": f"{each['name']} Zq" for each in entries}).view
    assert any(part["learned"] for part in pirate.sheet["data"]["class_parts"])
    assert alike(after) == alike(before)
