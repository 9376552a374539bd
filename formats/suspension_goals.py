"""What an optimization may move and what it should reach, as typed on a command line."""

import math
from typing import NamedTuple

from roadhold.formats.errors import InputError
from roadhold.formats.locate import suggestion
from roadhold.formats.suspension import SuspensionConfig

_MOVE = "POINT.AXES=LOW..HIGH or POINT.AXES=+-SPAN in meters, as in tie_rod.rack.z=+-0.05"
_TARGET = "COLUMN=VALUE or COLUMN=LOW..HIGH, then optionally @TRAVEL[..TRAVEL][,RACK] in meters"
_LONGEST = 2.0  # m; more is taken for millimeters


class Move(NamedTuple):
    coordinate: str  # such as tie_rod.rack.z
    low: float
    high: float


class Target(NamedTuple):
    """An output column within a range, in that column's unit, over a range of travel."""

    column: str
    low: float
    high: float
    travel: tuple[float, float] = (0.0, 0.0)
    rack: float = 0.0


def _range(text: str) -> tuple[float, float]:
    first, dots, second = text.partition("..")
    low, high = float(first), float(second if dots else first)
    if "..." in text or not (math.isfinite(low) and math.isfinite(high) and low <= high):
        raise ValueError(text)
    return low, high


def parse_moves(text: str, config: SuspensionConfig) -> list[Move]:
    """A point without axes moves along all three."""
    name, _, bounds = (part.strip() for part in text.partition("="))
    points = config.points()
    key, _, axes = (name, "", "xyz") if name in points else name.rpartition(".")
    if key not in points or not axes or not set(axes) <= set("xyz"):
        hint = suggestion(name, points) or f" The points are {', '.join(points)}."
        raise InputError(f"'{text}': this corner has no such point or axis.{hint}")
    relative = bounds.startswith("+-")
    try:
        low, high = (-float(bounds[2:]), float(bounds[2:])) if relative else _range(bounds)
    except ValueError:
        low = high = 0.0
    if not 0 < high - low <= _LONGEST:
        raise InputError(f"'{text}': write {_MOVE}. The range may be up to {_LONGEST:g} m long.")
    starts = {axis: points[key]["xyz".index(axis)] if relative else 0.0 for axis in axes}
    return [Move(f"{key}.{axis}", start + low, start + high) for axis, start in starts.items()]


def parse_target(text: str) -> Target:
    column, _, wanted = text.partition("=")
    wanted, _, pose = wanted.partition("@")
    travel, _, rack = pose.partition(",")
    try:
        return Target(column.strip(), *_range(wanted), _range(travel or "0"), float(rack or 0))
    except ValueError:
        raise InputError(f"'{text}': write {_TARGET}.") from None
