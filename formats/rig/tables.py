"""Rig runs in tables: Calspan's .dat, CSV and xlsx."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

from roadhold.formats.errors import InputError
from roadhold.formats.rig.channels import CHANNELS, channel_named
from roadhold.formats.rig.recording import Axes, Column, Recording
from roadhold.formats.table import Table, read_table
from roadhold.formats.table_names import column_name
from roadhold.formats.table_rows import read_rows

# One of these is enough to find the header.
_LANDMARKS = (
    *("sa", "sl", "ia", "fx", "fy", "fz", "mz", "sa_deg", "alpha_rad", "slip_angle_deg"),
    *("slip_angle", "slip_ratio", "kappa", "fx_n", "fy_n", "fz_n", "fz_kn", "fz_lb", "fz_lbf"),
)
_BRACKETED = re.compile(r"(.*?)[(\[]([^()\[\]]*)[)\]]\s*")


def read_rig_table(path: Path) -> Recording:
    rows, separator = read_rows(path, _LANDMARKS)
    header_line, header = next(rows)
    line, below = next((row for row in rows if "".join(row[1]).strip()), (0, []))
    below = [cell.strip(" []()") for cell in below] + [""] * len(header)
    found = [_channel_and_unit(cell) for cell in header]
    has_unit_row = any(
        key and CHANNELS[key].factor(cell) and cell != "1"
        for (key, _), cell in zip(found, below, strict=False)
    )
    table = read_table(path, _LANDMARKS)
    if has_unit_row and table.line(0) == line:
        table = _without_first_row(table)
    if not len(table):
        raise InputError(f"{path}: there are no rows below the units on line {line}.")

    columns, ignored = [], []
    for name, (key, unit), cell in zip(header, found, below, strict=False):
        if key:
            values = table.numbers(column_name(name), allow_blank=True)
            unit = unit or (cell if has_unit_row else "")
            columns.append((key, Column(name.strip(), unit, values)))
        elif name.strip():
            ignored.append(name.strip())
    return Recording(columns, ignored, _axes(table, header_line if separator else 1))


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


def _without_first_row(table: Table) -> Table:
    cells = tuple([first[1:], *rest] for first, *rest in table._cells)
    return replace(table, _cells=cells, _lines=table._lines[1:])


def _axes(table: Table, header_line: int) -> Axes | None:
    """Calspan's title line means SAE axes, and Roadhold's own column names mean ISO."""
    with table.path.open(encoding="latin-1") as file:
        if any("TIRF" in line.upper() for line in islice(file, header_line - 1)):
            return "sae"
    return "iso" if {"alpha_rad", "fz_n"} <= set(table.columns) else None
