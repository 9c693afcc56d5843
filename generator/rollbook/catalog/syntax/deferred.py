"""Puts off building the validator of a large part of a schema until a file has that part.

Pydantic builds a model together with all that it may hold. For sheets and effects, which many games lack, that would
take longer than reading a thousand entries.
"""

from functools import cached_property
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema


class Deferred:
    """`Annotated[T, Deferred(T)]` is validated, dumped and described as `T` is."""

    def __init__(self, annotation: Any) -> None:
        self._annotation = annotation

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self._annotation)

    def __get_pydantic_core_schema__(self, annotation: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda value, info: self._adapter.validate_python(value, context=info.context),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda value, info: self._adapter.dump_python(value, mode=info.mode) if value else value, info_arg=True
            ),
        )

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return handler(self._adapter.core_schema)
