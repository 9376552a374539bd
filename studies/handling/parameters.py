"""The values of a car that an engineer could change, each with a step to compare them by."""

import math
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from roadhold.formats.vehicle_config import Kinematics, VehicleConfig
from roadhold.runtime.suspension import Corner
from roadhold.runtime.tires.magic_formula import MagicFormulaTire
from roadhold.runtime.tires.tire import Tire
from roadhold.runtime.vehicles.chassis import AXLES, Chassis

Group = Literal["car", "hardpoints", "tires"]
GROUPS: tuple[Group, ...] = ("car", "hardpoints", "tires")

_MILLIMETER = (1e-3, "+1 mm")
_STEPS = {
    ("_deg",): (0.1, "+0.1 deg"),
    ("_deg_per_m",): (1.0, "+1 deg/m"),
    ("wheelbase", "_axle", "_height", "track", "_travel"): _MILLIMETER,
    ("_share", "anti_brake", "anti_drive", "ackermann", "locking"): (0.01, "+0.01"),
}
_NOT_IN_A_STEADY_TURN = ("lock_deg", "damping")
# What a tire's other coefficients are relative to, and its range of validity.
_REFERENCES = ("FNOMIN", "Fz0", "UNLOADED_RADIUS", "LONGVL", "NOMPRES", "MIN", "MAX")


class Parameter(NamedTuple):
    key: str  # as `overrides` and --set take it
    group: Group
    value: float
    step: float
    step_label: str

    @property
    def label(self) -> str:
        """The key, with a hardpoint's coordinate as x, y or z."""
        stem, _, last = self.key.replace(".parameters.", ".").rpartition(".")
        stem = stem.replace(".hardpoints", "")
        return f"{stem}.{'xyz'[int(last)] if last.isdigit() else last}".lstrip(".")


def _parameter(key: str, group: Group, value: float) -> Parameter:
    if key.endswith("_share") and value == 1:
        return Parameter(key, group, value, -0.01, "-0.01")
    steps = (step for endings, step in _STEPS.items() if group != "tires" and key.endswith(endings))
    return Parameter(key, group, float(value), *next(steps, (value / 100, "+1%")))


def spelled_out(config: VehicleConfig) -> VehicleConfig:
    """With the default rates written into each axle that has neither rates nor hardpoints."""
    bare = {
        name: axle.model_copy(update={"kinematics": Kinematics()})
        for name, axle in zip(AXLES, config.axles, strict=True)
        if not (axle.kinematics or axle.hardpoints)
    }
    return config.model_copy(update=bare)


def _of_config(data: Mapping[str, Any], prefix: str = "") -> Iterator[Parameter]:
    for name, value in data.items():
        if isinstance(value, Mapping) and value.get("type") not in ("open", "locked"):
            yield from _of_config(value, f"{prefix}{name}.")
        elif isinstance(value, float) and not name.endswith(_NOT_IN_A_STEADY_TURN):
            yield _parameter(prefix + name, "car", value)


def _of_corner(corner: Corner, prefix: str) -> Iterator[Parameter]:
    for name, point in corner.geometry.points:
        for axis, value in enumerate(point):
            yield Parameter(f"{prefix}{name}.{axis}", "hardpoints", value, *_MILLIMETER)
    wheel = corner.config.wheel
    for name in () if wheel.spin_axis else ("static_camber_deg", "static_toe_deg"):
        yield _parameter(f"{prefix}wheel.{name}", "car", getattr(wheel, name) or 0.0)
    for arm, _ in corner.geometry.bushings:
        for end in ("bushing_front", "bushing_rear"):
            for axis, rate in enumerate(getattr(getattr(corner.config, arm), end) or ()):
                yield _parameter(f"{prefix}{arm}.{end}.{axis}", "hardpoints", rate)


def stiffness_key(tire: Tire) -> str:
    from_file = isinstance(tire, MagicFormulaTire)
    return "parameters.VERTICAL_STIFFNESS" if from_file else "vertical_stiffness"


def _of_tire(tire: Tire, prefix: str) -> Iterator[Parameter]:
    model = tire.model
    values = {
        "grip": model.grip_y,
        "pressure": model.pressure,
        stiffness_key(tire): model.geometry.vertical_stiffness,
    }
    for name, value in model.law.parameters._asdict().items():
        if not name.endswith(_REFERENCES):
            values[f"parameters.{name}"] = value
    for name, value in values.items():
        if value and math.isfinite(value):
            yield _parameter(prefix + name, "tires", value)


def parameters_of(chassis: Chassis) -> list[Parameter]:
    found = list(_of_config(spelled_out(chassis.config).model_dump()))
    for axle, corner, tire in zip(AXLES, chassis.hardpoints, chassis.tires, strict=True):
        found += _of_corner(corner, f"{axle}.hardpoints.") if corner else ()
        found += _of_tire(tire, f"{axle}.tire.")
    return found
