"""Remembers results by the identity of arguments that are immutable but hold arrays."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class _Same:
    """Holding the value keeps its id from being reused."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: Any) -> bool:
        return self.value is other.value


def by_identity(function: Callable[P, R]) -> Callable[P, R]:
    """Keeps the latest few results, which is enough while the cars of a batch are being built."""
    call: Callable[..., R] = function
    remembered = lru_cache(maxsize=8)(lambda *keys: call(*(key.value for key in keys)))

    @wraps(function)
    def recall(*arguments: P.args, **_: P.kwargs) -> R:
        return remembered(*map(_Same, arguments))

    return recall
