"""The few queries that every tap makes.

The ORM takes several times longer to write such a query than the database takes to answer it, so each is
written once.
"""

from collections.abc import Callable
from functools import cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


class Prepared(Generic[M]):
    """Wraps a function from texts to a queryset that compares columns with those texts and nothing else."""

    def __init__(self, build: Callable[..., QuerySet[M, Any]]) -> None:
        self._build = build

    def rows(self, *texts: str) -> list[tuple[Any, ...]]:
        """As the database gives them, so only for columns of text and whole numbers."""
        _, sql, order = self._written
        with connection.cursor() as cursor:
            cursor.execute(sql, [texts[at] for at in order])
            return list(cursor.fetchall())

    def first(self, *texts: str) -> M | None:
        model, sql, order = self._written
        return next(iter(model._default_manager.raw(sql, [texts[at] for at in order])), None)

    @cached_property
    def _written(self) -> tuple[type[M], str, list[int]]:
        names = list(signature(self._build).parameters)
        queryset = self._build(*names)
        sql, marks = queryset.query.sql_with_params()
        return queryset.model, sql, [names.index(mark) for mark in marks]
