"""Scores a file of searches against a book: python -m tests.search.score [FILE] [--project DIR] [--meaning] [--misses]

The file is a YAML list of {q, game, kind, expect}. A result is right if it belongs to that game and its title holds
one of the `expect` items, in any letter case, at the start of a word. A filtered catalog is right if all its
entries are.
"""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.search.asking import ask, search_data
from tests.support.projects import CHECKOUT

SEARCHES = Path(__file__).with_name("searches.yaml")


class Outcome(NamedTuple):
    search: dict
    titles: list[str]
    """Of the first three results."""
    shown: list[list[str]]
    """For each of those, its title, or its entries' if it is a filtered catalog."""

    def right_within(self, places):
        wanted = "|".join(re.escape(item.lower()) for item in self.search["expect"])
        right = re.compile(rf"(?<!\w)(?:{wanted})")
        return any(all(right.search(title.lower()) for title in titles) for titles in self.shown[:places])


def titles_shown(result, file):
    if not result.get("selected"):
        return [result["name"]]
    catalog = result["url"].split("?")[0]
    names = {
        record.get("anchor", record["name"].lower().replace(" ", "-")): record["name"]
        for collection in file["collections"]
        if (collection["type"], collection["url"]) == ("entry", catalog)
        for record in collection["records"]
    }
    return [names[anchor] for anchor in result["selected"]]


def run_searches(games, path=SEARCHES):
    searches = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    answers = ask(games, [{"query": search["q"], "game": search["game"]} for search in searches])
    outcomes = []
    for search, answer in zip(searches, answers, strict=True):
        results = answer["results"][:3] if answer["match"] != "none" else []
        results = [result for result in results if result["game"] == search["game"]]
        shown = [titles_shown(result, games[search["game"]]) for result in results]
        outcomes.append(Outcome(search, [result["name"] for result in results], shown))
    return outcomes


def share_right(outcomes, places):
    return sum(outcome.right_within(places) for outcome in outcomes) / len(outcomes)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.search.score", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=SEARCHES)
    parser.add_argument("--misses", action="store_true", help="list each search whose first result is wrong")
    parser.add_argument("--project", type=Path, default=CHECKOUT, help="an English book; by default the shipped one")
    parser.add_argument("--meaning", action="store_true", help="search by meaning too")
    options = parser.parse_args()
    outcomes = run_searches(search_data(options.project.resolve(), search_by_meaning=options.meaning), options.file)

    for outcome in outcomes:
        if options.misses and not outcome.right_within(1):
            search = outcome.search
            print(f"{search['game']}: {search['q']!r} wants {search['expect']}, gets {outcome.titles}")
    print("| Kind | Searches | Right first | In the top three |\n|---|--:|--:|--:|")
    kinds = sorted({outcome.search["kind"] for outcome in outcomes})
    rows = {kind: [outcome for outcome in outcomes if outcome.search["kind"] == kind] for kind in kinds}
    for kind, some in {**rows, "all": outcomes}.items():
        print(f"| {kind} | {len(some)} | {share_right(some, 1):.1%} | {share_right(some, 3):.1%} |")


if __name__ == "__main__":
    main()
