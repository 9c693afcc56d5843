"""Prints the shipped games' data as a JSON list, for profile.mjs."""

import json
from pathlib import Path

from rollbook.cli.support.games import load_game_data

if __name__ == "__main__":
    print(json.dumps([load_game_data(file.parent.name) for file in sorted(Path("catalogs").glob("*/game.yaml"))]))
