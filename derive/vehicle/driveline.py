"""From torque requests to the wheels: the engine's limit, differentials, brakes, speed control."""

from typing import Annotated

from roadhold.derive.codegen import (
    Expr,
    Quantity,
    clamp,
    kernel,
    magnitude,
    maximum,
    minimum,
    named,
    nonnegative,
    parameters,
    positive,
    select,
    sign,
)
from roadhold.derive.quantities import Spin, Velocity
from roadhold.derive.vehicle.quantities import Acceleration, Angle, Switch, Torque

# A gripping clutch is a spring and damper, tuned by the inertia that it holds.
GRIP_DAMPING = 300  # 1/s, damping over inertia
GRIP_RELAXATION = 500  # 1/s, stiffness over damping
CRUISE_FREQUENCY = 2  # rad/s, of the critically damped speed controller
IMPOSED_TIME = 0.02  # s, over which an imposed speed removes an error

Capacity = Annotated[Expr, Quantity("N m", 0, 20000)]


@parameters
class Engine:
    """Limits on the total torque at the wheels."""

    max_torque = positive("N m", "at any speed", typical=600)
    max_power = positive("W", "at the wheels", typical=2e4)
    torque_per_acceleration = positive("kg m", "mass times wheel radius", typical=100)


@parameters
class Hub:
    """One wheel's share of the driveline."""

    drive_share = nonnegative("1", "of the total drive torque", typical=0.5)
    brake_share = nonnegative("1", "of the total brake torque", typical=0.3)
    spin_inertia = positive("kg m^2", "about the axle", typical=1.2)
    preload = nonnegative(
        "N m", "torque that the differential moves across at no drive", typical=50
    )
    locking = nonnegative("1", "further torque across, over this wheel's drive", typical=0.4)


@kernel({"torque": "N m", "integral_rate": "m/s^2", "vx_rate": "m/s^2"}, [{"shaft_speed": 0}])
def engine(
    p: Engine,
    request: Torque,
    shaft_speed: Spin,
    vx: Velocity,
    speed: Velocity,
    speed_rate: Acceleration,
    cruise: Switch,
    integral: Acceleration,
) -> tuple[Expr, ...]:
    """The delivered torque, the speed controller's state rate, and the rate of an imposed speed."""
    error = named("error", speed - vx)
    correction = speed_rate + 2 * CRUISE_FREQUENCY * error + integral
    wanted = named("wanted", request + cruise * p.torque_per_acceleration * correction)
    limit = named(
        "limit", minimum(p.max_power / maximum(magnitude(shaft_speed), 1e-3), p.max_torque)
    )
    torque = named("torque", clamp(wanted, -limit, limit))
    # Feeding back what the limit withholds stops the integral from winding up.
    withheld = (wanted - torque) / p.torque_per_acceleration
    integral_rate = cruise * CRUISE_FREQUENCY * (CRUISE_FREQUENCY * error - withheld)
    return torque, integral_rate - (1 - cruise) * integral, speed_rate + error / IMPOSED_TIME


def _clutch(
    name: str, inertia: Expr, capacity: Expr, twist: Expr, speed: Expr
) -> tuple[Expr, Expr]:
    """An elastic slider: it holds without creep, and slides at its capacity."""
    damping = GRIP_DAMPING * inertia
    holding = named("holding", damping * (GRIP_RELAXATION * twist + speed))
    # Not a clamp, whose slope at a tie would make a clutch without capacity look locked.
    torque = named(name, select(magnitude(holding) < capacity, holding, capacity * sign(holding)))
    return torque, torque / damping - GRIP_RELAXATION * twist


@kernel({"torque": "N m", "twist_rate": "rad/s"}, [{"speed": 0, "twist": 0}])
def brake(p: Hub, total: Capacity, own: Capacity, twist: Angle, speed: Spin) -> tuple[Expr, Expr]:
    """The torque against the spin, for a total request and one for this wheel."""
    capacity = named("capacity", maximum(p.brake_share * total + own, 0))
    return _clutch("torque", p.spin_inertia, capacity, twist, speed)


@kernel({"torque": "N m", "twist_rate": "rad/s"}, [{"speed": 0, "other_speed": 0, "twist": 0}])
def differential(
    p: Hub,
    total: Torque,
    own: Torque,
    twist: Angle,
    other_twist: Angle,
    speed: Spin,
    other_speed: Spin,
) -> tuple[Expr, Expr]:
    """A wheel's drive torque: its share, less what a clutch passes to the slower wheel."""
    share = named("share", p.drive_share * total)
    capacity = named("capacity", p.preload + p.locking * magnitude(share))
    # Only the difference of the two wheels' twists is real; their sum must carry no torque.
    between = named("between", (twist - other_twist) / 2)
    across, rate = _clutch("across", p.spin_inertia / 2, capacity, between, speed - other_speed)
    return share + own - across, rate - GRIP_RELAXATION * (twist - between)
