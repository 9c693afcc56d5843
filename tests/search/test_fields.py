"""Search by the values of fields, and the ladders' answers to amounts."""

import pytest

from rollbook.rules.entries.ladders import look_up
from rollbook.rules.game import Game
from tests.search.asking import ask, search_data
from tests.support.projects import render_book, write_project

GAME = """\
title: My Game
units:
  sp: {}
  gp: 10 sp
kinds:
  spell:
    title: Spells
    fields:
      level: integer
      school: {options: [Evocation, Illusion]}
      ritual: boolean
  weapon:
    fields:
      damage: dice
      cost: quantity
      weight: quantity
      rarity: {options: [common, rare, mythic], ordered: true}
      reach: {type: link, kind: distance}
  monster:
    fields:
      challenge: fraction
      hit_points: integer
      armor: text
  distance:
    ladder: length
    fields:
      length: quantity
      rough: boolean
  muscle:
    ladder: rank
    proportional: true
    fields:
      rank: integer
      lift: quantity
"""
CATALOGS = {
    "spell": """
  - {name: Fireball, level: 3, school: Evocation}
  - {name: Daylight, level: 3, school: Evocation, ritual: true}
  - {name: Spark, level: 1, school: Evocation, text: "Cast at level 3, it leaps to a second foe."}
  - {name: Mirage, level: 3, school: Illusion, ritual: true}
  - {name: Second Wind, level: 2, school: Illusion}""",
    "weapon": """
  - {name: Club, damage: 1d4, cost: 2 sp, weight: 2 lb, rarity: common, reach: Near}
  - {name: Spear, damage: 1d8, cost: 10 gp, weight: 3 lb, rarity: common, reach: Near}
  - {name: Maul, damage: 2d6, cost: 95 sp, weight: 12 lb, rarity: rare, reach: Near}
  - {name: Sunbow, damage: 2d6+1, cost: "1,200 gp", weight: 1 kg, rarity: mythic, reach: Far}""",
    "monster": """
  - {name: Rat, challenge: 1/4, hit_points: 2, armor: 10 (fur), text: "Tiny beast\\n\\nSpeed 20 ft"}
  - {name: Bear, challenge: 2, hit_points: 40, armor: 12 (hide), text: "Large beast\\n\\nSpeed 40 ft"}
  - {name: Elk, text: "Large beast\\n\\nChallenge 2"}
  - {name: Red Dragon, challenge: 5, hit_points: 150, armor: 18 (scales), text: It sleeps on gold.}
  - {name: Troll, challenge: 5, hit_points: 80, armor: 15, text: It fears no dragon at all.}""",
    "distance": """
  - {name: Near, length: 60 ft}
  - {name: Far, length: 120 yd}
  - {name: Horizon, length: 3 mi, rough: true}
  - {name: Orbit, length: 200 mi}
  - {name: Beyond}""",
    "muscle": """
  - {name: Weak, rank: 1, lift: 100 lb}
  - {name: Mighty, rank: 10, lift: 2 tons}
  - {name: Titanic, rank: 20, lift: 50 tons}
  - {name: Might 5, id: of-giants, group: Giants, rank: 5, lift: 1 mi}
  - {name: Might 5, id: of-gods, group: Gods, rank: 5, lift: 2 mi}""",
}
FILES = {
    "catalogs/mygame/game.yaml": GAME,
    **{f"catalogs/mygame/{kind}.yaml": f"kind: {kind}\nentries:{entries}" for kind, entries in CATALOGS.items()},
}
SELECTED = {
    "level 3 evocation": "fireball daylight",
    "3rd-level evocations": "fireball daylight",
    "third level evocaton spell": "fireball daylight",
    "level three ritual": "daylight mirage",
    "level 1-2": "spark second-wind",
    "spells between level 1 and 2": "spark second-wind",
    "level 2 or lower": "spark second-wind",
    "school illusion": "mirage second-wind",
    "2d6 weapon": "maul sunbow",
    "damage > 4.5": "maul sunbow",
    "damage at least 1d8": "spear maul sunbow",
    "under 10 gp": "club maul",
    "up to 10gp": "club spear maul",
    "cost over 9": "spear maul sunbow",
    "lighter than 1.2 kg": "club sunbow",
    "rarity >= rare": "maul sunbow",
    "weapon reach under 100 ft": "club spear maul",
    "cr 5 dragon": "red-dragon",
    "challenge rating 5": "red-dragon troll",
    "cr 1/4": "rat",
    "cr 2 beast": "bear elk",
    "hp 80+": "red-dragon troll",
    "at least 40 hit points": "bear red-dragon troll",
    "armor < 15": "rat bear",
    "large beast": "bear elk",
    "speed over 30 ft": "bear",
    "challenge 5 hp < 100": "troll",
}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return search_data(write_project(tmp_path_factory.mktemp("fields"), FILES))


def results(games, queries):
    answers = ask(games, [{"query": query, "game": "mygame"} for query in queries])
    return [answer["results"] for answer in answers]


def test_the_first_result_is_the_filtered_catalog_or_the_one_entry(games):
    firsts = [found[0] for found in results(games, SELECTED)]
    shown = [" ".join(first.get("selected") or [first["url"].partition("#")[2]]) for first in firsts]
    assert dict(zip(SELECTED, shown, strict=True)) == SELECTED


def test_the_catalog_is_followed_by_its_entries_and_a_name_still_comes_first(games):
    filtered, named = results(games, ["level 3 evocation", "second wind"])
    assert [result["name"] for result in filtered[:3]] == ["Spells: level 3 evocation", "Fireball", "Daylight"]
    assert (filtered[0]["where"], filtered[0]["text"]) == ("2 entries", ["Fireball, Daylight"])
    assert named[0]["name"] == "Second Wind"


def test_results_of_one_name_show_what_tells_them_apart(games):
    [found] = results(games, ["might 5"])
    assert [result["where"] for result in found[:2]] == ["Muscle · Giants", "Muscle · Gods"]


def test_search_and_the_look_up_box_give_the_same_row(games, tmp_path):
    rules = Game(render_book(tmp_path, FILES).games[0].data)
    lengths = ["60 ft", "61 ft", "18 m", "19 m", "110 m", "361 ft", "50 mi", "200 mi", "320 km", "201 mi"]
    weights = ["100 lb", "45 kg", "101 lb", "900 lb", "901 lb", "2 tons", "3 tons", "3.9 tons", "900 tons"]
    asked = [*(("distance", one) for one in lengths), *(("muscle", f"lift {one}") for one in weights)]
    asked.append(("muscle", "muscle 14"))
    for (kind, text), found in zip(asked, results(games, [text for _, text in asked]), strict=True):
        row = next(result for result in found if f"/{kind}/" in result["url"])
        assert (text, row["name"]) == (text, rules.entry(kind, look_up(rules, kind, text)[0].rows[0]).name)


def test_an_amount_that_has_no_row_leads_to_the_look_up_box(games):
    [found] = results(games, ["lift 3 tons"])
    assert found[0]["url"] == "mygame/catalog/muscle/?look-up=lift+3+tons"
