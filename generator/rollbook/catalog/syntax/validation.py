"""Runs pydantic over a YAML tree, and turns its errors into problems with a line and a fix."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic_core import ErrorDetails

from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.syntax.yaml_tree import NO_BREAK_SPACE, QUOTE_IT, Map, Seq, repeated_key
from rollbook.rules.text.names import nearest, slug, suggestion

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
KeyPath = tuple[int | str, ...]

# What people call the keys that every entry has.
USUAL_WORDS = {"description": "text", "desc": "text", "alias": "aliases", "groups": "group", "category": "group"}


class KeyMistakesError(ValueError):
    def __init__(self, mistakes: list[tuple[int, str]]) -> None:
        self.mistakes = mistakes


class Strict(BaseModel):
    """A model whose keys may be typed in any letter case, and whose unknown keys get a suggestion."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _settle_keys(cls, value: Any) -> Any:
        """A key that Python reserves, such as `while`, is known by its alias."""
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if isinstance(value, Map) and (mistakes := list(settle_keys(value, known))):
            raise KeyMistakesError(mistakes)
        return value


def short_for(key: str, accepted: Any) -> BeforeValidator:
    """Lets a lone value stand for a mapping with just this key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value, accepted)


def settle_keys(mapping: Map, known: Collection[str]) -> Iterator[tuple[int, str]]:
    """Respells each key as the known one that it means. The rest are removed, and yielded as (line, message)."""
    for key in [key for key in mapping if key not in known]:
        value, line = mapping.pop(key), mapping.lines[key]
        meant = next((name for name in known if slug(name) == slug(key)), None)
        if meant is None:
            yield line, _unknown_key(key, value, known)
        elif meant in mapping:
            yield line, repeated_key(key, *sorted([mapping.lines[meant], line]))
        else:
            mapping[meant], mapping.lines[meant] = value, line


def _unknown_key(key: str, value: Any, known: Collection[str]) -> str:
    if key.startswith("\xa0"):
        return NO_BREAK_SPACE
    usual = USUAL_WORDS.get(slug(key), key)
    advice = suggestion(usual if usual in known else key, known)
    indent = " If it belongs to the lines above, indent it further." if isinstance(value, Map) else ""
    return f'"{key}" is not a known key here. {advice}{indent}'


def validate_key(
    adapter: TypeAdapter[T], mapping: Map, key: str, place: Place, problems: Problems, context: Any = None
) -> T | None:
    try:
        return adapter.validate_python(mapping[key], context=context)
    except ValidationError as error:
        for details in error.errors():
            _report(details, (key, *details["loc"]), mapping, place, problems)
        return None


def validate_model(model: type[M], mapping: Map, place: Place, problems: Problems, context: Any = None) -> M | None:
    """The model, made of whatever is sound: a faulty value is reported and left out, so that reading can go on."""
    # Each path that was left out or leads to one. A later error there only follows from the leaving out.
    left_out: set[KeyPath] = set()
    while True:
        try:
            return model.model_validate(mapping, context=context)
        except ValidationError as error:
            errors = error.errors()
        for details in errors:
            if details["loc"] not in left_out:
                _report(details, details["loc"], mapping, place, problems)
        # Keys that were mistaken have been taken out already.
        faulty = [_steps_to_key(mapping, details["loc"]) for details in errors if not _key_mistakes(details)]
        if len(faulty) == len(errors) and not any(faulty):
            return None
        for steps in filter(None, faulty):
            holder, key = steps[-1]
            holder.pop(key, None)
            left_out.update(tuple(step for _, step in steps[:length]) for length in range(len(steps) + 1))


def line_of(mapping: Map, *path: int | str) -> int:
    steps = list(_walk(mapping, path))
    return int(steps[-1][0].lines[steps[-1][1]]) if steps else mapping.line


def _walk(node: Any, path: KeyPath) -> Iterator[tuple[Any, Any]]:
    """Each container and key along `path`, as far as the tree has them."""
    for step in path:
        if (isinstance(node, Map) and step in node) or (isinstance(node, Seq) and step in range(len(node))):
            yield node, step
            node = node[step]  # type: ignore[index]
        elif isinstance(node, Seq) and isinstance(step, str) and step != path[-1]:
            continue  # A bare list is short for a mapping with this key.
        elif not isinstance(node, Map) or step == path[-1]:
            return


def _steps_to_key(mapping: Map, path: KeyPath) -> list[tuple[Any, Any]]:
    """The way to the last key on `path` that the author wrote. Shorthand leaves out the keys after it."""
    steps = list(_walk(mapping, path))
    while steps and not isinstance(steps[-1][0], Map):
        steps.pop()
    return steps


def _key_mistakes(details: ErrorDetails) -> list[tuple[int, str]]:
    cause = details.get("ctx", {}).get("error")
    return cause.mistakes if isinstance(cause, KeyMistakesError) else []


def _report(details: ErrorDetails, path: KeyPath, mapping: Map, place: Place, problems: Problems) -> None:
    if mistakes := _key_mistakes(details):
        for line, message in mistakes:
            problems.add(place.at(line), message)
        return
    steps = _steps_to_key(mapping, path)
    key = path[-1] if details["type"] == "missing" else steps[-1][1] if steps else ""
    problems.add(place.at(line_of(mapping, *path)), _wording(details, str(key)))


def _wording(details: ErrorDetails, key: str) -> str:
    match details["type"]:
        case "missing":
            return f'"{key}" is missing. Add it.'
        case "extra_forbidden":
            return f'"{key}" is not a known key here. Remove it, or correct its spelling.'
        case "value_error":
            return f"{key}: {details['ctx']['error']}" if key else str(details["ctx"]["error"])
        case "string_type":
            shape = "a list" if isinstance(details["input"], list) else "a mapping"
            return f'"{key}" takes text, but YAML reads this as {shape}. {QUOTE_IT}'
        case "string_too_short":
            return f'"{key}" is empty. Fill it in.'
        case "string_too_long":
            return f'"{key}" is over the limit of {details["ctx"]["max_length"]:,} characters. Shorten or split it.'
        case "literal_error":
            options = [option.strip("'") for option in details["ctx"]["expected"].replace(" or ", ", ").split(", ")]
            near = nearest(str(details["input"]), options)
            advice = f'Did you mean "{near}"?' if near else f"Use one of: {', '.join(options)}."
            return f'{key}: "{details["input"]}" is not known. {advice}'
        case "dict_type" | "model_type":
            return f'"{key}" takes keys and values. Write each as "key: value", indented below it.'
        case "list_type":
            return f'"{key}" takes a list. Start each item with "- ".'
    return f"{key}: {details['msg']}."
