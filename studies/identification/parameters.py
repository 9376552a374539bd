"""The config values that a fit moves, and what they mean for each axle."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from roadhold.formats.config import read_yaml
from roadhold.formats.errors import InputError, RoadholdError
from roadhold.formats.locate import suggestion
from roadhold.formats.tire_config import MAGIC_FORMULA
from roadhold.runtime import Vehicle, load_tire, load_vehicle
from roadhold.runtime.tires.magic_formula import MagicFormulaTire
from roadhold.runtime.tires.tire import Tire
from roadhold.runtime.vehicles.chassis import AXLES

REACH = math.log(10)  # how far a position may go from 0

_STIFFNESS_OF_LAW = {
    MAGIC_FORMULA: "LKY",
    "mf96": "By",
    "linear": "cornering_stiffness",
    "brush": "kt",
    "flexible_carcass": "kt",
    "lugre": "sigma0_y",
}
# For values that may well start at zero, by a part of their key.
_TYPICAL_SIZES = {"_deg_per_m": 30.0, "_deg": 1.0, "anti_roll": 2e4, "roll_center": 0.2}
_HARDPOINT_SIZE = 0.05  # m
_SLIP_ANGLES = np.linspace(0, 0.5, 501)


@dataclass(frozen=True)
class Parameter:
    """A value by its position: 0 at the start, and 1 a factor of e or one `size` further."""

    key: str
    start: float
    size: float | None = None  # None for a value that cannot change its sign
    lowest: float = -REACH

    def value(self, position: float) -> float:
        if self.size is None:
            return self.start * math.exp(position)
        return self.start + self.size * position


def tire_settings(tire: Tire) -> dict[str, Any]:
    """The tire's YAML, or the one that stands for a bare .tir file."""
    path = tire.files[0]
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    return dict(read_yaml(path)) if is_yaml else {"law": MAGIC_FORMULA, "file": path.name}


def default_keys(car: Vehicle) -> list[str]:
    """Each axle's cornering stiffness and friction, as its tire's law spells them."""
    keys = []
    for axle, tire, load in zip(AXLES, car.tires, car.chassis.static_loads, strict=True):
        name = _STIFFNESS_OF_LAW.get(tire.law) or _stiffness_parameter(tire, load)
        keys += [f"{axle}.tire.parameters.{name}", f"{axle}.tire.grip"]
    return keys


def _stiffness_parameter(tire: Tire, load: float) -> str:
    """Of a user's law: the one that moves the cornering stiffness most and the peak least."""
    before, scores = _lateral(tire, load), {}
    for name, value in tire.model.law.parameters._asdict().items():
        changes: dict[str, Any] = {f"parameters.{name}": 0.99 * value}
        stiffness, peak = np.abs(
            np.log(np.divide(_lateral(load_tire(tire.files[0], **changes), load), before))
        )
        scores[name] = stiffness - peak
    return str(max(scores, key=lambda name: round(scores[name], 4)))


def _lateral(tire: Tire, load: float) -> tuple[float, float]:
    """The cornering stiffness and peak friction of the tire and its mirror image together."""
    left, right = replace(tire, backend="numpy").forces(load, 0.0, [-_SLIP_ANGLES, _SLIP_ANGLES]).fy
    force = left - right
    return float(force[1] / _SLIP_ANGLES[1]), float(force.max() / load / 2)


def axle_figures(car: Vehicle) -> dict[str, float]:
    """At the static load, upright."""
    figures = dict[str, float]()
    for axle, tire, load in zip(AXLES, car.tires, car.chassis.static_loads, strict=True):
        names = f"{axle} axle cornering stiffness, N/rad", f"{axle} axle peak friction"
        figures |= dict(zip(names, _lateral(tire, load), strict=True))
    return figures


def parameters_of(car: Vehicle, keys: Sequence[str]) -> list[Parameter]:
    values, found = _values(car), dict[str, Parameter]()
    spellings = {key.lower(): key for key in values}
    for given in keys:
        key = given if given in values else spellings.get(given.lower())
        if key is None:
            raise InputError(
                f"cannot fit '{given}': {car.chassis.path} and its files give it no single number "
                f"to start from.{suggestion(given, values)}"
            )
        found[key] = _parameter(car, key, values[key])
    return list(found.values())


def _parameter(car: Vehicle, key: str, start: float) -> Parameter:
    if ".hardpoints." in key and abs(start) < 5:
        return Parameter(key, start, _HARDPOINT_SIZE)
    typical = next((size for part, size in _TYPICAL_SIZES.items() if part in key), 0.0)
    size = max(abs(start), typical) or 1.0
    try:
        load_vehicle(car.chassis.path, car.model, overrides={key: -start or -1e-3 * size})
    except RoadholdError:
        return Parameter(key, start) if start else Parameter(key, start, size, lowest=0.0)
    return Parameter(key, start, size)


def _values(car: Vehicle) -> dict[str, float]:
    """Every number that an override can reach, by its dotted key."""
    values = _numbers(car.config.model_dump())
    front, rear = map(_tire_values, car.tires)
    values |= {f"tire.{key}": x for key, x in front.items() if rear.get(key) == x}
    for axle, tire, corner in zip(AXLES, (front, rear), car.chassis.hardpoints, strict=True):
        values |= {f"{axle}.tire.{key}": x for key, x in tire.items()}
        if corner and corner.path:
            values |= _numbers(read_yaml(corner.path), f"{axle}.hardpoints.")
    return values


def _tire_values(tire: Tire) -> dict[str, float]:
    defaults: dict[str, Any] = {"grip": 1.0, "crown_radius": 0.0}
    if isinstance(tire, MagicFormulaTire):
        defaults["parameters"] = tire.tir.values
    else:
        defaults["parameters"] = tire.model.law.parameters._asdict()
    return _numbers(defaults) | _numbers(tire_settings(tire))


def _numbers(node: object, prefix: str = "") -> dict[str, float]:
    if isinstance(node, Mapping | list | tuple):
        items = node.items() if isinstance(node, Mapping) else enumerate(node)
        return {k: x for key, item in items for k, x in _numbers(item, f"{prefix}{key}.").items()}
    if isinstance(node, int | float) and not isinstance(node, bool) and math.isfinite(node):
        return {prefix[:-1]: float(node)}
    return {}
