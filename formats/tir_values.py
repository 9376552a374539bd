"""From the entries of a .tir document in SI to a complete, possible set of values."""

import math
from pathlib import Path

from roadhold.formats.errors import InputError
from roadhold.formats.tir_keys import (
    ADAMS_SPELLINGS,
    DEFAULTS,
    FOREIGN,
    PRESSURES,
    RANGES,
    SECTIONS,
)
from roadhold.formats.tir_syntax import Document, Line, parse_number

# Wide enough for a model car and a mining truck, narrow enough to catch a wrong unit.
_POSSIBLE = {
    "UNLOADED_RADIUS": (0.01, 3, " m"),
    "FNOMIN": (1, 5e6, " N"),
    "WIDTH": (0, 3, " m"),
    "ASPECT_RATIO": (0, 3, ""),
    "LONGVL": (0.01, 200, " m/s"),
    "VXLOW": (0, 50, " m/s"),
    "INFLPRES": (5e3, 5e6, " Pa"),
    "NOMPRES": (5e3, 5e6, " Pa"),
    "PRESMAX": (5e3, math.inf, " Pa"),
    "VERTICAL_DAMPING": (0, math.inf, " N s/m"),
    "Q_RE0": (0.5, 1.5, ""),
    "EXTRAPOLATION": (1, 10, ""),
    "LFZO": (1e-3, 1e3, ""),
}
_STIFFNESSES = ("VERTICAL_STIFFNESS", "LONGITUDINAL_STIFFNESS", "LATERAL_STIFFNESS")
_ZERO_MEANS_ABSENT = {"LONGVL", "VXLOW", "Q_RE0", *PRESSURES, *_STIFFNESSES}


def key_of(line: Line) -> str:
    return ADAMS_SPELLINGS.get(line.key, line.key)


class Entries:
    """A document's entries by key, wherever they stand."""

    def __init__(self, document: Document, path: Path) -> None:
        self.path = path
        self.lines: dict[str, list[Line]] = {}
        for line in document:
            if line.key and line.section != "UNITS":
                self.lines.setdefault(key_of(line), []).append(line)

    def find(self, key: str) -> Line | None:
        """The entry for a key. One in a standard section outranks one in a vendor's section."""
        lines = self.lines.get(key, [])
        lines = [line for line in lines if line.section in SECTIONS] or lines
        for line in lines[1:]:
            first, number = lines[0], parse_number(line.word)
            if line.word != first.word and (number is None or number != parse_number(first.word)):
                raise line.error(
                    self.path, f"{key} has another value on line {first.number}. Remove one."
                )
        return lines[0] if lines else None

    def word(self, key: str) -> str:
        return line.word if (line := self.find(key)) else ""

    def number(self, key: str) -> float | None:
        return line.as_number(self.path) if (line := self.find(key)) else None

    def error(self, key: str, cause: str) -> InputError:
        return (self.find(key) or Line("", "")).error(self.path, cause)


def given_values(entries: Entries, version: str) -> dict[str, float]:
    """The values that the file sets and that its version uses."""
    given = {
        key: number
        for key in DEFAULTS
        if key not in FOREIGN[version]
        and (number := entries.number(key)) is not None
        and (number or key not in _ZERO_MEANS_ABSENT)
    }
    for low, high in RANGES:
        if not given.get(low) and not given.get(high):
            given.pop(high, None)
            given.pop(low, None)
    for key in ("UNLOADED_RADIUS", "FNOMIN"):
        if key not in given:
            raise entries.error(key, f"{key} is required but missing. Is the file complete?")
    _check_possible(given, entries)
    return given


def _check_possible(given: dict[str, float], entries: Entries) -> None:
    load, radius = given["FNOMIN"], given["UNLOADED_RADIUS"]
    limits = _POSSIBLE | {"FZMAX": (load / 100, math.inf, " N")}
    if radius > 0:  # any softer, and the nominal load would deflect it by more than its radius
        limits |= dict.fromkeys(_STIFFNESSES, (load / radius, math.inf, " N/m"))
    for key, (least, most, unit) in limits.items():
        if key in given and not least <= given[key] <= most:
            span = f"at least {least:g}" if most == math.inf else f"{least:g} to {most:g}"
            raise entries.error(
                key,
                f"{key} of {given[key]:g}{unit} is impossible; expected {span}{unit}. "
                "Check the value and the [UNITS] section.",
            )
    for low, high in RANGES:
        if given.get(low, -math.inf) > given.get(high, math.inf):
            raise entries.error(low, f"{low} is above {high}.")
    stiffness = given.get("VERTICAL_STIFFNESS", math.inf) * radius / load
    if 4 * given.get("Q_FZ2", 0.0) > stiffness * stiffness * (1 + 1e-12):
        raise entries.error(
            "Q_FZ2", "Q_FZ2 alone makes the tire stiffer than VERTICAL_STIFFNESS. Correct either."
        )


def completed(given: dict[str, float], version: str) -> dict[str, float]:
    """Every key. One that the version lacks holds the value that turns its term off."""
    values = DEFAULTS | given
    if "VERTICAL_STIFFNESS" not in given:
        slope = math.sqrt(max(values["Q_FZ1"] * values["Q_FZ1"] + 4 * values["Q_FZ2"], 0.0))
        values["VERTICAL_STIFFNESS"] = slope * values["FNOMIN"] / values["UNLOADED_RADIUS"]
    typical = min(max(DEFAULTS["NOMPRES"], values["PRESMIN"]), values["PRESMAX"])
    for key in PRESSURES:
        values[key] = given.get(key) or given.get("NOMPRES") or given.get("INFLPRES") or typical
        if version == "5.2":
            del values[key]
    return values
