"""Turns another program's hardpoints into a hardpoint file. Units and axes are never guessed."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from roadhold.formats.config import validate, with_overrides
from roadhold.formats.errors import InputError
from roadhold.formats.hardpoint_names import CARRIED, other_side, point_key
from roadhold.formats.hardpoint_sources import DIRECTIONS, METERS, Source, read_source
from roadhold.formats.suspension import SuspensionConfig

AXES = {
    "iso": "forward,left,up",
    "sae": "forward,right,down",
    "adams": "rearward,right,up",
    "lotus": "rearward,right,up",
    "optimumk": "forward,right,up",
}
_DECIMALS = 9  # of a meter, which drops the noise of converting units
_ARM = ("chassis_front", "chassis_rear", "knuckle")
_STEERED_ARM = [*(f"lca.{end}" for end in _ARM), "tie_rod.rack", "tie_rod.knuckle"]
_REQUIRED = {
    "double_wishbone": [*_STEERED_ARM, *(f"uca.{end}" for end in _ARM)],
    "macpherson": [*_STEERED_ARM, "strut.top", "strut.bottom"],
    "five_link": [],
}

Points = dict[str, NDArray[np.float64]]


class Imported(NamedTuple):
    config: SuspensionConfig
    used: dict[str, str]  # each name in the source, and its key
    ignored: list[str]


def import_hardpoints(
    path: Path,
    units: str | None = None,
    axes: str | None = None,
    *,
    axle: str | None = None,
    carrier: str | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Imported:
    """Either wheel may be given; a right one is mirrored. `overrides` are in the new file's terms.

    `carrier` is the part (lca, uca or knuckle) that holds the outer end of the damper or push rod.
    """
    source = read_source(path, axle and axle.lower())
    matrix = _conversion(path, source, units, axes)
    points, names, ignored = _recognized(path, source, matrix)
    kind = "macpherson"
    if any(key.startswith("links.") for key in points):
        kind = "five_link"
    elif any(key.startswith("uca.") for key in points) or "strut.top" not in points:
        kind = "double_wishbone"
    final = _final_keys(path, list(points), kind, source.carrier or carrier)
    points = {final[key]: point for key, point in points.items()}

    settings = {"type": kind, **_wheel(points), **source.settings}
    settings |= {
        key: point.round(_DECIMALS).tolist() for key, point in points.items() if "." in key
    }
    if "wheel.spin_axis" in (overrides or {}):
        settings.pop("wheel.static_camber_deg", None)
    settings |= overrides or {}
    if missing := [key for key in ("wheel.center", *_REQUIRED[kind]) if key not in settings]:
        unknown = f" Not recognized: {', '.join(ignored[:12])}." if ignored else ""
        raise InputError(
            f"{path}: found no point for {', '.join(missing)}.{unknown} Rename the points to "
            "these keys, or add them with --set."
        )
    if "wheel.static_radius" not in settings:
        raise InputError(f"{path}: the wheel's radius is not stated. Give --radius in meters.")
    config = validate(SuspensionConfig, with_overrides({}, settings), f"{path} (once converted)")
    _check_size(path, config)
    return Imported(config, {name: final[key] for name, key in names.items()}, ignored)


def _axes_matrix(axes: str) -> NDArray[np.float64]:
    words = AXES.get(axes.lower(), axes).lower().replace(",", " ").split()
    if len(words) == 3 and set(words) <= set(DIRECTIONS):
        matrix = np.array([DIRECTIONS[word] for word in words], dtype=float).T
        if matrix.any(axis=1).all():
            return matrix
    raise InputError(
        f"unknown axes '{axes}'. Use one of {', '.join(AXES)}, or say where x, y and z point, "
        f"as in rearward,up,left ({', '.join(DIRECTIONS)})."
    )


def _conversion(
    path: Path, source: Source, units: str | None, axes: str | None
) -> NDArray[np.float64]:
    """From the file's coordinates to meters in body axes."""
    units, axes = (units or source.units or "").lower(), axes or source.axes
    if units not in METERS:
        cause = f"unknown units '{units}'" if units else "the units are not stated"
        raise InputError(f"{path}: {cause}. Give --units ({', '.join(METERS)}).")
    if axes is None:
        raise InputError(
            f"{path}: the axes are not stated. Give --axes: one of {', '.join(AXES)}, or where "
            "x, y and z point, as in rearward,up,left."
        )
    matrix = _axes_matrix(axes)
    if source.units not in (None, units):
        raise InputError(f"{path}: the file says {source.units}, not {units}. Leave out --units.")
    if source.axes and not np.array_equal(matrix, _axes_matrix(source.axes)):
        raise InputError(f"{path}: the file's axes are {source.axes}. Leave out --axes.")
    return matrix * METERS[units]


