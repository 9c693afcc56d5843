"""Dice letters, numbers, units and sorting follow `theme.language`."""

import re
from fractions import Fraction

import pytest

from rollbook.catalog.problems import ProjectError
from rollbook.rules.dice.in_text import find_dice
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import initial, ngettext, sort_key
from rollbook.rules.text.wording import addition, listed, percent, signed
from rollbook.rules.units.quantities import UNITS, Quantity, parse_number, parse_quantity
from tests.support.commands import commit_all
from tests.support.languages import ask, book_in, command, settings, speak
from tests.support.projects import write_project

GAME = """\
format: 3
title: Moor
kinds:
  waffe:
    title: Waffen
    fields: {schaden: dice, gewicht: quantity, dauer: quantity, preis: integer, faktor: number,
      magisch: boolean, wurf: span}
"""


def weapons(fields, game=GAME):
    entries = f"kind: waffe\nentries:\n  - name: Axt\n    {fields}\n".replace("; ", "\n    ")
    return {"catalogs/mygame/game.yaml": game, "catalogs/mygame/waffen.yaml": entries}


def weapons_page(book):
    return next(page.html for page in book.pages if page.title == "Waffen").replace("\xa0", " ")


@pytest.mark.parametrize(
    ("typed", "shown", "total"),
    [
        ("2W6", "2W6", 7),
        ("2w6+1", "2W6 + 1", 8),
        ("2d6", "2W6", 7),
        ("W6 + W6", "1W6 + 1W6", 7),
        ("2W6kh1", "2W6kh1", 4),
        ("2W6cs>=4df=3", "2W6cs>=4df=3", 0),
        ("2W6 [W4 Wucht]", "2W6 [W4 Wucht]", 7),
        ("2W6 × 1.000", "2W6 * 1000", 7000),
        ("floor(2W6 * 1,5)", "floor(2W6 * (3 / 2))", 10),
        ("max(2W6 * 1,5)", "max(2W6 * 1, 5)", 7),
    ],
)
def test_german_dice_are_typed_with_w_or_d_and_shown_with_w(tmp_path, typed, shown, total):
    speak(tmp_path, "de")
    result = ask("roll", typed, faces=[3, 4])
    assert (result["text"], result["total"]) == (shown, total)


def test_a_die_letter_may_be_one_that_modifiers_use(tmp_path):
    speak(tmp_path, "pl", {"languages/pl.po": 'msgctxt "die letter"\nmsgid "d"\nmsgstr "k"\n'})
    result = ask("roll", "4k6kh3", faces=[1, 2, 3, 4])
    assert (result["text"], result["total"]) == ("4k6kh3", 9)


def test_english_has_no_w():
    assert "not dice notation" in ask("roll", "2W6")["message"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Würfle 2W6+3 und einen W20.", ["2W6+3", "W20"]),
        ("Du findest 3W6 × 1.000 Taler.", ["3W6 × 1.000"]),
        ("1W6 - 1 bis 2 ist ein Patzer", ["1W6"]),
        ("Der BMW3 in Raum W17 wiegt 1W6 × 2,5 kg.", []),
    ],
)
def test_german_dice_are_found_in_text(tmp_path, text, found):
    speak(tmp_path, "de")
    assert [text[start:end] for start, end, _ in find_dice(text)] == found


@pytest.mark.parametrize(
    ("tag", "text", "number"),
    [
        ("de", "2,5", "2.5"),
        ("de", "2.5", "2.5"),
        ("de", "0.125", "0.125"),
        ("de", "1,125", "1.125"),
        ("de", "1.200", "1200"),
        ("de", "1 200", "1200"),
        ("de", "−1.200.000,25", "-1200000.25"),
        ("de", "1,200,000", "1200000"),
        ("de", "1 3/4", "1.75"),
        ("de-CH", "1’200.5", "1200.5"),
        ("fr", "1\u202f200,5", "1200.5"),
        ("fr", "1.125", "1.125"),
        ("en-GB", "1,200.5", "1200.5"),
    ],
)
def test_numbers_are_read_as_the_language_writes_them(tmp_path, tag, text, number):
    speak(tmp_path, tag)
    assert parse_number(text) == Fraction(number)


def test_a_number_that_could_be_english_or_german_is_refused(tmp_path):
    speak(tmp_path, "de")
    with pytest.raises(RuleError, match=r"1200 .* 1,2\b"):
        parse_quantity("1,200 kg")
    with pytest.raises(ProjectError, match=r"waffen.yaml:4: .*Write 1125 or 1,125"):
        book_in(tmp_path, "de", weapons("faktor: 1.125"))


@pytest.mark.parametrize(
    ("tag", "typed", "shown"),
    [
        ("de", "2,5 kg", "2,5 kg"),
        ("de", "3 Runden", "3 Runden"),
        ("de", "1 round", "1 Runde"),
        ("de", "1200 Meter", "1.200 m"),
        ("de", "2 Std.", "2 Stunden"),
        ("de", "2 Billionen km", "2 Billionen km"),
        ("de", "2 Milliarden km", "2 Milliarden km"),
        ("fr", "1,5 jours", "1,5 jour"),
        ("es", "3 días", "3 días"),
        ("ru", "22 days", "22 дня"),
        ("ru", "111 days", "111 дней"),
        ("it", "2 ore", "2 ore"),
    ],
)
def test_quantities_are_read_and_shown_in_the_language(tmp_path, tag, typed, shown):
    speak(tmp_path, tag)
    assert str(parse_quantity(typed)).replace("\xa0", " ") == shown


