"""A cache for work that many requests may ask for at the same moment."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def once(function: Callable[P, T]) -> Callable[P, T]:
    """Like `functools.cache`, but a thread waits for a result that another is working on.

    After a restart, every open page asks at once, and some files are megabytes long.
    """
    cached: Callable[..., T] = cache(function)
    locks: dict[object, Lock] = {}

    @wraps(function)
    def locked(*args: P.args, **kwargs: P.kwargs) -> T:
        with locks.setdefault(args, Lock()):
            return cached(*args, **kwargs)

    return locked
