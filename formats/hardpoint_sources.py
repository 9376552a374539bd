"""Reads named points, as they stand, from a Lotus report or a table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from roadhold.formats.errors import InputError
from roadhold.formats.locate import read_text
from roadhold.formats.table import Table, read_table
from roadhold.formats.table_names import unit_name

METERS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254}
DIRECTIONS = {
    "forward": (1, 0, 0),
    "rearward": (-1, 0, 0),
    "left": (0, 1, 0),
    "right": (0, -1, 0),
    "up": (0, 0, 1),
    "down": (0, 0, -1),
}

_NAME_COLUMNS = ("name", "point", "hardpoint", "point_name", "hardpoint_name")
_COORDINATE_COLUMNS = {
    "_".join(filter(None, (stem, direction, unit))): (axis, direction, unit)
    for axis in "xyz"
    for stem in (axis, f"loc_{axis}")
    for direction in ("", *DIRECTIONS)
    for unit in ("", *METERS)
}
_NUMBER = r"[-+]?\d+(?:\.\d*)?"
_LOTUS_POINT = re.compile(
    rf"\s*({_NUMBER})\s+({_NUMBER})\s+({_NUMBER})\s+POINT\s*\([\s\d]+\)\s*=(.+)"
)


class NamedPoint(NamedTuple):
    name: str
    line: int
    position: tuple[float, ...]


@dataclass(frozen=True)
class Source:
    """The points, and what the file itself says about them. `settings` are in SI units."""

    points: list[NamedPoint]
    units: str | None = None
    axes: str | None = None
    carrier: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)


def read_source(path: Path, axle: str | None) -> Source:
    if path.suffix.lower() not in (".xlsx", ".xlsm", ".xls", ".ods", ".numbers"):
        lines = [" ".join(line.split()) for line in read_text(path).splitlines()]
        if any(line.upper().startswith("LOTUS SUSPENSION ANALYSIS V") for line in lines):
            return _lotus(path, lines, axle)
    return _table(read_table(path, [*_NAME_COLUMNS, *_COORDINATE_COLUMNS], _are_units, axle or ""))


def _are_units(cells: Mapping[str, str]) -> bool:
    return sum(unit_name(cell) in METERS for cell in cells.values()) >= 3


def _table(table: Table) -> Source:
    def only(what: str, columns: list[str]) -> str:
        if len(columns) != 1:
            found = f"has {' and '.join(columns)}" if columns else "has none"
            raise InputError(
                f"{table.path}: needs one column for {what}, and {found}. "
                "Use a header such as name,x_mm,y_mm,z_mm."
            )
        return columns[0]

    labels = [name for name in _NAME_COLUMNS if name in table.columns]
    names = table.text(only("the names", labels[:1]))
    stated = {
        name: _COORDINATE_COLUMNS[name] for name in table.columns if name in _COORDINATE_COLUMNS
    }
    columns = [only(axis, [name for name in stated if stated[name][0] == axis]) for axis in "xyz"]
    _, directions, units = zip(*(stated[name] for name in columns), strict=True)
    below = [unit_name(table.units[table.columns.index(name)]) for name in columns]
    units = tuple(named or unit for named, unit in zip(units, below, strict=True))
    if len({*units, *filter(None, below)}) > 1 or any(directions) != all(directions):
        raise InputError(
            f"{table.path}: the columns {', '.join(columns)} must state the same unit, "
            "and each or none a direction."
        )
    rows = zip(*(table.numbers(name, allow_blank=True).tolist() for name in columns), strict=True)
    points = [NamedPoint(names[row], table.line(row), xyz) for row, xyz in enumerate(rows)]
    return Source(points, units[0] or None, ",".join(directions) if all(directions) else None)


def _lotus(path: Path, lines: list[str], axle: str | None) -> Source:
    starts: dict[str, int] = {}
    for index, line in enumerate(lines):
        if heading := re.match(r"\s*(FRONT|REAR) SUSPENSION\s+FILENAME", line.upper()):
            starts.setdefault(heading[1].lower(), index)
    if not starts:
        raise InputError(f"{path}: this Lotus report has no table of hardpoints.")
    if axle is None and len(starts) == 1:
        [axle] = starts
    if axle not in starts:
        raise InputError(f"{path}: the report holds {' and '.join(starts)}. Choose with --axle.")
    start = starts[axle]
    end = min([index for index in starts.values() if index > start], default=len(lines))

    points = []
    for number, line in enumerate(lines[start:end], start + 1):
        if found := _LOTUS_POINT.fullmatch(line.upper()):
            position = tuple(map(float, found.group(1, 2, 3)))
            points.append(NamedPoint(line.partition("=")[2].strip(), number, position))
        elif re.search(r"POINT\s*\(", line.upper()):
            raise InputError(f"{path}, line {number}: expected three numbers before POINT.")

    text = "\n".join(lines[start:end]).upper()
    carrier = re.search(r"TYPE .*DAMPER TO (LOWER|UPPER) WISHBONE", text)
    units = "mm" if re.search(r"\(MM\)\s+\(MM\)\s+\(MM\)", text) else None
    arm = {"LOWER": "lca", "UPPER": "uca"}[carrier[1]] if carrier else None
    return Source(points, units, "lotus", arm, _lotus_settings(text, axle))


def _lotus_settings(text: str, axle: str) -> dict[str, Any]:
    def value(label: str, unit: str, per_si: float) -> float | None:
        found = re.search(rf"^{label} \({unit}\): ?({_NUMBER})$", text, re.MULTILINE)
        return float(found[1]) / per_si if found else None

    def share(label: str) -> float | None:
        front = value(f"{label} ON FRONT AXLE", "%", 100)
        return front if front is None or axle == "front" else round(1 - front, 6)

    settings: dict[str, Any] = {"wheel.static_radius": value("TYRE ROLLING RADIUS", "MM", 1000)}
    wheelbase, cg_height = value("WHEELBASE", "MM", 1000), value("C OF G HEIGHT", "MM", 1000)
    if wheelbase and cg_height:
        # The anti-dive figure holds for outboard brakes only.
        inboard = f"INBOARD {axle.upper()} BRAKES" in text
        settings["vehicle"] = {
            "axle": axle,
            "wheelbase": wheelbase,
            "cg_height": cg_height,
            "brake_share": None if inboard else share("BRE?AKING"),
            "drive_share": share("DRIVE"),
        }
    return {key: setting for key, setting in settings.items() if setting is not None}
