"""`rollbook roll`"""

import argparse
import json

from rollbook.cli.rolls import shared
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolls import PlainDice


def configure(parser: argparse.ArgumentParser) -> None:
    shared.configure(parser)
    parser.add_argument("--faces", metavar="3,4", help="use the faces of real dice, in the order they are rolled")
    parser.add_argument("--seed", type=int, metavar="N", help="roll the same dice every time")


def run(arguments: argparse.Namespace) -> int:
    def report(text: str) -> str:
        roll = shared.read(text)
        result = roll.roll(DiceSupply(arguments.faces, arguments.seed))
        if arguments.json:
            return json.dumps(result.as_json())
        return f"{result.chat()}\n{roll.reading}" if isinstance(roll, PlainDice) else result.chat()

    return shared.run(arguments, report)
