from collections.abc import Callable
from functools import cache
from typing import ParamSpec, TypeVar, cast

from django.conf import settings

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def cache_unless_debugging(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For what is made from files, which a developer expects to see afresh after an edit."""
    return function if settings.DEBUG else cast(Callable[Arguments, Result], cache(function))
