"""Force-and-moment runs of a tire rig, from any supported file to SI units and ISO 8855 axes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from roadhold.formats.errors import InputError
from roadhold.formats.locate import LARGEST_NUMBER, suggestion
from roadhold.formats.rig.channels import CHANNELS, UNIT_SETS, channel_named
from roadhold.formats.rig.matlab import read_mat
from roadhold.formats.rig.recording import Column, Recording
from roadhold.formats.rig.tables import read_rig_table
from roadhold.formats.rig.tydex import read_tydex

_READERS = {".mat": read_mat, ".tdx": read_tydex, ".tda": read_tydex, ".tdb": read_tydex}


@dataclass(frozen=True, eq=False)
class Run:
    """`channels` holds vectors of one length under keys of CHANNELS. NaN marks a missing value."""

    path: Path
    channels: Mapping[str, NDArray[np.float64]] = field(repr=False)
    axes: str = "iso"  # those that the file was read in
    ignored: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.channels["fz"])


def read_run(
    path: str | Path, axes: str | None = None, units: str = "", flip: Iterable[str] = ()
) -> Run:
    """Read a .dat, .mat, TYDEX, CSV or xlsx file.

    `axes` is "sae" or "iso", and replaces what the file implies. `units` is a comma-separated list
    of "ttc-si" or "ttc-us", for channels that state no unit, and of entries such as "FZ=kN", which
    replace the file's. `flip` names channels whose sign is the opposite of those axes'.
    """
    path = Path(path)
    if axes and axes.lower() not in ("sae", "iso"):
        raise InputError(f"--axes must be sae or iso, not {axes!r}.")
    usual, forced = _given_units(units)
    flipped = {_key(name, "--flip") for name in flip}
    recording = _READERS.get(path.suffix.lower(), read_rig_table)(path)
    columns = _checked_columns(recording, path)
    axes = axes.lower() if axes else recording.axes
    if axes is None:
        raise InputError(
            f"{path}: the file does not state its axes. Pass --axes sae (z down, so the load is "
            "negative) or --axes iso (z up)."
        )
    channels = {}
    for key, column in columns.items():
        unit = forced.get(key) or column.unit.strip("-") or usual.get(key, "")
        sign = (CHANNELS[key].sae_sign if axes == "sae" else 1) * (-1 if key in flipped else 1)
        channels[key] = sign * _in_si(key, column, unit, path)
    _check_load(channels, axes, path)
    return Run(path, channels, axes, tuple(recording.ignored))


def _key(name: str, option: str) -> str:
    if key := channel_named(name):
        return key
    symbols = [channel.symbol for channel in CHANNELS.values()]
    hint = suggestion(name, symbols) or f" The channels are {', '.join(symbols)}."
    raise InputError(f"{option}: there is no channel '{name}'.{hint}")


def _given_units(text: str) -> tuple[dict[str, str], dict[str, str]]:
    usual, forced = {"kappa": "1"}, {}
    for entry in filter(None, map(str.strip, text.split(","))):
        name, _, unit = entry.partition("=")
        if unit:
            forced[_key(name, "--units")] = unit.strip()
        elif entry.lower() in UNIT_SETS:
            usual = UNIT_SETS[entry.lower()]
        else:
            raise InputError(f"--units: '{entry}' is not ttc-si, ttc-us or an entry like FZ=N.")
    return usual, forced


def _checked_columns(recording: Recording, path: Path) -> dict[str, Column]:
    columns: dict[str, Column] = {}
    for key, column in recording.columns:
        if key in columns:
            raise InputError(
                f"{path}: both '{columns[key].name}' and '{column.name}' name the "
                f"{CHANNELS[key].label}. Rename or remove one."
            )
        if (np.abs(column.values) <= LARGEST_NUMBER).any():
            columns[key] = column
    for choices in (["fz"], ["alpha", "kappa"], ["fy", "fx"]):
        if columns.keys().isdisjoint(choices):
            wanted = " or ".join(f"{CHANNELS[k].label} ({CHANNELS[k].symbol})" for k in choices)
            others = ", ".join(recording.ignored[:20])
            hint = f" Not recognized: {others}." if others else ""
            raise InputError(f"{path}: there are no values of the {wanted}.{hint}")
    longest = max(columns.values(), key=lambda column: column.values.size)
    for key, column in columns.items():
        if column.values.size not in (1, longest.values.size):
            raise InputError(
                f"{path}: {column.name} has {column.values.size} values, but {longest.name} has "
                f"{longest.values.size}."
            )
        values = np.where(np.abs(column.values) <= LARGEST_NUMBER, column.values, np.nan)
        columns[key] = Column(column.name, column.unit, np.resize(values, longest.values.size))
    return columns


def _in_si(key: str, column: Column, unit: str, path: Path) -> NDArray[np.float64]:
    channel = CHANNELS[key]
    remedy = f"--units {channel.symbol}=UNIT, with one of {', '.join(list(channel.units)[:4])}"
    if not unit:
        raise InputError(
            f"{path}: {column.name} has no unit. Put units in the header or the row below it, or "
            f"pass --units ttc-si, --units ttc-us or {remedy}. If it is not the "
            f"{channel.label}, rename it."
        )
    factor = channel.factor(unit)
    if factor is None:
        raise InputError(
            f"{path}: {column.name}: {unit[:20]!r} is not a known unit of {channel.label}. "
            f"Pass {remedy}."
        )
    low, high = channel.possible
    for value in np.nanpercentile(column.values, [10, 90]):
        if not low <= value * factor <= high:
            raise InputError(
                f"{path}: {column.name} reaches {value:g} [{unit}], which is impossible for a "
                f"{channel.label}. If the unit is wrong, pass {remedy}."
            )
    return column.values * factor


def _check_load(channels: Mapping[str, NDArray[np.float64]], axes: str, path: Path) -> None:
    low, high = np.nanpercentile(channels["fz"], [5, 95])
    if -low > high and axes == "iso":
        raise InputError(
            f"{path}: the load is negative, but in ISO axes it is positive. The data is likely "
            "in SAE axes: pass --axes sae."
        )
    if -low > high:
        raise InputError(
            f"{path}: the load is positive, but in SAE axes it is negative. If the data is in ISO "
            "axes, pass --axes iso. If only the load was made positive, pass --flip FZ."
        )
    for key in ("fx", "fy"):
        if key in channels and np.nanpercentile(np.abs(channels[key]), 95) > 4 * high:
            raise InputError(
                f"{path}: {CHANNELS[key].symbol} is over four times the load. Check their units."
            )
