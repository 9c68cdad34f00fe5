"""The statements that every move and every poll make, with their SQL built once.

The ORM builds a query afresh each time, and that was over half of a move's CPU. These give the
same rows and models as it does, and are for those paths alone.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

Model = TypeVar("Model", bound=models.Model)
_Builder = Callable[[list[Any]], Any]


def _name(model: type[models.Model], field: str) -> str:
    return f'"{model._meta.get_field(field).column}"'  # type: ignore[union-attr]


def _builder(model: type[models.Model]) -> tuple[list[str], _Builder]:
    """The model's columns, and what makes an instance of their values."""
    connection, fields = connections[DEFAULT_DB_ALIAS], model._meta.concrete_fields
    names = [field.attname for field in fields]
    columns = [field.get_col(model._meta.db_table) for field in fields]
    converters = [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]

    def build(values: list[Any]) -> models.Model:
        for index, convert, column in converters:
            values[index] = convert(values[index], column, connection)
        return model.from_db(DEFAULT_DB_ALIAS, names, values)

    return [f'"{model._meta.db_table}"."{field.column}"' for field in fields], build


@cache
def _select(model: Any, by: str, related: str) -> tuple[str, _Builder]:
    table = f'"{model._meta.db_table}"'
    columns, build = _builder(model)
    where = f"WHERE {table}.{_name(model, by)} = %s"
    if not related:
        return f"SELECT {', '.join(columns)} FROM {table} {where}", build
    other = model._meta.get_field(related).related_model
    other_columns, build_other = _builder(other)
    joined = f'"{other._meta.db_table}"'
    join = f"JOIN {joined} ON {joined}.id = {table}.{_name(model, related)}"

    def build_both(values: list[Any]) -> Any:
        instance = build(values[: len(columns)])
        setattr(instance, related, build_other(values[len(columns) :]))
        return instance

    return f"SELECT {', '.join(columns + other_columns)} FROM {table} {join} {where}", build_both


def fetch(model: type[Model], by: str, value: str | int, related: str = "") -> Model | None:
    """As `model.objects.select_related(related).filter(by=value).first()`, for a unique field."""
    sql, build = _select(model, by, related)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, [value])
        row = cursor.fetchone()
    return build(list(row)) if row else None


@cache
def _compiled(query: Callable[[int], Any]) -> tuple[str, Callable[[Any], Any]]:
    compiler = query(0).query.get_compiler(DEFAULT_DB_ALIAS)
    sql, _ = compiler.as_sql()
    converters = compiler.get_converters([column for column, *_ in compiler.select])
    return sql, lambda found: compiler.apply_converters(found, converters)


def rows(query: Callable[[int], Any], key: int) -> list[list[Any]]:
    """As `query(key)`, for a `values_list` that has no other parameter."""
    sql, convert = _compiled(query)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, [key])
        return list(convert(cursor.fetchall()))


@cache
def _update(model: Any, names: tuple[str, ...]) -> tuple[str, list[Any]]:
    assignments = ", ".join(f"{_name(model, name)} = %s" for name in names)
    sql = f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE id = %s AND version = %s'
    return sql, [model._meta.get_field(name) for name in names]


def update_version(instance: Any, changes: Mapping[str, Any]) -> bool:
    """As `filter(pk=instance.pk, version=instance.version).update(**changes)`."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update(instance._meta.model, tuple(changes))
    values = [field.get_db_prep_save(changes[field.name], connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, [*values, instance.pk, instance.version])
        return bool(cursor.rowcount)
