"""Each type of field: what is typed, what is published, and what the page shows."""

import pytest
from markupsafe import Markup

from tests.support.projects import problems_in, render_book, weapons


def game_with(field, value):
    game = f"title: Game\nkinds:\n  weapon:\n    fields:\n      it: {field}\n"
    return {"catalogs/mygame/game.yaml": game, **weapons(f"- name: Axe\n  it: {value}\n- name: Bow\n")}


@pytest.mark.parametrize(
    ("field", "typed", "published", "shown"),
    [
        ("text", "Two *hands*", "Two *hands*", "Two hands"),
        ("", "Sharp", "Sharp", "Sharp"),
        ("integer", "12,000", 12000, "12,000"),
        ("Number", "2.50", 2.5, "2.5"),
        ("modifier", "1", 1, "+1"),
        ("modifier", "0", 0, "+0"),
        ("fraction", "7/4", "7/4", "1 3/4"),
        ("fraction", "1 3/4", "7/4", "1 3/4"),
        ("boolean", "Yes", True, "It"),
        ("dice", "2d6+1", "2d6+1", "2d6+1"),
        ("{type: choice, options: [near, far]}", "FAR", "far", "far"),
        ("link", "bow", "weapon:bow", "Bow"),
        ("{type: link, many: true}", "Bow", ["weapon:bow"], "Bow"),
        ("quantity", "1,000 feet", {"amount": 1000, "unit": "ft"}, "1,000 ft (300 m)"),
        ("quantity", "2 kg", {"amount": 2, "unit": "kg"}, "4.4 lb (2 kg)"),
        ("quantity", "0 °F", {"amount": 0, "unit": "F"}, "0 °F (−18 °C)"),
        ("quantity", "1.1 million tons", {"amount": 1_100_000, "unit": "ton"}, "1.1 million tons (1 million tonnes)"),
        ("span", "1-4", {"low": 1, "high": 4}, "1–4"),
        ("span", "20 or more", {"low": 20, "high": None}, "20+"),
        ("ranks", "{Bow: 2}", {"weapon:bow": 2}, "Bow +2"),
        (
            "rate",
            "{label: Carries, amount: 1/2, unit: ally, plural: allies}",
            {"label": "Carries", "amount": "1/2", "unit": "ally", "plural": "allies", "per": "rank"},
            "Carries 1 ally per 2 ranks",
        ),
    ],
)
def test_a_value_is_read_as_its_type(tmp_path, field, typed, published, shown):
    book = render_book(tmp_path, game_with(field, typed))
    page = next(page for page in book.pages if page.url == "mygame/catalog/weapon/")
    assert book.games[0].data["entries"][0]["fields"] == {"it": published}
    assert shown in Markup(page.html.split("<article")[1].partition(">")[2]).striptags()


@pytest.mark.parametrize(
    ("field", "typed", "words"),
    [
        ("number", "1,5", '"1,5" is not a number'),
        ("boolean", "maybe", "Write true or false"),
        ("dice", "2d6 plus 3", "At character 5"),
        ("{type: choice, options: [near, far]}", "neer", 'Did you mean "near"?'),
        ("link", "Boww", 'Did you mean "Bow"?'),
        ("quantity", "3 cubits", "is not a quantity"),
        ("span", "4 to 1", "runs backwards"),
        ("rate", "{label: Lasts}", '"amount" is missing'),
        ("integer", "[1, 2]", "takes one value"),
        ("{type: text, required: true}", "Sharp", 'has no "it", which is required'),
        ("modifer", "1", 'it: "modifer" is not known. Did you mean "modifier"?'),
        ("coins", "1", "span, rate, ranks, record."),
        ("{type: choice, options: [near, far]}", "[near, far]", 'add "many: true"'),
        ("{type: link, many: true}", "Axe, Bow", "square brackets: [Axe, Bow]"),
        ("choice", "near", 'needs "options"'),
        ("{type: link, kind: wepon}", "Bow", 'Did you mean "weapon"?'),
    ],
)
def test_a_bad_value_or_declaration_gets_one_problem_with_a_fix(tmp_path, field, typed, words):
    [problem] = problems_in(tmp_path, game_with(field, typed))
    assert words in problem


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("version: 1\n", 'game.yaml:1: "title" is missing'),
        ("title: G\nnumbers:\n  harm: 2d6\n", 'game.yaml:3: harm: "2d6" is no number or quantity'),
        ("title: G\nkinds:\nweapon:\n  title: Arms\n", "indent it further"),
        ("title: G\nchecks: {go: {dice: 2d6 + luck, outcomes: [{name: done}]}}", 'in braces, as in "{pool}d6"'),
        ("title: G\naccent: red\n", "game.yaml:2: accent:"),
        ("title: G\nkinds:\n  weapon:\n    fields: {name: text}\n", 'game.yaml:4: Every entry has "name"'),
        ("title: G\nkinds:\n  weapon:\n    ladder: rank\n", "game.yaml:4: A ladder needs"),
        ("title: G\nkinds:\n  weapon:\n    random: 2d6\n", "game.yaml:4: A table rolled with dice needs"),
        ("title: G\nchapters: [rules]\n", 'game.yaml:2: There is no chapter "rules"'),
        ("title: G\nmodule: requests\n", "game.yaml:2: There is no Python at"),
    ],
)
def test_a_mistake_in_game_yaml_is_placed(tmp_path, game, words):
    assert words in problems_in(tmp_path, {"catalogs/mygame/game.yaml": game})[0]


def test_two_faults_in_one_list_do_not_take_the_kind_with_them(tmp_path):
    game = "title: G\nkinds:\n  weapon:\n    aliases: [[a], [b]]\n"
    [problem] = problems_in(tmp_path, {"catalogs/mygame/game.yaml": game, **weapons("- name: Axe\n")})
    assert problem.startswith('catalogs/mygame/game.yaml:4: "aliases" takes text')
