"""`rollbook translate`: starts the project's own catalog of phrases, or adds to it."""

import argparse

from rollbook.authoring import translation
from rollbook.catalog.language.choice import own_catalogs
from rollbook.catalog.language.loading import stock_catalog
from rollbook.catalog.language.po_files import key_of, read_catalog, untranslated
from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.sources import Source
from rollbook.cli.support.games import project_folders
from rollbook.rules.text.language import use_language
from rollbook.writing import WriteError, write_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORD",
        help="add the phrases that have these words; the default is all untranslated",
    )
    parser.add_argument("--to", metavar="WORDS", help="write these in their place")


def run(arguments: argparse.Namespace) -> int:
    folders, words = project_folders(), " ".join(arguments.words).strip()
    if not (folders.root / "mkdocs.yml").is_file():
        raise WriteError("There is no mkdocs.yml here. Run this in a project's folder.")
    if arguments.to is not None and not (words and arguments.to.strip()):
        raise WriteError("--to needs the old words and the new: rollbook translate GM --to Referee")
    use_language(language := folders.language)
    path = (own_catalogs(folders, language.tag) or [folders.languages / f"{language.tag}.po"])[-1]
    place, problems = folders.place(path), Problems()
    source = folders.read(path, problems) if path.exists() else None
    text = source.text if source else translation.new_file(language.tag, stock_catalog(language.tag))
    if (catalog := read_catalog(Source(place, text), language.tag, problems)) is None:
        raise ProjectError(problems)

    found = translation.with_words(language, words) if words else untranslated(language)
    if words and not found:
        raise WriteError(f"None of Rollbook's phrases has \"{words}\" in it. Your game's own words are in its files.")
    lines = {key_of(message): message.lineno for message in catalog}
    for line in sorted(lines[key] or 1 for key in map(key_of, found) if words and key in lines):
        print(f"{place.at(line)}: This phrase is there already. Change it in the file.")
    added = [
        (message, translation.wording(message, language, catalog) if words else [])
        for message in found
        if key_of(message) not in lines
    ]
    if not added:
        print("There is nothing to add." + ("" if words else " To change a phrase, give a word that is in it."))
        return 0
    if arguments.to:
        added = [(one, [translation.replaced(form, words, arguments.to) for form in forms]) for one, forms in added]
    text = f"{text.rstrip()}\n\n{translation.entries(added, catalog)}"
    if read_catalog(Source(place, text), language.tag, problems) is None:
        raise WriteError(f"Nothing was written. {problems[0].message}")
    write_files({path: text}, replace=[path])
    advice = "Read them over." if arguments.to else "Write your words after each msgstr."
    print(f"Added {len(added)} phrase{'s' * (len(added) != 1)} to {place.file}. {advice}")
    return 0
