"""What the readers of a check's declaration share: its reserved names, and errors that know their place in it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import suggestion

# What a check's own `dice` and `against` give its formulas. No input may take these names.
TOTALS = ("total", "natural")
SINGLE_DICE = ("highest", "lowest", "matching")
OPPOSED = ("opposing", "margin")

Spec = Mapping[str, Any]
Path = tuple[str | int, ...]


class DeclarationError(RuleError):
    """A declaration that uses a name the game lacks. `path` leads to it from the top of game.yaml."""

    def __init__(self, cause: RuleError, subject: str, path: Path) -> None:
        super().__init__(f"{subject}: {cause.message}", hint=cause.hint)
        self.path = path


@contextmanager
def declared_at(check_name: str, *path: str | int) -> Iterator[None]:
    try:
        yield
    except DeclarationError:
        raise
    except RuleError as error:
        raise DeclarationError(error, check_name, ("checks", check_name, *path)) from None


def require(name: str, known: Collection[str], noun: str) -> None:
    if name not in known:
        raise RuleError(f'There is no {noun} "{name}".', hint=suggestion(name, known))


class Mistakes(DeclarationError):
    """It reads as the first of `all` that were found."""

    def __init__(self, found: Sequence[DeclarationError]) -> None:
        RuleError.__init__(self, found[0].message, hint=found[0].hint)
        self.path, self.all = found[0].path, found
