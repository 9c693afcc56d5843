"""What search finds, and in what order, on a small game and on the shipped ones."""

import pytest

from rollbook.catalog.sources import Folders
from rollbook.site.book import BookRenderer
from tests.search.asking import ask, search_data, search_data_of
from tests.search.score import run_searches, share_right
from tests.support.projects import CHECKOUT, GAME_YAML, write_project

GAME = f"""{GAME_YAML}\
      reach: quantity
  tier:
    fields:
      levels: span
  muscle:
    ladder: rank
    fields:
      rank: modifier
      carry: quantity
      lift: quantity
"""
WEAPONS = """\
kind: weapon
entries:
  - {name: Will, text: Force of mind.}
  - {name: Might, text: It will not bend.}
  - {name: Iron Will, text: You might hold out.}
  - {name: The One, aliases: [chosen]}
  - {name: Longsword, damage: +2, reach: 6 ft, formerly: [Bastard Blade]}
  - {name: Jäger, text: A hunter of the deep pinewoods.}
  - {name: Thief's Friend}
  - {name: Half-Pike, reach: 9 ft}
  - {name: Armor of Gray Defense}
  - {name: Bureaucracy}
  - {name: Psychometry, aliases: [half-pike reach]}
  - {name: Lockpicking}
  - {name: Ærø Knife}
  - {name: 火球, text: 大きな炎を投げる。}
  - {name: 氷の矢}
  - {name: Edge +1}
  - {name: Edge -1}
  - {name: Healing Wand}
  - {name: Comet, text: "LEAD It leaves a trail of stardust. It is loud."}
""".replace("LEAD", "It falls from the sky and lands far away. " * 14)
TIERS = "kind: tier\nentries: [{name: Novice, levels: 1 to 4}, {name: Legend, levels: 15 or more}]"
MUSCLES = """\
kind: muscle
entries:
  - {name: Muscle +2, rank: 2, carry: 100 lb, lift: 400 lb}
  - {name: Muscle +3, rank: 3, carry: 1200 lb, lift: 2 tons}
  - {name: Muscle +4, rank: 4, carry: 2 tons, lift: 8 tons}
"""
CHAPTER = """\
---
aliases:
  Turn order: [initiative]
---
# Fights

## Turn order

The boldest goes first.

| Weather | Effect |
|---|---|
| Blizzard | Everyone is slowed |
"""


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    files = {
        "catalogs/mygame/game.yaml": GAME,
        "catalogs/mygame/weapons.yaml": WEAPONS,
        "catalogs/mygame/tiers.yaml": TIERS,
        "catalogs/mygame/muscles.yaml": MUSCLES,
        "docs/mygame/fights.md": CHAPTER,
        "catalogs/other/game.yaml": GAME_YAML,
        "catalogs/other/weapons.yaml": "kind: weapon\nentries: [{name: Sword}]",
    }
    return search_data(write_project(tmp_path_factory.mktemp("project"), files))


@pytest.fixture(scope="module")
def shipped():
    return BookRenderer(Folders.of(CHECKOUT)).book()


def answer(games, query, **question):
    return ask(games, [{"query": query, "game": "mygame", **question}])[0]


def names(answer):
    return [result["name"] for result in answer["results"]]


FIRST = {
    "will": "Will",
    "Might": "Might",
    "the one": "The One",
    "longs": "Longsword",
    "sword": "Longsword",
    "long sword": "Longsword",
    "bastard blade": "Longsword",
    "jager": "Jäger",
    "JÄGER": "Jäger",
    "pinewoods": "Jäger",
    "thief's friend": "Thief's Friend",
    "thief’s": "Thief's Friend",
    "thiefs": "Thief's Friend",
    "half pike": "Half-Pike",
    "halfpike": "Half-Pike",
    "grey armour": "Armor of Gray Defense",
    "defence": "Armor of Gray Defense",
    "beaurocracy": "Bureaucracy",
    "sykometry": "Psychometry",
    "wlil": "Will",
    "pick a lock": "Lockpicking",
    "aero knives": "Ærø Knife",
    "火": "火球",
    "炎": "火球",
    "矢": "氷の矢",
    "edge -1": "Edge -1",
    "edge −1": "Edge -1",
    "edge 1": "Edge +1",
    "heals": "Healing Wand",
    "cure": "Healing Wand",
    "level 3": "Novice",
    "what tier is level 40": "Legend",
    "lift 2 tons": "Muscle +3",
    "carry 2 tons": "Muscle +4",
    "carry 500kg": "Muscle +3",
    "400 pounds": "Muscle +2",
    "half-pike reach": "Half-Pike",
    "how does initiative work?": "Turn order",
    "order of play": "Turn order",
    "blizzard": "Blizzard",
    "weapons": "Weapons",
}


