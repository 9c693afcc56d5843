"""Search in a book that is not in English."""

import pytest

from rollbook.catalog.language.loading import load_language
from rollbook.catalog.sources import Folders
from rollbook.site.book import BookRenderer
from tests.search.asking import ask, search_data
from tests.support.projects import write_project

GAME = "title: Spiel\nkinds: {weapon: {fields: {stufe: integer, gewicht: quantity}}}"


def first_names(root, tag, entries, queries, game=GAME):
    write_project(
        root, {"catalogs/mygame/game.yaml": game, "catalogs/mygame/w.yaml": f"kind: weapon\nentries: {entries}"}
    )
    language = load_language(tag, None, ())
    stemmer = BookRenderer(Folders.of(root)._replace(language=language)).book().files["assets/search/stemmer.js"]
    site = write_project(root / "site", {"assets/search/stemmer.js": stemmer, "package.json": '{"type": "module"}'})
    answers = ask(
        search_data(root, language=language),
        [{"query": query, "game": "mygame"} for query in queries],
        language=language.data,
        root=f"{site.as_uri()}/",
    )
    return [answer["results"][0]["name"] if answer["match"] != "none" else None for answer in answers]


@pytest.mark.parametrize(
    ("tag", "text", "query"),
    [("de", "Axt", "äxten"), ("fr", "cheval", "chevaux"), ("es", "curación", "curaciones"), ("ru", "меч", "мечами")],
)
def test_word_endings_follow_the_language(tmp_path, tag, text, query):
    assert first_names(tmp_path, tag, f"[{{name: Zed, text: {text}}}]", [query]) == ["Zed"]


def test_a_language_with_no_stemmer_still_matches_words(tmp_path):
    assert first_names(tmp_path, "pl", "[{name: Zed, text: miecz}]", ["miecz"]) == ["Zed"]


def test_a_plural_finds_the_compounds_that_end_in_it(tmp_path):
    entries = "[{name: Wolle}, {name: Nebelwolf}]"
    assert first_names(tmp_path, "de", entries, ["Wölfe"]) == ["Nebelwolf"]


def test_only_an_english_book_is_sent_english_synonyms_and_sayings(tmp_path):
    entries, queries = "[{name: Initiative}, {name: Poison}]", ["who goes first", "toxin"]
    assert first_names(tmp_path, "de", entries, queries) == [None, None]
    assert "toxin" not in str(search_data(tmp_path, language=load_language("de", None, ())))
    answers = ask(search_data(tmp_path), [{"query": query, "game": "mygame"} for query in queries])
    assert [answer["results"][0]["name"] for answer in answers] == ["Initiative", "Poison"]


def test_numbers_ordinals_and_comparisons_follow_the_language(tmp_path):
    entries = '[{name: Dolch, stufe: 1, gewicht: "0,5 kg"}, {name: Hammer, stufe: 2, gewicht: "2,5 kg"}]'
    queries = ["unter 1,5 kg", "zweiter Stufe", "1. Stufe", "gewicht > 0,75"]
    assert first_names(tmp_path, "de", entries, queries) == ["Dolch", "Hammer", "Dolch", "Hammer"]


@pytest.mark.parametrize(
    ("tag", "queries"),
    [
        ("fr", ["niveau de 3 à 5", "niveau 3 ou plus", "4e niveau", "plus de 1,5 kg"]),
        ("es", ["nivel de 3 a 5", "nivel 3 o más", "4.º nivel", "más de 1,5 kg"]),
        ("pt-BR", ["nível de 3 a 5", "nível 3 ou mais", "4º nível", "mais de 1,5 kg"]),
    ],
)
def test_a_word_after_a_number_is_no_ordinal_ending(tmp_path, tag, queries):
    field = "niveau" if tag == "fr" else "nivel"
    game = GAME.replace("stufe", field)
    entries = f"[{{name: Ada, {field}: 1, gewicht: 1 kg}}, {{name: Zed, {field}: 4, gewicht: 2 kg}}]"
    assert first_names(tmp_path, tag, entries, queries, game) == ["Zed"] * 4
