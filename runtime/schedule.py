"""Inputs over time, checked and laid out for the integrator."""

import math
from collections.abc import Mapping
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from roadhold.formats.errors import InputError
from roadhold.formats.locate import suggestion
from roadhold.runtime.compiled.values import Array
from roadhold.runtime.system import control_place
from roadhold.runtime.vehicles.dynamics import flat_names

Hold: TypeAlias = Literal["imposed", "cruise"]
SPEED_LIMIT = 200.0  # m/s

INPUT_NAMES = flat_names(
    ["steer_rad", "drive_torque_nm", "brake_torque_nm", "drive_torque_{}_nm", "brake_torque_{}_nm"]
)
SPEED_COLUMN = 1 + control_place("speed")  # the time comes first


def schedule_from(inputs: Mapping[str, ArrayLike], hold: Hold, steer_lock: float) -> Array:
    """Rows of time and controls. `inputs` has t_s, and any of `INPUT_NAMES` and vx_mps."""
    known = ["t_s", *INPUT_NAMES, "vx_mps"]
    for name in inputs:
        if name not in known:
            raise InputError(f"'{name}' is not an input.{suggestion(name, known)}")
    if "t_s" not in inputs:
        raise InputError("the inputs need times, as t_s.")
    schedule = np.zeros((np.size(inputs["t_s"]), SPEED_COLUMN + 1))
    for name, values in inputs.items():
        try:
            schedule[:, SPEED_COLUMN if name == "vx_mps" else known.index(name)] = values
        except (TypeError, ValueError):
            raise InputError(f"{name} must be one number, or one for each time.") from None
        check_input(name, np.min(values), np.max(values), steer_lock)
    if len(schedule) < 2 or not (np.diff(schedule[:, 0]) >= 0).all():
        raise InputError("t_s must hold two or more times, in order.")
    schedule[:, 1 + control_place(hold)] = "vx_mps" in inputs
    return schedule


def check_input(name: str, low: float, high: float, steer_lock: float) -> None:
    if not (math.isfinite(low) and math.isfinite(high)):
        raise InputError(f"{name} must be finite.")
    size = max(-low, high)
    if name.startswith("steer") and size > steer_lock:
        raise InputError(
            f"{name} reaches {size:g} rad, beyond the steering lock of {steer_lock:.3f} rad. "
            "It is the mean road-wheel angle, in radians."
        )
    if name.startswith("brake") and low < 0:
        raise InputError(f"{name} is the brakes' strength, and cannot be negative.")
    if name in ("vx_mps", "speed") and size > SPEED_LIMIT:
        raise InputError(f"{name} reaches {size:g}; speeds are in m/s, {SPEED_LIMIT:g} at most.")