def test_the_right_result_comes_first(games):
    answers = ask(games, [{"query": query, "game": "mygame"} for query in FIRST])
    assert {query: names(found)[0] for query, found in zip(FIRST, answers, strict=True)} == FIRST


def test_the_game_being_read_comes_first_and_the_home_page_goes_by_merit(games):
    assert names(answer(games, "sword")) == ["Longsword", "Sword"]
    assert names(answer(games, "sword", game=None)) == ["Sword", "Longsword"]


@pytest.mark.parametrize(("units", "shown"), [("imperial", "6 ft"), ("metric", "1.8 m"), ("both", "6 ft (1.8 m)")])
def test_a_result_shows_its_fields_in_the_readers_units(games, units, shown):
    result = answer(games, "longsword reach", units=units)["results"][0]
    assert result["facts"] == [[["Damage"], ["+2"]], [["", "Reach", ""], [shown]]]


def test_a_long_text_is_shown_from_the_sentence_that_matches(games):
    result = answer(games, "stardust")["results"][0]
    assert result["text"] == ["…It leaves a trail of ", "stardust", ". It is loud."]


def weapons_file(*records):
    collection = {"type": "entry", "url": "mygame/", "label": "Weapon", "topics": [], "records": list(records)}
    return {"mygame": {"collections": [collection]}}


def test_a_text_that_opens_with_the_query_beats_one_that_only_mentions_it():
    passing = {"name": "Almanac", "text": "It lists the tides. " * 11 + "Calm the waves. Calm the waves."}
    about = {"name": "Oil", "text": "Calm the waves. " + "Pour it from the stern at dusk. " * 12}
    assert names(answer(weapons_file(passing, about), "calm waves")) == ["Oil", "Almanac"]


def test_a_saying_is_known_within_a_longer_question(games):
    assert names(answer(games, "order of play in a tavern riot"))[0] == "Turn order"


def test_a_miss_offers_names_that_look_alike(games):
    missed = answer(games, "zongswordplex")
    assert (missed["match"], names(missed)[0]) == ("none", "Longsword")


def test_a_pack_that_is_switched_off_is_left_out():
    packed = weapons_file({"name": "Laser", "pack": "future"}, {"name": "Laser Pointer"})
    assert names(answer(packed, "laser", packsOff=["other/future"])) == ["Laser", "Laser Pointer"]
    assert names(answer(packed, "laser", packsOff=["mygame/future"])) == ["Laser Pointer"]


def test_any_text_gets_an_answer(games):
    queries = ["((", "\\", "*", "constructor", "__proto__", "🔥", "\u0301", "a " * 5000, "x" * 5000, "-", "1e999"]
    assert {found["match"] for found in ask(games, [{"query": query} for query in queries])} <= {"some", "none"}


@pytest.mark.slow
@pytest.mark.parametrize("part", ["names", "full"])
def test_every_entry_is_found_first_by_its_name(part, shipped):
    games = search_data_of(shipped, part)
    questions = [
        {"query": record["name"], "game": game, "brief": True}
        for game, file in games.items()
        for collection in file["collections"]
        if collection["type"] in ("entry", "ruling")
        for record in collection["records"]
    ]
    firsts = [found["results"][0] for found in ask(games, questions)]
    assert [{"query": first["name"], "game": first["game"], "brief": True} for first in firsts] == questions
    assert all("/catalog/" in first["url"] and "#" in first["url"] for first in firsts)


def test_players_searches_find_their_answers(shipped):
    outcomes = run_searches(search_data_of(shipped))
    assert share_right(outcomes, 1) >= 0.9
    assert share_right(outcomes, 3) >= 0.96
