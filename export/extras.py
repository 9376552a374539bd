"""Imports a target's library, or says how to get it."""

from importlib import import_module
from typing import Any

from roadhold.formats.errors import RoadholdError


class MissingExtraError(RoadholdError, ImportError):
    """An optional dependency is not installed."""


def require(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError as error:
        raise MissingExtraError(
            f"this export needs {name}. Install it with: pip install 'roadhold[{name}]'"
        ) from error
