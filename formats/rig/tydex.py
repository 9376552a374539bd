"""TYDEX 1.3 measurement files."""

import math
from array import array
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from roadhold.formats.errors import InputError
from roadhold.formats.locate import read_text
from roadhold.formats.rig.channels import CHANNELS
from roadhold.formats.rig.recording import Column, Recording
from roadhold.formats.table_rows import MAX_BYTES

# Of two names, the first is preferred. The H axes are parallel to the W axes, so forces are the
# same in both; moments are taken about another point.
_NAMES = {
    "time": "RUNTIME", "speed": "TRAJVELW LONGVEL", "spin": "WHROTSPD", "alpha": "SLIPANGL",
    "kappa": "LONGSLIP", "gamma": "INCLANGL", "pressure": "INFLPRES", "fx": "FX FXW FXH",
    "fy": "FYW FYH", "fz": "FZW FZH", "mx": "MXW", "my": "MYW", "mz": "MZW MZH",
    "loaded_radius": "DSTGRWHC", "temperature": "TRDTEMP",
}  # fmt: skip
_MAY_BE_CONSTANT = ("speed", "alpha", "kappa", "gamma", "pressure", "fz")
_UPRIGHT = 0.003  # rad

Line = tuple[int, str]


def read_tydex(path: Path) -> Recording:
    blocks = _blocks(path)
    channels = blocks["MEASURCHANNELS"]
    data = _records(blocks["MEASURDATA"], len(channels), path)
    measured = [_name(line) for line in channels]
    constants = {_name(line): line for line in blocks.get("CONSTANTS", [])}

    columns: dict[str, Column] = {}
    for key, names in _NAMES.items():
        if found := [name for name in names.split() if name in measured]:
            if measured.count(found[0]) > 1:
                raise InputError(f"{path}: two channels are named {found[0]}. Rename one.")
            index = measured.index(found[0])
            values = _factor(channels[index], path) * data[:, index]
            columns[key] = Column(found[0], _unit(channels[index]), values)
        elif key in _MAY_BE_CONSTANT and (found := [n for n in names.split() if n in constants]):
            number, text = line = constants[found[0]]
            if text[50:].strip():
                value = _numbers(number, text[50:], path)[0]
                columns[key] = Column(found[0], _unit(line), np.full(len(data), value))
    _drop_leaning_hub_moments(columns)
    used = {column.name for column in columns.values()}
    return Recording(list(columns.items()), [n for n in measured if n not in used], "iso")


def _blocks(path: Path) -> dict[str, list[Line]]:
    blocks: dict[str, list[Line]] = {}
    block: list[Line] = []
    for number, line in enumerate(read_text(path, MAX_BYTES).splitlines(), 1):
        text = line.strip()
        if text.startswith("**") and (words := text.strip("*").upper().split()):
            if words[0].startswith("MEASUR") and words[0] in blocks:
                raise InputError(f"{path}, line {number}: a second {text}. Save one run a file.")
            block = blocks.setdefault(words[0], [])
        elif text and not text.startswith("!"):
            block.append((number, line.partition("!")[0]))
    for name in ("MEASURCHANNELS", "MEASURDATA"):
        if not blocks.get(name):
            raise InputError(f"{path}: a TYDEX file needs a filled **{name} block.")
    if "END" not in blocks:
        raise InputError(f"{path}: the file seems cut short: it has no **END line.")
    return blocks


def _name(line: Line) -> str:
    return line[1].split()[0].upper()


def _unit(line: Line) -> str:
    return line[1][40:50].strip()


def _factor(line: Line, path: Path) -> float:
    number, text = line
    factor, *offsets = _numbers(number, text[50:], path) or [1.0]
    if any(offsets):
        raise InputError(
            f"{path}, line {number}: {_name(line)} has an offset, and offsets are not supported. "
            "Export physical values, with offsets of 0."
        )
    return factor


def _numbers(number: int, text: str, path: Path) -> list[float]:
    try:
        return [float(word) for word in text.replace("_", "?").split()]
    except ValueError:
        raise InputError(
            f"{path}, line {number}: expected numbers with decimal points, separated by blanks, "
            f"not {text.strip()[:60]!r}."
        ) from None


def _records(lines: list[Line], width: int, path: Path) -> NDArray[np.float64]:
    """A record may go on over several lines, but the next one starts on a new line."""
    values = array("d")
    for number, text in lines:
        row = _numbers(number, text, path)
        if len(values) % width + len(row) > width:
            raise InputError(
                f"{path}, line {number}: this or the line before does not hold one value for "
                f"each of the {width} channels."
            )
        values.extend(row)
    if len(values) % width:
        raise InputError(f"{path}, line {lines[-1][0]}: the last record is incomplete.")
    return np.array(values).reshape(-1, width)


def _drop_leaning_hub_moments(columns: dict[str, Column]) -> None:
    """MZH is the aligning moment only while the hub stands over the contact center."""
    mz, gamma = columns.get("mz"), columns.get("gamma")
    if mz and gamma and mz.name == "MZH":
        lean = np.abs(gamma.values) * (CHANNELS["gamma"].factor(gamma.unit) or 1.0)
        columns["mz"] = replace(mz, values=np.where(lean < _UPRIGHT, mz.values, math.nan))
