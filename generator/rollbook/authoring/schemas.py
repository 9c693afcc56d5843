"""JSON Schemas that let an editor complete and check a game's files. They come from the catalog reader's own types."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter, WithJsonSchema, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema, to_json

from rollbook.catalog.entries.values import Many, Name
from rollbook.catalog.game_file import is_game_file
from rollbook.catalog.packs import is_pack_file
from rollbook.catalog.schemas.game import (
    ENTRY_KEYS,
    RECORD_KEYS,
    YIELDING_KEYS,
    CatalogSpec,
    Declarations,
    Fields,
    FieldSpec,
    GameSpec,
    PackSpec,
)
from rollbook.rules.text.names import slug

SCHEMA_FOLDER = ".schemas"
SCHEMA_COMMENT = "# yaml-language-server: $schema="


class _AsAuthorsType(GenerateJsonSchema):
    """Allows the shorthand that the reader allows: one value for a list of one, and a value left blank."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        described = super().function_before_schema(schema)
        return {"anyOf": [described, described["items"]]} if described.get("type") == "array" else described

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return _or_blank(self.generate_inner(schema["schema"]))

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        values = self.generate_inner(schema["values_schema"]) if "values_schema" in schema else {}
        return {"type": "object", "additionalProperties": _or_blank(values)}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _or_blank(schema: JsonSchemaValue) -> JsonSchemaValue:
    """Not for a set of options, among which an editor would then offer "null"."""
    has_options = any("enum" in part for part in (schema, *schema.get("anyOf", ())))
    return schema if has_options else {"anyOf": [schema, {"type": "null"}]}


def schema_files(spec: GameSpec) -> dict[str, str]:
    """By path within the game's folder."""
    texts = {"game": _fixed_text(GameSpec), "pack": _fixed_text(PackSpec), "catalog": _text(_catalog_schema(spec))}
    return {f"{SCHEMA_FOLDER}/{name}.json": text for name, text in texts.items()}


def has_schemas(folder: Path) -> bool:
    return (folder / SCHEMA_FOLDER).is_dir()


def schema_line(path: Path, folder: Path) -> str:
    """The comment that points an editor from a file in the game's `folder` to its schema."""
    name = "game" if is_game_file(path, folder) else "pack" if is_pack_file(path) else "catalog"
    schemas = Path(os.path.relpath(folder / SCHEMA_FOLDER, path.parent)).as_posix()
    return f"{SCHEMA_COMMENT}{schemas if schemas.startswith('..') else './' + schemas}/{name}.json\n"


def with_schema_line(text: str, path: Path, folder: Path) -> str:
    if SCHEMA_COMMENT in text:
        return text
    line = schema_line(path, folder)
    return (line.replace("\n", "\r\n") if "\r\n" in text else line) + text.removeprefix("\ufeff")


def _text(schema: JsonSchemaValue) -> str:
    return to_json(schema, indent=1).decode() + "\n"


@cache
def _fixed_text(model: type) -> str:
    """A schema that is the same for every game."""
    return _text(_schema(model))


def _schema(annotation: Any) -> JsonSchemaValue:
    schema = TypeAdapter(annotation).json_schema(schema_generator=_AsAuthorsType, ref_template="#/definitions/{model}")
    schema["definitions"] = schema.pop("$defs", {})
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema}


def _catalog_schema(spec: GameSpec) -> JsonSchemaValue:
    """What an entry may hold depends on the file's `kind`."""
    schema: JsonSchemaValue = json.loads(_fixed_text(CatalogSpec))
    schema["properties"]["kind"] = {"enum": list(spec.kinds)}
    schema["allOf"] = []
    # A file of checks, tables or sheets has no kind.
    declared = json.loads(_fixed_text(Declarations))
    schema["definitions"] |= declared["definitions"]
    schema["properties"] |= declared["properties"]
    schema["anyOf"] = [{"required": schema.pop("required")}, *({"required": [key]} for key in declared["properties"])]
    for number, (kind_id, kind) in enumerate(spec.kinds.items()):
        own_keys = ENTRY_KEYS | {key: one for key, one in YIELDING_KEYS.items() if key not in map(slug, kind.fields)}
        entry = _schema(_model(f"kind{number}", own_keys, kind.fields, "name")) | {"title": kind.singular}
        schema["definitions"] |= entry.pop("definitions")
        del entry["$schema"]
        chosen = {"properties": {"kind": {"const": kind_id}}, "required": ["kind"]}
        schema["allOf"].append({"if": chosen, "then": {"properties": {"entries": {"items": entry}}}})
    return schema


def _model(title: str, own_keys: dict[str, Any], declared: Fields, required: str = "") -> Any:
    """Keys are given as aliases, since a game's field may be called anything, even `copy` or `json`."""
    keys = [(one, Field(... if key == required else None, alias=key)) for key, one in own_keys.items()]
    keys += [
        (
            _annotation(field, f"{title}_{slug(key)}"),
            Field(... if field.required and not field.formula else None, alias=key, description=_description(field)),
        )
        for key, field in declared.items()
    ]
    fields: dict[str, Any] = {f"key_{number}": key for number, key in enumerate(keys)}
    return create_model(title, __config__=ConfigDict(extra="forbid"), **fields)


def _annotation(field: FieldSpec, title: str) -> Any:
    if field.type == "record":
        record = _model(title, RECORD_KEYS, field.fields)
        return (Many[record] if field.many else record) | Literal["—", "-"]  # type: ignore[valid-type]
    if not field.options:
        return field.annotation
    options = [one for name in field.options for one in _spellings(name)]
    option = Annotated[Name, WithJsonSchema({"enum": list(dict.fromkeys([*options, "—", "-"]))})]
    return Many[option] if field.many else option


def _spellings(option: str) -> list[Any]:
    """An editor reads an option such as 2 as a number, unless it is quoted."""
    return [option, json.loads(option)] if re.fullmatch(r"true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?", option) else [option]


def _description(field: FieldSpec) -> str:
    target = f" to a {field.kind}" if field.kind else ""
    computed = f", by default {field.formula}" if field.formula else ""
    return f"{field.label}: {field.type}{target}{', one or a list' if field.many else ''}{computed}"
