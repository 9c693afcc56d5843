"""`theme.language`, a project's own catalog, and `rollbook translate`."""

import pytest

from rollbook.rules.text.language import _, ngettext
from tests.support.languages import book_in, command, settings, speak
from tests.support.projects import weapons, write_project


def entry(english, words):
    return f'msgid "{english}"\nmsgstr "{words}"\n'


@pytest.mark.parametrize(
    ("written", "tag", "yes", "direction"),
    [
        ("de-AT", "de-AT", "Ja", "ltr"),
        ("pt", "pt", "Sim", "ltr"),
        ("pt_br", "pt-BR", "Sim", "ltr"),
        ("no", "no", "Yes", "ltr"),
        ("he", "he", "Yes", "rtl"),
    ],
)
def test_a_language_falls_back_on_its_nearest_catalog(tmp_path, written, tag, yes, direction):
    language = speak(tmp_path, written)
    assert (language.tag, _("Yes"), language.direction) == (tag, yes, direction)


@pytest.mark.parametrize("written", ["german", "zz", "de/../x"])
def test_an_unknown_language_is_an_error(tmp_path, written):
    outcome = command(write_project(tmp_path, settings(written)), "check")
    assert outcome.code == 1
    assert f'mkdocs.yml:1: `theme.language` is "{written}"' in outcome.err


def test_a_projects_phrases_lie_over_rollbooks_and_a_regions_over_those(tmp_path):
    both = entry("Yes", "Jawohl") + entry("Book order", "Wie im Buch")
    speak(tmp_path, "de-AT", {"languages/de.po": both, "languages/de_AT.po": entry("Yes", "Jo")})
    assert (_("Yes"), _("Book order"), _("No")) == ("Jo", "Wie im Buch", "Nein")


def test_a_language_that_cldr_lacks_can_be_added_with_its_own_plurals(tmp_path):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n == 1 ? 0 : n == 2 ? 1 : 2);\\n"\n'
    forms = 'msgid "{n} day"\nmsgid_plural "{n} days"\nmsgstr[0] "aur"\nmsgstr[1] "aurad"\nmsgstr[2] "{n} oer"\n'
    speak(tmp_path, "sjn", {"languages/sjn.po": ("\ufeff" + header + forms).replace("\n", "\r\n").encode()})
    assert [ngettext("{n} day", "{n} days", count) for count in (1, 2, 3)] == ["aur", "aurad", "3 oer"]


def test_a_translation_stays_text(tmp_path):
    words = entry("Pin {name}", '<b>\\"{name.__class__}\\" {name}</b>')
    book = book_in(tmp_path, "en", weapons("- name: Axe") | {"languages/en.po": words})
    page = next(page.html for page in book.pages if page.title == "Weapons")
    assert 'aria-label="&lt;b&gt;&#34;{name.__class__}&#34; Axe&lt;/b&gt;"' in page


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (entry("Pin {name}", "{Name} merken"), 1, "no blank {Name}. Use {name}"),
        (entry("Pin {name}", "Merken"), 1, "The blank {name} is missing"),
        (entry("Book Order", "Wie im Buch"), 1, 'Did you mean msgid "Book order"?'),
        (entry("{n} day", "{n} Tag"), 1, 'with msgid_plural "{n} days"?'),
        (entry("Zzzqqq", "x"), 1, "rollbook translate WORD"),
        (entry("Yes", "Ja") + entry("Yes", "Jo"), 3, "in the file already"),
        ('msgid "Yes"\nmsgstr „Ja“\n', 2, "straight quotes"),
        ('msgid "Yes"\nmsgstr "Ja\n', 2, "cannot be read"),
        ('msgid "Yes"\n', 1, "lacks a line"),
        ('msgstr "Ja"\n' + entry("Yes", "Jo"), 1, "lacks a line"),
        ('msgid "{n} day"\nmsgid_plural "{n} days"\nmsgstr[0] "{n} Tag"\n', 1, "msgstr[1] is empty"),
        ('msgctxt "die letter"\n' + entry("d", "Würfel"), 2, "one letter"),
        (entry("", "Plural-Forms: nplurals=2; plural=n/0;\\n"), 1, "header cannot be read"),
    ],
)
def test_a_mistake_in_a_catalog_is_named_with_its_line_and_fix(tmp_path, text, line, words):
    outcome = command(write_project(tmp_path, settings("de") | {"languages/de.po": text}), "check")
    assert outcome.code == 1
    assert outcome.err.startswith(f"languages/de.po:{line}: ")
    assert words in outcome.err


def test_translate_changes_a_word_in_every_phrase_and_keeps_what_the_author_wrote(tmp_path):
    write_project(tmp_path, {"languages/en.po": "# Mine.\n" + entry("Yes", "Aye")})
    assert command(tmp_path, "translate", "entries", "--to", "articles").code == 0
    written = (tmp_path / "languages/en.po").read_text()
    assert written.startswith("# Mine.\n")
    assert "is there already" in command(tmp_path, "translate", "entries").out
    assert (tmp_path / "languages/en.po").read_text() == written
    speak(tmp_path, "en")
    assert (_("Yes"), ngettext("{n} entry", "{n} entries", 2)) == ("Aye", "2 articles")


def test_translate_starts_a_new_language_with_what_cldr_lacks(tmp_path):
    write_project(tmp_path, settings("pl"))
    assert "to languages/pl.po" in command(tmp_path, "translate").out
    written = (tmp_path / "languages/pl.po").read_text()
    assert 'msgid_plural "{n} rounds"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""' in written
    assert '"{n} weeks"' not in written
    assert "nothing to add" in command(tmp_path, "translate").out
