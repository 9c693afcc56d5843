"""Records, computed fields and images: what is published, linked, rolled, found and refused."""

import pytest

from tests.search.asking import ask, search_data
from tests.support.projects import problems_in, render_book, write_project

GAME = """\
title: Game
numbers: {base: 10}
kinds:
  beast:
    fields:
      might: integer
      bonus: {type: modifier, formula: (might - base) / 2}
      hit_dice: dice
      health: {type: integer, formula: mean(hit_dice)}
      hide: {type: link, kind: armor}
      guard: {type: integer, formula: "bonus + (if hide then hide.worth else 0)"}
      worst: {formula: max(actions.average)}
      actions:
        many: true
        singular: Action
        check: 1d20 + {to_hit}
        fields:
          skill: modifier
          to_hit: {type: modifier, formula: bonus + skill}
          damage: dice
          average: {formula: mean(damage)}
          pierces: {type: link, kind: armor}
      lair:
        fields: {depth: quantity}
  armor:
    fields:
      layers: integer
      worth: {type: integer, formula: layers * 2}
"""
BEASTS = """\
kind: beast
entries:
  - name: Wolf
    might: 15
    hit_dice: 2d8+2
    hide: Fur
    actions:
      - name: Bite
        aliases: [chomp]
        skill: +2
        damage: 2d4 piercing
        pierces: Fur
        text: Drags the prey down.
      - name: Howl
    lair: {depth: 30 ft, text: A burrow under roots.}
  - name: Dire Wolf
    might: 7
    health: 40
    hit_dice: 1d4
    text: Outdoes [[Wolf#Bite]], and [[wolf#actions#chomp|that]].
  - name: Wisp
"""


def project(game=GAME, beasts=BEASTS, **more):
    armor = "kind: armor\nentries:\n  - {name: Fur, layers: 2}\n"
    files = {"game.yaml": game, "beasts.yaml": beasts, "worn.yaml": armor, **more}
    return {f"catalogs/mygame/{name}": text for name, text in files.items()}


def fields_by_name(book):
    return {entry["name"]: entry["fields"] for entry in book.games[0].data["entries"]}


def beast_page(book):
    return next(page.html for page in book.pages if page.url == "mygame/catalog/beast/")


def test_records_are_published_typed_with_their_own_addresses(tmp_path):
    book = render_book(tmp_path, project())
    wolf = fields_by_name(book)["Wolf"]
    bite, howl = wolf["actions"]
    assert book.games[0].data["format"] == 3
    assert (bite["name"], bite["url"]) == ("Bite", "mygame/catalog/beast/#wolf--bite")
    assert bite["fields"] == {"skill": 2, "to_hit": 4, "damage": "2d4", "average": 5, "pierces": "armor:fur"}
    assert howl["fields"] == {}
    assert wolf["lair"]["fields"] == {"depth": {"amount": 30, "unit": "ft"}}


def test_a_record_is_linked_to_and_rolled(tmp_path):
    page = beast_page(render_book(tmp_path, project()))
    assert page.count('id="wolf--bite"') == 1
    assert page.count('#wolf--bite">') >= 2
    assert "?roll=1d20%20%2B%204" in page


def test_records_that_share_a_name_get_anchors_of_their_own(tmp_path):
    beasts = "kind: beast\nentries:\n  - name: Hydra\n    actions: [{name: Bite}, {name: Bite}, {text: Hisses.}]\n"
    actions = fields_by_name(render_book(tmp_path, project(beasts=beasts)))["Hydra"]["actions"]
    assert [action["id"] for action in actions] == ["hydra--bite", "hydra--bite_2", "hydra--actions-3"]


def test_computed_fields_follow_links_records_and_one_another(tmp_path):
    found = fields_by_name(render_book(tmp_path, project()))
    computed = ("bonus", "health", "guard", "worst")
    assert [found["Wolf"][key] for key in computed] == [2, 11, 6, 5]
    # A stated value stands, a half rounds down, and a field that is asked after may be lacking.
    assert [found["Dire Wolf"][key] for key in computed] == [-2, 40, -2, 0]
    assert not {"bonus", "health", "guard"} & found["Wisp"].keys()