@pytest.mark.parametrize("tag", ["de", "fr", "es", "pt-BR", "ru", "ar", "he", "ja"])
def test_every_quantity_that_is_shown_can_be_typed_back(tmp_path, tag):
    speak(tmp_path, tag)
    for unit in UNITS:
        for amount in ("0", "1", "2", "2.5", "1.125", "1125", "1200", "3500000"):
            quantity = Quantity(Fraction(amount), unit)
            assert parse_quantity(str(quantity)) == quantity


def test_a_german_entry_is_read_and_printed(tmp_path):
    fields = "schaden: 1d8 oder 2W6; gewicht: 2,5 kg; dauer: 3 Runden; preis: 12.000; magisch: ja; wurf: 1 bis 4"
    book = book_in(tmp_path, "de", weapons(fields))
    read = book.games[0].data["entries"][0]["fields"]
    assert (read["preis"], read["magisch"], read["wurf"]) == (12000, True, {"low": 1, "high": 4})
    for shown in (">1W8</a> oder <", ">2W6</a>", "2,5 kg", "3 Runden", "12.000"):
        assert shown in weapons_page(book)


def test_a_german_chapters_table_rolls(tmp_path):
    table = "| W6 | Wetter |\n|---|---|\n| 1 bis 5 | 1W4 Tage Nebel |\n| 6 | Würfle zweimal. |\n"
    game = book_in(tmp_path, "de", {"docs/mygame/moor.md": f"# Moor\n\n## Wetter\n\n{table}"}).games[0].data
    result = ask("roll", "draw Wetter", game, faces=[6, 1, 2, 5, 3])
    assert [part["text"] for part in result["parts"]][1:] == ["1W4 (2) Tage Nebel", "1W4 (3) Tage Nebel"]


def test_the_command_rolls_a_german_projects_dice(tmp_path):
    write_project(tmp_path, settings("de"))
    assert "7" in command(tmp_path, "roll", "2W6", "--faces", "3,4").out


def test_an_older_games_english_numbers_are_kept_by_an_upgrade(tmp_path):
    files = weapons("preis: 1,024; gewicht: 1.125 kg; dauer: 1,200 years", GAME.replace("format: 3", "format: 2"))
    write_project(tmp_path, settings("de") | files)
    assert re.search(r"waffen.yaml:4: 1,024 .*rollbook upgrade", command(tmp_path, "check").err)
    assert command(tmp_path, "upgrade").code == 0
    page = weapons_page(book_in(tmp_path, "de", {"catalogs/mygame/game.yaml": GAME}))
    assert all(shown in page for shown in (">1024<", "1,125 kg", "1.200 Jahre"))


@pytest.mark.parametrize(
    ("tag", "names", "letters"),
    [
        ("de", ["Ader", "Ähre", "Axt", "Öl", "Ork", "Zwerg"], "AAAOOZ"),
        ("es", ["Nube", "Ñandú", "Oso"], "NÑO"),
        ("sv", ["Yxa", "Åsna", "Älg", "Öl"], "YÅÄÖ"),
        ("ru", ["Ёж", "Ель", "Ива", "Йод"], "ЕЕИЙ"),
    ],
)
def test_names_sort_by_the_languages_alphabet(tmp_path, tag, names, letters):
    speak(tmp_path, tag)
    assert sorted(set(names), key=sort_key) == names
    assert "".join(map(initial, names)) == letters


def test_lists_chances_and_plurals_follow_a_language_with_no_catalog(tmp_path):
    speak(tmp_path, "pl")
    assert (listed(["a", "b", "c"]), listed(["a", "b"], "or"), percent(0.125)) == ("a, b i c", "a lub b", "12,5%")
    weeks = [ngettext("{n} week", "{n} weeks", count) for count in (1, 2, 5, 112, 1022)]
    assert [one.split()[-1] for one in weeks] == ["tydzień", "tygodnie", "tygodni", "tygodni", "tygodnie"]


def test_signs_and_sums_keep_their_order_among_right_to_left_words(tmp_path):
    speak(tmp_path, "he")
    assert signed(2) == "\u200e+2"
    assert addition(4, [("כוח", 1), ("", -2)]) == "\u20664 + 1 כוח\u200e − 2\u200e = 3\u2069"
    assert ask("roll", "d6 + 1", faces=[2])["arithmetic"] == "\u2066[2] + 1 = 3\u2069"
    assert parse_quantity(str(parse_quantity("-30 °C"))).amount == -30


def test_formulas_take_german_dice_and_print_german_numbers(tmp_path):
    fields = "{stufe: integer, wurf: {type: dice, formula: 2W6 + W4 + stufe},"
    fields += " last: {type: text, formula: '{stufe * 1.25} kg'}}"
    game = GAME.partition("fields:")[0] + f"fields: {fields}\n"
    read = book_in(tmp_path, "de", weapons("stufe: 2", game)).games[0].data["entries"][0]["fields"]
    assert (read["wurf"], read["last"]) == ("2W6 + W4 + 2", "2,5 kg")


def test_an_earlier_edition_is_read_in_the_books_language(tmp_path, monkeypatch):
    monkeypatch.chdir(write_project(tmp_path, settings("de") | weapons("schaden: 2W6; gewicht: 2,5 kg")))
    commit_all()
    write_project(tmp_path, settings("de") | weapons("schaden: 3W6; gewicht: 2,5 kg"))
    assert command(tmp_path, "changes").out.count("→") == 1
    assert "2W6 → **3W6**" in (tmp_path / "docs/mygame/whats-new.md").read_text("utf-8")
