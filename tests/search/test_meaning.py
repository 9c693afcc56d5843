"""`search_by_meaning`, with the real model and a short list of everyday words."""

import shutil

import pytest
from huggingface_hub import hf_hub_download
from mkdocs.config import load_config

from rollbook.catalog.language.loading import load_language
from rollbook.catalog.problems import ProjectError
from rollbook.site.book import BookRenderer
from rollbook.site.build.docs_folder import docs_folders
from rollbook.site.search.meaning import links, setting
from rollbook.site.search.meaning.model import SentenceModel
from tests.search.asking import ask, search_data
from tests.support.projects import weapons, write_project

ENTRIES = """\
- {name: Sawbones, text: Stitches wounds and sets broken limbs.}
- {name: Minstrel, text: Plays the lute and sings ballads.}
- {name: Galleon, text: It carries sailors across the ocean.}
- {name: Banquet, text: "Roast meat, bread and wine."}
- {name: Hospital Pass, text: A poor throw.}
"""


@pytest.fixture(autouse=True)
def _few_words(monkeypatch):
    monkeypatch.setattr(links, "EVERYDAY_WORDS", 1500)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("meaning"), weapons(ENTRIES))


def firsts(games, queries):
    answers = ask(games, [{"query": query, "game": "mygame"} for query in queries])
    return [answer["results"][0]["name"] if answer["match"] != "none" else None for answer in answers]


def test_words_that_the_book_lacks_find_entries_and_names_still_come_first(project):
    queries = ["a rock band", "food", "hospital"]
    assert firsts(search_data(project), queries) == [None, None, "Hospital Pass"]
    found = firsts(search_data(project, search_by_meaning=True), queries)
    assert found == ["Minstrel", "Banquet", "Hospital Pass"]


def test_a_saying_finds_what_the_book_calls_something_else(project):
    plain, with_meaning = search_data(project), search_data(project, search_by_meaning=True)
    for games in (plain, with_meaning):
        games["mygame"]["sayings"] = [[["nom nom"], ["food"]]]
    assert firsts(plain, ["nom nom"]) + firsts(with_meaning, ["nom nom"]) == [None, "Banquet"]


def test_the_model_reads_only_what_has_changed(project, monkeypatch):
    before = search_data(project, search_by_meaning=True)
    read, embed = [], SentenceModel.embed
    monkeypatch.setattr(SentenceModel, "embed", lambda model, texts: read.extend(texts) or embed(model, texts))
    assert (search_data(project, search_by_meaning=True), read) == (before, [])
    write_project(project, weapons(ENTRIES.replace("A poor throw", "A poor shot")))
    search_data(project, search_by_meaning=True)
    assert sorted(read) == ["A poor shot.", "Hospital Pass. A poor shot."]


def test_the_model_may_be_a_folder(project):
    (project / "model").mkdir()
    for name in ("onnx/model_quantized.onnx", "tokenizer.json"):
        shutil.copy(hf_hub_download(setting.ENGLISH_MODEL, name), project / "model")
    assert firsts(search_data(project, search_by_meaning="model"), ["food"]) == ["Banquet"]


@pytest.mark.parametrize(
    ("files", "model", "tag", "says"),
    [
        ({}, True, "de", 'knows only English, and this book is in "de"'),
        ({}, "./no/such/folder", "en", "is no folder"),
        ({"model/tokenizer.json": "{}"}, "model", "en", "has no model.onnx"),
        ({"model/tokenizer.json": "{}", "model/model.onnx": "x"}, "model", "en", "cannot be read"),
    ],
)
def test_a_model_that_will_not_do_is_refused_with_the_fix(tmp_path, files, model, tag, says):
    write_project(tmp_path, weapons(ENTRIES) | files)
    with pytest.raises(ProjectError, match=f"mkdocs.yml.*search_by_meaning.*{says}"):
        search_data(tmp_path, search_by_meaning=model, language=load_language(tag, None, ()))


def test_the_plugins_option_switches_it_on(tmp_path):
    settings = "site_name: Book\ntheme: material\nplugins: [{rollbook: {search_by_meaning: true}}]"
    config = load_config(str(write_project(tmp_path, {**weapons(ENTRIES), "mkdocs.yml": settings}) / "mkdocs.yml"))
    assert "assets/search/mygame/meaning.json" in BookRenderer(docs_folders(config)).book().files


def test_a_missing_extra_is_named(project, monkeypatch):
    monkeypatch.setattr(setting, "find_spec", lambda name: None)
    with pytest.raises(ProjectError, match=r"rollbook\[meaning\]"):
        search_data(project, search_by_meaning=True)
