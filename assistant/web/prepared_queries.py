"""Compiles the SQL of the queries on every tap's path once, instead of on each request.

The ORM takes several times longer to build such a query than the database takes to answer it. CPU limits how
many tables a server can hold: see docs/performance.md.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class _Compiled(Generic[M]):
    model: type[M]
    sql: str
    order: list[int]  # For each placeholder, the index of the parameter that fills it.
    columns: list[Any]


class PreparedQuery(Generic[M]):
    """Wraps a function that builds a queryset. Its string arguments must be the query's only parameters."""

    def __init__(self, build: Callable[..., QuerySet[M, Any]]) -> None:
        self._build = build

    def rows(self, *params: str) -> list[tuple[Any, ...]]:
        """Raw rows, without field conversion, so only for text and integer columns."""
        with connection.cursor() as cursor:
            cursor.execute(self._compiled.sql, [params[index] for index in self._compiled.order])
            return list(cursor.fetchall())

    def first(self, *params: str) -> M | None:
        """The first row as a model instance. The queryset must select only that model's own fields."""
        if not (rows := self.rows(*params)):
            return None
        compiled, values = self._compiled, list(rows[0])
        for index, convert in self._converters:
            values[index] = convert(values[index], compiled.columns[index], connection)
        return compiled.model.from_db(
            connection.alias, [column.target.attname for column in compiled.columns], values
        )

    @cached_property
    def _converters(self) -> list[tuple[int, Callable[..., Any]]]:
        return [
            (index, convert)
            for index, column in enumerate(self._compiled.columns)
            for convert in (*connection.ops.get_db_converters(column), *column.get_db_converters(connection))
        ]

    @cached_property
    def _compiled(self) -> _Compiled[M]:
        names = list(signature(self._build).parameters)
        queryset = self._build(*names)
        compiler = queryset.query.get_compiler(connection.alias)
        sql, placeholders = compiler.as_sql()
        order = [names.index(str(name)) for name in placeholders]
        return _Compiled(queryset.model, sql, order, [column for column, _, _ in compiler.select])
