import pytest

from rollbook.rules.game import Game
from rollbook.rules.sheets.main_fields import main_fields
from tests.support.small_games import small_data


@pytest.mark.parametrize(
    ("field", "value", "shown"),
    [
        ("modifier", "-1", ["Bite −1"]),
        ("{type: integer, many: true}", "[3, 4]", ["Bite 3 / 4"]),
        ("span", "4 to 6", ["Bite 4–6"]),
        ("quantity", "10 ft", ["Bite 10 ft (3 m)"]),
        ("{type: link, kind: beast, facet: true}", "Wolf", ["Bite: Wolf"]),
        ("boolean", "true", ["Bite"]),
        ("boolean", "false", []),
        ("text", "1d3", ["Bite 1d3"]),
        ("text", "Worse than its bark", []),
        ("{type: integer, hidden: true}", "3", []),
    ],
)
def test_an_entrys_main_fields(tmp_path, field, value, shown):
    declaration = f"kinds: {{beast: {{title: Beasts, fields: {{bite: {field}}}}}}}"
    game = Game(
        small_data(tmp_path, declaration, {"beasts.yaml": f"kind: beast\nentries: [{{name: Wolf, bite: {value}}}]"})
    )
    assert list(main_fields(game, game.entry("beast", "wolf")).values()) == shown
