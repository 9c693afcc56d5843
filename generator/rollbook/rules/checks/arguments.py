"""Reads what follows a roll's game: the name of a check, and the `name=value` pairs of its inputs."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from rollbook.rules.checks.check import Check
from rollbook.rules.checks.inputs import Input
from rollbook.rules.checks.loading import check_as_typed, find_check
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.text.language import _, pgettext
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.text.typography import untypeset

# `\w` leaves out the marks that many scripts put on their letters.
_LETTER = r"[\w\u0300-\u1dff\u3099\u309a-]"
# A value runs up to the next name, so `weapon=hand axe` and `distance=12 ly` need no quotes.
_NAME = re.compile(rf"(?<![^\s,;])([^\W\d]{_LETTER}*)\s*=")
_WORD = re.compile(f"{_LETTER}+")
_AROUND_A_VALUE = " ,;\"'`"


class _Words(NamedTuple):
    """`at` is where they start in the roll's text. Those from a form have no such place."""

    text: str
    at: int | None = None


def read_check(game: Game, text: str, start: int) -> tuple[Check, dict[str, Any]]:
    """The check named in `text` at `start`, and the values written after it."""
    names = list(_NAME.finditer(untypeset(text), start + 1))
    ends = [name.start() for name in names] + [len(text)]
    check, end = _named_check(game, untypeset(text[: ends[0]]), start)
    if (stray := _trimmed(text, end, ends[0])).text:
        _refuse_bare_name(check, stray)
        known = ", ".join(each.name for each in check.inputs) or pgettext("inputs", "none")
        hint = _("Write each as name=value. This check takes: {names}.", names=known)
        raise RuleError(_('"{text}" is not an input.', text=stray.text), hint=hint, position=stray.at)
    values: dict[str, Any] = {}
    for name, end in zip(names, ends[1:], strict=True):
        declared, value = _declared(check, _Words(name[1], name.start())), _trimmed(text, name.end(), end)
        if declared.name in values:
            raise RuleError(
                _("{field} is given twice.", field=declared.label), hint=_("Keep one of them."), position=name.start()
            )
        if not value.text:
            raise RuleError(
                _("{field} has no value.", field=declared.label), hint=_("Put one after the =."), position=name.end()
            )
        values[declared.name] = _read(check, declared, value)
    return check, values


def read_form(check: Check, form: Mapping[str, Any]) -> dict[str, Any]:
    """The values of a form's fields. An empty field goes back to its default."""
    values = {}
    for name, value in form.items():
        declared, typed = _declared(check, _Words(name)), "" if value is None else str(value).strip()
        values[declared.name] = _read(check, declared, _Words(typed)) if typed else declared.default
    return values


def _named_check(game: Game, text: str, start: int) -> tuple[Check, int]:
    """The check whose name or title takes up the most words, as `ship attack` does, and where those words end."""
    ends = [word.end() for word in _WORD.finditer(text, start)]
    for end in reversed(ends):
        if check := check_as_typed(game, text[start:end]):
            return check, end
    return find_check(game, text[start : ends[0]], start), ends[0]


def _trimmed(text: str, start: int, end: int) -> _Words:
    """The text as it was typed, without the spaces, commas and quotes around it."""
    plain = untypeset(text)
    value = plain[start:end].strip(_AROUND_A_VALUE)
    first = plain.index(value, start)
    last = first + len(value)
    ends_in_feet = value[-1:].isdigit() and plain[last : last + 1] == "'" and "'" not in plain[start:first]
    return _Words(text[first : last + ends_in_feet], first)


def _find_input(check: Check, name: str) -> Input | None:
    alike = [each for each in check.inputs if each.name == name]
    return next(iter(alike or [each for each in check.inputs if slug(each.name) == slug(name)]), None)


def _declared(check: Check, name: _Words) -> Input:
    if declared := _find_input(check, name.text):
        return declared
    hint = suggestion(name.text, (each.name for each in check.inputs))
    raise RuleError(_('{check} has no input "{name}".', check=check.title, name=name.text), hint=hint, position=name.at)


def _read(check: Check, declared: Input, value: _Words) -> Any:
    try:
        return declared.read(value.text)
    except RuleError as error:
        _refuse_bare_name(check, value, after_words=1)
        message = error.message if declared.label in error.message else f"{declared.label}: {error.message}"
        raise RuleError(message, hint=error.hint, position=value.at) from None


def _refuse_bare_name(check: Check, words: _Words, after_words: int = 0) -> None:
    """In `aptitude=3 push` or `aptitude 3`, an input has lost its equals sign."""
    if words.at is None:
        return
    for word in list(_WORD.finditer(words.text))[after_words:]:
        if declared := _find_input(check, word[0]):
            if declared.type == "boolean":
                hint = _("Write {name}=true.", name=declared.name)
            else:
                hint = _("Write {name}= and then its value.", name=declared.name)
            raise RuleError(_('"{word}" needs an = sign.', word=word[0]), hint=hint, position=words.at + word.start())