def _recognized(
    path: Path, source: Source, matrix: NDArray[np.float64]
) -> tuple[Points, dict[str, str], list[str]]:
    found, ignored = [], []
    right = other_side([point.name for point in source.points])
    for name, line, position in source.points:
        if name in right or (key := point_key(name)) is None:
            ignored.append(name or f"(line {line})")
        elif not np.isfinite(position).all():
            raise InputError(f"{path}, line {line}: '{name}' needs x, y and z.")
        else:
            found.append((key, name, line, matrix @ position))
    # An inboard point may lie past the center line, so the side is that of the outermost point.
    outermost = max((point[1] for *_, point in found), key=abs, default=1.0)
    mirror = np.array([1.0, math.copysign(1.0, outermost), 1.0])
    points: Points = {}
    names: dict[str, str] = {}
    for key, name, line, point in found:
        point = point * mirror + 0.0  # adding zero drops the sign of -0.0
        if not np.array_equal(points.setdefault(key, point), point):
            other = next(each for each, used in names.items() if used == key)
            raise InputError(
                f"{path}, line {line}: '{name}' and '{other}' both mean {key}, but are different "
                "points. Keep one corner in a file, and each point once."
            )
        names[name] = key
    return points, names, ignored


def _final_keys(path: Path, keys: list[str], kind: str, carrier: str | None) -> dict[str, str]:
    """Settles the keys that depend on the kind of linkage, or on the part that carries a rod."""
    final = {key: key for key in keys}
    if kind != "macpherson":  # Adams Car calls the damper of any linkage a strut
        damper = {"strut.top": "spring_damper.chassis", "strut.bottom": f"spring_damper.{CARRIED}"}
        final = {key: damper.get(key, key) for key in keys}
    for key, name in final.items():
        if name.endswith(CARRIED):
            part = (carrier or "").lower()
            if name.startswith("spring_damper") and "rocker.pivot" in keys:
                part = "rocker"
            elif part not in ("lca", "uca", "knuckle"):
                raise InputError(
                    f"{path}: which part carries the outer end of the {name.partition('.')[0]}? "
                    "Give --carrier lca, uca or knuckle."
                )
            final[key] = name.replace(CARRIED, part)
    for name in final.values():
        if list(final.values()).count(name) > 1:
            raise InputError(f"{path}: two points mean {name}. Remove one.")
    return final


def _wheel(points: Points) -> dict[str, Any]:
    """What a spindle point and a contact point say of the wheel's attitude and radius."""
    wheel: dict[str, Any] = {}
    if "wheel.center" in points and "spindle" in points:
        spin = points["wheel.center"] - points["spindle"]
        wheel["wheel.spin_axis"] = (spin * np.sign(spin[1]) + 0.0).round(_DECIMALS).tolist()
    if "wheel.center" in points and "contact" in points:
        radius = math.dist(points["wheel.center"], points["contact"])
        wheel["wheel.static_radius"] = round(radius, _DECIMALS)
        _, outward, up = points["wheel.center"] - points["contact"]
        if outward and "spindle" not in points:
            wheel["wheel.static_camber_deg"] = round(math.degrees(math.atan2(outward, up)), 4)
    return wheel


def _check_size(path: Path, config: SuspensionConfig) -> None:
    """Wrong units leave a linkage that is out of all proportion to its wheel."""
    size = np.ptp(list(config.points().values()), axis=0).max()
    if not 0.4 < size / config.wheel.static_radius < 10:
        raise InputError(
            f"{path}: the linkage comes out {size:.3g} m across, on a wheel of radius "
            f"{config.wheel.static_radius:g} m. Check the units and the radius."
        )
