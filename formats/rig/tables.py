"""Rig runs in tables: Calspan's .dat, CSV and xlsx."""

import re
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from roadhold.formats.errors import InputError
from roadhold.formats.rig.channels import CHANNELS, channel_named
from roadhold.formats.rig.recording import Axes, Column, Recording
from roadhold.formats.table import Table, read_table
from roadhold.formats.table_names import column_name
from roadhold.formats.table_rows import is_workbook

# One of these is enough to find the header.
_LANDMARKS = (
    *("sa", "sl", "ia", "fx", "fy", "fz", "mz", "sa_deg", "alpha_rad", "slip_angle_deg"),
    *("slip_angle", "slip_ratio", "kappa", "fx_n", "fy_n", "fz_n", "fz_kn", "fz_lb", "fz_lbf"),
)
_BRACKETED = re.compile(r"(.*?)[(\[]([^()\[\]]*)[)\]]\s*")


def read_rig_table(path: Path) -> Recording:
    table = read_table(path, _LANDMARKS, _are_units)
    columns, ignored = [], []
    for name, heading, below in zip(table.columns, table.headings, table.units, strict=True):
        key, unit = _channel_and_unit(heading)
        if key:
            unit = _agreed_unit(key, heading, unit, below.strip("[]() "), path)
            columns.append((key, Column(heading, unit, table.numbers(name, allow_blank=True))))
        else:
            ignored.append(heading)
    return Recording(columns, ignored, _axes(table))


def _are_units(cells: Mapping[str, str]) -> bool:
    keys = {heading: _channel_and_unit(heading)[0] for heading in cells}
    return any(
        key and CHANNELS[key].factor(cells[heading]) and any(map(str.isalpha, cells[heading]))
        for heading, key in keys.items()
    )


def _agreed_unit(key: str, heading: str, named: str, below: str, path: Path) -> str:
    factors = {CHANNELS[key].factor(unit) for unit in (named, below)}
    if len(factors - {None}) > 1:
        raise InputError(f"{path}: the unit below '{heading}' is '{below}'. Make the two agree.")
    return named or below


def _channel_and_unit(cell: str) -> tuple[str | None, str]:
    """From 'FZ', 'FZ [N]' or 'fz_n'."""
    if bracketed := _BRACKETED.fullmatch(cell):
        return channel_named(bracketed[1]), bracketed[2].strip()
    words = column_name(cell).split("_")
    for count in range(len(words), 0, -1):
        key, unit = channel_named("_".join(words[:count])), "".join(words[count:])
        if key and (not unit or CHANNELS[key].factor(unit)):
            return key, unit
    return None, ""


def _axes(table: Table) -> Axes | None:
    """Calspan's title line means SAE axes, and Roadhold's own column names mean ISO."""
    title_lines = 0 if is_workbook(table.path) else table.header_line - 1
    with table.path.open(encoding="latin-1") as file:
        if any("TIRF" in line.upper() for line in islice(file, title_lines)):
            return "sae"
    return "iso" if {"alpha_rad", "fz_n"} <= set(table.columns) else None
