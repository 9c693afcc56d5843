"""Each limit on a catalog, tried with little memory and processor time to spare."""

import pytest

from tests.support.capped import run_capped
from tests.support.projects import problems_in, write_project

pytestmark = pytest.mark.slow

FILE = "catalogs/mygame/weapons.yaml"
CHAPTER = "docs/mygame/rules.md"
MANY = 10_000
HEAD = "kind: weapon\nentries: "
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 31))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 1300))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        pytest.param(lambda: HEAD + "[]\n#" + "x" * 20_000_000, "20 MB", id="size"),
        pytest.param(lambda: HEAD + "[" * 5_000_000, "32 levels", id="nesting"),
        pytest.param(lambda: CHAIN, "32 levels", id="nesting by aliases"),
        pytest.param(lambda: LAUGHS, "1,000,000 values", id="aliases"),
        pytest.param(lambda: HEAD + "[" + "x," * 1_100_000 + "]", "1,000,000 values", id="values"),
    ],
)
def test_a_file_past_a_limit_is_refused_by_name(tmp_path, content, limit):
    done = run_capped(write_project(tmp_path, {FILE: content().encode()}), "check")
    assert done.returncode == 1
    assert done.stderr.startswith(f"{FILE}:")
    assert limit in done.stderr


def test_an_alias_cannot_hold_itself(tmp_path):
    assert "alias" in problems_in(tmp_path, {FILE: HEAD + "&all [*all]"})[0]


def test_a_long_text_repeated_by_aliases_counts_toward_the_size(tmp_path):
    repeats = "".join(f"- {{name: N{n}, text: *long}}\n" for n in range(5000))
    content = f"{HEAD}\n- {{name: First, text: &long {'word ' * 200_000}}}\n{repeats}"
    assert "20 MB" in run_capped(write_project(tmp_path, {FILE: content}), "check").stderr


@pytest.mark.parametrize("name", [FILE, CHAPTER])
def test_a_file_outside_the_project_is_not_read(tmp_path, name):
    (tmp_path / "secret").write_text("kind: weapon\n")
    link = tmp_path / "project" / name
    link.parent.mkdir(parents=True)
    link.symlink_to(tmp_path / "secret")
    assert problems_in(tmp_path / "project", {}) == [
        f"{name}:1: This file links to one outside the project. Copy that file in instead."
    ]


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        pytest.param(FILE, lambda: HEAD + "[{name: A, text: '" + "[[*" * 6_600_000 + "'}]", "100,000", id="text"),
        pytest.param(CHAPTER, lambda: "[[" * 9_000_000, "1,000,000", id="chapter"),
        pytest.param(CHAPTER, lambda: '{{ "[[" * 9000000 }}', "1,000,000", id="filled chapter"),
    ],
)
def test_prose_past_a_limit_is_refused_by_name(tmp_path, name, content, limit):
    done = run_capped(write_project(tmp_path, {name: content().encode()}), "check")
    assert done.stderr.startswith(f"{name}:")
    assert f"limit of {limit} characters" in done.stderr


@pytest.mark.parametrize(
    ("entry", "limit"),
    [
        pytest.param(f"name: {'x' * 301}", "limit of 300 characters", id="name"),
        pytest.param(f"name: A, aliases: {'x' * 301}", "limit of 300 characters", id="alias"),
        pytest.param(f"name: A, id: {'x' * 201}", "up to 200", id="id"),
        pytest.param(f"name: A, damage: {'9' * 19}", "18 digits", id="digits"),
        pytest.param(f"name: A, damage: 1.{'0' * 10}", "9 decimals", id="decimals"),
    ],
)
def test_a_value_past_a_limit_is_refused_by_name(tmp_path, entry, limit):
    assert limit in run_capped(write_project(tmp_path, {FILE: f"{HEAD}[{{{entry}}}]"}), "check").stderr


def numbered(line):
    return "\n" + "".join(line.replace("@", str(number)) + "\n" for number in range(MANY))


@pytest.mark.parametrize(
    ("name", "content", "problems"),
    [
        pytest.param(FILE, HEAD + numbered('- {name: E@, text: "[[E0]]"}'), 0, id="links to one entry"),
        pytest.param(FILE, HEAD + numbered('- {name: E@, text: "[[Lost @]]"}'), MANY, id="broken links"),
        pytest.param(FILE, HEAD + numbered('- {name: E, id: e@, text: "[[E]]"}'), MANY, id="ambiguous links"),
        pytest.param(CHAPTER, numbered("## Again\n[[#Again]]"), 0, id="repeated headings"),
        pytest.param("catalogs/mygame/game.yaml", "title: A\nnumbers:" + numbered("  n@: x"), MANY, id="bad numbers"),
        pytest.param(FILE, HEAD + "\n" + " " * 200_000 + "- [}", 1, id="a long indent"),
    ],
)
def test_work_grows_no_faster_than_the_project(tmp_path, name, content, problems):
    done = run_capped(write_project(tmp_path, {name: content}), "check")
    assert done.returncode == min(problems, 1)
    assert done.stderr.count(f"{name}:") == problems
