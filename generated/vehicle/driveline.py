# Generated from derive/vehicle/driveline.py by regenerate-model. Do not edit.
"""From torque requests to the wheels: the engine's limit, differentials, brakes, speed control."""

from typing import NamedTuple

import numpy as np

from roadhold.generated.support import NonNegative, Positive, Real, batched


class Engine(NamedTuple):
    """Limits on the total torque at the wheels."""

    max_torque: Positive  # [N m] at any speed
    max_power: Positive  # [W] at the wheels
    torque_per_acceleration: Positive  # [kg m] mass times wheel radius


class Hub(NamedTuple):
    """One wheel's share of the driveline."""

    drive_share: NonNegative  # [1] of the total drive torque
    brake_share: NonNegative  # [1] of the total brake torque
    spin_inertia: Positive  # [kg m^2] about the axle
    preload: NonNegative  # [N m] torque that the differential moves across at no drive
    locking: NonNegative  # [1] further torque across, over this wheel's drive


class EngineResult(NamedTuple):
    """What `engine` returns."""

    torque: Real  # [N m]
    integral_rate: Real  # [m/s^2]
    vx_rate: Real  # [m/s^2]


class BrakeResult(NamedTuple):
    """What `brake` returns."""

    torque: Real  # [N m]
    twist_rate: Real  # [rad/s]


class DifferentialResult(NamedTuple):
    """What `differential` returns."""

    torque: Real  # [N m]
    twist_rate: Real  # [rad/s]


def engine(
    p: Engine,
    request: Real,  # [N m]
    shaft_speed: Real,  # [rad/s]
    vx: Real,  # [m/s]
    speed: Real,  # [m/s]
    speed_rate: Real,  # [m/s^2]
    cruise: Real,  # [1]
    integral: Real,  # [m/s^2]
) -> EngineResult:
    """The delivered torque, the speed controller's state rate, and the rate of an imposed speed."""
    # Terms of the parameters alone
    c0 = 1.0 / p.torque_per_acceleration

    error = speed - vx
    t0 = p.torque_per_acceleration * cruise * (4.0 * error + integral + speed_rate)
    wanted = request + t0
    limit = np.minimum(p.max_power / np.maximum(np.absolute(shaft_speed), 0.001), p.max_torque)
    torque = np.minimum(np.maximum(wanted, -limit), limit)
    t1 = 2.0 * cruise * (2.0 * error - c0 * (wanted - torque)) - integral * (1.0 - cruise)
    t2 = 50.0 * error + speed_rate
    _result = EngineResult(
        torque=torque,
        integral_rate=t1,
        vx_rate=t2,
    )
    return batched(_result, request, shaft_speed, vx, speed, speed_rate, cruise, integral)


def brake(
    p: Hub,
    total: Real,  # [N m]
    own: Real,  # [N m]
    twist: Real,  # [rad]
    speed: Real,  # [rad/s]
) -> BrakeResult:
    """The torque against the spin, for a total request and one for this wheel."""
    # Terms of the parameters alone
    c0 = 300.0 * p.spin_inertia
    c1 = 0.0033333333333333335 / p.spin_inertia

    capacity = np.maximum(own + p.brake_share * total, 0.0)
    t0 = 500.0 * twist
    holding = c0 * (speed + t0)
    torque = np.where(np.absolute(holding) < capacity, holding, capacity * np.sign(holding))
    _result = BrakeResult(
        torque=torque,
        twist_rate=c1 * torque - t0,
    )
    return batched(_result, total, own, twist, speed)


def differential(
    p: Hub,
    total: Real,  # [N m]
    own: Real,  # [N m]
    twist: Real,  # [rad]
    other_twist: Real,  # [rad]
    speed: Real,  # [rad/s]
    other_speed: Real,  # [rad/s]
) -> DifferentialResult:
    """A wheel's drive torque: its share, less what a clutch passes to the slower wheel."""
    # Terms of the parameters alone
    c0 = 150.0 * p.spin_inertia
    c1 = 0.006666666666666667 / p.spin_inertia

    share = p.drive_share * total
    capacity = p.preload + p.locking * np.absolute(share)
    between = 0.5 * twist - 0.5 * other_twist
    holding = c0 * (500.0 * between - other_speed + speed)
    across = np.where(np.absolute(holding) < capacity, holding, capacity * np.sign(holding))
    t0 = c1 * across - 500.0 * twist
    _result = DifferentialResult(
        torque=own - across + share,
        twist_rate=t0,
    )
    return batched(_result, total, own, twist, other_twist, speed, other_speed)