@pytest.mark.parametrize(
    ("declared", "value"),
    [
        ("{type: dice, formula: '{might / 5}d8 + {bonus}'}", "3d8 + 2"),
        ("{type: dice, formula: hit_dice + 1}", "2d8+2 + 1"),
        ("{type: text, formula: 'DC {8 + bonus}'}", "DC 10"),
        ("{options: [Weak, Strong], formula: \"if might > 9 then 'strong' else 'weak'\"}", "Strong"),
        ("{type: boolean, formula: might > 9}", True),
        ("{type: fraction, formula: might / 4}", "15/4"),
        ("{formula: might / 7}", 2.14),
        ("{type: quantity, formula: '{lair.depth.yd * 2} yd'}", {"amount": 20, "unit": "yd"}),
    ],
)
def test_a_formula_gives_its_fields_type(tmp_path, declared, value):
    game = GAME.replace("      lair:\n", f"      it: {declared}\n      lair:\n")
    assert fields_by_name(render_book(tmp_path, project(game)))["Wolf"]["it"] == value


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("skill: +2", "skill: sharp", "beasts.yaml:10", 'skill: "sharp" is not a number'),
        ("skill: +2", "skil: +2", "beasts.yaml:10", 'Did you mean "skill"?'),
        ("text: Drags", "desc: Drags", "beasts.yaml:13", 'Did you mean "text"?'),
        ("pierces: Fur", "pierces: Furr", "beasts.yaml:12", 'Did you mean "Fur"?'),
        ("the prey", "[[Wissp]]", "beasts.yaml:13", 'Did you mean "Wisp"?'),
        ("- name: Howl", "- Howl", "beasts.yaml:14", 'Start with "- name: "'),
        ("{depth: 30 ft, text: A burrow under roots.}", "[{}, {}]", "beasts.yaml:15", 'add "many: true"'),
        ("Wolf#Bite", "Wolf#Bit", "beasts.yaml:20", 'Did you mean "Bite"?'),
        ("skill: modifier", "skill: {type: modifier, required: true}", "beasts.yaml:14", 'record has no "skill"'),
        ("damage: dice\n", "damage: dice\n          name: integer\n", "game.yaml:21", 'Every record has "name"'),
        ("(might - base)", "(mihgt - base)", "game.yaml:7", 'Did you mean "might"?'),
        ("mean(hit_dice)", "hit_dice", "game.yaml:9", "mean()"),
        ("layers * 2", "2 / (layers - 2)", "beasts.yaml:3", "divides by zero"),
        ("(might - base) / 2", "might + guard", "beasts.yaml:3", '"bonus" needs "guard" needs "bonus"'),
        ("1d20 + {to_hit}", "1d20 ++* {to_hit}", "game.yaml:16", "check: "),
        ("title: Game", "title: Game\nformat: 99", "game.yaml:2", "Update Rollbook"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_fix(tmp_path, old, new, place, words):
    problems = problems_in(tmp_path, project(GAME.replace(old, new), BEASTS.replace(old, new)))
    assert any(one.startswith(f"catalogs/mygame/{place}: ") and words in one for one in problems), problems


def test_search_finds_a_record_under_its_entrys_name(tmp_path):
    queries = ["wolf bite", "chomp", "drags prey", "burrow", "wolf"]
    asked = [{"query": query, "game": "mygame", "units": "both", "packsOff": [], "saved": []} for query in queries]
    answers = ask(search_data(write_project(tmp_path, project())), asked)
    assert [answer["results"][0]["name"] for answer in answers] == ["Wolf: Bite"] * 3 + ["Wolf"] * 2
    assert answers[0]["results"][0]["url"] == "mygame/catalog/beast/#wolf--bite"
    assert [result["name"] for result in answers[-1]["results"]] == ["Wolf", "Dire Wolf"]


def test_a_field_called_image_stays_a_field(tmp_path):
    game = "title: Game\nkinds:\n  armor: {fields: {layers: integer}}\n  beast: {fields: {Image: text}}\n"
    beasts = "kind: beast\nentries:\n  - {name: Wolf, image: A grey blur}\n"
    assert fields_by_name(render_book(tmp_path, project(game, beasts)))["Wolf"] == {"Image": "A grey blur"}


def test_only_the_best_result_shows_a_whole_stat_block(tmp_path):
    keys = [f"stat{number}" for number in range(12)]
    kinds = {"armor": {"fields": {"layers": "integer"}}, "beast": {"fields": dict.fromkeys(keys, "integer")}}
    game = str({"title": "Game", "kinds": kinds})
    beasts = {"kind": "beast", "entries": [{"name": name, **dict.fromkeys(keys, 1)} for name in ("Wolf", "Dire Wolf")]}
    question = {"query": "wolf", "game": "mygame", "units": "both", "packsOff": [], "saved": []}
    [answer] = ask(search_data(write_project(tmp_path, project(game, str(beasts)))), [question])
    assert [len(result["facts"]) for result in answer["results"]] == [12, 8]
